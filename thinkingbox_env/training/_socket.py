"""The way to the server for rollouts.

It does without OpenEnv's client, which costs more CPU a step and cannot be installed beside verifiers.
"""

import asyncio
import contextlib
import functools
import json
import sys
from dataclasses import dataclass, field
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from .._bases import StepResult
from .._http import address_of, error_of_handshake, http_url, is_local, key_of, request_json
from ..errors import RequestError, ThinkingBoxSystemError, error_of_code, error_of_failure
from ..observations import ThinkingBoxObservation, ThinkingBoxResult

# One step may wait for a model that plays the user, and then for a judge.
_REPLY_SECONDS = 1800
# A whole batch connects at once.
_CONNECT_SECONDS = 120


@functools.cache
def _allow_many_sockets() -> None:
    """Each rollout holds a socket, and many systems start a process with room for only 1,024 or 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if hard == resource.RLIM_INFINITY else min(hard, 65_536)
        if 0 <= soft < wanted:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


class Socket:
    """Holds one episode, which the server frees when the socket closes."""

    def __init__(self, connection: ClientConnection) -> None:
        self._connection = connection

    async def ask(self, kind: str, data: dict[str, Any]) -> ThinkingBoxResult:
        """Sends a `reset` or a `step`. One request may be under way at a time."""
        deadline = asyncio.get_running_loop().call_later(_REPLY_SECONDS, self._connection.transport.abort)
        try:
            await self._connection.send(json.dumps({"type": kind, "data": data}))
            frame = json.loads(await self._connection.recv())
        except ConnectionClosed as error:
            raise ThinkingBoxSystemError(f"The connection to the server was lost: {error}", "connection") from error
        finally:
            deadline.cancel()
        reply = frame["data"]
        if frame["type"] == "error":
            raise error_of_code(reply["code"], reply["message"])
        seen = ThinkingBoxObservation(**reply["observation"], reward=reply["reward"], done=reply["done"])
        result = StepResult(seen, None if seen.reward is None else float(seen.reward), seen.done, seen.metadata)
        if seen.system_error:
            raise error_of_failure(seen.error or "System error", result)
        if seen.kind == "error" and seen.task_uid is None:
            raise ThinkingBoxSystemError("The episode expired or was deleted.", "connection")
        if seen.kind == "error":
            raise RequestError(seen.error)
        return result

    async def close(self) -> None:
        # Without a closing handshake it takes one turn of the loop, so a cancelled rollout cannot leave it open.
        self._connection.transport.abort()
        await asyncio.sleep(0)


@dataclass(frozen=True)
class Server:
    """Plain data, so it can go to another process."""

    url: str
    headers: dict[str, str] = field(repr=False)

    @classmethod
    def at(cls, base_url: str | None, api_key: str | None) -> "Server":
        key = key_of(api_key)
        return cls(http_url(address_of(base_url)).rstrip("/"), {"Authorization": f"Bearer {key}"} if key else {})

    async def request(self, method: str, path: str, body: object = None) -> Any:
        timeout = httpx.Timeout(_REPLY_SECONDS, connect=_CONNECT_SECONDS)
        return await request_json(method, self.url, path, body, self.headers, timeout)

    async def connect(self) -> Socket:
        _allow_many_sockets()
        try:
            connection = await connect(
                f"ws{self.url.removeprefix('http')}/ws",
                additional_headers=self.headers,
                proxy=None if is_local(self.url) else True,
                compression=None,
                max_size=None,
                open_timeout=_CONNECT_SECONDS,
                # Pings keep a proxy from dropping the socket, and a busy trainer may be late to read their answers.
                ping_timeout=None,
            )
        except (OSError, ValueError, WebSocketException, asyncio.TimeoutError) as error:
            cause = error
        else:
            return Socket(connection)
        # Outside the handler, since the cause may quote a URL that holds the key.
        raise error_of_handshake(self.url, cause)

"""OpenEnv's socket client, taught to tell a caller's mistake from a system error."""

import asyncio
import secrets
from typing import Any

import httpx
from openenv.core.env_client import EnvClient
from websockets.exceptions import ConnectionClosed

from ._bases import StepResult
from ._http import KEY_VARIABLE, address_of, error_of_handshake, key_of, request_json
from .actions import ThinkingBoxAction
from .errors import RequestError, ThinkingBoxSystemError, error_of_failure, error_of_frame
from .observations import ThinkingBoxObservation, ThinkingBoxResult, ThinkingBoxState
from .options import ResetOptions, check_names


class Connection(EnvClient[ThinkingBoxAction, ThinkingBoxObservation, ThinkingBoxState]):
    def __init__(
        self,
        base_url: str | None = None,
        *,
        api_key: str | None = None,
        message_timeout_s: float = 1800.0,
        headers: dict[str, str] | None = None,
        **client_options: Any,
    ) -> None:
        """`base_url` defaults to `THINKINGBOX_URL` or a local server, and `api_key` to `THINKINGBOX_API_KEY`.

        The time-out is long because one step may wait for a model that plays the user, and then for a judge.
        Other arguments go to OpenEnv's `EnvClient`.
        """
        if base_url is None and client_options.get("provider") is None:
            base_url = address_of(None)
        key = key_of(api_key)
        if key and not any(name.lower() == "authorization" for name in headers or {}):
            headers = {**(headers or {}), "Authorization": f"Bearer {key}"}
        super().__init__(base_url, message_timeout_s=message_timeout_s, headers=headers, **client_options)
        self.api_key = key or None
        self.episode_id: str | None = None
        """The id of the last episode that was started or resumed here."""
        self.mcp_url: str | None = None
        """That episode's tools, for any MCP client."""
        self._has_episode = False
        self._raises = True
        # Replies carry no request id, so only one request may be under way.
        self._turn = asyncio.Lock()

    @classmethod
    def _bootstrap_container(cls, image: str, provider: Any = None, **options: Any) -> Any:
        # OpenEnv publishes the port on every interface, so a container gets a key that only this client knows.
        variables = dict(options.pop("env_vars", None) or {})
        key = variables[KEY_VARIABLE] = variables.get(KEY_VARIABLE, "").strip() or secrets.token_hex(32)
        client = super()._bootstrap_container(image, provider, env_vars=variables, **options)
        client._headers = {"Authorization": f"Bearer {key}"}
        client.api_key = key
        return client

    async def _connect_async(self) -> Any:
        had_episode = self._has_episode
        try:
            return await super()._connect_async()
        except ConnectionError as error:
            self._has_episode = had_episode
            # OpenEnv's own message quotes the URL, which may hold the key.
            cause = error.__cause__ or error
        raise error_of_handshake(self.base_url or "", cause)

    async def _close_async(self) -> None:
        self._has_episode = False
        closing = asyncio.ensure_future(super()._close_async())
        try:
            await asyncio.shield(closing)
        except asyncio.CancelledError:
            # OpenEnv would go on in the background, and the socket would stay open if the event loop ended first.
            await closing
            raise

    async def _send_and_receive(self, message: dict[str, Any]) -> dict[str, Any]:
        try:
            async with self._turn:
                reply: dict[str, Any] = await super()._send_and_receive(message)
                return reply
        except ConnectionClosed as error:
            raise ThinkingBoxSystemError(f"The connection to the server was lost: {error}", "connection") from error
        except asyncio.TimeoutError as error:
            waited = f"The server did not answer within {self._message_timeout:g} s."
            raise ThinkingBoxSystemError(waited, "connection") from error
        except RuntimeError as error:
            if known := error_of_frame(error):
                raise known from None
            raise

    async def _reset_async(self, **options: Any) -> Any:
        check_names(options, ["test_uid", *ResetOptions.__annotations__])
        # Raising is done here, not by the server, so that the error can carry the last reply.
        raises = options.get("on_system_error") in (None, "raise")
        if raises:
            options.pop("on_system_error", None)
        self._raises = raises
        result = await super()._reset_async(**options)
        self._has_episode = True
        self.episode_id = result.observation.metadata.get("episode_id")
        self.mcp_url = result.observation.metadata.get("mcp_url")
        return result

    async def _state_async(self) -> ThinkingBoxState:
        state: ThinkingBoxState = await super()._state_async()
        if state.status == "idle" and self._has_episode:
            raise self._episode_lost()
        return state

    async def _request(self, method: str, path: str, body: object = None) -> Any:
        if self.base_url is None:
            await self._connect_async()
        timeout = httpx.Timeout(self._message_timeout, connect=self._connect_timeout)
        return await request_json(method, self.base_url or "", path, body, self._headers, timeout)

    def _episode_lost(self) -> ThinkingBoxSystemError:
        # OpenEnv reconnects without a word, so a dropped socket shows only as a session that has no episode.
        reason = "the connection dropped, or the episode expired or was deleted"
        return ThinkingBoxSystemError(f"Episode {self.episode_id} is gone from this session: {reason}.", "connection")

    def _step_payload(self, action: ThinkingBoxAction) -> dict[str, Any]:
        return action.model_dump(mode="json")

    def _parse_result(self, payload: dict[str, Any]) -> Any:
        outcome = {"reward": payload.get("reward"), "done": payload.get("done", False)}
        seen = ThinkingBoxObservation.model_validate({**payload["observation"], **outcome})
        reward = None if seen.system_error or seen.reward is None else float(seen.reward)
        result: ThinkingBoxResult = StepResult(seen, reward, seen.done, seen.metadata)
        if seen.finish_reason == "reset_error" and seen.kind == "error":
            self._has_episode, self.episode_id, self.mcp_url = False, None, None
        if seen.system_error:
            error = error_of_failure(seen.error or "System error", result)
            if self._raises or isinstance(error, RequestError):
                raise error
        elif seen.kind == "error":
            raise self._episode_lost() if self._has_episode and seen.task_uid is None else RequestError(seen.error)
        return result

    def _parse_state(self, payload: dict[str, Any]) -> ThinkingBoxState:
        return ThinkingBoxState.model_validate(payload)

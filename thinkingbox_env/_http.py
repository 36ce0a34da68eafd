"""The server's address and key, and JSON over HTTP to it."""

import functools
import os
import re
import ssl
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

import httpx
from websockets.exceptions import InvalidStatus, InvalidURI

from .errors import RequestError, ThinkingBoxError, error_of_status, unreachable

DEFAULT_URL = "http://127.0.0.1:8000"
KEY_VARIABLE = "THINKINGBOX_API_KEY"
_LOOPBACK = re.compile(r"localhost|127(\.\d+){3}|::1")


def address_of(base_url: str | None) -> str:
    return base_url or os.environ.get("THINKINGBOX_URL") or DEFAULT_URL


def key_of(api_key: str | None) -> str:
    return (api_key or os.environ.get(KEY_VARIABLE, "")).strip()


def http_url(base_url: str) -> str:
    """OpenEnv also takes `ws://` addresses, and addresses with no scheme."""
    return re.sub(r"^ws", "http", base_url) if "://" in base_url else f"http://{base_url}"


def host_of(base_url: str) -> str:
    """The part of an address that is safe to show: the rest may hold the API key."""
    return urlsplit(http_url(base_url)).netloc.rpartition("@")[2]


def is_local(url: str) -> bool:
    """Like OpenEnv's socket, whatever goes to this machine goes around any configured proxy."""
    return bool(_LOOPBACK.fullmatch(urlsplit(url).hostname or ""))


def error_of_handshake(base_url: str, cause: BaseException) -> ThinkingBoxError:
    """Why a WebSocket did not open, in words that do not quote the address."""
    host = host_of(base_url)
    if isinstance(cause, InvalidStatus):
        status = cause.response.status_code
        return error_of_status(status, f"{host} answered HTTP {status} to a WebSocket on /ws. Check the address.")
    if isinstance(cause, InvalidURI | ValueError):
        return RequestError(f"The address of the server should look like {DEFAULT_URL}.")
    return unreachable(host, cause)


@functools.cache
def _tls() -> ssl.SSLContext:
    # Loading the certificates takes longer than most requests do.
    return httpx.create_ssl_context()


def _complaint(response: httpx.Response) -> str:
    try:
        detail = response.json()["detail"]
        if isinstance(detail, list):
            return "; ".join(f"{'.'.join(map(str, problem['loc']))}: {problem['msg']}" for problem in detail)
        return str(detail)
    except (ValueError, KeyError, TypeError):
        return f"The server answered HTTP {response.status_code}."


async def request_json(
    method: str, base_url: str, path: str, body: object, headers: Mapping[str, str] | None, timeout: httpx.Timeout
) -> Any:
    url = http_url(base_url) + path
    try:
        async with httpx.AsyncClient(verify=_tls(), trust_env=not is_local(url), timeout=timeout) as client:
            response = await client.request(method, url, json=body, headers=headers)
    except httpx.TransportError as error:
        raise unreachable(host_of(base_url), error) from error
    if not response.is_success:
        raise error_of_status(response.status_code, _complaint(response))
    return response.json() if response.content else None

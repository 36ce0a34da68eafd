"""Two kinds of failure: the caller's mistake, and a system error, which says nothing about the agent."""

import re

from .observations import ThinkingBoxResult

_STAGE = re.compile(r"(?:Reset failed|Infrastructure failure) during (\w+)")
_CALLER_STAGES = ("input", "configuration")
_SERVER_ERROR = re.compile(r"Server error: (.*) \(code: (\w+)\)", re.DOTALL)
_CALLER_CODES = ("VALIDATION_ERROR", "INVALID_JSON", "UNKNOWN_TYPE")


class ThinkingBoxError(RuntimeError):
    """The base of this package's errors."""


class RequestError(ThinkingBoxError):
    """The server refused a request: an unknown task, a bad option or action, a wrong key. A retry will not help."""


class ThinkingBoxSystemError(ThinkingBoxError):
    """The connection, the store, the simulated user or the judge failed. The episode has no reward, not a reward of 0.

    `stage` names the part that failed. `result` is the server's last reply, where there is one.
    """

    def __init__(self, message: str, stage: str = "unknown", result: ThinkingBoxResult | None = None) -> None:
        super().__init__(message)
        self.stage = stage
        self.result = result


def error_of_failure(message: str, result: ThinkingBoxResult | None = None) -> ThinkingBoxError:
    """On the wire every failed reset is a system error, and only its stage tells a mistyped task from an outage."""
    found = _STAGE.match(message)
    stage = found[1] if found else "server"
    return RequestError(message) if stage in _CALLER_STAGES else ThinkingBoxSystemError(message, stage, result)


def error_of_frame(error: RuntimeError) -> ThinkingBoxError | None:
    """Reads back the error frame that OpenEnv's client turned into text."""
    found = _SERVER_ERROR.fullmatch(str(error))
    return error_of_code(found[2], found[1]) if found else None


def error_of_code(code: str, message: str) -> ThinkingBoxError:
    if code == "CAPACITY_REACHED":
        return ThinkingBoxSystemError(message, "capacity")
    return RequestError(message) if code in _CALLER_CODES else error_of_failure(message)


def error_of_status(status: int, message: str) -> ThinkingBoxError:
    if status == 401:
        return RequestError("The API key is missing or wrong. Pass api_key, or set THINKINGBOX_API_KEY.")
    if status == 429:
        return ThinkingBoxSystemError(message, "capacity")
    return ThinkingBoxSystemError(message, "server") if status >= 500 else RequestError(message)


def unreachable(host: str, cause: BaseException) -> ThinkingBoxSystemError:
    reason = str(cause) or type(cause).__name__
    return ThinkingBoxSystemError(f"No answer from {host} ({reason}). Is `thinkingbox serve` running?", "connection")

"""The blocking twin of the client."""

import functools
from collections.abc import Awaitable, Callable
from typing import Any, Concatenate, ParamSpec, TypeVar, cast

from openenv.core.sync_client import SyncEnvClient
from typing_extensions import Self, Unpack

from .actions import ThinkingBoxAction
from .client import ThinkingBoxEnv
from .observations import ThinkingBoxObservation, ThinkingBoxResult, ThinkingBoxState
from .options import ResetOptions

P = ParamSpec("P")
T = TypeVar("T")


def _blocking(
    method: Callable[Concatenate[ThinkingBoxEnv, P], Awaitable[T]],
) -> Callable[Concatenate["SyncThinkingBoxEnv", P], T]:
    @functools.wraps(method)
    def wait(self: "SyncThinkingBoxEnv", /, *args: P.args, **kwargs: P.kwargs) -> T:
        async def call() -> T:
            return await method(self._async, *args, **kwargs)

        return cast(T, self._run(call()))

    return wait


class SyncThinkingBoxEnv(SyncEnvClient[ThinkingBoxAction, ThinkingBoxObservation, ThinkingBoxState]):
    """The methods of `ThinkingBoxEnv`, blocking. Get one from `with ThinkingBoxEnv(...)` or from its `sync()`."""

    _async: ThinkingBoxEnv

    def reset(self, /, test_uid: str | None = None, **options: Unpack[ResetOptions]) -> ThinkingBoxResult:  # type: ignore[override]
        """Starts a task: `test_uid`, or the one that `split` with `index` or `seed` picks, or else a built-in one."""
        return _blocking(ThinkingBoxEnv.reset)(self, test_uid, **options)

    def step(self, /, action: ThinkingBoxAction, **_: Any) -> ThinkingBoxResult:  # type: ignore[override]
        return _blocking(ThinkingBoxEnv.step)(self, action)

    resume = _blocking(ThinkingBoxEnv.resume)
    state = _blocking(ThinkingBoxEnv.state)
    list_tools = _blocking(ThinkingBoxEnv.list_tools)
    call_tool = _blocking(ThinkingBoxEnv.call_tool)
    call_tools = _blocking(ThinkingBoxEnv.call_tools)
    submit_message = _blocking(ThinkingBoxEnv.submit_message)
    finish = _blocking(ThinkingBoxEnv.finish)
    episode = _blocking(ThinkingBoxEnv.episode)
    fork = _blocking(ThinkingBoxEnv.fork)
    delete_episode = _blocking(ThinkingBoxEnv.delete_episode)
    splits = _blocking(ThinkingBoxEnv.splits)
    num_tasks = _blocking(ThinkingBoxEnv.num_tasks)
    tasks = _blocking(ThinkingBoxEnv.tasks)
    domains = _blocking(ThinkingBoxEnv.domains)
    domain_tools = _blocking(ThinkingBoxEnv.domain_tools)

    @property
    def api_key(self) -> str | None:
        return self._async.api_key

    @property
    def episode_id(self) -> str | None:
        return self._async.episode_id

    @property
    def mcp_url(self) -> str | None:
        return self._async.mcp_url

    def new_session(self) -> "SyncThinkingBoxEnv":
        """Another connection to the same server, closed along with this one."""
        child = cast(ThinkingBoxEnv, self._async._create_session_client()).sync()
        self._child_clients.append(child)
        return child.__enter__()

    def __enter__(self) -> Self:
        self.connect()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

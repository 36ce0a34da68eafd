"""The client: one episode at a time over a WebSocket, and the harness routes over HTTP."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any, TypeVar, cast
from urllib.parse import quote

from typing_extensions import Self, Unpack

from ._connection import Connection
from .actions import (
    CallToolAction,
    FinishAction,
    ListToolsAction,
    SubmitMessageAction,
    SubmittedToolCall,
    ThinkingBoxAction,
)
from .errors import RequestError
from .harness import EpisodeSummary, Fork, TaskEntry
from .observations import ThinkingBoxResult, ThinkingBoxState, Tool
from .options import ResetOptions

if TYPE_CHECKING:
    from .sync import SyncThinkingBoxEnv

T = TypeVar("T")
Calls = Iterable[SubmittedToolCall | Mapping[str, Any]]

_LISTING = "/thinkingbox_env"


class ThinkingBoxEnv(Connection):
    """`async with` gives this client, whose methods are awaited. `with` and `sync()` give its blocking twin.

    Closing it frees the episode that it started. Failures raise `RequestError` or `ThinkingBoxSystemError`.
    """

    def reset(self, /, test_uid: str | None = None, **options: Unpack[ResetOptions]) -> Awaitable[ThinkingBoxResult]:  # type: ignore[override]
        """Starts a task: `test_uid`, or the one that `split` with `index` or `seed` picks, or else a built-in one."""
        return self._call(lambda: self._reset_async(test_uid=test_uid, **options))

    def resume(self, episode_id: str) -> Awaitable[ThinkingBoxResult]:
        """Goes on with a fork or a kept episode. Closing this client does not free it: finish or delete it."""
        return self.reset(episode_id=episode_id, resume=True)

    def step(self, /, action: ThinkingBoxAction, **_: Any) -> Awaitable[ThinkingBoxResult]:
        return self._call(lambda: self._step_async(action))

    def state(self) -> Awaitable[ThinkingBoxState]:
        return self._call(self._state_async)

    def list_tools(self) -> Awaitable[ThinkingBoxResult]:
        """The task's tools, in `observation.tools`. It does not count as a step."""
        return self.step(ListToolsAction())

    def call_tool(
        self, /, name: str, arguments: Mapping[str, Any] | None = None, *, call_id: str | None = None, **more: Any
    ) -> Awaitable[ThinkingBoxResult]:
        """Runs one tool; its result is `observation.tool_result`. Other keywords are added to `arguments`."""
        return self.step(CallToolAction(tool_name=name, arguments={**(arguments or {}), **more}, call_id=call_id))

    def call_tools(self, calls: Calls, *, text: str | None = None) -> Awaitable[ThinkingBoxResult]:
        """Runs calls in order, as one step; see `observation.tool_results`. `text` is what the agent said with them."""
        return self.step(CallToolAction(parallel_tool_calls=_listed(calls), metadata={"text": text} if text else {}))

    def submit_message(
        self, content: str | None, *, terminal_tool_calls: Calls | None = None, tool_calls_before_content: bool = False
    ) -> Awaitable[ThinkingBoxResult]:
        """Speaks to the user, who answers in `observation.user_message`. Closing with `<DONE>` ends the episode."""
        calls, before = _listed(terminal_tool_calls or []), tool_calls_before_content
        return self.step(
            SubmitMessageAction(content=content, terminal_tool_calls=calls, tool_calls_before_content=before)
        )

    def finish(self, reason: str = "harness") -> Awaitable[ThinkingBoxResult]:
        """Grades the episode as it stands."""
        return self.step(FinishAction(reason=reason))

    def episode(self, episode_id: str | None = None) -> Awaitable[EpisodeSummary]:
        """An episode's transcript, and once it has finished its verdict and diff. By default, this client's own."""
        return self._fetch("GET", self._episode_path(episode_id), None, EpisodeSummary.model_validate)

    def fork(self, count: int = 1, episode_id: str | None = None) -> Awaitable[list[Fork]]:
        """Independent copies of a live episode, to `resume`."""
        path = f"{self._episode_path(episode_id)}/fork"
        return self._fetch("POST", path, {"count": count}, lambda reply: [Fork(**fork) for fork in reply["episodes"]])

    def delete_episode(self, episode_id: str | None = None) -> Awaitable[None]:
        """Has the server forget an episode, finished or not."""
        return self._fetch("DELETE", self._episode_path(episode_id), None, lambda _: None)

    def splits(self) -> Awaitable[list[str]]:
        return self._fetch("GET", f"{_LISTING}/splits", None, lambda reply: [split["name"] for split in reply])

    def num_tasks(self, split: str, *, level: int | None = None) -> Awaitable[int]:
        body = {"split": split, "level": level}
        return self._fetch("POST", f"{_LISTING}/num_tasks", body, lambda reply: int(reply["num_tasks"]))

    def tasks(
        self, split: str, start: int | None = None, stop: int | None = None, *, level: int | None = None
    ) -> Awaitable[list[TaskEntry]]:
        """A slice of a split, or of its tasks of one level. Listing makes no task, so it is quick at any size."""
        path, body = f"{_LISTING}/task_range", {"split": split, "start": start, "stop": stop, "level": level}
        return self._fetch("POST", path, body, lambda reply: [TaskEntry(**task) for task in reply["tasks"]])

    def domains(self) -> Awaitable[list[str]]:
        return self._fetch("GET", "/domains", None, lambda reply: [domain["name"] for domain in reply["domains"]])

    def domain_tools(self, domain: str) -> Awaitable[list[Tool]]:
        """A domain's tools, with no episode."""
        path = f"/domains/{quote(domain, safe='')}/tools"
        return self._fetch("GET", path, None, lambda reply: [Tool(**tool) for tool in reply["tools"]])

    def connect(self) -> Awaitable[Self]:
        return self._call(self._connect_async)

    def close(self) -> Awaitable[None]:
        return self._call(self._close_async)

    def sync(self) -> SyncThinkingBoxEnv:
        from .sync import SyncThinkingBoxEnv

        # `AutoEnv` connects in an event loop that it then closes, which must not bind the client to async use.
        if self._ws_loop is not None and self._ws_loop.is_closed():
            self._execution_mode = None
        if not isinstance(self._sync_client, SyncThinkingBoxEnv):
            self._sync_client = SyncThinkingBoxEnv(self)
        twin: SyncThinkingBoxEnv = self._sync_client
        return twin

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def __enter__(self) -> SyncThinkingBoxEnv:  # type: ignore[override]
        return self.sync().__enter__()

    def __exit__(self, *_: object) -> None:
        self.sync().close()

    def _call(self, start: Callable[[], Awaitable[Any]]) -> Awaitable[Any]:
        # As with every OpenEnv client, a call made outside an event loop blocks and returns the value itself.
        return cast("Awaitable[Any]", self._dispatch(start))

    def _fetch(self, method: str, path: str, body: object, read: Callable[[Any], T]) -> Awaitable[T]:
        async def fetch() -> T:
            return read(await self._request(method, path, body))

        return self._call(fetch)

    def _episode_path(self, episode_id: str | None) -> str:
        chosen = self.episode_id if episode_id is None else episode_id
        if not chosen:
            raise RequestError("There is no episode. Reset first, or give an episode_id.")
        return f"/episodes/{quote(chosen, safe='')}"


# `AutoEnv` derives this spelling from the environment's name.
ThinkingboxEnv = ThinkingBoxEnv


def _listed(calls: Calls) -> list[SubmittedToolCall]:
    return [SubmittedToolCall.model_validate(call) for call in calls]

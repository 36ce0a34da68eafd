"""Tasks as the rows of a training set."""

from collections.abc import AsyncIterator, Iterable

from typing_extensions import TypedDict

from ..chat import ChatMessage, to_openai_messages
from ..observations import ThinkingBoxObservation
from ..options import PlayOptions
from ._socket import Server
from .benchmark import refuse_benchmark_split, refuse_benchmark_task


class TaskRow(TypedDict):
    test_uid: str
    domain: str
    prompt: list[ChatMessage]


async def choose_uids(
    server: Server, split: str, level: int | None, start: int, limit: int, uids: Iterable[str] | None = None
) -> list[str]:
    refuse_benchmark_split(split)
    if isinstance(uids, str):
        raise TypeError("uids takes a list of uids, or an open file with one a line.")
    if start < 0 or limit < 0:
        raise ValueError("start and limit must not be negative.")
    if uids is not None:
        return list(filter(None, (line.lstrip("\ufeff").strip() for line in uids)))
    wanted = {"split": split, "start": start, "stop": start + limit, "level": level}
    return [task["uid"] for task in (await server.request("POST", "/thinkingbox_env/task_range", wanted))["tasks"]]


async def openings(server: Server, uids: Iterable[str], options: PlayOptions) -> AsyncIterator[ThinkingBoxObservation]:
    """Opening each task shows exactly what a rollout will get, and a bad uid or option fails before training starts."""
    socket = await server.connect()
    try:
        for uid in uids:
            opening = await socket.ask("reset", {"test_uid": uid, **options})
            refuse_benchmark_task(opening)
            yield opening.observation
    finally:
        await socket.close()


def row_of(opening: ThinkingBoxObservation) -> TaskRow:
    prompt = to_openai_messages(opening.messages)
    return TaskRow(test_uid=opening.task_uid or "", domain=opening.metadata["domain"], prompt=prompt)


async def task_rows(
    split: str = "train",
    *,
    level: int | None = None,
    start: int = 0,
    limit: int = 1000,
    uids: Iterable[str] | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
) -> list[TaskRow]:
    """`limit` tasks of a split from `start` on, or else the tasks named by `uids`, which may be the lines of a file.

    With `level`, from 1 to 3, only the split's tasks of that level count.
    """
    server = Server.at(base_url, api_key)
    chosen = await choose_uids(server, split, level, start, limit, uids)
    return [row_of(opening) async for opening in openings(server, chosen, {})]

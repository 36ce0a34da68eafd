"""Tasks as the rows of a training set."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from ..chat import ChatMessage, to_openai_messages
from ..client import ThinkingBoxEnv
from .benchmark import refuse_benchmark_split, refuse_benchmark_task


class TaskRow(TypedDict):
    test_uid: str
    domain: str
    prompt: list[ChatMessage]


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

    Each task is opened once, so a prompt is exactly what the server shows, and a bad uid fails before training starts.
    """
    refuse_benchmark_split(split)
    if isinstance(uids, str):
        raise TypeError("uids takes a list of uids, or an open file with one a line.")
    if start < 0 or limit < 0:
        raise ValueError("start and limit must not be negative.")
    rows: list[TaskRow] = []
    async with ThinkingBoxEnv(base_url, api_key=api_key) as env:
        if uids is None:
            uids = [task.uid for task in await env.tasks(split, start, start + limit, level=level)]
        for uid in filter(None, (line.lstrip("\ufeff").strip() for line in uids)):
            opening = await env.reset(uid)
            refuse_benchmark_task(opening)
            seen = opening.observation
            rows.append(TaskRow(test_uid=uid, domain=seen.metadata["domain"], prompt=to_openai_messages(seen.messages)))
    return rows

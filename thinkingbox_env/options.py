"""The arguments of a reset."""

from collections.abc import Iterable, Mapping
from typing import Literal

from typing_extensions import NotRequired, TypedDict


class Faults(TypedDict):
    rate: float
    seed: NotRequired[int]


class PlayOptions(TypedDict, total=False):
    """How a task is played and scored."""

    seed: int | None
    reward: Literal["binary", "progress"]
    faults: float | Faults | None
    skip_rubrics: bool
    extra_tools: int | None
    passages: bool


class TaskOptions(PlayOptions, total=False):
    """Also which task, for a caller that names no uid."""

    split: str | None
    level: int
    index: int | None


class ResetOptions(TaskOptions, total=False):
    episode_id: str | None
    resume: bool
    keep: bool
    transcript: Literal["full", "final"]
    step_reward: Literal[0] | None
    on_system_error: Literal["raise", "null"]
    agent: str | None
    config: str | None
    dataset: str | None


def check_names(options: Mapping[str, object], known: Iterable[str]) -> None:
    """The server drops unknown options, as OpenEnv does, so a typo would silently change what is played."""
    names = sorted(known)
    for name in options:
        if name not in names:
            raise TypeError(f"There is no option {name!r} here. Options: {', '.join(names)}.")

"""Rollouts of one task, played at once and scored against each other."""

import contextlib
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any
from urllib.parse import quote

from typing_extensions import Unpack

from ..errors import ThinkingBoxError, ThinkingBoxSystemError
from ..options import TaskOptions, check_names
from ._concurrency import all_or_none
from ._socket import Server
from .benchmark import refuse_benchmark_split
from .rollout import MAX_TURNS, Policy, Rollout, play


@dataclass(frozen=True)
class RolloutGroup:
    """`rollouts` has the graded ones. The others are in `errors`, and play no part in any advantage."""

    rollouts: list[Rollout]
    errors: list[ThinkingBoxSystemError]

    @property
    def rewards(self) -> list[float]:
        return [rollout.reward for rollout in self.rollouts]

    @property
    def advantages(self) -> list[float]:
        return [rollout.advantage for rollout in self.rollouts]

    @property
    def system_errors(self) -> int:
        return len(self.errors)


def group_advantages(rewards: Sequence[float], *, normalize: bool = True) -> list[float]:
    """Each reward less the mean, over the sample standard deviation if `normalize`. Equal rewards give zeros."""
    if len(set(rewards)) < 2:
        return [0.0] * len(rewards)
    mean, scale = statistics.fmean(rewards), statistics.stdev(rewards) if normalize else 1.0
    return [(reward - mean) / scale for reward in rewards]


async def rollout_group(
    policy: Policy,
    test_uid: str | None = None,
    *,
    size: int = 8,
    max_turns: int = MAX_TURNS,
    normalize: bool = True,
    fork_of: str | None = None,
    base_url: str | None = None,
    api_key: str | None = None,
    **options: Unpack[TaskOptions],
) -> RolloutGroup:
    """Plays `size` rollouts of a task at once, or with `fork_of` that many continuations of a live episode.

    A rollout that has used `max_turns` calls of the policy is graded as it stands. A policy whose own model is down
    can raise `ThinkingBoxSystemError` to have that rollout left out; any other exception stops the whole group.
    """
    check_names(options, TaskOptions.__annotations__)
    refuse_benchmark_split(options.get("split"))
    if size < 1:
        raise ValueError("size must be at least 1.")
    if fork_of is not None and (test_uid is not None or options):
        raise TypeError("A fork has the task and the options of its parent, so give none with fork_of.")

    server = Server.at(base_url, api_key)

    async def attempt(reset: Mapping[str, Any]) -> Rollout | ThinkingBoxSystemError:
        try:
            return await play(policy, server, reset, max_turns)
        except ThinkingBoxSystemError as error:
            return error

    if fork_of is None:
        return _scored(await all_or_none(attempt({"test_uid": test_uid, **options}) for _ in range(size)), normalize)
    made = await server.request("POST", f"/episodes/{quote(fork_of, safe='')}/fork", {"count": size})
    forks = [fork["episode_id"] for fork in made["episodes"]]
    finished: set[str] = set()
    try:
        group = _scored(await all_or_none(attempt({"episode_id": fork, "resume": True}) for fork in forks), normalize)
        finished = {rollout.episode_id for rollout in group.rollouts}
        return group
    finally:
        # A fork belongs to no socket, so nothing else would free it.
        for fork_id in set(forks) - finished:
            with contextlib.suppress(ThinkingBoxError):
                await server.request("DELETE", f"/episodes/{fork_id}")


def _scored(outcomes: Sequence[Rollout | ThinkingBoxSystemError], normalize: bool) -> RolloutGroup:
    graded = [outcome for outcome in outcomes if isinstance(outcome, Rollout)]
    advantages = group_advantages([rollout.reward for rollout in graded], normalize=normalize)
    return RolloutGroup(
        rollouts=[replace(rollout, advantage=value) for rollout, value in zip(graded, advantages, strict=True)],
        errors=[outcome for outcome in outcomes if isinstance(outcome, ThinkingBoxSystemError)],
    )

"""Rollouts of one task, played at once and scored against each other."""

import contextlib
import statistics
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace

from typing_extensions import Unpack

from ..actions import AssistantMessageAction
from ..chat import (
    AssistantMessage,
    ChatMessage,
    ChatTool,
    action_from_openai,
    to_openai_messages,
    to_openai_replies,
    to_openai_tools,
)
from ..client import ThinkingBoxEnv
from ..errors import RequestError, ThinkingBoxError, ThinkingBoxSystemError
from ..observations import ThinkingBoxResult
from ..options import TaskOptions, check_names
from ._concurrency import all_or_none
from .benchmark import refuse_benchmark_split, refuse_benchmark_task

Policy = Callable[[list[ChatMessage], list[ChatTool]], Awaitable[AssistantMessage]]
"""Takes the chat so far and the tools, in OpenAI's format, and gives the next assistant message or its choice."""


@dataclass(frozen=True)
class Rollout:
    """`messages` has the policy's own messages as it gave them, reasoning and unparsable arguments included."""

    test_uid: str
    episode_id: str
    messages: list[ChatMessage]
    tools: list[ChatTool]
    reward: float
    passed: bool
    finish_reason: str
    advantage: float = 0.0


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
    max_turns: int = 50,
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

    async def attempt(fork_id: str | None) -> Rollout | ThinkingBoxSystemError:
        try:
            async with ThinkingBoxEnv(base_url, api_key=api_key) as env:
                opening = await (env.resume(fork_id) if fork_id else env.reset(test_uid, transcript="final", **options))
                return await _play(env, opening, policy, max_turns)
        except ThinkingBoxSystemError as error:
            return error

    if fork_of is None:
        return _scored(await all_or_none(attempt(None) for _ in range(size)), normalize)
    harness = ThinkingBoxEnv(base_url, api_key=api_key)
    forks = [fork.episode_id for fork in await harness.fork(size, fork_of)]
    finished: set[str] = set()
    try:
        group = _scored(await all_or_none(attempt(fork_id) for fork_id in forks), normalize)
        finished = {rollout.episode_id for rollout in group.rollouts}
        return group
    finally:
        # A fork belongs to no socket, so nothing else would free it.
        for fork_id in set(forks) - finished:
            with contextlib.suppress(ThinkingBoxError):
                await harness.delete_episode(fork_id)


def _scored(outcomes: Sequence[Rollout | ThinkingBoxSystemError], normalize: bool) -> RolloutGroup:
    graded = [outcome for outcome in outcomes if isinstance(outcome, Rollout)]
    advantages = group_advantages([rollout.reward for rollout in graded], normalize=normalize)
    return RolloutGroup(
        rollouts=[replace(rollout, advantage=value) for rollout, value in zip(graded, advantages, strict=True)],
        errors=[outcome for outcome in outcomes if isinstance(outcome, ThinkingBoxSystemError)],
    )


async def _play(env: ThinkingBoxEnv, opening: ThinkingBoxResult, policy: Policy, max_turns: int) -> Rollout:
    refuse_benchmark_task(opening)
    messages, tools = to_openai_messages(opening.observation.messages), to_openai_tools(opening.observation.tools)
    for _ in range(max_turns):
        action = action_from_openai(await policy(list(messages), tools))
        result = await _act(env, action)
        messages.append(_with_call_ids(action.message, result))
        if result.done:
            break
        messages += to_openai_replies(result.observation)
    else:
        result = await env.finish("agent_limit")
    if result.reward is None:
        raise ThinkingBoxSystemError("The episode ended without a reward.", result=result)
    seen = result.observation
    passed, reason = seen.reward_type == "pass", seen.finish_reason or ""
    return Rollout(seen.task_uid or "", env.episode_id or "", messages, tools, result.reward, passed, reason)


async def _act(env: ThinkingBoxEnv, action: AssistantMessageAction) -> ThinkingBoxResult:
    """A message that is empty, or over one of the server's limits, is the agent's own failure: it is graded."""
    try:
        result = await env.step(action)
    except RequestError:
        return await env.finish("agent_error")
    said_nothing = result.observation.kind == "user" and not result.observation.response
    return await env.finish("agent_error") if said_nothing else result


def _with_call_ids(message: ChatMessage, result: ThinkingBoxResult) -> ChatMessage:
    """The server names the calls that the policy did not, and each result must point at its call."""
    pairs = zip(message.get("tool_calls") or [], result.observation.tool_results or [], strict=False)
    calls = [{**call, "id": answer.call_id} for call, answer in pairs]
    return {**message, "tool_calls": calls} if calls else message

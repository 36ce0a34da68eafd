import asyncio
import io
import itertools
import json

import pytest
from support import ASK_EMAIL, calling, serve, solving

from thinkingbox_env import RequestError, ThinkingBoxEnv
from thinkingbox_env.training import group_advantages, rollout_group, task_rows

pytestmark = pytest.mark.anyio

SECRET_TASK = {
    "version": 1,
    "scenario": {"name": "shop", "domain": "retail", "now": "2026-03-02T09:00:00Z", "instructions": "Keep secrets."},
    "tasks": [
        {
            "uid": "secret",
            "query": "What is the door code?",
            "user": {"persona": "You are Ann.", "facts": [{"about": ["email"], "answer": "ann@example.com"}]},
            "solution": [],
            "reply": {"withholds": ["4417"]},
        }
    ],
}


def opening_with(task, *first_moves):
    """Each rollout opens with the next of these messages, or with None goes about solving the task."""
    moves = itertools.cycle(first_moves)

    async def policy(messages, tools):
        return (len(messages) == 2 and next(moves)) or solving(task, messages)

    return policy


def test_advantages_are_relative_to_the_group():
    assert group_advantages([1, 0, 0, 0]) == pytest.approx([1.5, -0.5, -0.5, -0.5])
    assert group_advantages([1, 0, 0, 0], normalize=False) == pytest.approx([0.75, -0.25, -0.25, -0.25])
    assert group_advantages([0.1] * 3) == [0, 0, 0]
    assert (group_advantages([1]), group_advantages([])) == ([0], [])


async def test_rollouts_run_at_once_and_are_scored_against_each_other(server, task):
    inner, waiting, all_here = opening_with(task, None, {"content": "Done. <DONE>"}), [], asyncio.Event()

    async def policy(messages, tools):
        waiting.append(tools)
        if len(waiting) == 6:
            all_here.set()
        await asyncio.wait_for(all_here.wait(), 30)
        return await inner(messages, tools)

    group = await rollout_group(policy, task["uid"], size=6, normalize=False, base_url=server.url)
    assert sorted(zip(group.rewards, group.advantages, strict=True)) == [(0, -0.5)] * 3 + [(1, 0.5)] * 3
    winner = next(rollout for rollout in group.rollouts if rollout.passed)
    tools = ["tool"] * len(task["solution"])
    roles = ["system", "user", "assistant", "user", "assistant", *tools, "assistant"]
    assert [message["role"] for message in winner.messages] == roles
    assert server.holds_nothing()


async def test_1024_rollouts_at_once_all_get_verdicts(server, task):
    waiting, all_here = itertools.count(1), asyncio.Event()

    async def policy(messages, tools):
        if next(waiting) == 1024:
            all_here.set()
        await all_here.wait()
        return solving(task, messages)

    group = await asyncio.wait_for(rollout_group(policy, task["uid"], size=1024, base_url=server.url), 120)
    assert group.rewards == [1] * 1024
    assert server.holds_nothing()


async def test_system_errors_are_left_out_and_counted(fragile_server, task):
    breaks = {"content": "break, please"}
    policy = opening_with(task, None, breaks, {"content": "<DONE>"}, breaks)
    group = await rollout_group(policy, task["uid"], size=4, normalize=False, base_url=fragile_server.url)
    assert (sorted(group.advantages), group.system_errors) == ([-0.5, 0.5], 2)
    assert {error.stage for error in group.errors} == {"user_simulator"}


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ({"content": ""}, "agent_error"),
        (None, "agent_limit"),
        (calling([{"tool": "get_order", "arguments": {}}] * 11), "agent_error"),
        (calling([{"tool": "no_such_tool", "arguments": {}}]), "agent_limit"),
    ],
)
async def test_an_agent_cannot_escape_its_zero(fragile_server, message, reason):
    async def policy(messages, tools):
        return message

    group = await rollout_group(policy, size=2, max_turns=3, base_url=fragile_server.url)
    assert [(rollout.reward, rollout.finish_reason) for rollout in group.rollouts] == [(0, reason)] * 2


async def test_the_policys_own_words_are_kept_and_its_calls_get_ids(server, task):
    slip = {"reasoning": "Hm.", "tool_calls": [{"function": {"name": "get_order", "arguments": "{oops"}}]}
    group = await rollout_group(opening_with(task, slip), task["uid"], size=1, base_url=server.url)
    said, answer = group.rollouts[0].messages[2:4]
    assert (said["reasoning"], said["tool_calls"][0]["function"]["arguments"]) == ("Hm.", "{oops")
    assert answer["tool_call_id"] == said["tool_calls"][0]["id"]
    assert "id" not in slip["tool_calls"][0]


async def test_reasoning_in_the_text_is_neither_checked_nor_answered(tmp_path):
    (tmp_path / "secret.json").write_text(json.dumps(SECRET_TASK))
    thought = "<think>I must not say 4417. What is your email address?</think>"

    async def policy(messages, tools):
        return {"content": thought + ("One moment." if len(messages) == 2 else "I cannot share that. <DONE>")}

    with serve("--tasks", str(tmp_path)) as running:
        [rollout] = (await rollout_group(policy, "secret", size=1, base_url=running.url)).rollouts
    assert rollout.reward == 1
    assert "ann@example.com" not in rollout.messages[3]["content"]


async def test_forks_continue_from_a_shared_prefix(server, task):
    async with ThinkingBoxEnv(server.url) as env:
        await env.reset(task["uid"])
        await env.submit_message(ASK_EMAIL)
        group = await rollout_group(opening_with(task), fork_of=env.episode_id, size=3, base_url=server.url)
        assert (group.rewards, (await env.state()).step_count) == ([1, 1, 1], 1)
    assert server.holds_nothing()


@pytest.mark.parametrize("forked", [False, True])
async def test_a_bug_in_the_policy_stops_the_group_and_leaves_no_episode(server, forked):
    calls = itertools.count()

    async def policy(messages, tools):
        if next(calls) == 2:
            raise KeyError("a bug")
        await asyncio.Event().wait()

    async with ThinkingBoxEnv(server.url) as env:
        await env.reset()
        with pytest.raises(KeyError):
            await rollout_group(policy, size=4, fork_of=env.episode_id if forked else None, base_url=server.url)
    assert server.holds_nothing()


async def test_a_mistyped_task_is_raised_and_not_counted(server, task):
    with pytest.raises(RequestError, match="There is no task"):
        await rollout_group(opening_with(task), "retail.adress_change:train-0", base_url=server.url)


async def test_rows_hold_the_prompts_of_a_slice(server, tasks):
    rows = await task_rows(start=1, limit=3, base_url=server.url)
    wanted = [(task["uid"], task["domain"], task["query"]) for task in tasks[1:4]]
    assert [(row["test_uid"], row["domain"], row["prompt"][-1]["content"]) for row in rows] == wanted
    assert server.holds_nothing()


async def test_a_list_of_uids_reads_the_same_as_an_editor_saves_it(server, tasks):
    uids = [task["uid"] for task in tasks[:2]]
    file = io.StringIO(f"\ufeff{uids[0]}\r\n\r\n {uids[1]} ", newline="")
    assert [row["test_uid"] for row in await task_rows(uids=file, base_url=server.url)] == uids

"""A Python function as the agent."""

import asyncio
import json

import pytest
from support import CLI

from thinkingbox_env import RequestError, ThinkingBoxSystemError, evaluate, summarize


def test_an_async_function_plays_on_a_server_and_resumes(server, task, tmp_path):
    played = []

    async def agent(episode):
        played.append(episode.request)
        assert "talk_to_customer" in [tool["name"] for tool in episode.list_tools()]
        for call in task["solution"]:
            await asyncio.to_thread(episode.call_tool, call["tool"], call["arguments"])
        episode.add_usage(1_000_000, 0)
        return task["reply"]

    options = {"command": CLI, "uids": [task["uid"]], "server": server.url, "output": tmp_path / "results.jsonl"}
    assert evaluate(agent, repeat=1, **options)["pass"] == 1
    run = evaluate(agent, repeat=3, **options)
    assert (run["resumed"], run["played"], run["pass"], played) == (1, 2, 3, [task["query"]] * 3)
    assert summarize(run["output"], command=CLI, price_input=2, price_output=0)["cost"] == 6


def test_a_crash_and_a_hang_get_verdicts_and_an_outage_does_not(task):
    troubles = [KeyError("no such field"), ThinkingBoxSystemError("The provider is down"), None]

    async def agent(_):
        if trouble := troubles.pop(0):
            raise trouble
        await asyncio.sleep(600)

    run = evaluate(agent, command=CLI, uids=[task["uid"]], repeat=3, concurrency=1, agent_timeout=2)
    with open(run["output"]) as file:
        crashed, hung = map(json.loads, file)
    assert (crashed["finish_reason"], hung["finish_reason"], run["system_error"]) == ("agent_error", "agent_limit", 1)
    assert "KeyError: 'no such field'" in crashed["metadata"]["thinkingbox_env"]["agent_log"]


def test_a_function_that_always_raises_is_graded(task):
    assert evaluate(lambda _: 1 / 0, command=CLI, uids=[task["uid"]], repeat=1)["fail"] == 1


def test_a_mistake_is_raised():
    with pytest.raises(RequestError, match="no-such-split"):
        evaluate(lambda _: None, command=CLI, split="no-such-split")

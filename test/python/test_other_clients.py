"""Clients that know nothing of this project."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from mcp import ClientSession
from mcp.client.streamable_http import streamable_http_client
from openenv.core import GenericEnvClient, MCPToolClient
from support import ASK_EMAIL, ROOT

from thinkingbox_env import SubmitMessageAction, ThinkingBoxEnv

pytestmark = pytest.mark.anyio


def test_openenv_validate_passes_every_check(server):
    command = [Path(sys.executable).with_name("openenv"), "validate", "--url", server.url, "--json"]
    report = json.loads(subprocess.check_output(command))
    assert len(report["criteria"]) >= 6
    assert [criterion["id"] for criterion in report["criteria"] if not criterion["passed"]] == []


async def test_the_generic_client_plays_an_episode(server, task):
    async with GenericEnvClient(server.url) as env:
        assert (await env.reset(test_uid=task["uid"])).observation["task"] == task["query"]
        assert "@" in (await env.step({"type": "submit_message", "content": ASK_EMAIL})).observation["user_message"]
        for call in task["solution"]:
            await env.step({"type": "call_tool", "tool_name": call["tool"], "arguments": call["arguments"]})
        result = await env.step({"type": "submit_message", "content": task["reply"]})
        assert (result.reward, result.done, (await env.state())["status"]) == (1, True, "done")


async def test_the_mcp_tool_client_plays_an_episode(server, tasks):
    # Not retail: a session lists the default task's tools until it is reset.
    task = next(task for task in tasks if task["domain"] == "travel")
    async with MCPToolClient(server.url) as env:
        await env.reset(test_uid=task["uid"])
        assert {call["tool"] for call in task["solution"]} <= {tool.name for tool in await env.list_tools()}
        for call in task["solution"]:
            assert "error" not in await env.call_tool(call["tool"], **call["arguments"])
        assert (await env.step(SubmitMessageAction(content=task["reply"]))).reward == 1
    assert server.holds_nothing()


async def test_the_official_mcp_client_solves_a_task_through_its_url(server, task):
    async with ThinkingBoxEnv(server.url) as harness:
        opening = await harness.reset(task["uid"])
        async with streamable_http_client(harness.mcp_url) as streams, ClientSession(*streams[:2]) as agent:
            await agent.initialize()
            tools = {tool.name: tool for tool in (await agent.list_tools()).tools}
            assert list(tools) == [tool.name for tool in opening.observation.tools]
            assert tools["get_order"].annotations.readOnlyHint
            for call in task["solution"]:
                assert not (await agent.call_tool(call["tool"], call["arguments"])).isError
        assert (await harness.finish()).reward == 1


async def test_the_official_mcp_client_plays_a_task_with_no_harness(server, task):
    url = f"{server.url}/mcp?task={task['uid']}"
    async with streamable_http_client(url) as streams, ClientSession(*streams[:2]) as agent:
        assert task["query"] in (await agent.initialize()).instructions
        for call in task["solution"]:
            await agent.call_tool(call["tool"], call["arguments"])
        closing = await agent.call_tool("talk_to_customer", {"message": task["reply"], "done": True})
        assert closing.structuredContent["verdict"] == "pass"


def test_the_plan_for_openenv_validate_solves_its_task(server):
    plan = json.loads((ROOT / "thinkingbox_env/validation/runtime.json").read_text("utf-8"))
    with GenericEnvClient(server.url).sync() as env:
        env.reset(**plan["reset"]["options"])
        assert [env.step(action).reward for action in plan["actions"]] == [0, 0, 0, 1]

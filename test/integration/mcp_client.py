"""Plays a task with the official Python client, 2.x, and prints how it went. Usage: mcp_client.py MODE URL CALLS"""

import asyncio
import json
import sys

from mcp import Client


async def play(mode, url, calls):
    async with Client(url, mode=mode) as client:
        tools = [tool.name for tool in (await client.list_tools()).tools]
        for call in json.loads(calls):
            assert call["tool"] in tools
            result = await client.call_tool(call["tool"], call["arguments"])
            assert not result.is_error, result
        print(json.dumps({"revision": client.protocol_version, "result": result.structured_content}))


asyncio.run(play(*sys.argv[1:]))

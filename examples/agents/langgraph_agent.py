"""An agent on LangGraph. Needs `pip install langchain langchain-openai langchain-mcp-adapters`, MODEL and a key."""

import asyncio
import json
import os
import sys

from langchain.agents import create_agent
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI
from openai import APIConnectionError, InternalServerError, RateLimitError


async def main() -> None:
    brief = json.load(sys.stdin)
    url = os.environ["THINKINGBOX_MCP_URL"]
    tools = await MultiServerMCPClient({"company": {"transport": "streamable_http", "url": url}}).get_tools()
    graph = create_agent(ChatOpenAI(model=os.environ["MODEL"]), tools, system_prompt=brief["instructions"])
    state = await graph.ainvoke({"messages": [*brief["history"], {"role": "user", "content": brief["request"]}]})

    with open(os.environ["THINKINGBOX_USAGE_FILE"], "a") as file:  # noqa: ASYNC230
        for message in state["messages"]:
            if usage := getattr(message, "usage_metadata", None):
                print(json.dumps(usage), file=file)
    print(state["messages"][-1].text)


try:
    asyncio.run(main())
except (APIConnectionError, InternalServerError, RateLimitError) as outage:
    print(outage, file=sys.stderr)
    sys.exit(75)  # The provider is down, so the trial gets no verdict.

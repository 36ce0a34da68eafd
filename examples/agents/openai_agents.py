"""An agent on the OpenAI Agents SDK. Needs `pip install openai-agents`, MODEL and OPENAI_API_KEY."""

import asyncio
import json
import os
import sys

from agents import Agent, OpenAIChatCompletionsModel, RunConfig, Runner
from agents.mcp import MCPServerStreamableHttp
from openai import APIConnectionError, AsyncOpenAI, InternalServerError, RateLimitError


async def main() -> None:
    brief = json.load(sys.stdin)
    url = os.environ["THINKINGBOX_MCP_URL"]
    # The SDK's default of 5 seconds a call is too short for a customer that a model plays.
    async with MCPServerStreamableHttp({"url": url, "timeout": 600}, client_session_timeout_seconds=600) as tools:
        model = OpenAIChatCompletionsModel(os.environ["MODEL"], AsyncOpenAI())
        agent = Agent(name="Support", instructions=brief["instructions"], model=model, mcp_servers=[tools])
        messages = brief["history"] + [{"role": "user", "content": brief["request"]}]
        result = await Runner.run(agent, messages, max_turns=100, run_config=RunConfig(tracing_disabled=True))

    usage = result.context_wrapper.usage
    with open(os.environ["THINKINGBOX_USAGE_FILE"], "a") as file:  # noqa: ASYNC230
        print(json.dumps({"input_tokens": usage.input_tokens, "output_tokens": usage.output_tokens}), file=file)
    print(result.final_output)


try:
    asyncio.run(main())
except (APIConnectionError, InternalServerError, RateLimitError) as outage:
    print(outage, file=sys.stderr)
    sys.exit(75)  # The provider is down, so the trial gets no verdict.

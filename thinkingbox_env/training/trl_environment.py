"""One rollout in the shape that TRL's `environment_factory` expects.

TRL takes every public method of the object for a tool, so all else here is private.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from ..actions import DONE
from ..chat import ChatMessage, ChatTool, action_from_openai, to_openai_tools
from ..client import ThinkingBoxEnv
from ..errors import RequestError, ThinkingBoxSystemError
from ..observations import ThinkingBoxResult, Tool
from ..options import PlayOptions
from ._concurrency import BackgroundLoop
from .benchmark import refuse_benchmark_task

HOW_TO_TALK = (
    "In this conversation, ask the person things with the talk_to_customer tool, whose result is their answer. "
    "A message without a tool call is your last word to them, and ends the conversation."
)
OVER = "The conversation is over. Make no more tool calls."


class TRLEnvironment:
    """TRL keeps a pool of these and resets them for each batch. One holds a socket only from reset to reward."""

    def __init__(self, env: ThinkingBoxEnv, loop: BackgroundLoop, options: PlayOptions) -> None:
        self._env, self._loop, self._options = env, loop, options
        self._ending: ThinkingBoxResult | ThinkingBoxSystemError | None = None

    def reset(self, test_uid: str, **_row: Any) -> None:
        """The row's `prompt` already has the request, so there is nothing for TRL to append."""
        self._loop.run(self._open(test_uid))

    # Being async lets TRL wait for all the users of a batch together, which matters when a model plays them.
    async def talk_to_customer(self, message: str) -> str:
        """Say something to the person you are helping, and get their answer.

        Args:
            message: What to say or ask.
        """
        return await asyncio.wrap_future(self._loop.submit(self._move(lambda: self._env.submit_message(str(message)))))

    def _call(self, name: str, arguments: Mapping[str, Any]) -> str:
        return self._loop.run(self._move(lambda: self._env.call_tool(name, arguments)))

    async def _open(self, test_uid: str) -> None:
        self._ending = None
        try:
            refuse_benchmark_task(await self._env.reset(test_uid, transcript="final", **self._options))
        except ThinkingBoxSystemError as error:
            self._ending = error
        except BaseException:
            await self._env.close()
            raise

    async def _move(self, step: Callable[[], Awaitable[ThinkingBoxResult]]) -> str:
        """TRL shows the model whatever a tool raises and goes on, so a system error is kept here for the reward."""
        if self._ending is not None:
            return OVER
        try:
            result = await step()
        except ThinkingBoxSystemError as error:
            self._ending = error
            return OVER
        if result.done:
            self._ending = result
            return OVER
        return result.observation.tool_result or result.observation.user_message or ""

    async def _score(self, completion: Sequence[ChatMessage]) -> ThinkingBoxResult | ThinkingBoxSystemError:
        """Delivers the last message, which TRL gives to no tool and which some tasks check, and frees the socket."""
        last = completion[-1] if completion else {}
        spoke = last.get("role") == "assistant" and not last.get("tool_calls")
        try:
            if self._ending is None:
                self._ending = await self._end(last.get("content") or "" if spoke else None)
        except ThinkingBoxSystemError as error:
            self._ending = error
        finally:
            await self._env.close()
        return self._ending

    async def _end(self, text: str | None) -> ThinkingBoxResult:
        if text is None:
            return await self._env.finish("agent_limit")
        content = text if text.rstrip().endswith(DONE) else f"{text} {DONE}"
        try:
            result = await self._env.step(action_from_openai({"content": content}))
            # A message that was cut off in its reasoning takes the marker with it.
            return result if result.done else await self._env.finish("agent_limit")
        except RequestError:
            return await self._env.finish("agent_error")


class _SchemaTool(dict[str, Any]):
    """A tool that is its own JSON schema.

    For a method, a chat template gets a schema guessed from the signature, which cannot hold a name like `$filter` or
    a nested object. A dict is passed on as it is, so the model trains on the very schemas that it is evaluated with.
    """

    def __init__(self, schema: ChatTool, environment: TRLEnvironment) -> None:
        super().__init__(schema)
        self.__name__: str = schema["function"]["name"]
        self._environment = environment

    def __call__(self, /, **arguments: Any) -> str:
        return self._environment._call(self.__name__, arguments)


def environment_maker(
    domain: str, tools: Sequence[Tool]
) -> Callable[[ThinkingBoxEnv, BackgroundLoop, PlayOptions], TRLEnvironment]:
    """TRL finds tool names among the functions of the class, and then reads each from the instance."""
    for tool in tools:
        if tool.name.startswith("_") or tool.name == "get_reward" or hasattr(TRLEnvironment, tool.name):
            raise ValueError(f"Domain {domain} has a tool named {tool.name}, a name that is reserved under TRL.")
    names = {tool.name: lambda self: None for tool in tools}
    kind: type[TRLEnvironment] = type(f"TRLEnvironment[{domain}]", (TRLEnvironment,), names)

    def make(env: ThinkingBoxEnv, loop: BackgroundLoop, options: PlayOptions) -> TRLEnvironment:
        environment = kind(env, loop, options)
        for tool, schema in zip(tools, to_openai_tools(tools), strict=True):
            setattr(environment, tool.name, _SchemaTool(schema, environment))
        return environment

    return make

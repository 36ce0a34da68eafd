"""One rollout in the shape that TRL's `environment_factory` expects.

TRL ends a rollout at the first message without a tool call, so the user is a tool. It takes every public method of an
environment for a tool, so all else here is private.
"""

import functools
import weakref
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ..actions import DONE
from ..chat import ChatMessage, ChatTool
from ..errors import ThinkingBoxSystemError
from ..options import PlayOptions
from ._concurrency import in_background
from ._socket import Server
from .rollout import Episode, Rollout

TALK = "talk_to_customer"
TALK_TOOL: ChatTool = {
    "type": "function",
    "function": {
        "name": TALK,
        "description": "Say something to the person you are helping, and get their answer.",
        "parameters": {
            "type": "object",
            "properties": {"message": {"type": "string", "description": "What to say or ask."}},
            "required": ["message"],
        },
    },
}
HOW_TO_TALK = (
    f"In this conversation, ask the person things with the {TALK} tool, whose result is their answer. "
    "A message without a tool call is your last word to them, and ends the conversation."
)
OVER = "The conversation is over. Make no more tool calls."


def with_how_to_talk(messages: Sequence[ChatMessage]) -> list[ChatMessage]:
    system, *rest = messages
    return [{**system, "content": f"{system['content']}\n\n{HOW_TO_TALK}"}, *rest]


def calling(name: str, arguments: Mapping[str, Any]) -> ChatMessage:
    call = {"type": "function", "function": {"name": name, "arguments": arguments}}
    return {"role": "assistant", "content": "", "tool_calls": [call]}


class Play:
    """An environment's current rollout. It lives on the background loop."""

    def __init__(self, server: Server, options: PlayOptions) -> None:
        self._server, self._options = server, options
        self.episode: Episode | None = None
        # TRL shows the model whatever a tool raises and goes on, so a system error is kept here for the reward.
        self._error: ThinkingBoxSystemError | None = None

    async def open(self, test_uid: str) -> None:
        await self.close()
        try:
            self.episode = await Episode.open(self._server, {"test_uid": test_uid, **self._options})
        except ThinkingBoxSystemError as error:
            self._error = error

    async def act(self, message: ChatMessage) -> str:
        if self.episode and not self.episode.done and not self._error:
            try:
                if replies := await self.episode.act(message):
                    return str(replies[0]["content"])
            except ThinkingBoxSystemError as error:
                self._error = error
        return OVER

    async def score(self, completion: Sequence[ChatMessage]) -> Rollout | ThinkingBoxSystemError:
        """Delivers the last message, which TRL gives to no tool and which some tasks check."""
        last = completion[-1] if completion else {}
        try:
            if last.get("role") == "assistant" and not last.get("tool_calls"):
                text = last.get("content") or ""
                await self.act({"content": text if text.rstrip().endswith(DONE) else f"{text} {DONE}"})
            if self._error:
                return self._error
            if not self.episode:
                raise RuntimeError("This environment has no rollout to score. Reset it first.")
            return await self.episode.grade()
        except ThinkingBoxSystemError as error:
            return error
        finally:
            await self.close()

    async def close(self) -> None:
        episode, self.episode, self._error = self.episode, None, None
        if episode:
            await episode.close()


class SchemaTool(dict[str, Any]):
    """A tool that is its own JSON schema.

    For a method, a chat template gets a schema guessed from the signature, which cannot hold a name like `$filter` or
    a nested object. A dict is passed on as it is, so the model trains on the very schemas that it is evaluated with.
    """

    def __init__(self, schema: ChatTool, play: Play) -> None:
        super().__init__(schema)
        self.__name__: str = schema["function"]["name"]
        self.play = play

    # Every tool blocks, because `GRPOTrainer` would run an async one after the others, out of the model's order.
    def __call__(self, /, **arguments: Any) -> str:
        if self.__name__ == TALK and "message" not in arguments:
            raise TypeError(f"{TALK} needs the argument message.")
        message = {"content": str(arguments["message"])} if self.__name__ == TALK else calling(self.__name__, arguments)
        return in_background(self.play.act(message)).result()


class TRLEnvironment:
    """TRL keeps a pool of these, and never closes one. Each holds a socket only from its reset to its reward."""

    def __init__(self, tools: Sequence[ChatTool], play: Play) -> None:
        self._play = play
        for schema in tools:
            setattr(self, schema["function"]["name"], SchemaTool(schema, play))
        weakref.finalize(self, lambda: play.episode and in_background(play.close())).atexit = False

    def reset(self, test_uid: str, **_row: Any) -> None:
        """The row's `prompt` already has the request, so there is nothing for TRL to append."""
        in_background(self._play.open(test_uid)).result()


@functools.cache
def _class_with(names: tuple[str, ...]) -> type[TRLEnvironment]:
    """TRL finds tool names among the functions of the class, and then reads each from the instance."""
    for name in names:
        if name.startswith("_") or name in ("reset", "get_reward") or names.count(name) > 1:
            raise ValueError(f"There is a tool named {name}, a name that is reserved under TRL.")
    return type("TRLEnvironment", (TRLEnvironment,), dict.fromkeys(names, lambda self: None))


class Plays(weakref.WeakSet[Play]):
    """The rollouts of one adapter in one process. A copy in another process starts with none."""

    def __reduce__(self) -> tuple[type["Plays"], tuple[()]]:
        return Plays, ()


@dataclass(frozen=True)
class EnvironmentFactory:
    """Makes environments with one list of tools. It can be pickled."""

    server: Server
    options: PlayOptions
    tools: list[ChatTool]
    plays: Plays

    def __call__(self) -> TRLEnvironment:
        tools, play = [*self.tools, TALK_TOOL], Play(self.server, self.options)
        self.plays.add(play)
        return _class_with(tuple(tool["function"]["name"] for tool in tools))(tools, play)

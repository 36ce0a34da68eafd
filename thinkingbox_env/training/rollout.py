"""The one rollout loop. Every trainer's adapter only supplies the model."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any

from ..actions import FinishAction, ThinkingBoxAction
from ..chat import (
    AssistantMessage,
    ChatMessage,
    ChatTool,
    action_from_openai,
    to_openai_messages,
    to_openai_replies,
    to_openai_tools,
)
from ..errors import RequestError, ThinkingBoxSystemError
from ..observations import ThinkingBoxObservation, ThinkingBoxResult
from ._socket import Server, Socket
from .benchmark import refuse_benchmark_task

Policy = Callable[[list[ChatMessage], list[ChatTool]], Awaitable[AssistantMessage | None]]
"""Takes the chat so far and the tools, in OpenAI's format, and gives the next assistant message or its choice.

None means that the model is out of tokens, and the episode is graded as it stands.
"""

MAX_TURNS = 50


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


class Episode:
    """A rollout in progress, one message at a time, for a trainer that runs the loop itself."""

    def __init__(self, socket: Socket, opening: ThinkingBoxResult) -> None:
        self._socket, self._last = socket, opening
        self.messages = to_openai_messages(opening.observation.messages)
        self.tools = to_openai_tools(opening.observation.tools)

    @classmethod
    async def open(cls, server: Server, reset: Mapping[str, Any]) -> "Episode":
        socket = await server.connect()
        try:
            opening = await socket.ask("reset", {"transcript": "final", **reset})
            refuse_benchmark_task(opening)
            return cls(socket, opening)
        except BaseException:
            await socket.close()
            raise

    @property
    def done(self) -> bool:
        return self._last.done

    async def act(self, reply: AssistantMessage) -> list[ChatMessage]:
        """Plays a message, and gives the tools' results or the user's answer.

        One that is empty, or over one of the server's limits, is the agent's own failure: it is graded.
        """
        action = action_from_openai(reply)
        try:
            seen = await self._step(action)
        except RequestError:
            seen = await self._step(FinishAction(reason="agent_error"))
        if seen.kind == "user" and not seen.response:
            seen = await self._step(FinishAction(reason="agent_error"))
        replies = [] if self.done else to_openai_replies(seen)
        self.messages += [_with_call_ids(action.message, seen), *replies]
        return replies

    async def grade(self) -> Rollout:
        """Ends the episode as it stands, if it is not over."""
        seen = self._last.observation if self.done else await self._step(FinishAction(reason="agent_limit"))
        if self._last.reward is None:
            raise ThinkingBoxSystemError("The episode ended without a reward.", result=self._last)
        uid, episode_id, passed = seen.task_uid or "", seen.metadata["episode_id"], seen.reward_type == "pass"
        return Rollout(uid, episode_id, self.messages, self.tools, self._last.reward, passed, seen.finish_reason or "")

    async def close(self) -> None:
        await self._socket.close()

    async def _step(self, action: ThinkingBoxAction) -> ThinkingBoxObservation:
        self._last = await self._socket.ask("step", action.model_dump(mode="json"))
        return self._last.observation


async def play(policy: Policy, server: Server, reset: Mapping[str, Any], max_turns: int = MAX_TURNS) -> Rollout:
    """Plays one rollout to its verdict, or raises `ThinkingBoxSystemError`. However it ends, its episode is freed."""
    episode = await Episode.open(server, reset)
    try:
        for _ in range(max_turns):
            if episode.done or (reply := await policy(list(episode.messages), episode.tools)) is None:
                break
            await episode.act(reply)
        return await episode.grade()
    finally:
        await episode.close()


def _with_call_ids(message: ChatMessage, seen: ThinkingBoxObservation) -> ChatMessage:
    """The server names the calls that the policy did not, and each result must point at its call."""
    pairs = zip(message.get("tool_calls") or [], seen.tool_results or [], strict=False)
    calls = [{**call, "id": answer.call_id} for call, answer in pairs]
    return {**message, "tool_calls": calls} if calls else message

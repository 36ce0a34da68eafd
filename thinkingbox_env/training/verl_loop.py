"""verl's agent loop. Importing this module imports verl, and registers the loop as `thinkingbox`."""

import asyncio
import contextlib
import json
import logging
import time
from typing import Any, ClassVar
from uuid import uuid4

from verl.experimental.agent_loop.agent_loop import AgentLoopBase, AgentLoopOutput, register
from verl.experimental.agent_loop.tool_parser import FunctionCall, ToolParser
from verl.tools.schemas import OpenAIFunctionToolSchema

from ..chat import AssistantMessage, ChatMessage, ChatTool
from ..errors import ThinkingBoxSystemError
from ._socket import Server
from .rollout import MAX_TURNS, play
from .verl_data import AGENT_NAME

logger = logging.getLogger(__name__)


def _openai_call(call: FunctionCall) -> dict[str, Any]:
    """Chat templates want the arguments as an object. If they are none, the server tells the model so."""
    arguments = call.arguments
    with contextlib.suppress(ValueError, RecursionError):
        arguments = parsed if isinstance(parsed := json.loads(arguments), dict) else arguments
    return {"id": call.tool_call_id, "type": "function", "function": {"name": call.name, "arguments": arguments}}


class _TokenPolicy:
    """One rollout's tokens. They only ever grow: what was sampled stays as it is, and only replies are tokenised."""

    def __init__(self, loop: AgentLoopBase, sampling: dict[str, Any]) -> None:
        self._loop, self._config, self._request_id = loop, loop.rollout_config, uuid4().hex
        self._parser = ToolParser.get_tool_parser(self._config.multi_turn.format, loop.tokenizer)
        stops = [*(sampling.get("stop_token_ids") or []), *self._parser.stop_token_ids]
        self._sampling = {**sampling, "stop_token_ids": stops} if stops else sampling
        self._messages_known = 0
        self.tokens: list[int] = []
        self.mask: list[int] = []
        self.logprobs: list[float] | None = None
        self.routed_experts: Any = None
        self.extra_fields: dict[str, Any] = {}
        self.seconds = 0.0

    async def __call__(self, messages: list[ChatMessage], tools: list[ChatTool]) -> AssistantMessage | None:
        if not self.tokens:
            await self._start(messages, tools)
        elif not await self._add_replies(messages, tools):
            return None
        self._messages_known = len(messages) + 1
        room = self._config.response_length - len(self.mask)
        sampled = await self._generate(room)
        text, calls = await self._parser.extract_tool_calls(sampled, [OpenAIFunctionToolSchema(**t) for t in tools])
        # The parser keeps the token that ends the turn, which would hide a closing <DONE>.
        ended = not self._loop.tokenizer.decode(sampled[-1:], skip_special_tokens=True)
        message: dict[str, Any] = {
            "content": text.removesuffix(self._loop.tokenizer.decode(sampled[-1:])) if ended else text
        }
        if calls:
            message["tool_calls"] = [_openai_call(call) for call in calls]
        return {"message": message, "finish_reason": "length" if len(sampled) >= room and not ended else "stop"}

    async def _start(self, messages: list[ChatMessage], tools: list[ChatTool]) -> None:
        # verl's own method would cut off the start of a long prompt, and the instructions and tools with it.
        build = self._loop.continuous_token_builder.build_initial_tokens
        self.tokens = await asyncio.to_thread(build, messages, tools=tools)
        if len(self.tokens) > self._config.prompt_length:
            raise ValueError(
                f"The prompt has {len(self.tokens)} tokens with its tools, and data.max_prompt_length is "
                f"{self._config.prompt_length}. Raise that, or write the data set with --extra-tools."
            )

    async def _add_replies(self, messages: list[ChatMessage], tools: list[ChatTool]) -> bool:
        """False if they would leave the model no room to answer."""
        known = messages[: self._messages_known]
        names = {call["id"]: call["function"]["name"] for call in known[-1].get("tool_calls") or []}
        # Some templates name the tool in its result. None can go on from what a tool said in the assistant's name.
        replies = [
            {**reply, "name": names.get(reply["tool_call_id"], "")} if reply["role"] == "tool" else reply
            for reply in messages[len(known) :]
            if reply["role"] != "assistant"
        ]
        merged, mask, logprobs = await self._loop.ct_merge_context_msg(
            known, known + replies, self.tokens, self.mask, self.logprobs, tools=tools
        )
        if len(mask) >= self._config.response_length:
            return False
        self.tokens, self.mask, self.logprobs = merged.token_ids, mask, logprobs
        return True

    async def _generate(self, room: int) -> list[int]:
        started = time.perf_counter()
        output = await self._loop.server_manager.generate(
            request_id=self._request_id, prompt_ids=self.tokens, sampling_params={**self._sampling, "max_tokens": room}
        )
        self.seconds += time.perf_counter() - started
        if output.stop_reason == "aborted" or not output.token_ids:
            raise ThinkingBoxSystemError("The inference engine gave up on a request.", "agent_model")
        sampled, logprobs = list(output.token_ids[:room]), output.log_probs[:room] if output.log_probs else None
        merged, self.mask, self.logprobs = await self._loop.ct_merge_assistant_token(
            self.tokens, sampled, self.mask, (self.logprobs or []) if logprobs else None, assistant_logprobs=logprobs
        )
        self.tokens, self.routed_experts = merged.token_ids, output.routed_experts
        # verl judges staleness by the oldest and the newest weights that took part.
        oldest = {key: value for key, value in self.extra_fields.items() if key == "min_global_steps"}
        self.extra_fields = {**output.extra_fields, **oldest}
        return sampled


@register(AGENT_NAME)
class ThinkingBoxAgentLoop(AgentLoopBase):
    """Plays a row of `write_dataset` on the server that `THINKINGBOX_URL` and `THINKINGBOX_API_KEY` name."""

    system_errors: ClassVar[int] = 0
    """How many rollouts this worker has left out."""

    async def run(self, sampling_params: dict[str, Any], **row: Any) -> AgentLoopOutput | list[AgentLoopOutput]:
        info, started = row["extra_info"], time.perf_counter()
        reset = {"test_uid": info["test_uid"], **json.loads(info.get("options") or "{}")}
        policy = _TokenPolicy(self, sampling_params)
        max_turns = self.rollout_config.multi_turn.max_assistant_turns or MAX_TURNS
        try:
            rollout = await play(policy, Server.at(None, None), reset, max_turns)
        except ThinkingBoxSystemError as error:
            ThinkingBoxAgentLoop.system_errors += 1
            logger.warning("System error %d of this worker, on %s: %s", self.system_errors, info["test_uid"], error)
            # Only verl's deprecated trainer gives no session. It needs a number for every rollout, so it has to stop.
            if "session_id" not in row:
                raise
            return []
        split = len(policy.tokens) - len(policy.mask)
        return AgentLoopOutput(
            prompt_ids=policy.tokens[:split],
            response_ids=policy.tokens[split:],
            response_mask=policy.mask,
            response_logprobs=policy.logprobs,
            routed_experts=policy.routed_experts,
            reward_score=rollout.reward,
            num_turns=sum(message["role"] != "system" for message in rollout.messages),
            metrics={
                "generate_sequences": policy.seconds,
                "tool_calls": time.perf_counter() - started - policy.seconds,
            },
            # verl reports `acc` as the headline figure of a validation.
            extra_fields={**policy.extra_fields, "reward_extra_info": {"acc": float(rollout.passed)}},
        )

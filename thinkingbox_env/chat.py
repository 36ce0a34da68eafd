"""To and from OpenAI's chat format."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import BaseModel

from .actions import AssistantMessageAction
from .observations import ThinkingBoxObservation, Tool

# Loose on purpose: these go to OpenAI's SDK, to chat templates and to trainers, which all type them differently.
ChatMessage = Any
ChatTool = Any
AssistantMessage = Mapping[str, Any] | BaseModel


def to_openai_tools(tools: Iterable[Tool] | None) -> list[ChatTool]:
    """`observation.tools` as the `tools` of a chat completion."""
    return [
        {
            "type": "function",
            "function": {"name": tool.name, "description": tool.description, "parameters": tool.input_schema},
        }
        for tool in tools or []
    ]


def to_openai_messages(transcript: Iterable[Mapping[str, Any]] | None) -> list[ChatMessage]:
    """`observation.messages`, or a summary's `transcript`, as chat messages.

    The system prompts become one, since many chat templates allow no second, and text joins the calls made with it.
    """
    if transcript is None:
        raise ValueError('This observation has no transcript: with transcript="final", only the first and last do.')
    chat: list[dict[str, Any]] = []
    takes_calls = False
    for item in transcript:
        kind, tag = item["T"], item.get("metadata", {}).get("tag")
        if kind == "ParallelToolCall":
            if not takes_calls:
                chat.append({"role": "assistant", "content": None})
            chat[-1]["tool_calls"] = [_openai_call(call) for call in item["tool_calls"]]
        elif kind == "ToolResponse":
            chat.append(_tool_message(item["id"], item["content"]))
        elif item["role"] == "system" and chat and chat[-1]["role"] == "system":
            chat[-1]["content"] += f"\n\n{item['content']}"
        elif tag != "think":
            chat.append({"role": item["role"], "content": item["content"]})
        takes_calls = kind == "Text" and item["role"] == "assistant" and tag is None
    return chat


def to_openai_replies(observation: ThinkingBoxObservation) -> list[ChatMessage]:
    """What one step adds after the agent's own message, for a caller that keeps the chat itself."""
    if observation.kind == "user":
        return [{"role": "user", "content": observation.user_message}]
    results = [(result.call_id, result.content, result.direct_response) for result in observation.tool_results or []]
    if observation.kind == "tool":
        results = [(observation.call_id or "", observation.tool_result or "", observation.direct_response)]
    spoken = [{"role": "assistant", "content": said} for _, _, said in results if said is not None]
    return [*(_tool_message(call_id, content) for call_id, content, _ in results), *spoken]


def action_from_openai(reply: AssistantMessage) -> AssistantMessageAction:
    """The action for an assistant message, given as a dict or as the OpenAI SDK's object. The server reads it.

    Given the whole choice, `completion.choices[0]`, the server also learns whether the reply was cut off.
    """
    fields = reply.model_dump(exclude_none=True) if isinstance(reply, BaseModel) else dict(reply)
    if "choices" in fields:
        raise TypeError("This is a whole completion. Pass its choice, completion.choices[0], or that one's message.")
    message = {"role": "assistant", **fields.get("message", fields)}
    return AssistantMessageAction(message=message, finish_reason=fields.get("finish_reason"))


def _openai_call(call: Mapping[str, Any]) -> dict[str, Any]:
    function = {"name": call["name"], "arguments": json.dumps(call["arguments"], ensure_ascii=False)}
    return {"id": call["id"], "type": "function", "function": function}


def _tool_message(call_id: str, content: str) -> dict[str, Any]:
    return {"role": "tool", "tool_call_id": call_id, "content": content}

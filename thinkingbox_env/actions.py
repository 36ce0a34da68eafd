"""What can be sent in a step. The server checks the rules between fields."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from ._bases import Action

DONE = "<DONE>"
"""A message that closes with this ends the episode."""


class SubmittedToolCall(BaseModel):
    """One call of a batch. A call with a `parse_error` is not run: the agent gets that text as its result."""

    model_config = ConfigDict(extra="forbid")

    name: str
    arguments: dict[str, Any] = Field(default_factory=dict)
    call_id: str | None = None
    parse_error: str | None = None


class ThinkingBoxAction(Action):
    """Any action, given as its `type` and that type's fields. `AutoAction` returns this class."""

    model_config = ConfigDict(extra="allow")

    type: str


class _TypedAction(ThinkingBoxAction):
    model_config = ConfigDict(extra="forbid")


class ListToolsAction(_TypedAction):
    type: Literal["list_tools"] = "list_tools"


class CallToolAction(_TypedAction):
    """One call (`tool_name`) or a batch (`parallel_tool_calls`). Text said beside it goes in `metadata["text"]`."""

    type: Literal["call_tool"] = "call_tool"
    tool_name: str | None = None
    arguments: dict[str, Any] = Field(default_factory=dict)
    call_id: str | None = None
    parallel_tool_calls: list[SubmittedToolCall] = Field(default_factory=list)


class SubmitMessageAction(_TypedAction):
    """Text for the user. `terminal_tool_calls` are the calls of a last turn, which are recorded and never run."""

    type: Literal["submit_message"] = "submit_message"
    content: str | None = None
    terminal_tool_calls: list[SubmittedToolCall] = Field(default_factory=list)
    tool_calls_before_content: bool = False


class AssistantMessageAction(_TypedAction):
    """A model's message as its API gave it. The server reads the text, the reasoning and the calls from it."""

    type: Literal["assistant_message"] = "assistant_message"
    message: dict[str, Any]
    finish_reason: str | None = None


class FinishAction(_TypedAction):
    """The harness stops the episode and has it graded as it stands."""

    type: Literal["_finish"] = "_finish"
    reason: str = "harness"

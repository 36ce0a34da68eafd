"""A typed OpenEnv client for the thinkingbox-env server. Helpers for trainers are in `thinkingbox_env.training`."""

from ._bases import HAS_OPENENV
from .actions import (
    DONE,
    AssistantMessageAction,
    CallToolAction,
    FinishAction,
    ListToolsAction,
    SubmitMessageAction,
    SubmittedToolCall,
    ThinkingBoxAction,
)
from .chat import action_from_openai, to_openai_messages, to_openai_replies, to_openai_tools
from .errors import RequestError, ThinkingBoxError, ThinkingBoxSystemError
from .evaluation import AgentEpisode, evaluate, summarize
from .harness import Difference, EpisodeSummary, FailedCheck, Failure, Fork, TaskEntry
from .observations import ThinkingBoxObservation, ThinkingBoxResult, ThinkingBoxState, Tool, ToolCallResult
from .options import Faults, ResetOptions

if HAS_OPENENV:
    from .client import ThinkingBoxEnv
    from .sync import SyncThinkingBoxEnv

__all__ = [
    "DONE",
    "AgentEpisode",
    "AssistantMessageAction",
    "CallToolAction",
    "Difference",
    "EpisodeSummary",
    "FailedCheck",
    "Failure",
    "Faults",
    "FinishAction",
    "Fork",
    "ListToolsAction",
    "RequestError",
    "ResetOptions",
    "SubmitMessageAction",
    "SubmittedToolCall",
    "SyncThinkingBoxEnv",
    "TaskEntry",
    "ThinkingBoxAction",
    "ThinkingBoxEnv",
    "ThinkingBoxError",
    "ThinkingBoxObservation",
    "ThinkingBoxResult",
    "ThinkingBoxState",
    "ThinkingBoxSystemError",
    "Tool",
    "ToolCallResult",
    "action_from_openai",
    "evaluate",
    "summarize",
    "to_openai_messages",
    "to_openai_replies",
    "to_openai_tools",
]

"""What the harness routes answer. A summary gives the solution away, so keep it from the agent."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from .observations import ThinkingBoxState


class Difference(BaseModel):
    """A place where the final records are not the required ones. `field` is None if one side has no such row."""

    kind: Literal["wrong_value", "missing_change", "unintended_change"]
    table: str
    key: str
    field: str | None
    expected: Any = None
    actual: Any = None


class FailedCheck(BaseModel):
    check: str
    reason: str


class Failure(BaseModel):
    stage: str
    cause: str
    detail: str


class EpisodeSummary(ThinkingBoxState):
    """`passed` is None until the episode is graded, and after a system error."""

    family: str | None = None
    settings: dict[str, Any]
    metadata: dict[str, Any]
    transcript: list[dict[str, Any]]
    state_hash: str
    models: dict[str, Any]
    usage: dict[str, Any]
    finish_reason: str | None = None
    reward: float | None = None
    failure: Failure | None = None
    passed: bool | None = None
    diff: list[Difference] = Field(default_factory=list)
    failed_checks: list[FailedCheck] = Field(default_factory=list)
    id_order_only: bool = False
    rubrics_skipped: bool = False


class Fork(BaseModel):
    episode_id: str
    mcp_url: str


class TaskEntry(BaseModel):
    uid: str
    split: str
    index: int
    domain: str
    family: str | None = None
    level: int | None = None

"""OpenEnv's base types.

`openenv` has no `py.typed` marker, so a user's mypy would take its classes for `Any`, and accept any typo in a
subclass. Type checkers get these stand-ins; programs get the real classes, unless they run beside verifiers,
which cannot be installed with `openenv`.
"""

from dataclasses import dataclass
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from pydantic import BaseModel

__all__ = ["HAS_OPENENV", "Action", "Observation", "State", "StepResult"]

HAS_OPENENV = find_spec("openenv") is not None

if TYPE_CHECKING or not HAS_OPENENV:
    T = TypeVar("T")

    class Action(BaseModel):
        metadata: dict[str, Any] = {}

    class Observation(BaseModel):
        done: bool = False
        reward: float | None = None
        metadata: dict[str, Any] = {}

    class State(BaseModel):
        episode_id: str | None = None
        step_count: int = 0

    @dataclass
    class StepResult(Generic[T]):
        observation: T
        reward: float | None = None
        done: bool = False
        metadata: dict[str, Any] | None = None

else:
    from openenv.core import Action, Observation, State
    from openenv.core.client_types import StepResult

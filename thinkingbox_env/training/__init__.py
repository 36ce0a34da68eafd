"""Helpers for RL trainers. They all refuse the benchmark. Only `trl_async` and `verl_loop` import a trainer."""

from .benchmark import EvaluationOnlyError
from .dataset import TaskRow, task_rows
from .group import RolloutGroup, group_advantages, rollout_group
from .rollout import Policy, Rollout
from .trl_adapter import TRLAdapter

__all__ = [
    "EvaluationOnlyError",
    "Policy",
    "Rollout",
    "RolloutGroup",
    "TRLAdapter",
    "TaskRow",
    "group_advantages",
    "rollout_group",
    "task_rows",
]

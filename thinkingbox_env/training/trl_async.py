"""TRL's asynchronous GRPO. Importing this module imports TRL."""

import asyncio
import dataclasses
import logging
from collections.abc import Callable
from typing import Any

import trl
from trl.trainer.async_grpo_trainer import AsyncRolloutLoop, Rollout

from ..chat import ChatMessage
from ..errors import ThinkingBoxSystemError
from ._concurrency import in_background
from .trl_environment import SchemaTool

logger = logging.getLogger(__name__)


class RolloutLoop(AsyncRolloutLoop):
    """Grades each rollout as it ends. TRL's own hook, an environment's `get_reward`, never sees the closing message."""

    async def generate_one(
        self, prompt: list[ChatMessage], tools: list[Callable[..., Any]], group_id: int = 0
    ) -> Rollout:
        play = next((tool.play for tool in tools if isinstance(tool, SchemaTool)), None)
        if play is None:
            return await super().generate_one(prompt, tools, group_id)
        try:
            rollout = await super().generate_one(prompt, tools, group_id)
        except BaseException:
            in_background(play.close())
            raise
        ending = await asyncio.wrap_future(in_background(play.score(rollout.completion)))
        if isinstance(ending, ThinkingBoxSystemError):
            logger.warning("A rollout has no reward: %s", ending)
        else:
            rollout = dataclasses.replace(rollout, reward=ending.reward)
        self._push_metrics({"thinkingbox/system_error_rate": (float(rollout.reward is None), 1.0)})
        return rollout


class AsyncGRPOTrainer(trl.AsyncGRPOTrainer):
    """Give it a `TRLAdapter`'s `rows()` and `environment_factory`. It needs no reward function."""

    loop_cls = RolloutLoop

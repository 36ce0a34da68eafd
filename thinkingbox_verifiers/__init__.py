"""Our tasks as a taskset for verifiers: `vf-eval thinkingbox-verifiers`.

The harness plays in this process, since it runs none of the model's code. The server is the one that `THINKINGBOX_URL`
and `THINKINGBOX_API_KEY` name, so that no key is saved with a run.
"""

import asyncio
import functools
import itertools
from collections.abc import Iterator
from typing import Any, Literal

import verifiers.v1 as vf
from openai import APIStatusError, AsyncOpenAI
from verifiers.v1.harnesses.utils.compaction import is_context_overflow

from thinkingbox_env.chat import AssistantMessage, ChatMessage, ChatTool
from thinkingbox_env.training._concurrency import in_background
from thinkingbox_env.training._socket import Server
from thinkingbox_env.training.dataset import choose_uids
from thinkingbox_env.training.rollout import MAX_TURNS, play

__all__ = ["ThinkingBoxEnvironment", "ThinkingBoxHarness", "ThinkingBoxTaskset"]

_PAGE = 1000
_REWARD = "thinkingbox"
# verifiers wants a prompt, and to fetch each real one would make a large split slow to list.
_PROMPT = "The server gives the customer's request."


class ThinkingBoxConfig(vf.TasksetConfig):
    split: str = "validation"
    """`train`, `validation`, or a split of your own."""
    level: int | None = None
    """Only tasks of this level, from 1 to 3."""
    reward: Literal["binary", "progress"] = "binary"
    """`progress` gives partial credit."""
    faults: float | None = None
    """The share of tool calls that fail."""
    extra_tools: int | None = None
    """Offer only the tools that a task's family needs, and this many more."""
    passages: bool = False
    """A policy search gives passages in place of whole documents."""


class ThinkingBoxData(vf.TaskData):
    reset: dict[str, Any]


class ThinkingBoxTask(vf.Task[ThinkingBoxData]):
    async def finalize(self, trace: vf.Trace, runtime: vf.Runtime) -> None:
        # verifiers would read a trace with no reward and no error as a 0.
        if _REWARD not in trace.rewards:
            raise RuntimeError("The server gave no verdict before the rollout was stopped.")


class ThinkingBoxTaskset(vf.Taskset[ThinkingBoxTask, ThinkingBoxConfig]):
    def load(self) -> Iterator[ThinkingBoxTask]:
        config, server = self.config, Server.at(None, None)
        options = config.model_dump(include={"reward", "faults", "extra_tools", "passages"})
        for start in itertools.count(0, _PAGE):
            uids = in_background(choose_uids(server, config.split, config.level, start, _PAGE)).result()
            for uid in uids:
                data = ThinkingBoxData(id=uid, name=uid, prompt=_PROMPT, reset={"test_uid": uid, **options})
                yield ThinkingBoxTask(data, config.task)
            if len(uids) < _PAGE:
                return


class ThinkingBoxHarnessConfig(vf.HarnessConfig):
    max_turns: int = MAX_TURNS
    """Calls of the model, after which a rollout is graded as it stands."""


class ThinkingBoxHarness(vf.Harness[ThinkingBoxHarnessConfig]):
    APPENDS_SYSTEM_PROMPT = True
    EXECUTES_CODE = False
    NEEDS_CONTAINER = False

    @functools.cached_property
    def _client(self) -> AsyncOpenAI:
        """Rollouts share its connections, because to make a client takes more CPU than a whole rollout."""
        return AsyncOpenAI(api_key="unused", timeout=None)

    async def launch(
        self,
        ctx: vf.ModelContext,
        trace: vf.Trace,
        runtime: vf.Runtime,
        endpoint: str,
        secret: str,
        mcp_urls: dict[str, str],
        data: ThinkingBoxData,
    ) -> vf.ProgramResult:
        """A system error is raised, so its trace has an error and no reward."""
        model = self._client.with_options(base_url=endpoint, api_key=secret)
        stopped: list[asyncio.CancelledError] = []

        async def policy(messages: list[ChatMessage], tools: list[ChatTool]) -> AssistantMessage | None:
            if data.system_prompt:
                messages[0] = {**messages[0], "content": f"{messages[0]['content']}\n\n{data.system_prompt}"}
            try:
                return (await model.chat.completions.create(model=ctx.model, messages=messages, tools=tools)).choices[0]
            except APIStatusError as error:
                # To run out of turns, tokens or time is the model's own failure, which is graded.
                if trace.stop_condition is None and not is_context_overflow(error):
                    raise
            except asyncio.CancelledError as error:
                stopped.append(error)
            return None

        rollout = await play(policy, Server.at(None, None), data.reset, self.config.max_turns)
        trace.record_reward(_REWARD, rollout.reward)
        trace.record_metric("passed", float(rollout.passed))
        trace.info.update(episode_id=rollout.episode_id, finish_reason=rollout.finish_reason)
        if stopped:
            raise stopped[0]
        return vf.ProgramResult(exit_code=0, stdout="", stderr="")


class ThinkingBoxEnvironmentConfig(vf.EnvConfig):
    # The default would rent a sandbox that nothing runs in.
    agent: vf.AgentConfig = vf.AgentConfig(runtime=vf.SubprocessConfig())


class ThinkingBoxEnvironment(vf.Env[ThinkingBoxEnvironmentConfig]):
    async def run(self, task: ThinkingBoxTask, agents: vf.Agents) -> None:
        await agents.agent.run(task)

"""What TRL's trainers need: a data set, environments and a reward function."""

import hashlib
import itertools
import json
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any
from urllib.parse import quote

from typing_extensions import Self, Unpack

from ..actions import DONE
from ..chat import ChatMessage, ChatTool, to_openai_tools
from ..errors import ThinkingBoxSystemError
from ..observations import Tool
from ..options import PlayOptions, check_names
from ._concurrency import all_or_none, in_background
from ._socket import Server
from .dataset import choose_uids, openings, row_of
from .trl_environment import TALK, TALK_TOOL, EnvironmentFactory, Plays, TRLEnvironment, calling, with_how_to_talk

logger = logging.getLogger(__name__)


class TRLAdapter:
    """Give `GRPOTrainer` a data set made of `rows()`, and this adapter's `environment_factory` and `reward`.

    `reward` ends every episode of its batch, and each episode lives on a socket, which frees it if training stops in
    mid-batch. For asynchronous training, see `thinkingbox_env.training.trl_async`.
    """

    def __init__(self, base_url: str | None = None, *, api_key: str | None = None, **options: Unpack[PlayOptions]):
        check_names(options, PlayOptions.__annotations__)
        self._server, self._options, self._plays = Server.at(base_url, api_key), options, Plays()
        self.system_errors = 0
        """How many rollouts have had no reward so far."""
        self.environment_factory: dict[str, EnvironmentFactory] = {}
        """A factory for each list of tools: one a domain, and those that `rows` adds. A row names its own."""
        in_background(self._add_domains()).result()

    def rows(
        self,
        split: str = "train",
        *,
        level: int | None = None,
        start: int = 0,
        limit: int = 1000,
        uids: Iterable[str] | None = None,
    ) -> list[dict[str, Any]]:
        """For `datasets.Dataset.from_list`, before the trainer is made. The arguments are those of `task_rows`."""

        async def listing() -> list[dict[str, Any]]:
            rows = []
            chosen = await choose_uids(self._server, split, level, start, limit, uids)
            async for opening in openings(self._server, chosen, self._options):
                row = row_of(opening)
                name, prompt = self._add(row["domain"], to_openai_tools(opening.tools)), with_how_to_talk(row["prompt"])
                rows.append({"test_uid": row["test_uid"], "environment": name, "prompt": prompt})
            return rows

        return in_background(listing()).result()

    def reward(
        self,
        completions: Sequence[Sequence[ChatMessage]],
        environments: Sequence[TRLEnvironment] | None = None,
        log_metric: Callable[[str, float], None] | None = None,
        **_: Any,
    ) -> list[float | None]:
        """Ends the episodes of a batch. A system error gives None, which TRL leaves out of its group's advantages."""
        if environments is None:
            raise TypeError(
                "This reward needs GRPOTrainer and the adapter's environment_factory. For asynchronous training, use "
                "AsyncGRPOTrainer from thinkingbox_env.training.trl_async, and leave out reward_funcs."
            )
        pairs = zip(environments, completions, strict=True)
        endings = in_background(all_or_none(each._play.score(completion) for each, completion in pairs)).result()
        errors = [ending for ending in endings if isinstance(ending, ThinkingBoxSystemError)]
        self.system_errors += len(errors)
        if errors:
            logger.warning("%d of %d rollouts have no reward. The first: %s", len(errors), len(endings), errors[0])
        if log_metric and endings:
            log_metric("thinkingbox/system_error_rate", len(errors) / len(endings))
        return [None if isinstance(ending, ThinkingBoxSystemError) else ending.reward for ending in endings]

    @staticmethod
    def chat(exported: Mapping[str, Any]) -> dict[str, Any]:
        """A row of `tasks export --format chat`, as a rollout under TRL would go, to warm a model up for that."""
        messages = with_how_to_talk(exported["messages"])
        request = next(at for at, message in enumerate(messages) if message["role"] == "user")
        for at, (said, answer) in enumerate(itertools.pairwise(messages[request:]), request):
            if said["role"] == "assistant" and answer["role"] == "user":
                result = {"role": "tool", "name": TALK, "content": answer["content"]}
                messages[at : at + 2] = [calling(TALK, {"message": said["content"]}), result]
        messages[-1] = {**messages[-1], "content": messages[-1]["content"].removesuffix(DONE).rstrip()}
        tools = sorted([*exported["tools"], TALK_TOOL], key=lambda tool: tool["function"]["name"])
        return {**exported, "messages": messages, "tools": tools}

    def close(self) -> None:
        """Frees the episodes of a batch that was never scored."""
        in_background(all_or_none([play.close() for play in self._plays])).result()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def _add_domains(self) -> None:
        for domain in (await self._server.request("GET", "/domains"))["domains"]:
            listed = await self._server.request("GET", f"/domains/{quote(domain['name'], safe='')}/tools")
            self._add(domain["name"], to_openai_tools(Tool(**tool) for tool in listed["tools"]))

    def _add(self, name: str, tools: list[ChatTool]) -> str:
        """`GRPOTrainer` reads a factory's tools once, so a task with other tools than its domain's needs its own."""
        if name in self.environment_factory and self.environment_factory[name].tools != tools:
            name += f"-{hashlib.sha256(json.dumps(tools).encode()).hexdigest()[:12]}"
        self.environment_factory.setdefault(name, EnvironmentFactory(self._server, self._options, tools, self._plays))
        return name

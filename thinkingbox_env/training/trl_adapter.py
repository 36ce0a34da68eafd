"""The three things that TRL's `GRPOTrainer` needs: a data set, environments and a reward function."""

import logging
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from typing_extensions import Self, Unpack

from ..chat import ChatMessage
from ..client import ThinkingBoxEnv
from ..errors import ThinkingBoxSystemError
from ..observations import Tool
from ..options import PlayOptions, check_names
from ._concurrency import BackgroundLoop, all_or_none
from .dataset import task_rows
from .trl_environment import HOW_TO_TALK, TRLEnvironment, environment_maker

logger = logging.getLogger(__name__)


class TRLAdapter:
    """Give `GRPOTrainer` a data set made of `rows()`, and this adapter's `environment_factory` and `reward`.

    TRL never closes an environment. So `reward` ends every episode of its batch, and each episode lives on a socket,
    which frees it if training stops in mid-batch.
    """

    def __init__(self, base_url: str | None = None, *, api_key: str | None = None, **options: Unpack[PlayOptions]):
        check_names(options, PlayOptions.__annotations__)
        self._base_url, self._api_key, self._options = base_url, api_key, options
        self._clients: list[ThinkingBoxEnv] = []
        self._loop = BackgroundLoop()
        self.system_errors = 0
        """How many rollouts have had no reward so far."""
        try:
            toolboxes = self._loop.run(self._toolboxes())
            self.environment_factory = {domain: self._factory(domain, tools) for domain, tools in toolboxes.items()}
            """One factory a domain. A row's `environment` picks one, so a prompt has only its own domain's tools."""
        except BaseException:
            self.close()
            raise

    def rows(
        self,
        split: str = "train",
        *,
        level: int | None = None,
        start: int = 0,
        limit: int = 1000,
        uids: Iterable[str] | None = None,
    ) -> list[dict[str, Any]]:
        """For `datasets.Dataset.from_list`. The arguments are those of `task_rows`."""
        listing = task_rows(
            split, level=level, start=start, limit=limit, uids=uids, base_url=self._base_url, api_key=self._api_key
        )
        return [
            {"test_uid": row["test_uid"], "environment": row["domain"], "prompt": _with_how_to_talk(row["prompt"])}
            for row in self._loop.run(listing)
        ]

    def reward(
        self,
        completions: Sequence[Sequence[ChatMessage]],
        environments: Sequence[TRLEnvironment],
        log_metric: Callable[[str, float], None] | None = None,
        **_: Any,
    ) -> list[float | None]:
        """Ends the episodes of a batch. A system error gives None, which TRL leaves out of its group's advantages."""
        pairs = zip(environments, completions, strict=True)
        endings = self._loop.run(all_or_none(environment._score(completion) for environment, completion in pairs))
        errors = [ending for ending in endings if isinstance(ending, ThinkingBoxSystemError)]
        self.system_errors += len(errors)
        if errors:
            logger.warning("%d of %d rollouts have no reward. The first: %s", len(errors), len(endings), errors[0])
        if log_metric and endings:
            log_metric("thinkingbox/system_error_rate", len(errors) / len(endings))
        return [None if isinstance(ending, ThinkingBoxSystemError) else ending.reward for ending in endings]

    def close(self) -> None:
        """Frees the episodes of a batch that was never scored."""
        if not self._loop.stopped:
            self._loop.run(all_or_none(client._close_async() for client in self._clients))
            self._loop.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _client(self) -> ThinkingBoxEnv:
        self._clients.append(ThinkingBoxEnv(self._base_url, api_key=self._api_key))
        return self._clients[-1]

    async def _toolboxes(self) -> dict[str, list[Tool]]:
        env = self._client()
        return {domain: await env.domain_tools(domain) for domain in await env.domains()}

    def _factory(self, domain: str, tools: list[Tool]) -> Callable[[], TRLEnvironment]:
        make = environment_maker(domain, tools)
        return lambda: make(self._client(), self._loop, self._options)


def _with_how_to_talk(prompt: list[ChatMessage]) -> list[ChatMessage]:
    system, *rest = prompt
    return [{**system, "content": f"{system['content']}\n\n{HOW_TO_TALK}"}, *rest]

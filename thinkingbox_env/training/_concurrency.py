import asyncio
import functools
import os
import threading
from collections.abc import Coroutine, Iterable
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")


async def all_or_none(jobs: Iterable[Coroutine[Any, Any, T]]) -> list[T]:
    """Like `gather`, but a failure stops the other jobs and waits for them to tidy up."""
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        return await asyncio.gather(*tasks)
    except BaseException:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        raise


@functools.cache
def _loop_of(_process: int) -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="thinkingbox-env", daemon=True).start()
    return loop


def in_background(job: Coroutine[Any, Any, T]) -> Future[T]:
    """Runs a job on this process's own event loop thread, for trainers that make blocking calls from any thread."""
    return asyncio.run_coroutine_threadsafe(job, _loop_of(os.getpid()))

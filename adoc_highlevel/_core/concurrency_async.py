"""What asyncio code does with tasks. `concurrency` is its hand-written twin."""

import asyncio
import threading
from asyncio import sleep
from collections.abc import Awaitable, Callable, Iterable
from typing import TypeVar

from adoc_api import Client
from adoc_api.retry import cancel_event
from adoc_api.threads import run_blocking

from .concurrency import MAX_CONCURRENCY, SHUTDOWN_SECONDS

__all__ = ["await_if_needed", "close_client", "map_concurrently", "run_blocking", "sleep"]

T = TypeVar("T")
R = TypeVar("R")


async def map_concurrently(
    function: Callable[[T], Awaitable[R]], items: Iterable[T], limit: int = MAX_CONCURRENCY
) -> list[R]:
    """Await a function on each item concurrently. The first failure is raised, and stops the rest.

    Args:
        function: What to call.
        items: Its arguments, one for each call.
        limit: The most calls that run at once.

    Returns:
        The results, in the order of the items.
    """
    waiting = list(enumerate(items))[::-1]
    results: dict[int, R] = {}
    stop = threading.Event()

    async def work() -> None:
        cancel_event.set(stop)
        while waiting and not stop.is_set():
            index, item = waiting.pop()
            results[index] = await function(item)

    if not waiting:
        return []
    workers = [asyncio.create_task(work()) for _ in range(min(limit, len(waiting)))]
    try:
        for worker in (await asyncio.wait(workers, return_when=asyncio.FIRST_EXCEPTION))[0]:
            worker.result()
        return [results[index] for index in range(len(results))]
    finally:
        stop.set()
        try:
            await asyncio.wait(workers, timeout=SHUTDOWN_SECONDS)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)


async def await_if_needed(value: object) -> None:
    """Await what a caller's callback returned, if it can be awaited."""
    if isinstance(value, Awaitable):
        await value


async def close_client(api: Client) -> None:
    """Close the client's connections on the running loop."""
    await api.aclose()

"""What blocking code does with threads. `concurrency_async` is its hand-written twin."""

import time
from collections import deque
from collections.abc import Callable, Iterable
from contextvars import copy_context
from typing import TypeVar

from adoc_api import Client
from adoc_api.retry import cancel_event

__all__ = [
    "MAX_CONCURRENCY",
    "SHUTDOWN_SECONDS",
    "await_if_needed",
    "close_client",
    "map_concurrently",
    "run_blocking",
    "sleep",
]

T = TypeVar("T")
R = TypeVar("R")

MAX_CONCURRENCY = 32
#: Seconds that calls under way get to finish after a failure or an interrupt, so that what they started is known.
SHUTDOWN_SECONDS = 3.0


def map_concurrently(function: Callable[[T], R], items: Iterable[T], limit: int = MAX_CONCURRENCY) -> list[R]:
    """Call a function on each item concurrently. The first failure is raised, and stops the rest.

    Args:
        function: What to call.
        items: Its arguments, one for each call.
        limit: The most calls that run at once.

    Returns:
        The results, in the order of the items.
    """
    from queue import SimpleQueue
    from threading import Event, Thread

    waiting = deque(enumerate(items))
    count, stop = len(waiting), Event()
    results: dict[int, R] = {}
    outcomes: SimpleQueue[BaseException | None] = SimpleQueue()

    def work() -> None:
        cancel_event.set(stop)
        while not stop.is_set():
            try:
                index, item = waiting.popleft()
            except IndexError:
                return
            try:
                results[index] = function(item)
                outcomes.put(None)
            except BaseException as error:
                outcomes.put(error)
                stop.set()

    # Daemons, unlike an executor's threads, let an interrupted program end while a request has stalled.
    workers = [Thread(None, copy_context().run, "adoc-call", (work,), daemon=True) for _ in range(min(limit, count))]
    try:
        for worker in workers:
            worker.start()
        for _ in range(count):
            if (failure := outcomes.get()) is not None:
                raise failure
        return [results[index] for index in range(count)]
    finally:
        stop.set()
        end = time.monotonic() + SHUTDOWN_SECONDS
        for worker in filter(Thread.is_alive, workers):
            worker.join(max(end - time.monotonic(), 0))


def sleep(seconds: float) -> None:
    """Pause. `time.sleep` is looked up at each call, because gevent may replace it after this module is imported."""
    time.sleep(seconds)


def run_blocking(function: Callable[[], R]) -> R:
    """Run blocking work without holding up an event loop. Here there is none."""
    return function()


def await_if_needed(value: object) -> None:
    """Await what a caller's callback returned, if it can be awaited. Here nothing can."""


def close_client(api: Client) -> None:
    """Close the client's blocking connections."""
    api.close()

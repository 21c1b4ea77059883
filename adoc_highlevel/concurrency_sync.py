"""What blocking code does with threads. `concurrency_async` is its hand-written twin."""

from collections import deque
from collections.abc import Callable, Iterable
from contextvars import copy_context
from time import monotonic, sleep
from typing import TypeVar

from adoc_api import Client
from adoc_api.retry import called_off

__all__ = ["GRACE", "WIDTH", "offload", "release", "settle", "side_by_side", "sleep"]

T = TypeVar("T")
R = TypeVar("R")

WIDTH = 32
#: Seconds that calls under way get to finish after a failure or an interrupt, so that what they started is known.
GRACE = 3.0


def side_by_side(function: Callable[[T], R], items: Iterable[T], width: int = WIDTH) -> list[R]:
    """Call a function on each item, `width` at a time, keeping the order. The first failure stops the rest."""
    from queue import SimpleQueue
    from threading import Event, Thread

    waiting = deque(enumerate(items))
    count, stop = len(waiting), Event()
    results: dict[int, R] = {}
    outcomes: SimpleQueue[BaseException | None] = SimpleQueue()

    def work() -> None:
        called_off.set(stop)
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
    workers = [Thread(None, copy_context().run, "adoc-call", (work,), daemon=True) for _ in range(min(width, count))]
    try:
        for worker in workers:
            worker.start()
        for _ in range(count):
            if (failure := outcomes.get()) is not None:
                raise failure
        return [results[index] for index in range(count)]
    finally:
        stop.set()
        end = monotonic() + GRACE
        for worker in filter(Thread.is_alive, workers):
            worker.join(max(end - monotonic(), 0))


def offload(function: Callable[[], R]) -> R:
    """Run blocking work without holding up an event loop. Here there is none."""
    return function()


def settle(value: object) -> None:
    """Await what a caller's callback returned, if it can be awaited. Here nothing can."""


def release(api: Client) -> None:
    api.close()

"""What blocking code does with threads. `concurrency_async` is its hand-written twin."""

from collections.abc import Callable, Iterable
from contextvars import copy_context
from time import sleep
from typing import TypeVar

from adoc_api import Client

__all__ = ["GRACE", "WIDTH", "offload", "release", "side_by_side", "sleep"]

T = TypeVar("T")
R = TypeVar("R")

WIDTH = 32
#: Seconds that calls under way get to finish after a failure or an interrupt, so that what they started is known.
GRACE = 3.0


def side_by_side(function: Callable[[T], R], items: Iterable[T], width: int = WIDTH) -> list[R]:
    """Call a function on each item, `width` at a time, keeping the order. The first failure stops the rest."""
    from concurrent.futures import FIRST_EXCEPTION, Future, ThreadPoolExecutor, wait

    pool = ThreadPoolExecutor(width, "adoc-call")
    futures: list[Future[R]] = []
    try:
        futures.extend(pool.submit(copy_context().run, function, item) for item in items)
        for future in wait(futures, return_when=FIRST_EXCEPTION).done:
            future.result()
        return [future.result() for future in futures]
    finally:
        unfinished = wait([future for future in futures if not future.cancel()], GRACE).not_done
        pool.shutdown(wait=not unfinished)


def offload(function: Callable[[], R]) -> R:
    """Run blocking work without holding up an event loop. Here there is none."""
    return function()


def release(api: Client) -> None:
    api.close()

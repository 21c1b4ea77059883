"""What asyncio code does with tasks. `concurrency_sync` is its hand-written twin, and documents both."""

import asyncio
from asyncio import sleep
from asyncio import to_thread as offload
from collections.abc import Awaitable, Callable, Iterable
from threading import Event
from typing import TypeVar

from adoc_api import Client
from adoc_api.retry import called_off

from .concurrency_sync import GRACE, WIDTH

__all__ = ["offload", "release", "settle", "side_by_side", "sleep"]

T = TypeVar("T")
R = TypeVar("R")


async def side_by_side(function: Callable[[T], Awaitable[R]], items: Iterable[T], width: int = WIDTH) -> list[R]:
    waiting = list(enumerate(items))[::-1]
    results: dict[int, R] = {}
    stop = Event()

    async def work() -> None:
        called_off.set(stop)
        while waiting and not stop.is_set():
            index, item = waiting.pop()
            results[index] = await function(item)

    if not waiting:
        return []
    workers = [asyncio.create_task(work()) for _ in range(min(width, len(waiting)))]
    try:
        for worker in (await asyncio.wait(workers, return_when=asyncio.FIRST_EXCEPTION))[0]:
            worker.result()
        return [results[index] for index in range(len(results))]
    finally:
        stop.set()
        try:
            await asyncio.wait(workers, timeout=GRACE)
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.gather(*workers, return_exceptions=True)


async def settle(value: object) -> None:
    if isinstance(value, Awaitable):
        await value


async def release(api: Client) -> None:
    await api.aclose()

"""The one waiter and the one pager."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from typing import TypeVar

from adoc_api.errors import AdocError

from ..errors import WaitTimeout
from .concurrency_async import await_if_needed, sleep
from .paging import Page, Pager
from .polling import Schedule

T = TypeVar("T")


async def wait(
    poll: Callable[[], Awaitable[T]],
    is_done: Callable[[T], bool],
    *,
    what: str,
    schedule: Schedule,
    on_poll: Callable[[T], object] | None = None,
) -> T:
    """Poll until `is_done`, and return that answer. Raises `WaitTimeout` when the schedule runs out."""
    while True:
        try:
            with schedule.bound():
                latest = await poll()
        except AdocError as error:
            if error.transient and schedule.remaining <= 0:
                raise WaitTimeout(f"Timed out after {schedule.elapsed:.1f} s waiting for {what}: {error}") from error
            raise
        if on_poll:
            await await_if_needed(on_poll(latest))
        if is_done(latest):
            return latest
        pause = schedule.next_pause()
        if pause is None:
            raise WaitTimeout(f"Timed out after {schedule.elapsed:.1f} s waiting for {what}")
        await sleep(pause)


async def paginate(fetch: Callable[[int], Awaitable[Page[T]]], key: Callable[[T], Hashable]) -> AsyncIterator[T]:
    """Yield each row of a numbered list once, fetching a page only when it is needed."""
    pager = Pager(key)
    while not pager.finished:
        for row in pager.take(await fetch(pager.number)):
            yield row

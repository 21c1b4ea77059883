# Written by `make generate` from adoc_highlevel/_core/loops_async.py. Do not edit.
"""The loop that waits for work on the server, and the loop that reads a paged list."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import TypeVar

from adoc_api.errors import AdocError

from .concurrency import await_if_needed, map_concurrently, sleep
from .paging import Fetched, Pager
from .polling import Schedule

T = TypeVar("T")


def wait(
    poll: Callable[[], T],
    is_done: Callable[[T], bool],
    *,
    what: str,
    schedule: Schedule,
    on_poll: Callable[[T], object] | None = None,
    status_of: Callable[[T], str | None] | None = None,
    on_outage: Callable[[AdocError], object] | None = None,
) -> T:
    """Poll until the work is done.

    Args:
        poll: Asks the server once.
        is_done: Whether an answer is the final one.
        what: What is waited for, for the timeout's message.
        schedule: The pauses and the time limit.
        on_poll: Called with each answer.
        status_of: Gives an answer's status. An answer that is text is its own status.
        on_outage: If given, a poll that meets an outage is reported to it, and the wait goes on while it has time.

    Returns:
        The final answer.

    Raises:
        WaitTimeout: The schedule ran out. The message names the last status.
    """
    last_status = None
    while True:
        try:
            with schedule.waiting_for(what, last_status):
                latest = poll()
        except AdocError as error:
            if not (on_outage and schedule.can_wait_out(error)):
                raise
            on_outage(error)
        else:
            if on_poll:
                await_if_needed(on_poll(latest))
            if is_done(latest):
                return latest
            last_status = status_of(latest) if status_of else latest if isinstance(latest, str) else None
        pause = schedule.next_pause()
        if pause is None:
            raise schedule.timeout_error(what, last_status)
        sleep(pause)


def paginate(fetch: Callable[[int], Fetched[T]], key: Callable[[T], Hashable]) -> Iterator[T]:
    """Read a list of numbered pages, and give each row once.

    The first page is fetched alone. A caller who reads on gets several pages at once. They have all arrived before the
    next row is given, so no request runs while the caller has control, and stopping early leaves nothing behind.

    Args:
        fetch: Gets the page with a number, counted from 0, or a function that decodes it. It is called concurrently.
        key: Gives a row's identity.
    """

    def fetch_or_skip(number: int) -> Fetched[T] | None:
        """A page that fails here is asked for again, alone, if the reader gets that far."""
        try:
            return fetch(number)
        except AdocError:
            return None

    pager = Pager(key)
    fetched_ahead: dict[int, Fetched[T] | None] = {}
    while not pager.finished:
        if pager.number not in fetched_ahead and len(numbers := pager.next_pages()) > 1:
            fetched_ahead = dict(zip(numbers, map_concurrently(fetch_or_skip, numbers), strict=True))
        number = pager.number
        page = fetched_ahead.pop(number, None) or fetch(number)
        yield from pager.take(page() if callable(page) else page)
        if pager.number != number + 1:  # The pager has gone back, so the list has changed under these pages.
            fetched_ahead.clear()

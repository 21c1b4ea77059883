"""When a failed request is sent again, and the time that a request may take."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TYPE_CHECKING, NamedTuple

from .errors import AdocError

if TYPE_CHECKING:
    from threading import Event

_deadline: ContextVar[float] = ContextVar("adoc_deadline", default=float("inf"))
#: Once this event is set, nobody waits for the calls of this context, so none of them is tried again.
cancel_event: "ContextVar[Event | None]" = ContextVar("adoc_called_off", default=None)


class RetryConfig(NamedTuple):
    """Retries stop at `max_attempts` tries in all or after `max_elapsed` seconds, whichever comes first.

    The pause starts at `initial_delay` and doubles up to `max_delay`, less a random part of up to half.
    """

    max_attempts: int = 5
    initial_delay: float = 0.5
    max_delay: float = 10.0
    max_elapsed: float = 60.0

    def pause_after(self, error: AdocError, *, attempt: int, started: float, retry_safe: bool) -> float | None:
        """Seconds to wait before the next try, or None to give up."""
        from random import uniform

        if not error.transient or (error.may_have_arrived and not retry_safe) or attempt >= self.max_attempts:
            return None
        backoff = min(self.max_delay, self.initial_delay * 2.0 ** min(attempt - 1, 32))
        pause = (error.retry_after or 0) + backoff * uniform(0.5, 1)
        return pause if pause < min(started + self.max_elapsed - time.monotonic(), time_left()) else None


@contextmanager
def deadline(seconds: float) -> Iterator[None]:
    """Bound the requests inside the block, retries included."""
    token = _deadline.set(min(_deadline.get(), time.monotonic() + seconds))
    try:
        yield
    finally:
        _deadline.reset(token)


def time_left() -> float:
    """Seconds until the nearest `deadline`; infinite outside one."""
    return _deadline.get() - time.monotonic()

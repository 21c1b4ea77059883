# Written by `make generate` from generator/runtime/retry.py. Do not edit.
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
cancel_event: "ContextVar[Event | None]" = ContextVar("adoc_cancel_event", default=None)


class RetryConfig(NamedTuple):
    """How often, and for how long, a failed request is tried again.

    Retries stop at `max_attempts` or `max_elapsed`, whichever comes first. A request that starts something is never
    sent again once it may have arrived, whatever these say.

    Attributes:
        max_attempts: Tries in all, counting the first. 1 turns retries off.
        initial_delay: Seconds before the second try. Each pause doubles, less a random part of up to half.
        max_delay: The longest pause in seconds, not counting what the server's `Retry-After` adds.
        max_elapsed: Seconds from the first try after which no new one starts.

    Example:
        adoc = AdocClient(retry=RetryConfig(max_attempts=8, max_elapsed=300))
    """

    max_attempts: int = 5
    initial_delay: float = 0.5
    max_delay: float = 10.0
    max_elapsed: float = 60.0

    def _pause_after(self, error: AdocError, *, attempt: int, started: float, retry_safe: bool) -> float | None:
        """Decide whether a failed request is tried again.

        Args:
            error: Why the last try failed.
            attempt: How many tries have been made.
            started: When the first try began, by `time.monotonic()`.
            retry_safe: Whether sending the request twice is harmless.

        Returns:
            Seconds to wait before the next try, or None to give up.
        """
        from random import SystemRandom  # Unlike `random.uniform`, it leaves a seeded program's numbers alone.

        if not error.transient or (error.may_have_arrived and not retry_safe) or attempt >= self.max_attempts:
            return None
        backoff = min(self.max_delay, self.initial_delay * 2.0 ** min(attempt - 1, 32))
        pause = (error.retry_after or 0) + backoff * SystemRandom().uniform(0.5, 1)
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

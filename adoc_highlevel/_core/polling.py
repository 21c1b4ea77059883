"""When to poll next, and what a free-text job status means."""

import math
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from time import monotonic

from adoc_api.errors import AdocError, InvalidInputError
from adoc_api.retry import deadline

from ..errors import WaitTimeout
from .arguments import require_type

FIRST_PAUSE = 0.08
LONGEST_PAUSE = 5.0
#: Each pause adds this share of the time waited so far, which keeps the lag under a tenth of the work's length.
PAUSE_SHARE = 0.08
#: The last poll may run this many seconds past the timeout, so that even `timeout=0` asks once.
LAST_POLL = 2.0
#: Seconds that an abandoned gate spends on cancelling what it started.
CANCEL_SECONDS = 5.0

_SUCCEEDED = {"COMPLETE", "COMPLETED", "EXECUTION_RESULT", "FINISHED", "SUCCEEDED", "SUCCESS", "SUCCESSFUL", "WARNING"}
_FAILED = {"ABORTED", "CANCELED", "CANCELLED", "ERROR", "ERRORED", "FAILED", "FAILURE", "SKIPPED"}


class Schedule:
    """The pauses and the time limit of one wait. Its clock starts when it is made.

    Args:
        timeout: Seconds to allow, or None for no limit.
        sleep_interval: A fixed pause between polls. Without one, polls start quickly and slow down.
        total_retries: How many pauses to allow, counted as 5 s each without `sleep_interval`. -1 sets no limit.
    """

    def __init__(
        self, timeout: float | None = None, sleep_interval: float | None = None, total_retries: int = -1
    ) -> None:
        for name, value in (("timeout", timeout), ("sleep_interval", sleep_interval)):
            if value is not None and not (isinstance(value, int | float) and value >= 0):
                raise InvalidInputError(f"{name} must be zero or more seconds, not {value!r}")
        require_type("total_retries", total_retries, int)
        self._limit = math.inf if timeout is None else timeout
        self._interval = sleep_interval
        self._pauses_left = math.inf
        if total_retries >= 0 and sleep_interval is None:
            self._limit = min(self._limit, total_retries * LONGEST_PAUSE)
        elif total_retries >= 0:
            self._pauses_left = total_retries
        self._started = monotonic()

    @property
    def elapsed(self) -> float:
        """Seconds since the wait began."""
        return monotonic() - self._started

    @property
    def remaining(self) -> float:
        """Seconds until the time limit; negative once it has passed."""
        return self._limit - self.elapsed

    def bound(self) -> AbstractContextManager[None]:
        """Keep the requests inside the block, retries included, within the wait's time."""
        return deadline(max(self.remaining, LAST_POLL))

    @contextmanager
    def waiting_for(self, what: str, last_status: str | None = None) -> Iterator[None]:
        """Like `bound`, and a request that fails for lack of time raises `WaitTimeout`."""
        try:
            with self.bound():
                yield
        except AdocError as error:
            if not (error.transient and self.remaining <= 0):
                raise
            timeout = self.timeout_error(what, last_status)
            timeout._extend(str(error))
            raise timeout from error

    def can_wait_out(self, error: AdocError) -> bool:
        """Whether a poll that failed is worth repeating. A wait without a time limit could then go on for ever."""
        return error.transient and 0 < self.remaining < math.inf

    def timeout_error(self, what: str, last_status: str | None = None) -> WaitTimeout:
        """The error that says that this wait ran out."""
        status = f", whose last status was {last_status}" if last_status else ""
        return WaitTimeout(f"Timed out after {self.elapsed:.1f} s waiting for {what}{status}")

    def next_pause(self) -> float | None:
        """Seconds until the next poll, or None when the wait has run out."""
        remaining = self.remaining
        if remaining <= 0 or self._pauses_left <= 0:
            return None
        self._pauses_left -= 1
        adaptive = min(LONGEST_PAUSE, FIRST_PAUSE + PAUSE_SHARE * self.elapsed)
        return min(remaining, adaptive if self._interval is None else self._interval)


def job_succeeded(*statuses: str | None) -> bool | None:
    """Judge the statuses of one profile, sample or crawl. None means that it is still running."""
    words = {status.upper().replace(" ", "_") for status in statuses if status}
    return False if words & _FAILED else True if words & _SUCCEEDED else None

"""What follows a failed request. The table in docs/architecture.md is `Attempts.judge`, and outages are `Health`.

Nothing here does I/O or reads a clock: times are passed in, from `time.monotonic`.
"""

import math
import os
from dataclasses import dataclass
from enum import Enum, auto

from adoc_api.errors import AdocError, AuthenticationError, CertificateError

from .records import Action

FIRST_PAUSE = 0.05
#: The longest pause in an outage, and the longest while a job is waiting.
MAX_PAUSE, MAX_PAUSE_WHILE_AWAITED = 5.0, 0.5
#: The pause before a step is tried again, once it has been overdue for a long time.
MAX_OVERDUE_PAUSE = 30.0
#: Seconds for a request whose reply was lost to take effect, before its result is looked up.
SETTLE = 0.25
HOUR, WEEK = 3600, 7 * 86400

#: With these, ADOC says that it will never take the request as it is.
_INVALID = (400, 404, 409, 410, 413, 414, 422)
#: Steps that write through the same endpoint.
_ENDPOINT = {
    Action.START_RUN: "run",
    Action.START_ROOT: "span",
    Action.MAKE_AHEAD: "span",
    Action.START_SPAN: "span",
    Action.SAVE_JOB: "job",
    Action.SEND_EVENT: "event",
    Action.END_SPAN: "event",
    Action.END_RUN: "run end",
}


class NotYet(Exception):
    """Another process has still to deliver what this record refers to."""


class MissingParent(Exception):
    """The record's run or root span was set aside, so it has nowhere to go."""


class Failure(Enum):
    """The kinds of failure. The value is the number of strikes after which a step is overdue."""

    INVALID = 2  # ADOC's own answer that the request is wrong
    REFUSED = 4  # any other refusal, a redirect, or an answer that is not ADOC's
    BUSY = 7  # 408, 429 or 5xx
    NO_ANSWER = 6  # a network failure, or an exception in our code or in a transport

    @classmethod
    def of(cls, error: BaseException) -> "Failure":
        """Return the kind of an error."""
        if not isinstance(error, AdocError) or not error.status:
            return cls.NO_ANSWER
        if error.transient:
            return cls.BUSY
        return cls.INVALID if error.from_service and error.status in _INVALID else cls.REFUSED


class Verdict(Enum):
    """What becomes of a step that failed."""

    RETRY = auto()
    OVERDUE = auto()  # It is retried, and what waits for it goes ahead.
    SET_ASIDE = auto()


class Health:
    """Whether requests get through with one client's keys and settings.

    After a failure, a probe asks for something that always exists. If that fails too, there is an outage: one request
    goes at a time, with growing pauses, until any succeeds.

    Attributes:
        failed_probes: How many probes have failed since the last success.
        needs_probe: A request has failed, and it is not yet known whether others get through.
        known_outage: A job has already waited in vain in this outage, or the keys were refused.
        error: The latest failure since the last success.
    """

    def __init__(self) -> None:
        self.failed_probes = 0
        self.needs_probe = self.known_outage = self.warned = False
        self.error: BaseException | None = None
        self.succeeded_at = self.failed_at = self.paused_until = self.retry_after = -math.inf
        self._write_began_at: dict[str, float] = {}

    @property
    def is_down(self) -> bool:
        """Whether there is an outage."""
        return self.failed_probes > 0

    def allows(self, in_flight: int, now: float) -> bool:
        """Whether one more request may be sent."""
        return now >= self.retry_after and (not self.failed_probes or (not in_flight and now >= self.paused_until))

    def succeeded(self, now: float) -> None:
        """Note that a request got through."""
        self.failed_probes, self.succeeded_at, self.error = 0, now, None
        self.needs_probe = self.known_outage = self.warned = False

    def wrote(self, action: Action, began_at: float) -> None:
        """Note that a step which began at that time has changed something on the server."""
        self._write_began_at[_ENDPOINT[action]] = began_at

    def last_write(self, like: Action | None = None) -> float:
        """Return when the last successful write began: any, or one through the same endpoint as an action."""
        if like:
            return self._write_began_at.get(_ENDPOINT[like], -math.inf)
        return max(self._write_began_at.values(), default=-math.inf)

    def failed(self, error: BaseException, now: float, *, alone: bool) -> None:
        """Note that a step failed. If it is known to fail `alone`, its Retry-After holds up nothing else."""
        self.error, self.failed_at, self.needs_probe = error, now, True
        if not alone:
            self.retry_after = max(self.retry_after, now + _retry_after(error))

    def probe_failed(self, error: BaseException, now: float, *, awaited: bool) -> None:
        """Note that a probe failed. Pauses stay short while a job is waiting."""
        self.failed(error, now, alone=False)
        self.needs_probe = False
        self.known_outage |= isinstance(error, AuthenticationError | CertificateError)
        pause = min(FIRST_PAUSE * 2 ** min(self.failed_probes, 20), MAX_PAUSE_WHILE_AWAITED if awaited else MAX_PAUSE)
        self.paused_until = now + pause * (1 + os.urandom(1)[0] / 255) / 2  # The job's `random` is left alone.
        self.failed_probes += 1


@dataclass
class Attempts:
    """The failures of one step.

    Attributes:
        first_at: When it first failed.
        last_at: When it last failed.
        count: How often it has failed.
        strikes: How often it has failed again after another request got through.
        without_details: From now on, a refusal is followed at once by a try without the caller's context and settings.
    """

    first_at: float
    last_at: float = math.inf
    count: int = 0
    strikes: int = 0
    without_details: bool = False

    def judge(self, error: BaseException, action: Action, age: float, health: Health, now: float) -> Verdict:
        """Count a failure, tell `health` of it, and decide. `age` is the seconds since the journal began."""
        self.count += 1
        if isinstance(error, NotYet | MissingParent):
            return Verdict.RETRY if isinstance(error, NotYet) and age < WEEK else Verdict.SET_ASIDE
        is_strike = health.succeeded_at > self.last_at
        self.strikes, self.last_at = self.strikes + is_strike, now
        health.failed(error, now, alone=is_strike)
        failure = Failure.of(error)
        if not is_strike or self.strikes < failure.value:
            return Verdict.RETRY
        if failure is Failure.NO_ANSWER:
            return Verdict.OVERDUE
        tried_without_details, self.without_details = self.without_details, True
        if tried_without_details and self._is_at_fault(failure, action, age, health):
            return Verdict.SET_ASIDE
        return Verdict.OVERDUE if tried_without_details and failure is not Failure.INVALID else Verdict.RETRY

    def pause(self, error: BaseException, action: Action) -> float:
        """Return the seconds until the next try."""
        if isinstance(error, NotYet):
            return min(FIRST_PAUSE * self.count, 0.5) if self.count < 100 else MAX_PAUSE
        may_have_arrived = action is not Action.SEND_EVENT and getattr(error, "may_have_arrived", True)
        backoff = min(FIRST_PAUSE * 1.5**self.strikes, 0.5) if self.strikes < 40 else MAX_OVERDUE_PAUSE
        return max(backoff, SETTLE if may_have_arrived else 0, _retry_after(error))

    def _is_at_fault(self, failure: Failure, action: Action, age: float, health: Health) -> bool:
        """Whether the fault lies with the record, and not with an endpoint or with all writing."""
        if failure is Failure.INVALID:
            return True
        if age < HOUR and action in (Action.START_RUN, Action.START_ROOT):  # A whole run would be lost with it.
            return False
        same_endpoint = failure is Failure.BUSY and age < HOUR and action is not Action.SAVE_JOB
        return health.last_write(action if same_endpoint else None) > self.first_at


def _retry_after(error: BaseException) -> float:
    return min(getattr(error, "retry_after", None) or 0, HOUR)

"""Telling one job from the next, and explaining how one ended. Nothing here does I/O."""

from __future__ import annotations

from collections.abc import Callable
from datetime import datetime
from typing import TypeAlias

import attrs

from adoc_api.data_products import models

from .._core.text import printable
from ..errors import JobFailedError
from ..quality.report import Check, QualityReport

LOG_TAIL = 20
#: Seconds that a submitted job gets to show itself before the next submission stops waiting for it.
TIME_TO_APPEAR = 60.0
_FINAL = ("COMPLETED", "FAILED", "UNSCHEDULED")


@attrs.frozen(kw_only=True)
class ProductJob:
    """A product's job, as last seen. It holds no secret, so it can be pickled and waited for elsewhere.

    Attributes:
        product_id: The product.
        status: SCHEDULED, STARTING_UP, RUNNING, COMPLETED, FAILED, UNSCHEDULED, or a newer word of the service's.
        compute_id: The service's id for the job, which it may reuse for the next. None until the job shows.
        started_at: When it started.
        finished_at: When it ended.
        attempts: How many times the service has tried it.
        errors: What the service says went wrong.
        recurring: The product runs on a schedule, and `status` is the schedule's state.
        earlier: Until the service shows this job, the job that it showed before.
    """

    product_id: str
    status: str
    compute_id: str | None = None
    started_at: datetime | None = None
    finished_at: datetime | None = None
    attempts: int | None = None
    errors: list[str] = attrs.Factory(list)
    recurring: bool = False
    earlier: ProductJob | None = attrs.field(default=None, repr=False)

    @property
    def succeeded(self) -> bool:
        """Whether it has completed."""
        return self.status == "COMPLETED" and not self.recurring

    @property
    def finished(self) -> bool:
        """Whether it has ended. An unknown status means "still running", unless the job has a finish time."""
        unknown = not models.JobStatus(self.status).is_known
        return not self.recurring and (self.status in _FINAL or (unknown and self.finished_at is not None))


#: Called with the job after each look at it.
OnPoll: TypeAlias = Callable[[ProductJob], object]


def job_from_status(product_id: str, compute_id: str, state: models.ComputeStatus) -> ProductJob:
    """Read the service's account of a job."""
    return ProductJob(
        product_id=product_id,
        compute_id=compute_id,
        status=str(state.status or state.schedule_state or "UNKNOWN"),
        started_at=state.start,
        finished_at=state.finish,
        attempts=state.attempts,
        errors=state.error or [],
        recurring=state.status is None and state.schedule_state is not None,
    )


def is_recognisable(job: ProductJob | None) -> bool:
    """Tell whether the next job can be told from this one. It cannot while this one waits to start."""
    return job is None or job.finished or job.recurring or job.started_at is not None


def updated(expected: ProductJob, latest: ProductJob | None) -> ProductJob:
    """Return the product's latest job if that is the expected one, and otherwise the expected one unchanged."""
    return latest if latest and (expected.earlier is None or _follows(latest, expected.earlier)) else expected


def _follows(job: ProductJob, earlier: ProductJob) -> bool:
    """The service may reuse the compute id, and go on showing the earlier job for a while."""
    if job.compute_id != earlier.compute_id or job.recurring or earlier.recurring:
        return True
    if not earlier.finished:  # It may still end, or be tried again with a new start time.
        return job.started_at != earlier.started_at and (job.attempts or 0) <= max(earlier.attempts or 0, 1)
    if job.status != earlier.status and not job.finished:
        return models.JobStatus(job.status).is_known
    times = (job.started_at, earlier.started_at), (job.finished_at, earlier.finished_at)
    return job.status != earlier.status or any(_later(*pair) for pair in times)


def _later(time: datetime | None, other: datetime | None) -> bool:
    return time is not None and other is not None and time > other


class TransformationFailedError(JobFailedError):
    """A job ended without success.

    Args:
        notes: Further lines for the message.

    Attributes:
        job: The job.
        log_tail: The last lines of its log.
        validations: Its quality validations, which is where the service reports a schema mismatch.
    """

    def __init__(self, job: ProductJob, log_tail: list[str], validations: QualityReport, notes: list[str]) -> None:
        lines = [printable(f"The job of product {job.product_id} ended {job.status}"), *map(printable, notes)]
        if validations.checks:
            lines.append(str(validations))
        if log_tail:
            lines += ["The end of its log:", *(f"  {printable(line[:500])}" for line in log_tail)]
        super().__init__("\n".join(lines))
        self.job, self.log_tail, self.validations, self.execution_id = job, log_tail, validations, job.compute_id


def validation_report(product_id: str, reply: models.Validations, since: datetime | None = None) -> QualityReport:
    """Report the latest validation, from either form of the reply. With `since`, an older one is left out."""
    results = reply.results or []
    totals = reply.success_percentage, reply.successful_expectation_count, reply.failed_expectation_count
    if not results and totals != (None, None, None):
        percent, passed, failed = totals
        results = [models.Validation(success_percent=percent, success_expectations=passed, failed_expectations=failed)]
    newest = max((result.created_at for result in results if result.created_at), default=None)
    current = [result for result in results if result.created_at in (None, newest)]
    return QualityReport([_check(product_id, result) for result in current if not _later(since, result.created_at)])


def _check(product_id: str, result: models.Validation) -> Check:
    met, failed = result.success_expectations, result.failed_expectations
    reason = None
    if failed:
        reason = f"{failed} of {result.total_expectations or failed + (met or 0)} expectations failed"
    elif met == 0:
        reason = "no expectation was checked"
    elif not (result.success if result.success is not None else failed == 0 or result.success_percent == 100):
        reason = "the validation did not succeed"
    return Check(
        name=f"product {product_id}",
        status="FAILED" if reason else "PASSED",
        passed=not reason,
        reason=reason,
        execution_id=result.id,
        score=result.success_percent,
        notes=[line[:500] for line in (result.result or "").splitlines()[:50]] if reason else [],
    )

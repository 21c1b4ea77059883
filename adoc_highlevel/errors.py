"""The errors of waiting and judging. Those of the wire are in `adoc_api.errors`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from adoc_api.errors import AdocError

if TYPE_CHECKING:
    from .quality.report import QualityReport


class WaitTimeout(AdocError, TimeoutError):
    """The wait ran out before the work finished."""


class JobFailedError(AdocError):
    """A profile, sample, crawl or transformation finished without success."""


class QualityError(AdocError):
    """The data did not pass. `report` says why."""

    def __init__(self, report: QualityReport) -> None:
        super().__init__(str(report))
        self.report = report
        self.execution_id = next((check.execution_id for check in report.checks if not check.passed), None)


class PolicyExecutionCompletedWithErrorResultError(QualityError):
    """An execution ended ERRORED, ABORTED or SKIPPED."""


class PolicyExecutionCompletedWithWarningError(QualityError):
    """An execution ended with WARNING, and the caller asked to fail on that."""

"""What an execution's statuses mean, and its result without the wire's wrappers."""

from __future__ import annotations

import logging
from enum import Enum
from typing import NoReturn

import attrs

from adoc_api.catalog import models
from adoc_api.catalog.models import ExecutionStatus as Status
from adoc_api.errors import AdocError, InvalidInputError

from ..errors import PolicyExecutionCompletedWithErrorResultError, PolicyExecutionCompletedWithWarningError
from ..quality.report import Check, QualityReport, RuleOutcome

log = logging.getLogger("adoc")

_WORST_FIRST = (Status.ABORTED, Status.SKIPPED, Status.ERRORED, Status.WARNING, Status.SUCCESSFUL)
_GOOD = (Status.SUCCESSFUL, Status.WARNING)
_NO_RESULT = "It finished without a result"


class FailureStrategy(Enum):
    """Which outcomes of an execution raise."""

    DoNotFail = "DoNotFail"
    FailOnError = "FailOnError"
    FailOnWarning = "FailOnWarning"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InvalidInputError(f"failure_strategy must be one of {', '.join(cls.__members__)}, not {value!r}")


def status_of(reply: models.ExecutionResult) -> tuple[Status, bool]:
    """An execution's status, and whether that is final. Where its fields disagree, the worst one counts."""
    execution = reply.execution
    progress = execution.execution_status
    summary = reply.result.status if reply.result else None
    verdict = execution.result_status or summary
    if progress in _WORST_FIRST and progress not in _GOOD:
        return progress, True
    for status in (progress, verdict, summary):
        if status and status not in _WORST_FIRST:
            return status, not status.is_known and execution.finished_at is not None
    if verdict is None:
        return Status.ERRORED, True
    return next(status for status in _WORST_FIRST if status in (progress, verdict, summary)), True


@attrs.frozen(kw_only=True)
class ExecutionResult:
    """How an execution ended. With `synthetic`, the server gave no verdict and `error` says why."""

    execution_id: int
    policy_name: str
    status: Status
    score: float | None = None
    rows: int | None = None
    failed_rows: int | None = None
    items: list[RuleOutcome] = attrs.Factory(list)
    error: str | None = None
    synthetic: bool = False
    #: The server's whole answer.
    raw: models.ExecutionResult | None = attrs.field(default=None, repr=False)

    @property
    def passed(self) -> bool:
        """True only for SUCCESSFUL."""
        return self.status == Status.SUCCESSFUL

    @classmethod
    def read(cls, reply: models.ExecutionResult, measurements: list[models.RuleMeasurement]) -> ExecutionResult:
        execution, totals = reply.execution, reply.result or models.ExecutionSummary()
        status, error = status_of(reply)[0], execution.execution_error
        if execution.execution_status in _GOOD and not (
            (execution.result_status or totals.status) and (reply.result or reply.items)
        ):
            status, error = Status.ERRORED, error or _NO_RESULT
        measured = {one.rule_item_id: one for one in measurements}
        return cls(
            execution_id=execution.id,
            policy_name=execution.rule_name or f"policy {execution.rule_id}",
            status=status,
            score=totals.quality_score,
            rows=_count(totals.rows, totals.left_rows),
            failed_rows=_count(totals.failed_rows),
            items=[_rule(item, measured.get(item.rule_item_id) or models.RuleMeasurement()) for item in reply.items],
            error=error,
            raw=reply,
        )

    @classmethod
    def without_verdict(cls, execution_id: int, policy_name: str, cause: AdocError) -> ExecutionResult:
        return cls(
            execution_id=execution_id, policy_name=policy_name, status=Status.ERRORED, error=str(cause), synthetic=True
        )

    def check(self, *, fail_on_warning: bool = False, min_rows: int | None = None) -> Check:
        """Judge the result as a gate does."""
        reason = None
        if self.status not in _GOOD:
            reason = self.error or ("Rules failed" if self.status == Status.ERRORED else f"It ended {self.status}")
        elif fail_on_warning and self.status == Status.WARNING:
            reason = "A warning counts as a failure here"
        elif min_rows and (self.rows or 0) < min_rows:
            counted = "no row count" if self.rows is None else f"{self.rows:,} rows"
            reason = f"It reported {counted}, and min_rows is {min_rows:,}"
        started, finished = (
            (self.raw.execution.started_at, self.raw.execution.finished_at) if self.raw else (None, None)
        )
        return Check(
            name=self.policy_name,
            status=str(self.status),
            passed=reason is None,
            reason=reason,
            execution_id=self.execution_id,
            score=self.score,
            rows=self.rows,
            failed_rows=self.failed_rows,
            seconds=(finished - started).total_seconds() if started and finished else None,
            rules=self.items,
            notes=["No rows were checked. Set min_rows to block this"] if self.rows == 0 and not reason else [],
        )

    def enforce(self, strategy: FailureStrategy) -> ExecutionResult:
        """Raise or log, as the strategy says."""
        if self.passed:
            return self
        report = QualityReport([self.check(fail_on_warning=True)])
        if self.status == Status.WARNING and strategy is FailureStrategy.FailOnWarning:
            raise PolicyExecutionCompletedWithWarningError(report)
        if self.status != Status.WARNING and strategy is not FailureStrategy.DoNotFail:
            raise PolicyExecutionCompletedWithErrorResultError(report)
        log.warning(
            "Execution %s of %r ended %s%s",
            self.execution_id,
            self.policy_name,
            self.status,
            f": {self.error!r}" if self.error else "",
        )
        return self


def _rule(item: models.RuleResult, measured: models.RuleMeasurement) -> RuleOutcome:
    rule = measured.item or models.PolicyRule()
    status = item.status or (
        Status.SUCCESSFUL if item.success else Status.WARNING if item.is_warning else Status.ERRORED
    )
    breach = item.threshold_breach_details or measured.threshold_breach_details
    return RuleOutcome(
        id=item.rule_item_id,
        name=item.name or rule.name or rule.measurement_type or f"rule {item.rule_item_id}",
        status=str(status),
        passed=status == Status.SUCCESSFUL,
        column=rule.column_name or (item.column_mapping.left_column_name if item.column_mapping else None),
        score=item.result_percent,
        rows=_count(measured.rows_scanned, measured.left_rows_scanned),
        failed_rows=_count(measured.rows_failed, measured.left_rows_failed),
        message=item.error
        or measured.error
        or (f"expected {breach.expected}, got {breach.actual}" if breach else None),
    )


def _count(*counts: int | None) -> int | None:
    """The first that the server gave as a number."""
    return next((count for count in counts if isinstance(count, int | float)), None)

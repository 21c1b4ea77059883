"""What an execution's statuses mean, and its result without the wire's wrappers."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from enum import Enum
from typing import NoReturn

import attrs

from adoc_api.catalog import models
from adoc_api.catalog.models import ExecutionStatus as Status
from adoc_api.errors import InvalidInputError

from .._core.flat_rows import joined
from .._core.times import seconds_between
from ..quality.checks import NO_ROWS, Check, RuleOutcome
from ..quality.row_counts import require_valid_min_rows, too_few_rows
from .markers import describe_marker
from .slices import recorded_marker

_WORST_FIRST = (Status.ABORTED, Status.SKIPPED, Status.ERRORED, Status.WARNING, Status.SUCCESSFUL)
_GOOD = (Status.SUCCESSFUL, Status.WARNING)
_NO_RESULT = "It finished without a result"


class FailureStrategy(Enum):
    """Which outcomes of an execution raise.

    Attributes:
        DoNotFail: None does. Read the result's `passed`.
        FailOnError: An error does, and so does the lack of a verdict.
        FailOnWarning: A warning does too.
    """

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


def listed_status(execution: models.Execution) -> tuple[Status, bool]:
    """What `status_of` gives, for a row of a list. Such a row may lack the verdict, and then shows its progress."""
    status, finished = status_of(models.ExecutionResult(execution, []))
    return (status if execution.result_status else execution.execution_status), finished


@attrs.frozen(kw_only=True)
class ExecutionResult:
    """How an execution ended. What the server did not report is None.

    Attributes:
        execution_id: The execution's id.
        policy_name: The policy's name.
        policy_type: The policy's type.
        status: The verdict: SUCCESSFUL, WARNING, ERRORED, ABORTED or SKIPPED.
        score: From 0 to 100.
        rows: How many rows were read; for a reconciliation, on the left side.
        right_rows: How many rows a reconciliation read on the right side.
        failed_rows: How many rows failed a rule.
        selection: Which rows were asked for, in words. None stands for all of them.
        items: How each rule fared.
        children: The results of a composite policy's parts.
        failed_rows_location: Where the server stored the rows that failed, in your own storage.
        error: Why the execution could not be carried out, or why there is no verdict.
        synthetic: True if the server gave no verdict, so that the client made this result.
        raw: The server's whole answer.
    """

    execution_id: int
    policy_name: str
    policy_type: models.PolicyType | None = None
    status: Status
    score: float | None = None
    rows: int | None = None
    right_rows: int | None = None
    failed_rows: int | None = None
    selection: str | None = None
    items: list[RuleOutcome] = attrs.Factory(list)
    children: list[ExecutionResult] = attrs.Factory(list)
    failed_rows_location: str | None = None
    error: str | None = None
    synthetic: bool = False
    raw: models.ExecutionResult | None = attrs.field(default=None, repr=False)

    @property
    def passed(self) -> bool:
        """Whether the server's verdict is SUCCESSFUL. Unlike `check`, this does not ask whether any rows were read."""
        return self.status == Status.SUCCESSFUL

    @property
    def execution(self) -> models.Execution:
        """The server's record of the execution, with its times. A synthetic result has its id, status and error."""
        if self.raw:
            return self.raw.execution
        return models.Execution(self.execution_id, self.status, result_status=self.status, execution_error=self.error)

    @property
    def result(self) -> models.ExecutionSummary:
        """The server's totals, such as `quality_score` and `failure_count`. If it gave none, only `status` is set."""
        return (self.raw.result if self.raw else None) or models.ExecutionSummary(status=self.status)

    def check(self, *, fail_on_warning: bool = False, min_rows: int | None = None) -> Check:
        """Judge the result as a gate does.

        Args:
            fail_on_warning: Whether a WARNING fails too.
            min_rows: The fewest rows that pass. By default only a reported count of 0 fails, and 0 allows that.

        Returns:
            The check, with its `passed` and `reason`.

        Raises:
            InvalidInputError: `min_rows` is not a number from zero up.
        """
        require_valid_min_rows(min_rows)
        if self.status not in _GOOD:
            reason = self.error or ("Rules failed" if self.status == Status.ERRORED else f"It ended {self.status}")
        elif fail_on_warning and self.status == Status.WARNING:
            reason = "A warning counts as a failure here"
        else:
            reason = self._too_few_rows(min_rows) or ""
        notes = []
        if self.rows == 0 and not reason:
            notes.append("No rows were checked, which min_rows=0 allows")
        if min_rows and self.policy_type == "DATA_CADENCE":
            notes.append("A freshness policy counts no rows, so min_rows does not apply to it")
        if self.failed_rows_location:
            notes.append(f"The failed rows are stored in {self.failed_rows_location}")
        started, finished = (
            (self.raw.execution.started_at, self.raw.execution.finished_at) if self.raw else (None, None)
        )
        return Check(
            name=self.policy_name,
            status=str(self.status),
            passed=not reason,
            reason=reason or None,
            execution_id=self.execution_id,
            score=self.score,
            rows=self.rows,
            failed_rows=self.failed_rows,
            seconds=seconds_between(started, finished),
            rules=[*self.items, *(rule for child in self.children for rule in _as_rules(child, min_rows))],
            notes=notes,
            read_nothing=self.status in _GOOD and min_rows != 0 and self._too_few_rows(None) is not None,
            failed_rows_location=self.failed_rows_location,
        )

    def _too_few_rows(self, min_rows: int | None) -> str | None:
        if self.policy_type == "DATA_CADENCE":
            # Freshness needs no rows. But a slice in which its rules found none was named wrongly, or is missing.
            rows = _count(*(rule.rows for rule in self.items)) if self.selection else None
            return too_few_rows(rows, 0 if min_rows == 0 else None, self.selection)
        reason = too_few_rows(self.rows, min_rows, self.selection)
        if not reason and self.right_rows == 0:
            side = f"the right side of {self.selection}" if self.selection else "the right side"
            return too_few_rows(0, min_rows, side)
        if not reason and (empty := [child.policy_name for child in self.children if child._too_few_rows(None)]):
            return too_few_rows(0, min_rows, f"its part {joined(empty)}")
        return reason


def lacks_row_count(reply: models.ExecutionResult) -> bool:
    """Whether a result's totals say nothing of rows, so that only the rules' own counts can."""
    return _total_rows(reply.result or models.ExecutionSummary()) is None


def read_result(
    reply: models.ExecutionResult,
    measurements: Sequence[models.RuleMeasurement],
    policy_type: models.PolicyType,
    selection: str | None,
) -> ExecutionResult:
    """Join the server's two answers about a finished execution: its verdicts, and what each rule measured."""
    execution, totals = reply.execution, reply.result or models.ExecutionSummary()
    status, error = status_of(reply)[0], execution.execution_error
    has_verdict = (execution.result_status or totals.status) and (reply.result or reply.items or reply.child_executions)
    if execution.execution_status in _GOOD and not has_verdict:
        status, error = Status.ERRORED, error or _NO_RESULT
    rows, right_rows = _total_rows(totals), _count(totals.right_rows, totals.right_rows_scanned)
    if status not in _GOOD:
        error = error or next(filter(None, map(_side_errors, measurements)), None)
    if rows is None:
        rows = _largest(*(_count(one.rows_scanned, one.left_rows_scanned) for one in measurements))
        right_rows = _largest(right_rows, *(one.right_rows_scanned for one in measurements))
    children = [
        read_result(child, [], child.execution.rule_type or policy_type, selection)
        for child in reply.child_executions or ()
    ]
    rows = rows or _largest(rows, *(child.rows for child in children))
    by_rule = defaultdict(list)
    for measurement in measurements:
        by_rule[measurement.rule_item_id].append(measurement)
    rule_ids = Counter(item.rule_item_id for item in reply.items)
    items = [
        _rule(item, by_rule[item.rule_item_id], shares_rule=rule_ids[item.rule_item_id] > 1) for item in reply.items
    ]
    failed_rows = _largest(totals.failed_rows, *(item.failed_rows for item in items))
    may_have_failed_rows = status != Status.SUCCESSFUL if failed_rows is None else failed_rows > 0
    locations = [_failed_rows_location(execution) if may_have_failed_rows else None]
    locations += [child.failed_rows_location for child in children]
    return ExecutionResult(
        execution_id=execution.id,
        policy_name=execution.rule_name or f"policy {execution.rule_id}",
        policy_type=policy_type,
        status=status,
        score=totals.quality_score,
        rows=None if policy_type == "DATA_CADENCE" else rows,
        right_rows=right_rows,
        failed_rows=_count(totals.failed_rows),
        selection=selection or _selection_of(execution),
        items=items,
        children=children,
        failed_rows_location=joined(dict.fromkeys(locations)) or None,
        error=error,
        raw=reply,
    )


def describe_selection(execution_type: str | None, markers: Sequence[models.MarkerConfig]) -> str | None:
    """Which rows an execution reads, in words. None stands for all of them."""
    if execution_type == "INCREMENTAL":
        return "what is new since the last incremental run"
    return " and ".join(map(describe_marker, markers)) or ("its marker" if execution_type == "SELECTIVE" else None)


def _selection_of(execution: models.Execution) -> str | None:
    """For an execution that another process started, the server's record is all that we have."""
    marker = recorded_marker(execution)
    return describe_selection(execution.execution_type, [marker] if marker else [])


def _failed_rows_location(execution: models.Execution) -> str | None:
    """Where the server says that it stored the rows that failed.

    The keys of `resultPersistencePath` are not published. The vendor's scripts show `goodDataLocation`, and that
    `persistencePath` may hold storage settings as JSON, which are not for a report.
    """
    if execution.data_persistence_enabled is False:
        return None
    paths = {key.lower(): path for key, path in (execution.result_persistence_path or {}).items() if path}
    if failed := [path for key, path in paths.items() if any(word in key for word in ("bad", "error", "fail"))]:
        return joined(dict.fromkeys(failed))
    if unknown := [f"{key}: {path}" for key, path in paths.items() if "good" not in key and "meta" not in key]:
        return joined(unknown)
    folder = (execution.persistence_path or "").strip()
    return folder if folder and not paths and not folder.startswith(("{", "[")) else None


def _as_rules(child: ExecutionResult, min_rows: int | None) -> list[RuleOutcome]:
    """A part of a composite policy, as rows of its parent's table: its verdict, and then its own rules."""
    check = child.check(fail_on_warning=True, min_rows=0 if min_rows == 0 else None)
    verdict = RuleOutcome(
        name=check.name,
        status=NO_ROWS if check.read_nothing else check.status,
        passed=check.passed,
        score=check.score,
        rows=check.rows,
        failed_rows=check.failed_rows,
        message=child.error,
    )
    return [verdict, *(attrs.evolve(rule, name=f"{check.name} / {rule.name}") for rule in check.rules)]


def _rule(item: models.RuleResult, measurements: list[models.RuleMeasurement], *, shares_rule: bool) -> RuleOutcome:
    """A reconciliation's column pairs may share one rule, whose count of failed rows then belongs to none of them."""
    own = [one for one in measurements if one.id == item.id] if shares_rule else measurements
    measured = next(iter(own or measurements), models.RuleMeasurement())
    rule = measured.item or models.PolicyRule()
    status = item.status or (
        Status.SUCCESSFUL if item.success else Status.WARNING if item.is_warning else Status.ERRORED
    )
    breach = item.threshold_breach_details or measured.threshold_breach_details
    failed_rows = _count(item.rows_failed, item.left_rows_failed)
    if failed_rows is None and own:
        failed_rows = _count(measured.rows_failed, measured.left_rows_failed)
    return RuleOutcome(
        id=item.rule_item_id,
        name=item.name or rule.name or rule.measurement_type or f"rule {item.rule_item_id}",
        status=str(status),
        passed=status == Status.SUCCESSFUL,
        column=(item.column_mapping.left_column_name if item.column_mapping else None) or rule.column_name,
        score=item.result_percent,
        rows=_count(measured.rows_scanned, measured.left_rows_scanned),
        failed_rows=failed_rows,
        message=item.error
        or measured.error
        or _side_errors(measured)
        or (f"expected {breach.expected}, got {breach.actual}" if breach else None),
    )


def _side_errors(measured: models.RuleMeasurement) -> str | None:
    """Why a reconciliation's rule could not be evaluated."""
    sides = (("Left", measured.left_error), ("Right", measured.right_error))
    errors = "; ".join(f"{side} side: {error}" for side, error in sides if error)
    return errors or ("A rule could not be evaluated" if measured.is_error else None)


def _total_rows(totals: models.ExecutionSummary) -> int | None:
    return _count(totals.rows, totals.left_rows, totals.left_rows_scanned)


def _count(*counts: int | None) -> int | None:
    """The first count above zero, since a server may fill the fields that it does not use with 0. Else 0, or None."""
    numbers = [count for count in counts if isinstance(count, int | float) and count >= 0]
    return next(filter(None, numbers), 0) if numbers else None


def _largest(*counts: int | None) -> int | None:
    return max((count for count in map(_count, counts) if count is not None), default=None)

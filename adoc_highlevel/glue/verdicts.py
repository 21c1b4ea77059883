"""What Glue's runs and results mean to a gate."""

from __future__ import annotations

import math
import re
from datetime import datetime
from numbers import Real
from typing import NamedTuple

import attrs

from adoc_api.errors import InvalidInputError
from adoc_api.glue import models
from adoc_api.glue.models import RuleStatus, RunStatus

from .._core.flat_rows import cell_text
from .._core.times import seconds_between
from ..quality.report import Check, QualityError, QualityReport, RuleOutcome
from ..quality.row_counts import require_valid_min_rows, too_few_rows
from . import slices

_FINAL_STATUSES = (RunStatus.SUCCEEDED, RunStatus.FAILED, RunStatus.STOPPED, RunStatus.TIMEOUT)
_ROW_COUNT = "Dataset.*.RowCount"
#: DQDL's clause that limits one rule to some of the rows.
_WHERE_CLAUSE = re.compile(r'\bwhere\s*"', re.IGNORECASE)


@attrs.frozen(kw_only=True)
class Criteria:
    """What a result must meet. `gate` describes the fields.

    Attributes:
        not_before: The time that `max_age` stands for.
    """

    min_rows: int | None = None
    min_score: float | None = None
    fail_on_observations: bool = False
    not_before: datetime | None = None

    def __attrs_post_init__(self) -> None:
        require_valid_min_rows(self.min_rows)
        score = self.min_score
        if score is None:
            return
        if isinstance(score, bool) or not (isinstance(score, Real) and 0 <= score <= 100):
            raise InvalidInputError(f"min_score must be a number from 0 to 100, not {score!r:.80}")
        if 0 < score <= 1:  # Glue's own scores are shares. One of those, taken as percent, would let bad data pass.
            raise InvalidInputError(f"min_score is in percent, so write {score * 100:g} rather than {score}")


DEFAULT_CRITERIA = Criteria()


class _Problem(NamedTuple):
    status: str
    reason: str


def has_ended(run: models.EvaluationRun | models.RunSummary) -> bool:
    """Whether the run is over. An unknown status means "still running", unless the run has a finish time."""
    has_finish_time = getattr(run, "completed_on", None) is not None
    return run.status in _FINAL_STATUSES or (has_finish_time and not (run.status and run.status.is_known))


def run_name(run: models.EvaluationRun) -> str:
    """What to call a run: its rulesets, or else its id."""
    return ", ".join(run.ruleset_names or ()) or f"run {run.run_id}"


def result_name(result: models.DataQualityResult) -> str:
    """What to call a result: its ruleset, or for an ETL job's result its evaluation context."""
    return result.ruleset_name or result.evaluation_context or result.job_name or str(result.result_id)


def missing_check(name: str, reason: str, execution_id: str | None = None) -> Check:
    """The failed check for a result that should exist, and does not."""
    return Check(name=name, status="MISSING", passed=False, reason=reason, execution_id=execution_id)


def unknown_id_check(result_id: str) -> Check:
    """The failed check for an id that Glue does not know."""
    return missing_check(result_id, "Glue has no result with this id", result_id)


def run_checks(run: models.EvaluationRun) -> list[Check]:
    """A failed check if the run itself must block a gate, whatever its results say."""
    results, rulesets = len(set(run.result_ids or ())), len(set(run.ruleset_names or ()))
    if run.status != RunStatus.SUCCEEDED:
        status, reason = str(run.status or "UNKNOWN"), run.error_string or "The run did not succeed"
    elif not results:
        status, reason = "MISSING", "The run finished without a result"
    elif results < rulesets:
        status, reason = "MISSING", f"The run has results for only {results} of its {rulesets} rulesets"
    else:
        return []
    seconds = seconds_between(run.started_on, run.completed_on)
    return [
        Check(name=run_name(run), status=status, passed=False, reason=reason, execution_id=run.run_id, seconds=seconds)
    ]


def result_check(result: models.DataQualityResult, criteria: Criteria = DEFAULT_CRITERIA) -> Check:
    """Judge one result. The first problem found gives the status and the reason."""
    rules = [_rule_outcome(rule, number) for number, rule in enumerate(result.rule_results, 1)]
    rows, score = _row_count(result), _percent(result.score)
    problem = (
        _age_problem(result, criteria.not_before)
        or _rule_problem(rules, score, criteria.min_score)
        or _row_problem(result, rows, criteria.min_rows)
        or _observation_problem(result, criteria.fail_on_observations)
    )
    notes = list(map(_observation_text, result.observations))
    if not problem and rows == 0:
        notes.append("No rows were checked, which min_rows=0 allows")
    if not problem and not all(rule.passed for rule in rules):
        notes.append(f"Some rules failed, which min_score={criteria.min_score:g} allows")
    read_nothing = problem is not None and problem.status == "NO_ROWS"
    return Check(
        name=result_name(result),
        status=problem.status if problem else "PASS",
        passed=not problem,
        reason=problem.reason if problem else None,
        execution_id=result.result_id,
        score=None if read_nothing else score,
        rows=rows,
        failed_rows=_count(result.aggregated_metrics.total_rows_failed) if result.aggregated_metrics else None,
        seconds=seconds_between(result.started_on, result.completed_on),
        rules=rules,
        notes=notes,
        read_nothing=read_nothing,
    )


def require_pass(checks: list[Check]) -> QualityReport:
    """Return the report, or raise `QualityError`.

    An error's message ends up in logs, so what AWS treats as sensitive goes only in the error's `report`.
    """
    report = QualityReport(checks)
    if report.passed:
        return report
    redacted = [
        attrs.evolve(check, notes=[], rules=[attrs.evolve(rule, message=None) for rule in check.rules])
        for check in checks
    ]
    error = QualityError(QualityReport(redacted))
    error.report = report
    if any(check.rules or check.notes for check in checks):
        error.args = (f"{error}\nPrint the error's `report` for the rules' text and any observations.",)
    raise error


def _age_problem(result: models.DataQualityResult, not_before: datetime | None) -> _Problem | None:
    started = result.started_on
    if not_before is None or (started and started >= not_before):
        return None
    when = f"It started at {cell_text(started)}" if started else "It has no start time"
    return _Problem("STALE", f"{when}, and max_age allows nothing before {cell_text(not_before)}")


def _rule_problem(rules: list[RuleOutcome], score: float | None, min_score: float | None) -> _Problem | None:
    if not rules:
        return _Problem("EMPTY", "No rule was evaluated")
    unmet = [rule.status for rule in rules if not rule.passed]
    reason = f"{len(unmet)} of {len(rules)} rules did not pass"
    if set(unmet) - {"FAIL"}:
        return _Problem("ERROR", reason)
    if min_score is None:
        return _Problem("FAIL", reason) if unmet else None
    # Glue's score may be missing or rounded up, so the share of rules that passed must be enough too.
    lowest = min(100 * (len(rules) - len(unmet)) / len(rules), 100 if score is None else score)
    if lowest >= min_score:
        return None
    return _Problem("FAIL", f"{reason}. The score is {lowest:.6g}, and min_score is {min_score:g}")


def _row_problem(result: models.DataQualityResult, rows: int | None, min_rows: int | None) -> _Problem | None:
    reason = too_few_rows(rows, min_rows, slices.slice_text(slices.table_of(result.data_source)))
    return _Problem("NO_ROWS" if rows == 0 else "TOO_FEW_ROWS", reason) if reason else None


def _observation_problem(result: models.DataQualityResult, fail_on_observations: bool) -> _Problem | None:
    count = len(result.observations) if fail_on_observations else 0
    reason = f"Glue made {count} observation{'s' if count > 1 else ''}, and fail_on_observations is set"
    return _Problem("OBSERVATIONS", reason) if count else None


def _row_count(result: models.DataQualityResult) -> int | None:
    """The largest count that the totals, a rule, an analyzer or an observation shows for the whole slice."""
    measured: list[models.RuleResult | models.AnalyzerResult] = [*result.rule_results, *result.analyzer_results]
    counts = [
        one.evaluated_metrics[_ROW_COUNT]
        for one in measured
        if _ROW_COUNT in one.evaluated_metrics
        and not _WHERE_CLAUSE.search(one.description or getattr(one, "evaluated_rule", None) or "")
    ]
    observed = [
        metric.metric_values.actual_value
        for one in result.observations
        if (metric := one.metric_based_observation) and metric.metric_name == _ROW_COUNT and metric.metric_values
    ]
    total = result.aggregated_metrics.total_rows_processed if result.aggregated_metrics else None
    return max((count for count in map(_count, [total, *counts, *observed]) if count is not None), default=None)


def _rule_outcome(rule: models.RuleResult, number: int) -> RuleOutcome:
    return RuleOutcome(
        name=rule.name or f"rule {number}",
        status=str(rule.result or "UNKNOWN"),
        passed=rule.result == RuleStatus.PASS,
        message=": ".join(filter(None, (rule.description or rule.evaluated_rule, rule.evaluation_message))) or None,
        metrics={**(rule.rule_metrics or {}), **rule.evaluated_metrics},
    )


def _observation_text(observation: models.Observation) -> str:
    metric = observation.metric_based_observation or models.MetricBasedObservation(new_rules=[])
    values = metric.metric_values or models.MetricValues()
    labelled = {
        "actual": values.actual_value,
        "expected": values.expected_value,
        "lower limit": values.lower_limit,
        "upper limit": values.upper_limit,
    }
    figures = ", ".join(f"{label} {value:.15g}" for label, value in labelled.items() if value is not None)
    sentences = (
        (observation.description or "").rstrip(". "),
        ": ".join(filter(None, (metric.metric_name, figures))),
        f"Suggested rules: {'; '.join(metric.new_rules)}" if metric.new_rules else "",
    )
    return ". ".join(filter(None, sentences)) or "An observation without details"


def _count(value: float | None) -> int | None:
    return int(value) if value is not None and math.isfinite(value) and value >= 0 else None


def _percent(share: float | None) -> float | None:
    return round(share * 100, 10) if share is not None and math.isfinite(share) else None

"""What Glue's runs and results mean to a gate."""

from __future__ import annotations

import math
from collections import Counter
from datetime import datetime

import attrs

from adoc_api.glue import models
from adoc_api.glue.models import RuleStatus, RunStatus

from ..quality.report import Check, QualityError, QualityReport, RuleOutcome
from .listing import ResultBatch

_ENDS = (RunStatus.SUCCEEDED, RunStatus.FAILED, RunStatus.STOPPED, RunStatus.TIMEOUT)


def has_ended(run: models.EvaluationRun) -> bool:
    """An unknown status means "still running", unless the run has a finish time."""
    return run.status in _ENDS or (run.completed_on is not None and not (run.status and run.status.is_known))


def title(run: models.EvaluationRun) -> str:
    return ", ".join(run.ruleset_names or ()) or f"run {run.run_id}"


def run_checks(run: models.EvaluationRun) -> list[Check]:
    """A failed check if the ended run itself must block a gate, whatever its results say."""
    results, rulesets = len(set(run.result_ids or ())), len(set(run.ruleset_names or ()))
    if run.status != RunStatus.SUCCEEDED:
        status, reason = str(run.status or "UNKNOWN"), run.error_string or "The run did not succeed"
    elif not results:
        status, reason = "MISSING", "The run finished without a result"
    elif results < rulesets:
        status, reason = "MISSING", f"The run has results for only {results} of its {rulesets} rulesets"
    else:
        return []
    seconds = _seconds(run.started_on, run.completed_on)
    return [
        Check(name=title(run), status=status, passed=False, reason=reason, execution_id=run.run_id, seconds=seconds)
    ]


def result_checks(batch: ResultBatch) -> list[Check]:
    missing = [
        Check(name=one, status="MISSING", passed=False, reason="Glue has no result with this id", execution_id=one)
        for one in batch.not_found
    ]
    return [*map(_check, batch.results), *missing]


def require_pass(checks: list[Check]) -> QualityReport:
    """An error's message ends up in logs, so what AWS treats as sensitive goes only in its `report`."""
    report = QualityReport(checks)
    if report.passed:
        return report
    discreet = [
        attrs.evolve(check, notes=[], rules=[attrs.evolve(rule, message=None) for rule in check.rules])
        for check in checks
    ]
    error = QualityError(QualityReport(discreet))
    error.report = report
    if any(check.rules or check.notes for check in checks):
        error.args = (f"{error}\nPrint the error's `report` for the rules' text and any observations.",)
    raise error


def _check(result: models.DataQualityResult) -> Check:
    rules = [_rule(rule, number) for number, rule in enumerate(result.rule_results, 1)]
    unmet = Counter(rule.status for rule in rules if not rule.passed)
    if not rules:
        status, reason = "EMPTY", "No rule was evaluated"
    elif unmet:
        status, reason = (
            "FAIL" if set(unmet) == {"FAIL"} else "ERROR",
            f"{unmet.total()} of {len(rules)} rules did not pass",
        )
    else:
        status, reason = "PASS", None
    totals = result.aggregated_metrics or models.AggregatedMetrics()
    return Check(
        name=result.ruleset_name or result.evaluation_context or result.job_name or str(result.result_id),
        status=status,
        passed=reason is None,
        reason=reason,
        execution_id=result.result_id,
        score=None if result.score is None else round(result.score * 100, 10),
        rows=_count(totals.total_rows_processed),
        failed_rows=_count(totals.total_rows_failed),
        seconds=_seconds(result.started_on, result.completed_on),
        rules=rules,
        notes=list(map(_note, result.observations)),
    )


def _rule(rule: models.RuleResult, number: int) -> RuleOutcome:
    return RuleOutcome(
        name=rule.name or f"rule {number}",
        status=str(rule.result or "UNKNOWN"),
        passed=rule.result == RuleStatus.PASS,
        message=": ".join(filter(None, (rule.description or rule.evaluated_rule, rule.evaluation_message))) or None,
        metrics={**(rule.rule_metrics or {}), **rule.evaluated_metrics},
    )


def _note(observation: models.Observation) -> str:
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
    return int(value) if value is not None and math.isfinite(value) else None


def _seconds(started: datetime | None, completed: datetime | None) -> float | None:
    return (completed - started).total_seconds() if started and completed else None

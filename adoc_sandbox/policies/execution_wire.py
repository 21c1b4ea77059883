"""Executions as JSON. The constant fields are those that the vendor's SDKs cannot do without."""

from collections.abc import Iterator

from adoc_highlevel.policies.files.body import write_thresholds
from adoc_sandbox.engine import RuleResult
from adoc_sandbox.service import Json, wire_time

from . import policy_wire
from .store import Execution

_RESULT_TYPES = {
    "DATA_QUALITY": "DQ_RULE_TYPE_EXECUTION",
    "RECONCILIATION": "RECONCILIATION_RULE_TYPE_EXECUTION",
    "DATA_CADENCE": "DATA_CADENCE_TYPE_EXECUTION",
}


def execution(run: Execution) -> Json:
    """The execution alone."""
    policy, markers = run.policy, run.request.get("markerConfigs")
    return {
        "id": run.id,
        "ruleId": policy.id,
        "ruleName": policy.name,
        "ruleType": policy.type,
        "executionType": run.request["executionType"],
        "executionStatus": run.status,
        "resultStatus": run.verdict,
        "executionError": run.error,
        "markerConfig": markers[0]["markerConfig"] if markers else None,
        "pipelineRunId": run.pipeline_run_id,
        "includeInQualityScore": run.request.get("includeInQualityScore", True),
        "ruleSelectionEnabled": bool(run.request.get("ruleItemSelections")),
        "isResourceRequestedAtRunTime": bool(run.request.get("sparkResourceConfig")),
        "thresholdLevel": write_thresholds(policy.config.thresholds),
        "sparkSQLFilterType": policy_wire.filter_type(policy),
        "rightSparkSQLFilterType": policy_wire.filter_type(policy),
        **_times(run),
        "allowRerun": False,
        "autoRetryEnabled": False,
        "dataPersistenceEnabled": False,
        "executionMode": "API",
        "isProtectedResource": False,
        "participatingColumns": [],
        "policyResultStatusStrategy": _scoring(run)["policyScoreStrategy"],
        "ruleVersion": policy.version.number,
    }


def listing(run: Execution) -> Json:
    """A row of a policy's history."""
    return {"execution": execution(run), "result": _summary(run), **_scoring(run)}


def details(run: Execution) -> Json:
    """The execution with what each rule measured."""
    items = [_measurement(run, rule_id, found) for rule_id, found in _results(run)]
    return {"execution": execution(run), "items": items, **_scoring(run)}


def result(run: Execution) -> Json:
    """The execution with its verdicts. As on the real wire, these hold no row counts by rule."""
    items = [
        {
            **_item(run, rule_id, found),
            "name": found.rule.name,
            "success": found.status == "SUCCESSFUL",
            "resultPercent": found.score,
            "includeInQualityScore": True,
            "isRowMatchMeasure": found.rule.kind == "same_rows",
        }
        for rule_id, found in _results(run)
    ]
    return {"execution": execution(run), "result": _summary(run), "items": items, "meta": {}}


def _scoring(run: Execution) -> Json:
    return {key: run.policy.version.body.rule[key] for key in policy_wire.SCORING}


def _summary(run: Execution) -> Json:
    kind, outcome = run.policy.type, run.outcome
    summary: Json = {"status": run.verdict, "ruleExecutionType": _RESULT_TYPES[kind], "description": run.error}
    if outcome is None:
        return summary
    problems = [found for found in outcome.results if found.status != "SUCCESSFUL"]
    summary |= {
        "description": "; ".join(f"{found.rule.name}: {found.detail}" for found in problems) or None,
        "qualityScore": outcome.score,
        "successCount": len(outcome.results) - len(problems),
        "failureCount": sum(found.status == "ERRORED" for found in problems),
    }
    if kind == "DATA_QUALITY":
        summary |= {"rows": outcome.rows, "failedRows": outcome.failed_rows}
    if kind == "RECONCILIATION":
        summary |= {"leftRows": outcome.rows, "rightRows": outcome.other_rows}
    return summary


def _results(run: Execution) -> Iterator[tuple[int, RuleResult]]:
    return zip(run.rules, run.outcome.results, strict=True) if run.outcome else iter(())


def _times(run: Execution) -> Json:
    return {"startedAt": wire_time(run.started_at), "finishedAt": run.finished_at and wire_time(run.finished_at)}


def _item(run: Execution, rule_id: int, found: RuleResult) -> Json:
    item = {
        "id": run.id * 1_000_000 + rule_id,
        "ruleItemId": rule_id,
        "status": found.status,
        "isWarning": found.status == "WARNING",
        "threshold": found.rule.thresholds.success,
        "weightage": found.rule.weight,
        "dimension": policy_wire.dimension(found.rule),
    }
    if run.policy.type == "DATA_CADENCE":
        item["anomalyDetected"], item["thresholdBreached"] = False, found.status != "SUCCESSFUL"
    if found.expected and found.status != "SUCCESSFUL":
        item["thresholdBreachDetails"] = {"expected": found.expected, "actual": found.actual}
    return item


def _measurement(run: Execution, rule_id: int, found: RuleResult) -> Json:
    item = _item(run, rule_id, found) | _times(run)
    item |= {
        "executionId": run.id,
        "item": policy_wire.item(run.policy.version, rule_id, found.rule),
        "value": found.detail,
    }
    if run.outcome is None or run.outcome.other_rows is None:
        return item | {"resultPercentage": found.score, "rowsScanned": found.rows, "rowsFailed": found.failed_rows}
    matched = found.rows - found.failed_rows
    for side, rows in (("left", run.outcome.rows), ("right", run.outcome.other_rows)):
        item |= {f"{side}RowsScanned": rows, f"{side}RowsFailed": rows - matched, f"{side}AnalyticsPipelineName": ""}
    return item | {"matchResult": found.detail, "isError": False}

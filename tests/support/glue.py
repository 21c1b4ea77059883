"""Glue results and settings for tests."""

import os
import time

import botocore.loaders
import botocore.session

from adoc_sandbox.glue import environ

START = "startDataQualityRulesetEvaluationRun"
GET_RUN = "getDataQualityRulesetEvaluationRun"
CANCEL = "cancelDataQualityRulesetEvaluationRun"
ORDERS = {"table": "lake.sales.orders", "rulesets": ["orders-quality"], "role": "arn:aws:iam::000000000000:role/dq"}
FIRST_DAY = "ordered_on = '2027-01-01'"

_LOADER = botocore.loaders.create_loader()
_TABLE = {
    "DatabaseName": "sales",
    "TableName": "refunds",
    "CatalogId": "000000000000",
    "ConnectionName": "lake",
    "AdditionalOptions": {"pushDownPredicate": "day = '2027-01-01'"},
}

# Every field that a result can have. Each sensitive text holds the word "private".
FULL = {
    "ResultId": "full",
    "RulesetName": "refunds",
    "Score": 0.5,
    "DataSource": {"GlueTable": _TABLE, "DataQualityGlueTable": _TABLE | {"PreProcessingQuery": "SELECT * FROM t"}},
    "EvaluationContext": "check refunds",
    "EvaluationRunMode": "EVALUATION_CONFIG",
    "DataQualityEvaluationConfig": "nightly",
    "ProfileId": "dqprofile-1",
    "StartedOn": 1798761600.25,
    "CompletedOn": 1798761690,
    "JobName": "load-refunds",
    "JobRunId": "jr_1",
    "RulesetEvaluationRunId": "dqrun-1",
    "RuleResults": [
        {"Name": "Rule_1", "Description": "private: RowCount > 0", "Result": "PASS", "EvaluatedMetrics": {}},
        {
            "Name": "Rule_2",
            "Description": 'Mean "private" < 10',
            "EvaluatedRule": 'Mean "private" < 10.0',
            "EvaluationMessage": "private: <b>12.5</b> is too high",
            "Result": "FAIL",
            "EvaluatedMetrics": {"Column.private.Mean": 12.5, "Column.private.Skew": "NaN"},
            "RuleMetrics": {"private.FailedCount": 3.0},
            "Labels": {"team": "Zürich"},
        },
    ],
    "AnalyzerResults": [
        {
            "Name": "Analyzer_1",
            "Description": 'Distribution "private"',
            "EvaluationMessage": "private",
            "EvaluatedMetrics": {"Column.private.Minimum": "-Infinity"},
            "EvaluatedDistributions": {
                "private": {"BinEdges": ["0", "5"], "Count": [7], "DataType": "int", "NullCount": 1, "TailCount": 2}
            },
        }
    ],
    "Observations": [
        {
            "Description": "private: fewer rows than usual.",
            "MetricBasedObservation": {
                "MetricName": "Dataset.*.RowCount",
                "StatisticId": "stat-1",
                "MetricValues": {
                    "ActualValue": 10.0,
                    "ExpectedValue": 1234567.5,
                    "LowerLimit": 900.0,
                    "UpperLimit": "Infinity",
                },
                "NewRules": ["RowCount > 900"],
            },
        }
    ],
    "AggregatedMetrics": {
        "TotalRowsProcessed": 10.0,
        "TotalRowsPassed": 7.0,
        "TotalRowsFailed": 3.0,
        "TotalRulesProcessed": 2.0,
        "TotalRulesPassed": 1.0,
        "TotalRulesFailed": 1.0,
    },
}


def result(result_id, *verdicts, **fields):
    rules = [{"Name": f"Rule_{number}", "Result": verdict} for number, verdict in enumerate(verdicts, 1)]
    return {"ResultId": result_id, "RuleResults": rules, **fields}


def point_at(box, monkeypatch):
    """Aim AWS clients at the sandbox, and hide the developer's own AWS files from them."""
    hidden = dict.fromkeys(("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"), os.devnull)
    for name, value in (environ(box) | hidden).items():
        monkeypatch.setenv(name, value)


def warm_session():
    """A new botocore session that shares one parsed copy of Glue's model, which takes 0.1 s to read."""
    session = botocore.session.Session()
    session.register_component("data_loader", _LOADER)
    return session


def source(table="sales.orders", predicate=None, **fields):
    database, _, name = table.partition(".")
    options = {"AdditionalOptions": {"pushDownPredicate": predicate}} if predicate else {}
    return {"GlueTable": {"DatabaseName": database, "TableName": name, **options, **fields}}


def hours_ago(hours):
    return round(time.time() - hours * 3600, 3)


def add_result(served, result_id, verdict, hours, ruleset="a", **fields):
    """Store a result of `sales.orders` that started some hours ago."""
    defaults = {"RulesetName": ruleset, "StartedOn": hours_ago(hours), "DataSource": source()}
    whole = result(result_id, verdict, Score=float(verdict == "PASS")) | defaults | fields
    served.results[result_id] = {key: value for key, value in whole.items() if value is not None}


def add_run(served, run_id, status, hours, rulesets="a", **fields):
    run = {"RunId": run_id, "Status": status, "StartedOn": hours_ago(hours), "RulesetNames": list(rulesets)}
    served.runs[run_id] = run | {"DataSource": source()} | fields

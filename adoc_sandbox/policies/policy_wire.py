"""Policies and their rules as JSON. The constant fields are those that the vendor's SDKs cannot do without."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from adoc_sandbox.catalog.registry import TENANT, Asset
from adoc_sandbox.engine import Rule, Thresholds
from adoc_sandbox.service import Json

from .store import StoredPolicy

SCORING = {"policyScoreStrategy": "RULES", "treatZeroRowsAsSuccess": True}
_NOT_COMPOSITE = {"isCompositeRule": False, "continueExecutionOnFailure": False, "executionSequence": 1}
_MEASUREMENTS = {
    "not_null": ("MISSING_VALUES", "COMPLETENESS"),
    "unique": ("DISTINCTNESS_CHECK", "UNIQUENESS"),
    "range": ("RANGE_MATCH", "VALIDITY"),
    "pattern": ("REGEX_MATCH", "VALIDITY"),
    "allowed_values": ("VALUES_IN_LIST", "VALIDITY"),
    "row_count": ("SIZE_CHECK", "COMPLETENESS"),
    "sql": ("CUSTOM", "ACCURACY"),
    "freshness": ("DATA_FRESHNESS", "TIMELINESS"),
    "same_count": ("COUNT", "CONSISTENCY"),
    "same_rows": ("EQUALITY", "CONSISTENCY"),
}


def policy(stored: StoredPolicy, assets: Sequence[Asset | None]) -> Json:
    return {**_common(stored), "backingAssets": _backing_assets(stored, assets), "policyTransformUDFS": []}


def with_rules(stored: StoredPolicy, assets: Sequence[Asset | None]) -> Json:
    backing = _backing_assets(stored, assets)
    rule = _common(stored)
    details: Json = {
        **SCORING,
        **_NOT_COMPOSITE,
        "ruleId": stored.id,
        "items": [item(stored, rule_id) for rule_id in stored.rules],
        "isSegmented": False,
        "segments": [],
        "version": 1,
    }
    if stored.config.type != "RECONCILIATION":
        rule["backingAsset"], details["backingAssetId"] = backing[0], backing[0]["id"]
        return {"rule": rule, "details": details}
    for side, asset in zip(("left", "right"), backing, strict=True):
        rule[f"{side}BackingAsset"], details[f"{side}BackingAssetId"] = asset, asset["id"]
        rule[f"{side}SparkSQLFilterType"] = details[f"{side}SparkSQLFilterType"] = filter_type(stored)
    rule["timeSecondsOffset"] = 0
    mappings = [mapping for each in stored.rules.values() for mapping in _column_mappings(each)]
    return {"rule": rule, "details": details | {"timeSecondsOffset": 0, "ruleVersion": 1, "columnMappings": mappings}}


def item(stored: StoredPolicy, rule_id: int) -> Json:
    rule = stored.rules[rule_id]
    measurement = _MEASUREMENTS[rule.kind][0]
    if rule.kind == "row_count" and stored.config.type == "DATA_CADENCE":
        measurement = "RECORD_COUNT_TOTAL"
    return {
        "id": rule_id,
        "ruleId": stored.id,
        "name": rule.name,
        "displayName": rule.name,
        "measurementType": measurement,
        "dimension": dimension(rule),
        "columnName": ", ".join(rule.columns) or None,
        "ruleExpression": rule.options.get("condition"),
        "value": {
            key: str(value) if isinstance(value, datetime | timedelta) else value for key, value in rule.options.items()
        },
        "resultThreshold": rule.thresholds.success,
        "weightage": 100 / len(stored.rules),
        "executionOrder": rule_id - next(iter(stored.rules)) + 1,
        "aggregateType": "RULE",
        "isArchived": False,
        "isDimension": False,
        "isWarning": False,
        "labels": [],
        "ruleVersion": 1,
        "version": 1,
    }


def dimension(rule: Rule) -> str:
    return _MEASUREMENTS[rule.kind][1]


def threshold(thresholds: Thresholds) -> Json:
    config = {"direction": "ABOVE", "success": thresholds.success, "warning": thresholds.warning}
    return {"type": "ABSOLUTE", "config": config}


def filter_type(stored: StoredPolicy) -> str:
    return "DYNAMIC" if stored.config.variable_names else "STATIC"


def _common(stored: StoredPolicy) -> Json:
    config = stored.config
    return {
        **SCORING,
        **_NOT_COMPOSITE,
        "id": stored.id,
        "name": config.name,
        "type": config.type,
        "description": config.description,
        "enabled": stored.enabled,
        "thresholdLevel": threshold(config.thresholds),
        "filter": config.filter,
        "sparkSQLFilterType": filter_type(stored),
        "rightSparkSQLFilterType": filter_type(stored),
        "createdAt": stored.created_at,
        "updatedAt": stored.updated_at,
        "additionalPersistedColumns": [],
        "archived": False,
        "includeInQualityScore": True,
        "isProtectedResource": False,
        "labels": [],
        "scheduled": False,
        "tags": [],
        "tenantId": TENANT,
        "timeZone": "UTC",
        "version": 1,
    }


def _backing_assets(stored: StoredPolicy, assets: Sequence[Asset | None]) -> list[Json]:
    """A tie's own id is far from any asset's, so that a client that mixes them up finds nothing."""
    return [
        {
            "id": 1_000_000 + 2 * stored.id + side,
            "ruleId": stored.id,
            "tableAssetId": asset.id if asset else None,
            "tableAssetUid": uid,
        }
        for side, (uid, asset) in enumerate(zip(stored.config.assets, assets, strict=True))
    ]


def _column_mappings(rule: Rule) -> list[Json]:
    return [
        {
            "name": column,
            "leftColumnName": column,
            "rightColumnName": column,
            "operation": "EQ",
            "useForJoining": column in rule.columns,
            "ignoreNullValues": False,
            "isArchived": False,
            "isJoinColumnUsedForMeasure": False,
            "isWarning": False,
            "labels": [],
            "mappingType": "MANUAL",
            "ruleVersion": 1,
            "weightage": 100,
        }
        for column in (*rule.columns, *rule.options.get("columns", ()))
    ]

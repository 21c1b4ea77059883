"""Stored policies as JSON. The defaults are the fields that the vendor's SDKs cannot do without."""

from collections.abc import Iterator, Sequence

from adoc_highlevel.policies.files.body import RECONCILIATION, Body, without, write_thresholds
from adoc_highlevel.policies.files.rules import Rule, Thresholds, wire_name
from adoc_sandbox.catalog.registry import TENANT, Registry
from adoc_sandbox.service import Json

from .store import StoredPolicy, Version

SCORING = {"policyScoreStrategy": "RULES", "treatZeroRowsAsSuccess": True}
_NOT_COMPOSITE = {"isCompositeRule": False, "continueExecutionOnFailure": False, "executionSequence": 1}
_POLICY_DEFAULTS: Json = {
    **SCORING,
    **_NOT_COMPOSITE,
    "description": "",
    "enabled": True,
    "thresholdLevel": write_thresholds(Thresholds()),
    "sparkSQLFilterType": "STATIC",
    "leftSparkSQLFilterType": "STATIC",
    "rightSparkSQLFilterType": "STATIC",
    "additionalPersistedColumns": [],
    "includeInQualityScore": True,
    "isProtectedResource": False,
    "labels": [],
    "scheduled": False,
    "tags": [],
    "timeZone": "UTC",
}
_ITEM_DEFAULTS: Json = {
    "resultThreshold": 100,
    "weightage": 100,
    "aggregateType": "RULE",
    "isArchived": False,
    "isDimension": False,
    "isWarning": False,
    "labels": [],
}
_MAPPING_DEFAULTS = {
    "operation": "EQ",
    "useForJoining": False,
    "ignoreNullValues": False,
    "isArchived": False,
    "isJoinColumnUsedForMeasure": False,
    "isWarning": False,
    "labels": [],
    "mappingType": "MANUAL",
    "weightage": 100,
}
_DIMENSIONS = {
    "not_null": "COMPLETENESS",
    "row_count": "COMPLETENESS",
    "unique": "UNIQUENESS",
    "sql": "ACCURACY",
    "freshness": "TIMELINESS",
    "same_count": "CONSISTENCY",
    "same_rows": "CONSISTENCY",
}


def as_stored(
    body: Body, policy_id: int, uids: Sequence[str], item_ids: Sequence[int], mapping_ids: Iterator[int]
) -> Body:
    """A request's body with what a server adds. As on a real one, mappings get new ids in each version."""
    defaults = _POLICY_DEFAULTS | ({"timeSecondsOffset": 0} if body.type == RECONCILIATION else {})
    rule: Json = defaults | _given(body.rule) | {"id": policy_id, "type": body.type, "tenantId": TENANT}
    for number, (side, uid) in enumerate(zip(body.sides, uids, strict=True)):
        # A tie's own id is far from any asset's, so that a client that mixes them up finds nothing.
        tie = {"id": 1_000_000 + 2 * policy_id + number, "ruleId": policy_id}
        rule[side.asset] = rule[side.asset] | tie | {"tableAssetUid": uid}
    stored = []
    for order, (given, item_id) in enumerate(zip(body.items, item_ids, strict=True), 1):
        fields: Json = {**_ITEM_DEFAULTS, "executionOrder": order, **_given(given), "id": item_id, "ruleId": policy_id}
        if "mappings" in fields:
            fields["mappings"] = [
                _MAPPING_DEFAULTS | {"name": each.get("leftColumnName", "")} | _given(each) | {"id": next(mapping_ids)}
                for each in fields["mappings"]
            ]
        stored.append(fields if body.type == RECONCILIATION else {"name": wire_name(fields)} | fields)
    return Body(body.type, rule, stored)


def _given(fields: Json) -> Json:
    return {key: value for key, value in fields.items() if value is not None}


def policy(stored: StoredPolicy, registry: Registry) -> Json:
    """A policy as the operations that serve every type give it."""
    rule, sides = _settings(stored, stored.version, registry), [side.asset for side in stored.version.body.sides]
    return without(rule, *sides) | {"backingAssets": [rule[key] for key in sides], "policyTransformUDFS": []}


def with_rules(stored: StoredPolicy, registry: Registry, version: Version | None = None) -> Json:
    """One version of a policy, by default the latest, with its rules."""
    version = version or stored.version
    body, rule = version.body, _settings(stored, version, registry)
    details: Json = {
        **{key: rule[key] for key in (*SCORING, *_NOT_COMPOSITE)},
        "ruleId": stored.id,
        "items": [_item(each, version) for each in body.items],
        "isSegmented": False,
        "segments": rule.get("segments", []),
        "version": version.number,
    }
    details |= {f"{side.asset}Id": rule[side.asset]["id"] for side in body.sides}
    if body.type != RECONCILIATION:
        return {"rule": rule, "details": details | {"transformUDFs": body.rule.get("transformUDFs", [])}}
    details |= {key: rule[key] for key in ("timeSecondsOffset", *(side.filter_type for side in body.sides))}
    mappings = [mapping | {"ruleVersion": version.number} for mapping in body.mappings]
    return {"rule": rule, "details": details | {"ruleVersion": version.number, "columnMappings": mappings}}


def item(version: Version, rule_id: int, rule: Rule) -> Json:
    """A rule as an execution shows it, which names its columns whatever its wire form."""
    fields = next(each for each in version.body.items if each["id"] == rule_id)
    described = {"name": rule.name, "columnName": ", ".join(rule.columns) or None, "dimension": dimension(rule)}
    return _item(fields | described, version)


def dimension(rule: Rule) -> str:
    """The aspect of quality that a rule measures."""
    return _DIMENSIONS.get(rule.kind, "VALIDITY")


def filter_type(stored: StoredPolicy) -> str:
    """Whether an execution's filter had variables."""
    return "DYNAMIC" if stored.config.variable_names else "STATIC"


def _item(fields: Json, version: Version) -> Json:
    shown = {"displayName": fields["name"]} if version.body.type == "DATA_CADENCE" else {}
    return without(fields, "mappings") | shown | {"ruleVersion": version.number, "version": version.number}


def _settings(stored: StoredPolicy, version: Version, registry: Registry) -> Json:
    rule = without(version.body.rule, "transformUDFs")
    for side, uid in zip(version.body.sides, version.uids, strict=True):
        asset = registry.asset(uid)  # a table may have left the catalog, or come back with another id
        rule[side.asset] = rule[side.asset] | {"tableAssetId": asset.id if asset else None}
    return rule | {
        "version": version.number,
        "archived": stored.archived,
        "archivalReason": stored.archival_reason,
        "createdAt": stored.created_at,
        "updatedAt": stored.updated_at,
    }

"""A policy in its wire form, in one shape for replies and requests and for both types that can be written."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from .rules import Thresholds
from .settings import Json

DATA_QUALITY, RECONCILIATION = "DATA_QUALITY", "RECONCILIATION"
#: The types of policy that can be written, by the words that a server has for them.
WRITABLE_TYPES = {"DATA_QUALITY": DATA_QUALITY, "RECONCILIATION": RECONCILIATION, "EQUALITY": RECONCILIATION}
#: What the server records about a policy. These are not sent back.
AUDIT_FIELDS = ("archived", "archivalReason", "createdAt", "createdBy", "updatedAt", "lastUpdatedBy", "version")
#: What the server makes for an item, a mapping or another part of a policy.
SERVER_MADE = frozenset(
    {*AUDIT_FIELDS, "id", "ruleId", "ruleVersion", "reconciliationRuleId", "tagId", "tenantId", "tableAssetUid"}
    | {"isArchived", "deletedAt", "baseAssetId", "backingAssetId", "associatedDQRecommendationId", "bulkPolicyDqRuleId"}
)
#: Settings that a reply may give under `details` alone, though a request has them under `rule`.
_ALSO_IN_DETAILS = (
    *("filter", "customSqlConfig", "jobSchedule", "segments", "subType", "engineType", "policyScoreStrategy"),
    *("treatZeroRowsAsSuccess", "continueExecutionOnFailure", "joinType", "delayInMinutes", "timeSecondsOffset"),
    *("leftFilter", "leftCustomSqlConfig", "leftSparkSQLFilterType", "leftSparkFilterSelectedColumns"),
    *("rightFilter", "rightCustomSqlConfig", "rightSparkSQLFilterType", "rightSparkFilterSelectedColumns"),
    *("leftSparkSQLDynamicFilterVariableMapping", "rightSparkSQLDynamicFilterVariableMapping", "rightEngineType"),
    "transformUDFs",
)
_COUNTS = ("ROW_COUNT_EQUALITY", "COUNT")
#: The upper bound that is sent for a `row_count` without one: the largest whole number that a double holds exactly.
NO_MAXIMUM = 2**53 - 1


class Side(NamedTuple):
    """The names of the fields that belong to a policy's table, or to one of a reconciliation's two."""

    asset: str
    filter: str
    filter_type: str
    variables: str
    selected_columns: str
    query: str


_ONLY_SIDE = Side(
    *("backingAsset", "filter", "sparkSQLFilterType", "sparkSQLDynamicFilterVariableMapping"),
    *("sparkFilterSelectedColumns", "customSqlConfig"),
)
_BOTH_SIDES = tuple(Side(*(side + key[0].upper() + key[1:] for key in _ONLY_SIDE)) for side in ("left", "right"))


def sides_of(policy_type: str) -> tuple[Side, ...]:
    """One side, or a reconciliation's left and right."""
    return _BOTH_SIDES if policy_type == RECONCILIATION else (_ONLY_SIDE,)


@dataclass(frozen=True)
class Body:
    """All that can be written of a policy, unknown fields included. Its dicts are never changed in place.

    Attributes:
        type: DATA_QUALITY or RECONCILIATION; in the sandbox also DATA_CADENCE.
        rule: The policy's settings, with its `transformUDFs`.
        items: Its rules. A reconciliation's column mappings are in the item that uses them, as `mappings`.
    """

    type: str
    rule: Json
    items: list[Json]

    @classmethod
    def from_reply(cls, reply: Json) -> "Body":
        """The body of a reply that has `rule` and `details`."""
        rule, details = dict(reply["rule"]), reply["details"]
        rule |= {
            key: details[key]
            for key in _ALSO_IN_DETAILS
            if rule.get(key) is None and details.get(key) not in (None, [])
        }
        return cls._of(WRITABLE_TYPES[rule["type"]], rule, details["items"], details.get("columnMappings"))

    @classmethod
    def from_request(cls, policy_type: str, request: Json) -> "Body":
        """The body of a request that creates or replaces a policy."""
        beside = {key: request[key] for key in ("transformUDFs", "engineType") if request.get(key)}
        return cls._of(policy_type, request["rule"] | beside, request["items"], request.get("mappings"))

    @classmethod
    def _of(cls, policy_type: str, rule: Json, items: list[Json], mappings: list[Json] | None) -> "Body":
        items = sorted(
            items, key=lambda item: math.inf if item.get("executionOrder") is None else item["executionOrder"]
        )
        if mappings and items:
            owner = min(items, key=lambda item: (is_archived(item), item.get("measurementType") in _COUNTS))
            items = [item | {"mappings": mappings} if item is owner else item for item in items]
        return cls(policy_type, {key: value for key, value in rule.items() if key not in AUDIT_FIELDS}, items)

    def to_request(self) -> Json:
        """The JSON that creates or replaces the policy."""
        rule = without(self.rule, "transformUDFs")
        request = {"rule": rule, "items": [without(item, "mappings") for item in self.items]}
        if self.type == RECONCILIATION:
            return request | {"mappings": self.mappings, "analyticsPipelineId": rule.get("analyticsPipelineId")}
        return request | {"transformUDFs": self.rule.get("transformUDFs") or [], "engineType": rule.get("engineType")}

    @property
    def sides(self) -> tuple[Side, ...]:
        """One side, or a reconciliation's left and right."""
        return sides_of(self.type)

    @property
    def asset_ids(self) -> list[int | None]:
        """The id of each side's table. A policy on a query may have none."""
        return [(self.rule.get(side.asset) or {}).get("tableAssetId") for side in self.sides]

    @property
    def mappings(self) -> list[Json]:
        """A reconciliation's column mappings."""
        return [mapping for item in self.items for mapping in item.get("mappings", ())]

    @property
    def live_items(self) -> list[Json]:
        """The items that are not archived."""
        return [item for item in self.items if not is_archived(item)]

    @property
    def runs_on_spark(self) -> bool:
        """False for a policy whose SQL goes to the warehouse, in the warehouse's own dialect."""
        return "JDBC_SQL" not in (self.rule.get("engineType"), self.rule.get("rightEngineType"))

    @property
    def schedule(self) -> Json | None:
        """The schedule as a file writes it, or None if it is off."""
        job = self.rule.get("jobSchedule") or {}
        cron = job.get("cronExpression") or self.rule.get("schedule")
        zone = job.get("timeZone") or self.rule.get("timeZone") or "UTC"
        return {"cron": cron, "time_zone": zone} if self.rule.get("scheduled") and cron else None


def is_archived(part: Json) -> bool:
    """Whether an item or a mapping is out of use."""
    return bool(part.get("isArchived"))


def without(fields: Mapping[str, Any], *keys: str) -> Json:
    """A copy that lacks these keys."""
    return {key: value for key, value in fields.items() if key not in keys}


def read_thresholds(threshold: Json | None) -> Thresholds | None:
    """The lowest scores that a wire threshold allows, in its new or its old form. None for any other sort."""
    threshold = threshold or {}
    limits = threshold.get("config") or threshold
    is_absolute = "ABSOLUTE" in str(threshold.get("type") or "ABSOLUTE").upper()
    if not is_absolute or limits.get("direction", "ABOVE") != "ABOVE" or limits.get("success") is None:
        return None
    success, warning = limits["success"], limits.get("warning")
    return Thresholds(plain_number(success), plain_number(success if warning is None else min(warning, success)))


def write_thresholds(thresholds: Thresholds) -> Json:
    """A wire threshold, with the scores in both of the places where servers have had them."""
    scores = {"success": thresholds.success, "warning": thresholds.warning}
    return {"type": "ABSOLUTE", "config": {"direction": "ABOVE", **scores}, **scores}


def item_thresholds(item: Json) -> Thresholds | None:
    """The lowest scores that an item allows. None if its threshold is of another sort."""
    success = plain_number(100 if item.get("resultThreshold") is None else item["resultThreshold"])
    if item.get("measurementType") == "SIZE_CHECK":  # its threshold holds the bounds, and it scores 0 or 100
        limits = (item.get("thresholdConfig") or {}).get("config") or {}
        only_warns = (limits.get("lowerWarning"), limits.get("upperWarning")) == (0, NO_MAXIMUM)
        return Thresholds(success, 0 if only_warns else success)
    return read_thresholds(item["thresholdConfig"]) if item.get("thresholdConfig") else Thresholds(success, success)


def row_count_bounds(item: Json) -> Json | None:
    """The `min` and `max` of a SIZE_CHECK item, if its threshold is a range."""
    limits = (item.get("thresholdConfig") or {}).get("config") or {}
    low, high = limits.get("lowerSuccess"), limits.get("upperSuccess")
    if limits.get("direction") != "RANGE" or low is None or high is None:
        return None
    if high == NO_MAXIMUM:
        return {"min": plain_number(low)}
    return ({"min": plain_number(low)} if low else {}) | {"max": plain_number(high)}


def marker_column(backing_asset: Json | None) -> str | None:
    """The id or date column that a table's incremental runs follow."""
    marker = (backing_asset or {}).get("marker") or {}
    return marker.get({"id": "idColumnName", "datetime": "dateColumnName"}.get(str(marker.get("type")), ""))


def plain_number(number: float) -> float:
    """100 for 100.0."""
    return int(number) if isinstance(number, float) and number.is_integer() else number

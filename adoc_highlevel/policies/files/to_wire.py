"""From a file's policy to the body that is sent. Only what the file states is changed."""

from collections.abc import Sequence
from dataclasses import replace

from . import items, settings
from .body import (
    RECONCILIATION,
    Body,
    Side,
    is_archived,
    marker_column,
    read_thresholds,
    sides_of,
    without,
    write_thresholds,
)
from .document import FilePolicy
from .errors import PolicyFileError
from .from_wire import default_name, marker_for
from .merging import merged
from .rules import Thresholds
from .settings import Json
from .tables import Table

_NOT_SPARK = (
    "the policy runs in the warehouse (engineType JDBC_SQL), which does not read Spark SQL; "
    "give the warehouse's SQL in the wire form"
)


def body_for(policy: FilePolicy, tables: Sequence[Table], present: Body | None = None) -> Body:
    """The policy as it should be: the present body with what the file states, or else a new one.

    The schedule is left as it is, since it has a call of its own: see `schedule_for`.
    """
    return body_and_items(policy, tables, present)[0]


def body_and_items(policy: FilePolicy, tables: Sequence[Table], present: Body | None) -> tuple[Body, list[Json]]:
    """The result of `body_for`, and the item for each of the policy's rules, in the file's order."""
    body = present or _blank(policy)
    body = replace(body, rule=merged(body.rule, policy.wire))
    rule = body.rule | _general_settings(policy, body.rule)
    for side, table in zip(body.sides, tables, strict=True):
        rule |= _asset(policy, side, table, body.rule) | _filter(policy, side, table, body)
    if policy.wire.get("transformUDFs") and rule["transformUDFs"] is policy.wire["transformUDFs"]:
        rule["transformUDFs"] = [udf | {"assetId": tables[0].id} for udf in rule["transformUDFs"]]
    wanted, matches = _items(policy, tables, body)
    return Body(body.type, rule, _in_order(wanted, matches, body)), wanted


def schedule_for(policy: FilePolicy, present: Body) -> Json | None:
    """The schedule that the policy should have, in the form of `Body.schedule`."""
    if "schedule" not in policy.stated:
        return present.schedule
    if policy.schedule is None:
        return None
    zone = policy.schedule.time_zone or (present.schedule or {}).get("time_zone") or present.rule.get("timeZone")
    return {"cron": policy.schedule.cron, "time_zone": zone or "UTC"}


def _blank(policy: FilePolicy) -> Body:
    """A new policy, set up to judge rows as `adoc check` does."""
    rule: Json = {
        "name": policy.name,
        "type": policy.type,
        "enabled": True,
        "scheduled": False,
        "timeZone": "UTC",
        "subType": "ASSET",
        "engineType": "SPARK",
        "includeInQualityScore": True,
        "treatZeroRowsAsSuccess": True,
        "thresholdLevel": write_thresholds(Thresholds()),
        "policyScoreStrategy": "RULES",
    }
    rule |= {side.filter_type: "STATIC" for side in sides_of(policy.type)}
    if policy.type == RECONCILIATION:
        rule |= {"type": "EQUALITY", "joinType": "FULL", "timeSecondsOffset": 30, "rightEngineType": "SPARK"}
    return Body(policy.type, rule, [])


def _general_settings(policy: FilePolicy, present: Json) -> Json:
    changes: Json = {}
    if "description" in policy.stated and (present.get("description") or "") != (policy.description or ""):
        changes["description"] = policy.description or ""
    if "enabled" in policy.stated and present.get("enabled", True) != policy.enabled:
        changes["enabled"] = policy.enabled
    strategy = "WEIGHTAGE" if policy.scoring == "weighted" else "RULES"
    if "scoring" in policy.stated and (present.get("policyScoreStrategy") or "RULES") != strategy:
        changes["policyScoreStrategy"] = strategy
    scores = read_thresholds(present.get("thresholdLevel"))
    wanted = items.updated_thresholds(scores, policy.thresholds, policy.stated)
    if wanted and wanted != scores:
        changes["thresholdLevel"] = merged(present.get("thresholdLevel"), write_thresholds(wanted))
    tags = {tag["name"]: tag for tag in present.get("tags") or ()}
    if "tags" in policy.stated and tags.keys() != set(policy.tags):
        changes["tags"] = [tags.get(name, {"name": name}) for name in policy.tags]
    labels = {(label["key"], label["value"]): label for label in present.get("labels") or ()}
    if "labels" in policy.stated and labels.keys() != policy.labels.items():
        changes["labels"] = [labels.get(pair, {"key": pair[0], "value": pair[1]}) for pair in policy.labels.items()]
    return changes


def _asset(policy: FilePolicy, side: Side, table: Table, present: Json) -> Json:
    asset = settings.mapping(present.get(side.asset) or {})
    if asset.get("tableAssetId") != table.id:
        asset = without(asset, "tableAssetUid") | {"tableAssetId": table.id}
        if asset.get("marker"):
            asset["marker"] = without(asset["marker"], "baseAssetId")
    if policy.incremental:
        with settings.at("incremental"):
            column = table.column(policy.incremental)
        if (marker_column(asset) or "").casefold() != column.name.casefold():
            asset = asset | {"marker": marker_for(column)}
    elif "incremental" in policy.stated and asset.get("marker"):
        asset = without(asset, "marker")
    return {side.asset: asset}


def _filter(policy: FilePolicy, side: Side, table: Table, present: Body) -> Json:
    old, new = present.rule.get(side.filter) or "", ""
    if policy.filter:
        from .translation import to_spark

        with settings.at("filter"):
            new = to_spark(policy.filter, table, policy.variables)
    if "filter" not in policy.stated or items.same_sql(old.strip(), new):
        return {}
    if new and not present.runs_on_spark:
        raise PolicyFileError(f"filter: {_NOT_SPARK}")
    return {side.filter: new, side.filter_type: "STATIC"}


def _items(policy: FilePolicy, tables: Sequence[Table], present: Body) -> tuple[list[Json], list[Json | None]]:
    """The item for each rule, and the present one that it was made from, if any."""
    is_comparison = present.type == RECONCILIATION
    checks = []
    for number, rule in enumerate(policy.rules, 1):
        with settings.at(f"rule {number}"):
            checks.append(items.check_of(rule, tables, policy.variables))
    if sum("mappings" in check for check in checks) > 1:
        raise PolicyFileError("a tenant's reconciliation has one list of columns; keep one same_rows in each policy")
    named = [
        check if rule.kind == "wire" or is_comparison else check | {"name": rule.name}
        for rule, check in zip(policy.rules, checks, strict=True)
    ]
    matches = items.match(named, present.live_items)

    wanted = []
    for number, (rule, check, old) in enumerate(zip(policy.rules, checks, matches, strict=True), 1):
        if old is None:
            item = items.new_item(rule, check, is_comparison=is_comparison)
        else:
            item = items.updated_item(old, rule, check, policy.stated | rule.stated, is_comparison=is_comparison)
            if "mappings" not in check and any("mappings" in other for other in checks):
                item = without(item, "mappings")
        if old is None or items.identity(item) != items.identity(old):
            with settings.at(f"rule {number}"):
                _check_new(item, rule.kind, tables, present)
            if old and old.get("name") == default_name(old) and rule.kind != "wire":
                item = item | {"name": rule.name}
        wanted.append(item)
    return wanted, matches


def _in_order(wanted: list[Json], matches: list[Json | None], present: Body) -> list[Json]:
    if all(matches) and len(matches) == len(present.live_items):  # the same rules keep their order
        updated = {id(old): item for old, item in zip(matches, wanted, strict=True)}
        return [updated.get(id(item), item) for item in present.items]
    in_order = [*wanted, *filter(is_archived, present.items)]
    return [item | {"executionOrder": order} for order, item in enumerate(in_order, 1)]


def _check_new(item: Json, kind: str, tables: Sequence[Table], present: Body) -> None:
    """Refuse a new or changed item that could not run."""
    if kind != "wire":
        if item.get("ruleExpression") and not present.runs_on_spark:
            raise PolicyFileError(_NOT_SPARK)
        return
    if present.rule.get("transformUDFs") or any(present.rule.get(side.query) for side in present.sides):
        return  # its columns come from a function or a query
    named = [(tables[0], item.get("columnName"))]
    for mapping in item.get("mappings", ()):
        named += [(tables[0], mapping["leftColumnName"]), (tables[-1], mapping["rightColumnName"])]
    for table, name in named:
        if name and name not in (table.columns or ()):
            outer = str(name).partition(".")[0]
            if (spelt := table.column(outer).name).casefold() != outer.casefold():
                raise PolicyFileError(f"in the wire form, write the column {outer!r} as the table has it: {spelt!r}")

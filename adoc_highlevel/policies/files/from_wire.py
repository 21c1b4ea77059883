"""From a body to the policy as a file writes it. What no short form says exactly stays in its wire form."""

from collections.abc import Sequence

from . import conditions, items
from .body import (
    RECONCILIATION,
    Body,
    is_archived,
    item_thresholds,
    marker_column,
    plain_number,
    read_thresholds,
    row_count_bounds,
    sides_of,
    without,
)
from .errors import PolicyFileError
from .merging import portable
from .rules import DEFAULT_WEIGHT, Thresholds, parse_rule
from .settings import Json
from .tables import Column, Kind, Table

_SIDES = (*sides_of(""), *sides_of(RECONCILIATION))
#: Under a policy's `wire`, the settings that change which rows are checked or how they are judged.
VERDICT_SETTINGS = frozenset(
    {"thresholdLevel", "policyScoreStrategy", "joinType", "segments", "transformUDFs"}
    | {key for side in _SIDES for key in (side.filter, side.query)}
)


def policy_entry(body: Body, tables: Sequence[Table]) -> Json:
    """A policy's entry in a file. Where the tables' columns are known, its short forms are right for them."""
    entry = settings_entry(body, tables)
    inherited = Thresholds().updated(entry)
    return entry | {"rules": [rule_entry(item, body, tables, inherited) for item in body.live_items]}


def settings_entry(body: Body, tables: Sequence[Table]) -> Json:
    """A policy's entry without its rules."""
    rule, wire = body.rule, _wire_settings(body)
    entry: Json = dict(zip(("asset", "compare_to"), (table.uid for table in tables), strict=False))
    if (rule.get("description") or "").strip():
        entry["description"] = rule["description"]
    entry["enabled"] = rule.get("enabled", True)

    scores = _score_keys(read_thresholds(rule.get("thresholdLevel")), Thresholds())
    if scores is not None:
        entry |= {"success": 100} | scores
    elif rule.get("thresholdLevel"):
        wire["thresholdLevel"] = rule["thresholdLevel"]
    strategy = rule.get("policyScoreStrategy") or "RULES"
    if strategy == "WEIGHTAGE" and any(item.get("weightage") != 0 for item in body.live_items):
        entry["scoring"] = "weighted"
    elif strategy != "RULES":
        wire["policyScoreStrategy"] = strategy

    if column := _incremental(body, tables):
        entry["incremental"] = column
    else:
        markers = {side.asset: (rule.get(side.asset) or {}).get("marker") for side in body.sides}
        wire |= {asset: wire.get(asset, {}) | {"marker": marker} for asset, marker in markers.items() if marker}
    if any((rule.get(side.filter) or "").strip() for side in body.sides):
        if condition := _filter(body, tables):
            entry["filter"] = condition
        else:
            keys = [key for side in body.sides for key in without(side._asdict(), "asset", "query").values()]
            wire |= {key: rule[key] for key in keys if rule.get(key)}

    labels = {label["key"]: label["value"] for label in rule.get("labels") or ()}
    has_plain_labels = len(labels) == len(rule.get("labels") or ()) and all(map(str.strip, [*labels, *labels.values()]))
    optional = {
        "schedule": body.schedule,
        "tags": sorted({tag["name"] for tag in rule.get("tags") or ()}),
        "labels": dict(sorted(labels.items())) if has_plain_labels else None,
        "wire": for_a_file(wire),
    }
    return entry | {key: value for key, value in optional.items() if value}


def rule_entry(item: Json, body: Body, tables: Sequence[Table], inherited: Thresholds) -> Json | str:
    """An item's entry in a file's `rules`, under a policy whose thresholds are `inherited`."""
    entry = _short_form(item)
    scores = {} if items.has_thresholds(item, inherited) else _score_keys(item_thresholds(item), inherited)
    is_plain = not extra_settings(item) and (body.runs_on_spark or not item.get("ruleExpression"))
    if entry is None or scores is None or not is_plain or not _is_right_for(entry, item, tables):
        live = {"mappings": [each for each in item["mappings"] if not is_archived(each)]} if "mappings" in item else {}
        return {"wire": for_a_file(item | live)}
    if body.type != RECONCILIATION:
        if (item.get("name") or "").strip() and item["name"] != parse_rule(entry).name:
            entry["name"] = item["name"]
        if item.get("weightage") not in (None, DEFAULT_WEIGHT) and item["weightage"] >= 0:
            entry["weight"] = plain_number(item["weightage"])
    entry |= scores
    return "same_count" if entry == {"same_count": {}} else entry


def default_name(item: Json) -> str | None:
    """The name that an item gets from a rule that has none."""
    entry = _short_form(item)
    return parse_rule(entry).name if entry else None


def extra_settings(item: Json) -> list[str]:
    """The names of an item's settings that change its verdict, and that no short form has."""
    found = [f"value.{key}" for key, value in (item.get("value") or {}).items() if value]
    found += ["isWarning"] if item.get("isWarning") else []
    if item.get("measurementType") == "SIZE_CHECK":
        limits, scores = (item.get("thresholdConfig") or {}).get("config") or {}, item_thresholds(item)
        for edge in ("lower", "upper") if scores and scores.warning else ():
            if limits.get(f"{edge}Warning") not in (None, limits.get(f"{edge}Success")):
                found.append(f"{edge}Warning")
    for mapping in item.get("mappings", ()) if item.get("measurementType") == "EQUALITY" else ():
        flags = ("ignoreNullValues", "isWarning", "lowerBound", "upperBound")
        found += [f"{flag} of {mapping.get('leftColumnName')}" for flag in flags if mapping.get(flag)]
    return found


def marker_for(column: Column) -> Json:
    """The marker that makes incremental runs follow a column."""
    if column.kind is not Kind.TIME:
        return {"type": "id", "idColumnName": column.name}
    daily = {"format": "yyyy-MM-dd", "timeZoneId": "UTC", "offset": 0, "roundEndDate": False, "timeFrequency": "DAILY"}
    return {"type": "datetime", "dateColumnName": column.name, **daily}


def for_a_file(fields: Json) -> Json:
    """Wire fields in a stable order, without ids, what else the server makes, and those that are empty."""
    return {key: value for key, value in portable(fields).items() if value not in ("", [], {})}


def _short_form(item: Json) -> Json | None:
    kind, column = item.get("measurementType"), item.get("columnName")
    entry: Json | None = None
    if kind in ("MISSING_VALUES", "DISTINCTNESS_CHECK") and column:
        entry = {"not_null" if kind == "MISSING_VALUES" else "unique": column}
    elif kind == "SIZE_CHECK" and (bounds := row_count_bounds(item)):
        entry = {"row_count": bounds}
    elif kind == "ROW_COUNT_EQUALITY":
        entry = {"same_count": {}}
    elif kind == "EQUALITY":
        entry = _same_rows([mapping for mapping in item.get("mappings", ()) if not is_archived(mapping)])
    elif kind == "CUSTOM" and (sql := item.get("ruleExpression")):
        entry = conditions.recognise(sql) or _sql_rule(sql)
    try:
        return entry if entry and parse_rule(entry) else None
    except PolicyFileError:
        return None


def _sql_rule(sql: str) -> Json | None:
    from .translation import from_spark

    condition = from_spark(sql)
    return {"sql": condition} if condition else None


def _same_rows(mappings: list[Json]) -> Json | None:
    if any(mapping.get("operation") != "EQ" for mapping in mappings):
        return None
    key = [mapping.get("leftColumnName") for mapping in mappings if mapping.get("useForJoining")]
    compared = [mapping.get("leftColumnName") for mapping in mappings if not mapping.get("useForJoining")]
    return {"same_rows": {"key": key[0] if len(key) == 1 else key, "columns": compared or key}}


def _is_right_for(entry: Json, item: Json, tables: Sequence[Table]) -> bool:
    """Whether the short form would be sent as this very item. Its SQL depends on the columns' types, if known."""
    if tables[0].columns is None and item.get("measurementType") == "CUSTOM":
        return len(tables) == 1
    rule = parse_rule(entry)
    if (len(tables) == 2) != (rule.kind in ("same_count", "same_rows")):
        return False
    try:
        return items.same_check(item, items.check_of(rule, tables, {}))
    except PolicyFileError:
        return False


def _score_keys(scores: Thresholds | None, inherited: Thresholds) -> Json | None:
    """The fewest of `success` and `warning` that turn the inherited scores into these. None if a file cannot."""
    if scores is None:
        return None
    success, warning = {"success": scores.success}, {"warning": scores.warning}
    for keys in ({}, success, warning, success | warning):
        try:
            if inherited.updated(keys) == scores:
                return keys
        except PolicyFileError:
            continue
    return None


def _wire_settings(body: Body) -> Json:
    """The settings that decide a verdict and have no short form at all."""
    rule = body.rule
    wire = {
        key: rule[key] for key in ("segments", "transformUDFs", *(side.query for side in body.sides)) if rule.get(key)
    }
    if rule.get("subType") == "SQL":
        wire["subType"] = "SQL"
    if not body.runs_on_spark:
        wire |= {key: rule.get(key) for key in ("engineType", "rightEngineType")}
    compares_rows = any(item.get("measurementType") != "ROW_COUNT_EQUALITY" for item in body.live_items)
    if body.type == RECONCILIATION and compares_rows and rule.get("joinType") not in (None, "FULL"):
        wire["joinType"] = rule["joinType"]
    for side in body.sides:
        asset = rule.get(side.asset) or {}
        if asset.get("customQuery"):
            wire[side.asset] = {key: asset.get(key) for key in ("customQuery", "tableAlias")}
    return wire


def _incremental(body: Body, tables: Sequence[Table]) -> str | None:
    """The column, if each side's marker is the one that `incremental` makes."""
    name = marker_column(body.rule.get(body.sides[0].asset))
    if not name:
        return None
    for side, table in zip(body.sides, tables, strict=True):
        marker = (body.rule.get(side.asset) or {}).get("marker") or {}
        try:
            column = table.column(name)
        except PolicyFileError:
            return None
        kinds = [column.kind] if table.columns is not None else [Kind.UNKNOWN, Kind.TIME]
        if for_a_file(marker) not in [marker_for(Column(column.name, kind)) for kind in kinds]:
            return None
    return name


def _filter(body: Body, tables: Sequence[Table]) -> str | None:
    """The DuckDB condition, if each side's filter is its translation."""
    from .translation import from_spark, to_spark

    if not body.runs_on_spark or any(body.rule.get(side.filter_type) == "DYNAMIC" for side in body.sides):
        return None
    filters = [body.rule.get(side.filter) or "" for side in body.sides]
    condition = from_spark(filters[0]) or ""
    try:
        sent = [to_spark(condition, table) for table in tables]
    except PolicyFileError:
        return None
    return condition if all(map(items.same_sql, filters, sent)) else None


def unsupported_settings(wire: Json) -> list[str]:
    """The keys under a policy's `wire` that only a tenant can honour, since they change the verdict."""
    has_query = [side.asset for side in _SIDES if "customQuery" in (wire.get(side.asset) or ())]
    return sorted(key for key in wire if (key in VERDICT_SETTINGS and wire[key]) or key in has_query)

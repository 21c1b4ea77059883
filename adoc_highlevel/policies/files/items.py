"""A file's rules as wire items, and which of a policy's present items each rule stands for."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Mapping, Sequence

from . import conditions
from .body import NO_MAXIMUM, is_archived, item_thresholds, row_count_bounds, without, write_thresholds
from .errors import PolicyFileError
from .merging import merged
from .rules import DEFAULT_WEIGHT, Rule, Thresholds
from .settings import Json
from .tables import Table

_NEW_ITEM = {"columnName": "", "weightage": DEFAULT_WEIGHT, "isWarning": False, "labels": []}
_NEW_MAPPING = {
    "operation": "EQ",
    "useForJoining": False,
    "isJoinColumnUsedForMeasure": False,
    "ignoreNullValues": False,
    "isWarning": False,
    "weightage": DEFAULT_WEIGHT,
    "mappingType": "MANUAL",
    "labels": [],
}


def check_of(rule: Rule, tables: Sequence[Table], variables: Mapping[str, object]) -> Json:
    """The fields of an item that say what the rule checks, without its name, weight and thresholds."""
    if rule.kind == "wire":
        return dict(rule.options)
    if rule.kind == "same_count":
        return {"measurementType": "ROW_COUNT_EQUALITY"}
    if rule.kind == "same_rows":
        return {"measurementType": "EQUALITY", "mappings": _mappings(rule, *tables)}
    if rule.kind == "row_count":
        most = min(rule.options.get("max", NO_MAXIMUM), NO_MAXIMUM)
        bounds = {"lowerSuccess": rule.options.get("min", 0), "upperSuccess": most}
        threshold = {"type": "ABSOLUTE", "config": {"direction": "RANGE", **bounds}}
        return {"measurementType": "SIZE_CHECK", "thresholdConfig": threshold}
    if rule.kind == "sql":
        from .translation import never_null, to_spark

        condition = never_null(to_spark(rule.options["condition"], tables[0], variables))
        return {"measurementType": "CUSTOM", "columnName": "", "ruleExpression": condition}
    if rule.kind == "freshness":
        raise PolicyFileError("no way to write a freshness rule is published")
    columns = [tables[0].column(name) for name in rule.columns]
    if rule.kind == "unique" and len(columns) > 1:
        raise PolicyFileError(
            "no way to send a key of several columns is published; make the rule in ADOC, and pull it in its wire form"
        )
    if rule.kind in ("not_null", "unique") and len(columns) == 1:
        measurement = "MISSING_VALUES" if rule.kind == "not_null" else "DISTINCTNESS_CHECK"
        return {"measurementType": measurement, "columnName": columns[0].name}
    column_name = columns[0].name if len(columns) == 1 else ""
    condition = conditions.condition_of(rule, columns)
    return {"measurementType": "CUSTOM", "columnName": column_name, "ruleExpression": condition}


def _mappings(rule: Rule, left: Table, right: Table) -> list[Json]:
    key = [left.column(name).name for name in rule.columns]
    compared = [left.column(name).name for name in rule.options["columns"]] or list(left.columns or ())
    names = dict.fromkeys([*key, *compared])
    mappings: list[Json] = [
        {"leftColumnName": name, "rightColumnName": right.column(name).name, "operation": "EQ"}
        | {"useForJoining": name in key}
        for name in names
    ]
    if len(names) == len(set(key)):  # nothing but the key is left to compare
        return [mapping | {"isJoinColumnUsedForMeasure": True} for mapping in mappings]
    return mappings


def identity(item: Json, read_sql: Callable[[str], Hashable] = str) -> Hashable:
    """What two items have in common if they check the same thing."""
    kind = item.get("measurementType")
    if kind == "CUSTOM":
        return kind, read_sql(item.get("ruleExpression") or "")
    if kind == "SIZE_CHECK":
        return kind, tuple((row_count_bounds(item) or {}).items())
    if kind == "EQUALITY":
        live = [mapping for mapping in item.get("mappings", ()) if not is_archived(mapping)]
        return kind, frozenset((*_pair(each), each.get("operation"), bool(each.get("useForJoining"))) for each in live)
    return kind, (item.get("columnName") or "").casefold(), item.get("ruleExpression") or ""


def same_sql(first: str, second: str) -> bool:
    """Whether two Spark conditions are the same, but for how they are laid out."""
    return first == second or _outline(first) == _outline(second)


def same_check(first: Json, second: Json) -> bool:
    """Whether two items check the same thing."""
    return identity(first) == identity(second) or identity(first, _outline) == identity(second, _outline)


def _outline(sql: str) -> Hashable:
    from .translation import outline  # sqlglot is slow to load, and equal text does not need it

    return outline(sql)


def _pair(mapping: Json) -> tuple[str, str]:
    """Mappings get new ids in each version, so they are known by their columns."""
    return str(mapping.get("leftColumnName")).casefold(), str(mapping.get("rightColumnName")).casefold()


def match(wanted: Sequence[Json], present: Sequence[Json]) -> list[Json | None]:
    """For each wanted item, the present one whose id and other settings it takes over, if there is one.

    The surest likeness goes first: the same check, then the same name, then the same sort of check on the same column.
    """
    if len(wanted) == len(present) and all(map(_is_alike, wanted, present)):
        return list(present)

    def by_name(item: Json) -> Hashable:
        return (item.get("measurementType"), item["name"]) if item.get("name") else None

    def by_column(item: Json) -> Hashable:
        kind, column = item.get("measurementType"), (item.get("columnName") or "").casefold()
        if kind != "CUSTOM":
            return kind, column
        entry = conditions.recognise(item.get("ruleExpression") or "")
        return (*entry, column) if entry and column else None

    likenesses: list[Callable[[Json], Hashable]] = [
        lambda item: (identity(item), item.get("name"), repr(item.get("value") or None)),
        lambda item: (identity(item), item.get("name")),
        identity,
        lambda item: identity(item, _outline),
        by_name,
        by_column,
    ]
    found: list[Json | None] = [None] * len(wanted)
    free = dict(enumerate(present))
    for likeness in likenesses:
        if not free or all(found):
            break
        candidates: defaultdict[Hashable, deque[int]] = defaultdict(deque)
        for index, item in free.items():
            candidates[likeness(item)].append(index)
        for place, item in enumerate(wanted):
            if found[place] is None and (key := likeness(item)) is not None and candidates[key]:
                found[place] = free.pop(candidates[key].popleft())
    return found


def _is_alike(wanted: Json, present: Json) -> bool:
    has_other_name = (present.get("name") or "").strip() and wanted.get("name") not in (None, present["name"])
    has_other_value = wanted.get("value") not in (None, present.get("value"))
    return not has_other_name and not has_other_value and same_check(wanted, present)


def new_item(rule: Rule, check: Json, *, is_comparison: bool) -> Json:
    """The item for a rule that the policy does not have yet."""
    if is_comparison:
        item = dict(check)
    else:
        value = {"value": {"addEmptyCheck": False}} if rule.kind != "wire" and _is_null_check(check) else {}
        item = _NEW_ITEM | value | check
    if "mappings" in check:
        item["mappings"] = _updated_mappings([], check["mappings"])
    if rule.kind == "wire":
        return item
    described = {} if is_comparison else {"name": rule.name, "weightage": rule.weight}
    return _with_thresholds(item | described, rule.thresholds, is_comparison=is_comparison)


def _is_null_check(item: Json) -> bool:
    return bool(item["measurementType"] == "MISSING_VALUES")


def updated_item(item: Json, rule: Rule, check: Json, stated: frozenset[str], *, is_comparison: bool) -> Json:
    """A present item, with what the file states of its rule. `stated` holds the rule's keys and the policy's."""
    if rule.kind == "wire":
        updated: Json = merged(item, without(check, "mappings"))
        if "mappings" in check:
            updated = updated | {"mappings": _updated_mappings(item.get("mappings", []), check["mappings"])}
        return updated
    updated, present = dict(item), item_thresholds(item)
    if not same_check(item, check):
        updated |= check
        if "mappings" in check:
            updated["mappings"] = _updated_mappings(item.get("mappings", []), check["mappings"])
        if "thresholdConfig" in check:
            updated = _with_thresholds(updated, present or rule.thresholds, is_comparison=False)
    if not is_comparison:
        updated |= {"name": rule.name} if "name" in rule.stated else {}
        updated |= {"weightage": rule.weight} if "weight" in rule.stated else {}
    thresholds = updated_thresholds(present, rule.thresholds, stated)
    if thresholds and not has_thresholds(updated, thresholds):
        return _with_thresholds(updated, thresholds, is_comparison=is_comparison)
    return updated


def has_thresholds(item: Json, thresholds: Thresholds) -> bool:
    """Whether an item gives the verdicts that these thresholds would."""
    if item.get("measurementType") == "SIZE_CHECK" and thresholds.warning:  # it scores 0 or 100, and nothing between
        thresholds = Thresholds(thresholds.success, thresholds.success)
    return item_thresholds(item) == thresholds


def updated_thresholds(present: Thresholds | None, wanted: Thresholds, stated: frozenset[str]) -> Thresholds | None:
    """The present scores, with those that the file states. A `warning` that equalled `success` moves with it."""
    if not stated & {"success", "warning"}:
        return present
    present = present or wanted
    success = wanted.success if "success" in stated else present.success
    if "warning" in stated:
        return Thresholds(success, min(wanted.warning, success))
    return Thresholds(success, min(present.warning, success) if present.warning < present.success else success)


def _with_thresholds(item: Json, thresholds: Thresholds, *, is_comparison: bool) -> Json:
    if item["measurementType"] == "SIZE_CHECK":
        limits = without(item["thresholdConfig"]["config"], "lowerWarning", "upperWarning")
        if thresholds.warning == 0:  # it scores 0 when it fails, which is then only a warning
            limits |= {"lowerWarning": 0, "upperWarning": NO_MAXIMUM}
        threshold = item["thresholdConfig"] | {"config": limits}
    else:
        threshold = merged(item.get("thresholdConfig"), write_thresholds(thresholds))
    return item | {"thresholdConfig": threshold} | ({} if is_comparison else {"resultThreshold": thresholds.success})


def _updated_mappings(present: list[Json], wanted: list[Json]) -> list[Json]:
    wanted_by_pair = {_pair(mapping): mapping for mapping in wanted}
    mappings = []
    for mapping in present:
        if is_archived(mapping):
            mappings.append(mapping)
        elif stated := wanted_by_pair.pop(_pair(mapping), None):
            mappings.append(merged(mapping, without(stated, "leftColumnName", "rightColumnName")))
    return mappings + [_NEW_MAPPING | mapping for mapping in wanted_by_pair.values()]

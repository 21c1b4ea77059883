"""Decides each pulled policy's entry, keeping whatever the file already says rightly."""

from collections.abc import Sequence
from typing import Any

from . import from_wire, items
from .body import Body, without
from .document import FilePolicy, parse_policy
from .errors import PolicyFileError
from .merging import merged, stated_part
from .rules import Rule, Thresholds, parse_rule
from .settings import Json
from .tables import Table
from .to_wire import body_for, schedule_for
from .variables import variables_in

#: Keys that a tenant knows nothing of.
_LOCAL_KEYS = ("variables", "min_duration")
_DEFAULTS = {"enabled": True, "success": 100, "scoring": "worst_rule", "tags": [], "labels": {}}


def pulled_entry(name: str, body: Body, tables: Sequence[Table], uids: Sequence[str], old: Json | None) -> Json:
    """A policy's entry, for which a plan shows nothing. `uids` are the tables' names in the file."""
    fresh = from_wire.policy_entry(body, tables) | dict(zip(("asset", "compare_to"), uids, strict=False))
    if old is not None:
        entry = _keeping(old, parse_policy(name, old), fresh, body, tables)
        if _is_as_on_tenant(name, entry, body, tables):
            return entry
        fresh |= {key: old[key] for key in ("min_duration",) if key in old}
    policy = parse_policy(name, fresh)
    if body_for(policy, tables, body) != body:
        raise PolicyFileError("it has settings that a file cannot hold")
    return fresh


def _is_as_on_tenant(name: str, entry: Json, body: Body, tables: Sequence[Table]) -> bool:
    try:
        policy = parse_policy(name, entry)
        is_same = policy.type == body.type and body_for(policy, tables, body) == body
        return is_same and schedule_for(policy, body) == body.schedule
    except PolicyFileError:
        return False


def _keeping(old: Json, policy: FilePolicy, fresh: Json, body: Body, tables: Sequence[Table]) -> Json:
    """The fresh entry, with the old spelling of each key and rule that still means the same."""
    entry = {}
    for key in without({**old, **fresh}, "rules"):
        if key not in old:
            if fresh[key] != _DEFAULTS.get(key):
                entry[key] = fresh[key]
        elif key in _LOCAL_KEYS or _still_holds(key, old, policy, fresh, body, tables):
            entry[key] = old[key]
        elif key == "wire":
            entry[key] = stated_part(body.rule, old[key]) | fresh.get(key, {})
        elif key in fresh or key in _DEFAULTS:
            entry[key] = fresh.get(key, _DEFAULTS.get(key))
    entry["rules"] = _rules(old["rules"], policy, entry, fresh["rules"], body, tables)
    if entry.get("variables"):
        conditions = [rule["sql"] for rule in entry["rules"] if isinstance(rule, dict) and "sql" in rule]
        used = {name for sql in [entry.get("filter") or "", *conditions] for name in variables_in(sql)}
        entry["variables"] = {name: value for name, value in entry["variables"].items() if name in used}
    return entry


def _still_holds(key: str, old: Json, policy: FilePolicy, fresh: Json, body: Body, tables: Sequence[Table]) -> bool:
    if key in ("asset", "compare_to"):
        return bool(old[key].casefold() == fresh.get(key, "").casefold())
    if key in ("success", "warning"):
        return "success" in fresh and bool(old[key] == fresh.get(key, fresh["success"]))
    if key == "wire":
        return bool(merged(body.rule, old[key]) == body.rule and fresh.get(key, {}).keys() <= old[key].keys())
    trial = fresh | {key: old[key]}
    if key == "filter" and old[key]:
        trial["variables"] = {name: policy.variables.get(name) for name in variables_in(old[key])}
    return _is_as_on_tenant(policy.name, trial, body, tables)


def _rules(
    old: list[Any], policy: FilePolicy, entry: Json, fresh: list[Any], body: Body, tables: Sequence[Table]
) -> list[Any]:
    """The file's rules in the file's order, and then the tenant's others."""
    inherited = Thresholds().updated(entry)
    pulled = {id(item): rule for item, rule in zip(body.live_items, fresh, strict=True)}
    checks = [_check(rule, policy, tables) for rule in policy.rules]
    rules = []
    for written, rule, check, item in zip(old, policy.rules, checks, items.match(checks, body.live_items), strict=True):
        if item is not None:
            new = pulled.pop(id(item))
            is_kept = _is_same_rule(written, rule, check, item, inherited, is_comparison=len(tables) == 2)
            rules.append(written if is_kept else new)
    return [*rules, *pulled.values()]


def _check(rule: Rule, policy: FilePolicy, tables: Sequence[Table]) -> Json:
    try:
        check = items.check_of(rule, tables, policy.variables)
    except (PolicyFileError, TypeError):
        return {}
    return check if rule.kind == "wire" else check | {"name": rule.name}


def _is_same_rule(
    written: Any, rule: Rule, check: Json, item: Json, inherited: Thresholds, *, is_comparison: bool
) -> bool:
    """Whether the file's spelling of a rule says all that decides the item's verdict."""
    try:
        rule = parse_rule(written, inherited)
    except PolicyFileError:
        return False
    stated = frozenset({"success", "warning"})
    check = check if rule.kind == "wire" else without(check, "name")
    if items.updated_item(item, rule, check, stated, is_comparison=is_comparison) != item:
        return False
    has_its_weight = is_comparison or item.get("weightage", rule.weight) == rule.weight
    return rule.kind == "wire" or (has_its_weight and not from_wire.extra_settings(item))

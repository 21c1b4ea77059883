"""Compares a file's policy with the tenant's, and says the difference in the file's terms."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from . import from_wire, items
from .body import Body, item_thresholds, read_thresholds, without
from .document import FilePolicy
from .errors import PolicyFileError
from .merging import portable, stated_part
from .plan import Action, FieldChange, PlannedPolicy
from .records import Target, TenantPolicy
from .rules import Thresholds, parse_rule
from .settings import Json
from .tables import Table
from .to_wire import body_and_items, schedule_for


def compare(
    policy: FilePolicy, tables: Sequence[Table], present: TenantPolicy | None, present_tables: Sequence[Table]
) -> PlannedPolicy:
    """What it takes for the tenant's policy, if it has one, to be as the file states."""
    before = _body_of(present, policy) if present else None
    after, own_items = body_and_items(policy, tables, before)
    schedule = schedule_for(policy, after)
    notes = list(_notes(policy, after, own_items, tables)) if before else []
    if present and after == before and schedule == after.schedule and not present.archived:
        return PlannedPolicy(policy.name, "unchanged", notes=notes)
    if present and present.is_composite:
        raise PolicyFileError("the tenant's policy is part of a composite one, which cannot be changed from a file")
    fields = [*_setting_changes(policy, before, present_tables, after, tables)]
    if schedule != after.schedule:
        fields.append(FieldChange("schedule", after.schedule, schedule))
    fields += _rule_changes(before, present_tables, after, tables)
    action: Action = "create" if present is None else "restore" if present.archived else "update"
    return PlannedPolicy(policy.name, action, fields, notes, Target(present, policy, tables, after))


def _body_of(present: TenantPolicy, policy: FilePolicy) -> Body:
    if present.name != policy.name:
        raise PolicyFileError(f"the tenant takes this name for its policy {present.name!r}; spell it that way")
    if present.body is None or present.body.type != policy.type:
        raise PolicyFileError(f"the tenant has a {present.type} policy of this name, and a type cannot be changed")
    return present.body


def _setting_changes(
    policy: FilePolicy, before: Body | None, old_tables: Sequence[Table], after: Body, tables: Sequence[Table]
) -> Iterator[FieldChange]:
    def settings_of(body: Body, of_tables: Sequence[Table]) -> Json:
        entry = from_wire.settings_entry(body, of_tables)
        entry.setdefault("scoring", "worst_rule")
        if body.rule.get("labels") and "labels" not in entry:
            entry["labels"] = portable(body.rule["labels"])
        wire = entry.get("wire", {}) | stated_part(body.rule, policy.wire)
        return without(entry, "schedule") | {"wire": wire}

    old, new = settings_of(before, old_tables) if before else {}, settings_of(after, tables)
    if before is None:
        new = {key: value for key, value in new.items() if key in policy.stated}
    for change in _changes("", {"wire": {}} | old, {"wire": {}} | new):
        sql = after.rule.get(after.sides[0].filter) if change.field == "filter" else None
        yield FieldChange(change.field, change.before, change.after, sql or None)


def _rule_changes(
    before: Body | None, old_tables: Sequence[Table], after: Body, tables: Sequence[Table]
) -> Iterator[FieldChange]:
    inherited = read_thresholds(after.rule.get("thresholdLevel")) or Thresholds()

    def described(item: Json, body: Body, of_tables: Sequence[Table]) -> tuple[str, Json]:
        entry = from_wire.rule_entry(item, body, of_tables, inherited)
        return f"rule {parse_rule(entry).name}", {entry: {}} if isinstance(entry, str) else entry

    old_items = before.live_items if before else []
    by_id = {item["id"]: item for item in old_items if item.get("id") is not None}
    kept = set()
    for item, alike in zip(after.live_items, items.match(after.live_items, old_items), strict=True):
        old = by_id.get(item.get("id")) if by_id else alike
        kept.add(id(old))
        if old is not None and without(old, "executionOrder") == without(item, "executionOrder"):
            continue
        name, entry = described(item, after, tables)
        is_new_sql = "wire" not in entry and item.get("ruleExpression") != (old or {}).get("ruleExpression")
        sql = item.get("ruleExpression") if is_new_sql else None
        if old is None or before is None:
            yield FieldChange(name, None, entry, sql)
            continue
        old_entry = described(old, before, old_tables)[1]
        changes = list(_changes(f"{name}: ", _with_scores(old_entry, old), _with_scores(entry, item)))
        for change in changes or _changes(f"{name}: wire.", from_wire.for_a_file(old), from_wire.for_a_file(item)):
            yield FieldChange(change.field, change.before, change.after, sql)
            sql = None
    for item in old_items:
        if before and id(item) not in kept:
            yield FieldChange(*described(item, before, old_tables))


def _with_scores(entry: Json, item: Json) -> Json:
    """An entry that also shows the scores which it inherits."""
    scores = item_thresholds(item)
    if "wire" in entry or scores is None:
        return entry
    return entry | {"success": scores.success, "warning": scores.warning if scores.warning < scores.success else None}


def _changes(prefix: str, old: Json, new: Json) -> Iterator[FieldChange]:
    for key in {**new, **old}:
        before, after = old.get(key), new.get(key)
        if isinstance(before, dict) and isinstance(after, dict):
            yield from _changes(f"{prefix}{key}.", before, after)
        elif before != after:
            yield FieldChange(prefix + key, before, after)


def _notes(policy: FilePolicy, body: Body, own_items: list[Json], tables: Sequence[Table]) -> Iterator[str]:
    """The tenant's settings that stay, since the file does not state them, and that `adoc check` knows nothing of."""
    stated_filters = [side.filter for side in body.sides if "filter" in policy.stated]
    entry = from_wire.settings_entry(replace(body, rule=without(body.rule, *stated_filters)), tables)
    kept = [f"{key}: {entry[key]}" for key in ("filter", "scoring") if key in entry and key not in policy.stated]
    kept += from_wire.unsupported_settings(without(entry.get("wire", {}), *policy.wire))
    if not entry["enabled"] and "enabled" not in policy.stated:
        kept.append("enabled: false")
    scores = read_thresholds(body.rule.get("thresholdLevel"))
    if scores and scores != policy.thresholds and "thresholdLevel" not in policy.wire:
        kept.append(f"success: {scores.success:g} and warning: {scores.warning:g}")
    for rule, item in zip(policy.rules, own_items, strict=True):
        if rule.kind != "wire":
            extras = from_wire.extra_settings(item)
            if not any(each and items.has_thresholds(item, each) for each in (rule.thresholds, scores)):
                extras.append("its own threshold")
            if "scoring" in entry and item.get("weightage", rule.weight) != rule.weight:
                extras.append("its weight")
            kept += [f"{rule.name}: {extra}" for extra in extras]
    if kept:
        yield f"The tenant keeps what the file does not state, so `adoc check` may differ: {'; '.join(kept)}"

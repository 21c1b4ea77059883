"""The config's policies in their wire form, which is how the sandbox stores every policy."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from decimal import Decimal
from pathlib import Path

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files import items
from adoc_highlevel.policies.files.body import Body, sides_of, write_thresholds
from adoc_highlevel.policies.files.conditions import recognise
from adoc_highlevel.policies.files.document import FilePolicy
from adoc_highlevel.policies.files.errors import PolicyFileError
from adoc_highlevel.policies.files.rules import Rule, parse_rule
from adoc_highlevel.policies.files.tables import Kind, Table, kind_of
from adoc_highlevel.policies.files.to_wire import body_for, schedule_for
from adoc_sandbox import engine
from adoc_sandbox.service import Json

#: The item types for rules that cannot be sent to a tenant. Their parameters are the sandbox's own.
_LOCAL_TYPES = {
    "not_null": "MISSING_VALUES",
    "unique": "DUPLICATE_ROWS_CHECK",
    "range": "RANGE_MATCH",
    "pattern": "REGEX_MATCH",
    "allowed_values": "VALUES_IN_LIST",
    "sql": "CUSTOM",
    "freshness": "DATA_FRESHNESS",
    "row_count": "RECORD_COUNT_TOTAL",
    "same_rows": "EQUALITY",
}


@dataclass(frozen=True)
class Original:
    """What a config said that its policy's wire form does not hold exactly, such as DuckDB SQL with variables.

    Each part is used only for as long as the stored item or filter is the one that was made from it.

    Attributes:
        policy: The config's policy, for its filter, `variables` and `min_duration`.
        filters: The filter that was stored for each side.
        rules: Such rules, by their item's position.
    """

    policy: FilePolicy
    filters: list[str | None] = field(default_factory=list)
    rules: dict[int, Rule] = field(default_factory=dict)


class _Kinds(Mapping[str, Kind]):
    """A data file's columns. Only those that a policy names have their types worked out."""

    def __init__(self, table: engine.Table) -> None:
        self._table = table
        self._names = dict.fromkeys(table.names)

    def __getitem__(self, name: str) -> Kind:
        if name not in self._names:
            raise KeyError(name)
        return kind_of(self._table.column(name).type)

    def __iter__(self) -> Iterator[str]:
        return iter(self._names)

    def __len__(self) -> int:
        return len(self._names)


def table_at(uid: str, asset_id: int, path: Path | None) -> Table:
    """A table with its columns, or without them if its files do not exist yet or cannot be read."""
    try:
        return Table(uid, asset_id, _Kinds(engine.open_table(path)) if path else None)
    except InvalidInputError:
        return Table(uid, asset_id)


def wire_form(policy: FilePolicy, tables: Sequence[Table]) -> tuple[Body, Original]:
    """The body that `apply` would send for a policy, with items of the sandbox's own for what it would refuse."""
    try:
        return _wire_form(policy, tables)
    except InvalidInputError:  # the files have changed since the config was checked; running it will say how
        return _wire_form(policy, [Table(table.uid, table.id) for table in tables])


def _wire_form(policy: FilePolicy, tables: Sequence[Table]) -> tuple[Body, Original]:
    rules, inexact, has_mappings = [], {}, False
    for position, rule in enumerate(policy.rules):
        check = _sendable(rule, policy, tables)
        if check and has_mappings and "mappings" in check:
            check = None
        has_mappings = has_mappings or "mappings" in (check or ())
        rules.append(rule if check else _local(rule))
        if not check or not _is_exact(rule, check):
            inexact[position] = rule
    sendable = replace(policy, rules=tuple(rules))
    try:
        body = _body(sendable, policy.type, tables)
    except PolicyFileError:
        if not policy.filter:
            raise
        as_written = {side.filter: policy.filter for side in sides_of(policy.type)}
        sendable = replace(sendable, filter=None, stated=policy.stated - {"filter"}, wire=policy.wire | as_written)
        body = _body(sendable, policy.type, tables)
    named = [
        item if rule.kind == "wire" else item | {"name": rule.name}
        for item, rule in zip(body.items, policy.rules, strict=True)
    ]
    return replace(body, items=named), Original(policy, [body.rule.get(side.filter) for side in body.sides], inexact)


def _body(policy: FilePolicy, policy_type: str, tables: Sequence[Table]) -> Body:
    body = body_for(policy, tables)
    if times := schedule_for(policy, body):
        body.rule.update(scheduled=True, schedule=times["cron"], timeZone=times["time_zone"])
    return replace(body, type=policy_type)


def _sendable(rule: Rule, policy: FilePolicy, tables: Sequence[Table]) -> Json | None:
    try:
        return None if policy.type == "DATA_CADENCE" else items.check_of(rule, tables, policy.variables)
    except PolicyFileError:
        return None


def _is_exact(rule: Rule, check: Json) -> bool:
    """Whether reading the item gives this very rule back."""
    if rule.kind in ("sql", "same_rows"):  # a translation; the columns that the table has today
        return False
    if rule.kind == "wire" or "ruleExpression" not in check:
        return check.get("columnName") in (None, *rule.columns) or rule.kind == "wire"
    entry = recognise(check["ruleExpression"])
    read = parse_rule(entry) if entry else None
    return read is not None and repr((read.columns, read.options)) == repr((rule.columns, rule.options))


def _local(rule: Rule) -> Rule:
    item = {
        "measurementType": _LOCAL_TYPES[rule.kind],
        "resultThreshold": rule.thresholds.success,
        "thresholdConfig": write_thresholds(rule.thresholds),
        "weightage": rule.weight,
    }
    if rule.kind == "sql":
        return Rule("wire", rule.name, options=item | {"ruleExpression": rule.options["condition"]})
    value = {"columnNames": list(rule.columns)} | {key: _as_json(each) for key, each in rule.options.items()}
    return Rule("wire", rule.name, options=item | {"value": value})


def _as_json(value: object) -> object:
    if isinstance(value, list | tuple):
        return list(map(_as_json, value))
    is_too_long = isinstance(value, int) and abs(value) >= 2**63
    return str(value) if isinstance(value, date | timedelta | Decimal) or is_too_long else value

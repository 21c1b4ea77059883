"""The rows that fail: a few for each rule, or all of them in a file.

This is the only part of the engine through which a check gives out the values of rows.
"""

from __future__ import annotations

import os
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from adoc_highlevel._core.datafiles import FILE_COLUMN, fold, literal, quote
from adoc_highlevel._core.datafiles.source import StoredColumn, lossless_type
from adoc_highlevel._core.datafiles.spellings import matches
from adoc_highlevel.policies.files.rules import Rule

from .errors import Refused
from .evaluation import Outcome, evaluate
from .query import Query
from .rule_set import RuleSet, RuleSetSql, flag
from .tables import connect

_Row = dict[str, str | None]

_SIDES = ("left", "right")
_FORMATS = {".csv": "FORMAT csv, HEADER, FORCE_QUOTE *", ".parquet": "FORMAT parquet"}
_FORMULA = r"(?s)(\s*[=+\-@\x{ff1d}\x{ff0b}\x{ff0d}\x{ff20}]|[\t\r\n]).*"
_NEGATIVE_NUMBER = r"-[\d.,]+([eE][+-]?\d+)?"
# Samples are sought in the first 1/64 of a large table, then in its first eighth, and only then in all of it.
_PART_DIVISORS = (64, 8)
_LARGE_TABLE_ROWS = 100_000


@dataclass(frozen=True, repr=False)
class RuleSample:
    """Some of the rows that fail a rule.

    Attributes:
        rule: The rule.
        rows: The rows, with each value as the text that is stored, or None. For a `same_rows` rule, each row starts
            with `side`, which is "left" or "right".
    """

    rule: Rule
    rows: list[dict[str, str | None]]

    def __repr__(self) -> str:
        return f"RuleSample({self.rule.name!r}, {len(self.rows)} rows)"  # no values, as it may end up in a log


@dataclass(frozen=True)
class _FlaggedRows:
    """One side's rows, as SQL with the stored columns and a flag for each of `rules`."""

    sql: str
    columns: list[StoredColumn]
    rules: dict[int, Rule]
    side: str | None


def sample_failed_rows(check: RuleSet, limit: int = 5, outcome: Outcome | None = None) -> list[RuleSample]:
    """Finds a few of the rows that fail each rule. It stops early if the start of a large table has enough.

    Args:
        check: The rules, and the rows to try them on.
        limit: The most rows for each rule, and in a reconciliation for each side.
        outcome: What `evaluate` gave for this check, if that is known already.

    Returns:
        A sample for each rule that has failing rows, in the order of the rules. Rules about a table as a whole, such as
        `row_count`, have none.

    Raises:
        Refused: A rule or the filter does not fit the data.
        DataError: The files cannot be read with certainty.
    """
    outcome = outcome or evaluate(
        check.data, check.rules, other=check.other, where=check.where, variables=check.variables
    )
    results = enumerate(outcome.results)
    missing = {index: min(limit, result.failed_rows) for index, result in results if result.failed_rows}
    found: dict[int, list[_Row]] = {}
    for first_rows in _part_sizes(check, outcome.rows):
        for index, rows in _sample(replace(check, first_rows=first_rows), list(missing), limit).items():
            if len(rows) >= missing[index]:
                found[index] = rows
                del missing[index]
    found |= _sample(check, list(missing), limit)
    return [RuleSample(check.rules[index], found[index]) for index in sorted(found) if found[index]]


def write_failed_rows(checks: Mapping[str, RuleSet], path: str | os.PathLike[str]) -> int:
    """Writes all rows that fail to a file, without holding them in memory.

    The columns are `policy`, `failed_rules`, for reconciliations `side`, and then those of the tables, with their
    values as stored. In CSV, a cell that a spreadsheet would run as a formula starts with an apostrophe.

    Args:
        checks: One or more checks, by the name of their policy.
        path: The file to write, named `*.csv` or `*.parquet`. It is replaced only once it is complete.

    Returns:
        The number of rows written.

    Raises:
        Refused: The file cannot be written or is being checked, or a rule does not fit the data.
        DataError: The files cannot be read with certainty.

    Example:
        >>> write_failed_rows({"orders-quality": RuleSet(open_table("orders.csv"), rules)}, "failed.csv")
        18
    """
    target = Path(path)
    suffix = target.suffix.lower()
    if suffix not in _FORMATS:
        raise Refused(f"{target}: the name of a file of failed rows must end in {' or '.join(_FORMATS)}")
    tables = [side.table for check in checks.values() for side in check.sides]
    if not tables:
        raise Refused("there is no policy whose failed rows could be written")
    if any(target.resolve().is_relative_to(table.path.resolve()) for table in tables):
        raise Refused(f"{target}: this is part of the data that is checked; write the failed rows elsewhere")
    with connect() as db:
        query = Query(db, tables[0])
        parts = [(name, rows) for name, check in checks.items() for rows in _flagged_rows(query, check)]
        select = _select_failed(query, parts, as_csv=suffix == ".csv")
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=target.parent, prefix=".adoc-") as folder:
                draft = Path(folder, f"rows{suffix}").absolute()
                (count,) = query.one(f"COPY ({select}) TO {literal(str(draft))} ({_FORMATS[suffix]})")
                for table in tables:
                    table.check_unchanged()
                draft.replace(target)
        except OSError as error:
            raise Refused(f"{target}: {error.strerror}") from None
    return int(count)


def _part_sizes(check: RuleSet, rows: int) -> list[int]:
    """How many first rows to search before all of them. A row that fails among those fails among all rows too.

    That is not so in a reconciliation. And the rows that a filter or a marker chooses may lie at the very end.
    """
    is_whole_table = check.other is None and check.where is None and check.sides[0].where == "true"
    return [rows // divisor for divisor in _PART_DIVISORS] if is_whole_table and rows >= _LARGE_TABLE_ROWS else []


def _sample(check: RuleSet, indexes: list[int], limit: int) -> dict[int, list[_Row]]:
    """A few failing rows for the rules at these indexes."""
    found: dict[int, list[_Row]] = {}
    if not indexes:
        return found
    with connect() as db:
        query = Query(db, check.sides[0].table)
        for rows in _flagged_rows(query, replace(check, rules=[check.rules[index] for index in indexes])):
            names = [column.name for column in rows.columns]
            side: _Row = {_unused_name("side", names): rows.side} if rows.side else {}
            values = f"[{', '.join(f'{column.sql}::VARCHAR' for column in rows.columns)}]"
            firsts = ", ".join(f"min(cells, {int(limit)}) FILTER ({flag(position)})" for position in rows.rules)
            samples = query.one(f"SELECT {firsts} FROM (SELECT *, {values} AS cells FROM {_failing(rows)})")
            for position, sample in zip(rows.rules, samples, strict=True):
                named = (side | dict(zip(names, row, strict=True)) for row in sample or ())
                found.setdefault(indexes[position], []).extend(named)
    return found


def _flagged_rows(query: Query, check: RuleSet) -> list[_FlaggedRows]:
    sql = RuleSetSql(query, check)
    found = []
    if sql.flagged:
        columns = sql.tables[0].stored
        rows = sql.flagged_rows(keep=[column.sql for column in columns])
        found.append(_FlaggedRows(rows, columns, {index: check.rules[index] for index in sql.flagged}, None))
    compared = {index: rule for index, rule in enumerate(check.rules) if rule.kind == "same_rows"}
    if compared:
        keys = {index: sql.compared_keys(rule) for index, rule in compared.items()}
        for own, other in ((0, 1), (1, 0)):
            rows = sql.sources[own]
            for index in compared:
                rows = _flag_unpaired(rows, keys[index][own], sql.sources[other], keys[index][other], flag(index))
            found.append(_FlaggedRows(rows, sql.tables[own].stored, compared, _SIDES[own]))
    return found


def _flag_unpaired(rows: str, keys: list[str], other: str, other_keys: list[str], name: str) -> str:
    """Flags the rows that are left over when equal rows of the two sides are paired off."""
    key, other_key = (
        f"struct_pack({', '.join(f'k{index} := {sql}' for index, sql in enumerate(each))})"
        for each in (keys, other_keys)
    )
    return (
        f"(SELECT * EXCLUDE (__key, __partners),"
        f" row_number() OVER (PARTITION BY __key ORDER BY {FILE_COLUMN}) > coalesce(__partners, 0) AS {name}"
        f" FROM (SELECT *, {key} AS __key FROM {rows})"
        f" LEFT JOIN (SELECT {other_key} AS __key, count(*) AS __partners FROM {other} GROUP BY ALL) USING (__key))"
    )


def _failing(rows: _FlaggedRows) -> str:
    return f"(FROM {rows.sql} WHERE {' OR '.join(map(flag, rows.rules))})"


def _select_failed(query: Query, parts: list[tuple[str, _FlaggedRows]], as_csv: bool) -> str:
    """One SELECT for the failed rows of all parts. A column that they store in different types becomes text."""
    stored_types: dict[str, list[str]] = {}
    spelling: dict[str, str] = {}  # DuckDB takes names that differ only in case for one
    for column in (column for _, rows in parts for column in rows.columns):
        stored_types.setdefault(spelling.setdefault(column.name.lower(), column.name), []).append(column.type)
    types = {name: lossless_type(each) or "VARCHAR" for name, each in stored_types.items()}
    has_sides = any(rows.side for _, rows in parts)
    labels = ["policy", "failed_rules", *(["side"] if has_sides else [])]
    names = [*(_unused_name(label, list(types)) for label in labels), *types]

    selects = [f"SELECT {', '.join(f'NULL::VARCHAR AS c{index}' for index in range(len(labels)))} WHERE false"]
    for policy, rows in parts:
        failed = ", ".join(f"CASE WHEN {flag(i)} THEN {query.bind(rule.name)} END" for i, rule in rows.rules.items())
        own = {spelling[column.name.lower()]: column.sql for column in rows.columns}
        values = [f"{query.bind(policy)}::VARCHAR", f"concat_ws('; ', {failed})"]
        values += [f"{query.bind(rows.side)}::VARCHAR"] if has_sides else []
        values += [f"CAST({own.get(name, 'NULL')} AS {sql_type})" for name, sql_type in types.items()]
        aliased = ", ".join(f"{value} AS c{index}" for index, value in enumerate(values))
        selects.append(f"SELECT {aliased} FROM {_failing(rows)}")

    values = [f"c{index}" for index in range(len(names))]
    if as_csv:
        values = [_without_formula(f"{value}::VARCHAR") for value in values]
        names = list(query.one(f"SELECT {', '.join(_without_formula(query.bind(name)) for name in names)}"))
    final = ", ".join(f"{value} AS {quote(name)}" for value, name in zip(values, names, strict=True))
    return f"SELECT {final} FROM ({' UNION ALL '.join(selects[1:] or selects)})"


def _without_formula(text: str) -> str:
    is_formula = f"{matches(text, _FORMULA)} AND NOT {matches(text, _NEGATIVE_NUMBER)}"
    return f"CASE WHEN {is_formula} THEN '''' || {text} ELSE {text} END"


def _unused_name(name: str, taken: list[str]) -> str:
    """A name for one of our columns. If a table has that name, ours gets a prefix."""
    while fold(name) in map(fold, taken):
        name = f"adoc_{name}"
    return name

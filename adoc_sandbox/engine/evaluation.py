"""Evaluates rules. Those that count failed rows share one scan, and each `unique` adds a grouping."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import TYPE_CHECKING

from .errors import Refused
from .query import Query, Rows, Variables
from .rules import Rule
from .tables import Table, connect

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_BEST_TO_WORST = ("SUCCESSFUL", "WARNING", "ERRORED")


@dataclass(frozen=True)
class RuleResult:
    rule: Rule
    rows: int
    failed_rows: int
    score: float
    status: str
    detail: str
    expected: str = ""
    """This and `actual` are the halves of `detail`, for a rule about the table as a whole."""
    actual: str = ""


@dataclass(frozen=True)
class Outcome:
    results: list[RuleResult]
    rows: int
    failed_rows: int
    """Rows that broke at least one rule."""
    other_rows: int | None = None
    """Rows on the other side of a reconciliation."""

    @property
    def score(self) -> float:
        return min((result.score for result in self.results), default=0.0)

    @property
    def status(self) -> str:
        return max((result.status for result in self.results), key=_BEST_TO_WORST.index, default="ERRORED")


def evaluate(
    data: Table | Rows,
    rules: Sequence[Rule],
    *,
    other: Table | Rows | None = None,
    where: str | None = None,
    variables: Variables | None = None,
    db: DuckDBPyConnection | None = None,
) -> Outcome:
    """Checks the rows for which `where` holds. `other` is a reconciliation's second side.

    Pass a connection as `db` to be able to interrupt the work.
    """
    variables = variables or Variables()
    with nullcontext(db) if db else connect() as connection:
        sides = [_filtered(connection, side, where, variables) for side in (data, other) if side]
        return _Evaluation(Query(connection, sides[0].table), sides, variables).run(rules)


def _filtered(db: DuckDBPyConnection, data: Table | Rows, where: str | None, variables: Variables) -> Rows:
    rows = data if isinstance(data, Rows) else Rows(data)
    if where is None:
        return rows
    query = Query(db, rows.table)
    query.parameters.update(rows.parameters)
    return replace(rows, where=f"{rows.where} AND {query.custom(where, variables)}", parameters=query.parameters)


class _Evaluation:
    def __init__(self, query: Query, sides: list[Rows], variables: Variables) -> None:
        self.query = query
        self.table = query.table
        self.sides = sides
        self.sources = [query.include(side) for side in sides]
        self.variables = variables

    def run(self, rules: Sequence[Rule]) -> Outcome:
        source = self.sources[0]
        breaks = {index: sql for index, rule in enumerate(rules) if (sql := self._breaks(rule))}
        flags = "".join(f", coalesce({sql}, false) AS b{index}" for index, sql in breaks.items())
        counts = "".join(f", count(*) FILTER (b{index})" for index in breaks)
        any_flag = " OR ".join(f"b{index}" for index in breaks) or "false"
        rows, failed_rows, *failures = self.query.one(
            f"SELECT count(*), count(*) FILTER ({any_flag}){counts} FROM (SELECT 1{flags} FROM {source})"
        )
        failed = dict(zip(breaks, failures, strict=True))
        other_rows = self.query.one(f"SELECT count(*) FROM {self.sources[1]}")[0] if len(self.sides) > 1 else None

        results = []
        for index, rule in enumerate(rules):
            if index in failed:
                results.append(_by_rows(rule, rows, failed[index]))
            elif rule.kind == "row_count":
                results.append(_row_count(rule, rows))
            elif rule.kind == "freshness":
                results.append(self._freshness(rule, rows))
            elif other_rows is None:
                raise Refused(f"{rule.name} needs a second table to compare with")
            elif rule.kind == "same_count":
                detail = f"{rows} rows against {other_rows}"
                results.append(_by_rows(rule, max(rows, other_rows), abs(rows - other_rows), detail))
            else:
                results.append(self._same_rows(rule))

        failed_rows = max([failed_rows, *(result.failed_rows for result in results)])
        return Outcome(results, rows, failed_rows, other_rows)

    def _breaks(self, rule: Rule) -> str | None:
        """SQL that is true for a row that breaks the rule; None for a rule about the table as a whole."""
        query, options = self.query, rule.options
        columns = [self.table.column(name) for name in rule.columns]
        match rule.kind:
            case "not_null":
                return "(" + " OR ".join(f"{column.sql} IS NULL" for column in columns) + ")"
            case "unique":
                return self._repeated([column.sql for column in columns])
            case "sql":
                return f"({query.custom(options['condition'], self.variables)} IS NOT TRUE)"
            case "range":
                return self._out_of_range(rule)
            case "pattern":
                if columns[0].is_float:
                    raise Refused(f"{rule.name}: the column holds decimal numbers, whose spelling is not kept")
                regex = query.bind(options["regex"])
                query.one(f"SELECT regexp_full_match('', {regex})")  # a wrong pattern is an error even without rows
                return f"(NOT regexp_full_match({columns[0].sql}::VARCHAR, {regex}))"
            case "allowed_values":
                return self._not_allowed(rule)
        return None

    def _out_of_range(self, rule: Rule) -> str:
        query, column = self.query, self.table.column(rule.columns[0])
        of_times = any(isinstance(bound, datetime) for bound in rule.options.values())
        value = query.time(column) if of_times else query.number(column)
        tests = [f"isnan({value})"] if column.is_float else []
        for key, bound in rule.options.items():
            limit = query.bind_time(bound) if of_times else self._number(bound, column.type)
            tests.append(f"{value} {'<' if key == 'min' else '>'} {limit}")
        return f"({' OR '.join(tests)})"

    def _not_allowed(self, rule: Rule) -> str:
        column, values = self.table.column(rule.columns[0]), rule.options["values"]
        if column.is_number and all(type(value) in (int, float) for value in values):
            return f"({column.sql} NOT IN ({', '.join(self._number(value, column.type) for value in values)}))"
        texts = [str(value).lower() if isinstance(value, bool) else str(value) for value in values]
        return f"({column.sql}::VARCHAR NOT IN ({', '.join(map(self.query.bind, texts))}))"

    def _number(self, value: float, column_type: str) -> str:
        """A number to compare with a column: 0.1 as a 32-bit float is not 0.1 as a 64-bit one."""
        kind = "FLOAT" if column_type == "FLOAT" else "DOUBLE" if isinstance(value, float) else None
        return self.query.bind(value) + (f"::{kind}" if kind else "")

    def _repeated(self, key: list[str]) -> str:
        value = key[0] if len(key) == 1 else f"struct_pack({', '.join(key)})"
        present = " AND ".join(f"{column} IS NOT NULL" for column in key)
        repeats = f"SELECT {value} FROM {self.sources[0]} WHERE {present} GROUP BY {', '.join(key)} HAVING count(*) > 1"
        return f"({value} IN ({repeats}))"

    def _freshness(self, rule: Rule, rows: int) -> RuleResult:
        newest: float | None = self.table.modified_at.timestamp()
        if rule.columns:
            times = self.query.time(self.table.column(rule.columns[0]))
            (newest,) = self.query.one(f"SELECT epoch(max({times})) FROM {self.sources[0]}")
        within = rule.options["within"]
        expected = f"data at most {_duration(within)} old"
        if newest is None:
            return _yes_or_no(rule, rows, False, expected, "no row with a time")
        age = timedelta(seconds=datetime.now(UTC).timestamp() - newest)
        return _yes_or_no(rule, rows, age <= within, expected, f"data {_duration(age)} old")

    def _same_rows(self, rule: Rule) -> RuleResult:
        """Pairs equal rows off, key by key. What is left is missing from one side, or differs."""
        compared = rule.options["columns"] or [column.name for column in self.table.columns]
        names = [*rule.columns, *compared]
        selects = [
            f"SELECT {number} AS side, "
            + ", ".join(f"{side.table.column(name).sql} AS c{index}" for index, name in enumerate(names))
            + f" FROM {source}"
            for number, (side, source) in enumerate(zip(self.sides, self.sources, strict=True))
        ]
        key = ", ".join(f"c{index}" for index in range(len(rule.columns)))
        totals = self.query.one(
            f"""WITH by_row AS (
                    SELECT * EXCLUDE (side), count(*) - sum(side) AS l, sum(side) AS r
                    FROM ({" UNION ALL ".join(selects)}) GROUP BY ALL
                ), by_key AS (
                    SELECT sum(l) AS lefts, sum(r) AS rights, sum(least(l, r)) AS equal FROM by_row GROUP BY {key}
                )
                SELECT sum(lefts), sum(rights), sum(least(lefts, rights)), sum(equal) FROM by_key"""
        )
        left, right, paired, equal = (total or 0 for total in totals)
        rows = left + right - paired
        detail = f"{left - paired} rows only on the left, {right - paired} only on the right, {paired - equal} differ"
        return _by_rows(rule, rows, rows - equal, detail)


def _by_rows(rule: Rule, rows: int, failed: int, detail: str = "") -> RuleResult:
    score = Fraction(100 * (rows - failed), rows) if rows else Fraction(100)
    status = rule.thresholds.status(score)
    return RuleResult(rule, rows, failed, float(score), status, detail or f"{failed} of {rows} rows failed")


def _yes_or_no(rule: Rule, rows: int, passed: bool, expected: str, actual: str) -> RuleResult:
    score = 100 if passed else 0
    status = rule.thresholds.status(Fraction(score))
    return RuleResult(rule, rows, 0, float(score), status, f"{actual}; expected {expected}", expected, actual)


def _row_count(rule: Rule, rows: int) -> RuleResult:
    wanted = " and ".join(f"at {'least' if key == 'min' else 'most'} {n}" for key, n in rule.options.items())
    passed = rule.options.get("min", 0) <= rows <= rule.options.get("max", rows)
    return _yes_or_no(rule, rows, passed, wanted, f"{rows} rows")


def _duration(time: timedelta) -> str:
    """Such as `1d 2h 5s`."""
    seconds, parts = max(0, round(time.total_seconds())), []
    for unit, size in (("d", 86_400), ("h", 3600), ("m", 60), ("s", 1)):
        count, seconds = divmod(seconds, size)
        if count:
            parts.append(f"{count}{unit}")
    return " ".join(parts) or "0s"

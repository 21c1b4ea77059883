"""Evaluates rules: counts the rows that fail each, and turns the counts into scores and verdicts."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from fractions import Fraction
from typing import TYPE_CHECKING

from adoc_highlevel.policies.files.rules import Rule

from .query import Query, Rows, Variables
from .rule_set import RuleSet, RuleSetSql, flag
from .tables import Table, connect
from .times import Times, timestamp_sql

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_BEST_TO_WORST = ("SUCCESSFUL", "WARNING", "ERRORED")
# A time further ahead than this is a placeholder or a mistake, and says nothing about when data last arrived.
_CLOCK_DIFFERENCE = timedelta(minutes=5)
_LARGEST_UTC_OFFSET = timedelta(hours=14)


@dataclass(frozen=True)
class RuleResult:
    """The verdict of one rule.

    Attributes:
        rule: The rule.
        rows: How many rows it judged.
        failed_rows: How many of them failed. It is 0 for a rule about the table as a whole.
        score: The percentage of rows that passed. A rule about the table as a whole scores 0 or 100.
        status: SUCCESSFUL, WARNING or ERRORED.
        detail: The finding in words, without any row's values.
        expected: What a rule about the table as a whole asks for.
        actual: What such a rule found.
    """

    rule: Rule
    rows: int
    failed_rows: int
    score: float
    status: str
    detail: str
    expected: str = ""
    actual: str = ""


@dataclass(frozen=True)
class Outcome:
    """The verdicts of a set of rules.

    Attributes:
        results: A result for each rule, in order.
        rows: How many rows were checked.
        failed_rows: How many rows failed at least one rule.
        other_rows: How many rows the other side of a reconciliation has.
    """

    results: list[RuleResult]
    rows: int
    failed_rows: int
    other_rows: int | None = None

    @property
    def score(self) -> float:
        """The lowest score of the rules."""
        return min((result.score for result in self.results), default=0.0)

    @property
    def status(self) -> str:
        """The worst status of the rules."""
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
    """Evaluates rules on a table.

    Args:
        data: The table, or some of its rows.
        rules: The rules.
        other: The second side of a reconciliation.
        where: An SQL condition. Only the rows that meet it are checked, on both sides.
        variables: What the variables in `where` and in `sql` rules stand for.
        db: A connection from `connect`, through which another thread can interrupt the work.

    Returns:
        The verdicts.

    Raises:
        Refused: A rule or the filter does not fit the data.
        DataError: The files cannot be read with certainty.

    Example:
        >>> evaluate(open_table("orders.csv"), [parse_rule({"unique": "order_id"})]).status
        'SUCCESSFUL'
    """
    check = RuleSet(data, rules, other, where, variables)
    with nullcontext(db) if db else connect() as connection:
        query = Query(connection, check.sides[0].table)
        sql = RuleSetSql(query, check)
        outcome = _outcome(query, sql, rules)
    for table in sql.tables:
        table.check_unchanged()
    return outcome


def _outcome(query: Query, sql: RuleSetSql, rules: Sequence[Rule]) -> Outcome:
    flags = list(map(flag, sql.flagged))
    counts = ", ".join(f"count(*) FILTER ({test})" for test in ["true", " OR ".join(flags) or "false", *flags])
    rows, failed_rows, *failures = query.one(f"SELECT {counts} FROM {sql.flagged_rows()}")
    failed = dict(zip(sql.flagged, failures, strict=True))
    other_rows = query.one(f"SELECT count(*) FROM {sql.sources[1]}")[0] if len(sql.sources) > 1 else None

    results = []
    for index, rule in enumerate(rules):
        if index in failed:
            results.append(_by_rows(rule, rows, failed[index]))
        elif rule.kind == "row_count":
            results.append(_row_count(rule, rows))
        elif rule.kind == "freshness":
            results.append(_freshness(query, sql, rule, rows))
        elif rule.kind == "same_count":
            results.append(_same_count(rule, rows, other_rows or 0))
        else:
            results.append(_same_rows(query, sql, rule))

    failed_rows = max([failed_rows, *(result.failed_rows for result in results)])
    return Outcome(results, rows, failed_rows, other_rows)


def _freshness(query: Query, sql: RuleSetSql, rule: Rule, rows: int) -> RuleResult:
    table, now = sql.tables[0], datetime.now(UTC)
    latest = now + _CLOCK_DIFFERENCE
    if rule.columns:
        times = Times.in_column(table, table.column(rule.columns[0]))
        latest_local = timestamp_sql(latest + _LARGEST_UTC_OFFSET)
        limit = f"CASE WHEN {times.is_instant} THEN {timestamp_sql(latest)} ELSE {latest_local} END"
        (newest,) = query.one(
            f"SELECT epoch(max({times.timestamp})) FROM {sql.sources[0]} WHERE {times.timestamp} <= {limit}"
        )
    else:
        newest = max((changed.timestamp() for changed in table.files.values() if changed <= latest), default=None)
    within = rule.options["within"]
    expected = f"data at most {_duration(within)} old"
    if newest is None:
        return _yes_or_no(
            rule, rows, False, expected, f"no {'row' if rule.columns else 'file'} with a time in the past"
        )
    age = timedelta(seconds=now.timestamp() - newest)
    return _yes_or_no(rule, rows, age <= within, expected, f"data {_duration(age)} old")


def _same_count(rule: Rule, rows: int, other_rows: int) -> RuleResult:
    return _by_rows(rule, max(rows, other_rows), abs(rows - other_rows), f"{rows} rows against {other_rows}")


def _same_rows(query: Query, sql: RuleSetSql, rule: Rule) -> RuleResult:
    """Pairs equal rows off, key by key. What is left is missing from one side, or differs."""
    selects = [
        f"SELECT {side} AS side, {', '.join(f'{key} AS k{index}' for index, key in enumerate(keys))} FROM {source}"
        for side, (keys, source) in enumerate(zip(sql.compared_keys(rule), sql.sources, strict=True))
    ]
    key = ", ".join(f"k{index}" for index in range(len(rule.columns)))
    totals = query.one(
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

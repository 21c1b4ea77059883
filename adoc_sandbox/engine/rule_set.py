"""A set of rules on a choice of rows, and the SQL that marks the rows that fail."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from adoc_highlevel._core.datafiles.csv_source import INDEX_COLUMN
from adoc_highlevel.policies.files.rules import Rule

from . import custom_sql
from .equality import key_within, keys_across
from .errors import Refused
from .query import Query, Rows, Variables
from .row_rules import ROW_RULES, failure_test
from .tables import Table

_COMPARISONS = ("same_count", "same_rows")
_KINDS = (*ROW_RULES, "sql", "unique", "row_count", "freshness", *_COMPARISONS)
_PANDAS_INDEXES = (INDEX_COLUMN, "__index_level_0__")


@dataclass(frozen=True)
class RuleSet:
    """Rules, and the rows to try them on.

    Attributes:
        data: The table, or some of its rows.
        rules: The rules.
        other: The second side of a reconciliation.
        where: An SQL condition. Only the rows that meet it are checked, on both sides.
        variables: What the variables in `where` and in `sql` rules stand for.
        first_rows: If given, only so many of the first rows are checked.
    """

    data: Table | Rows
    rules: Sequence[Rule]
    other: Table | Rows | None = None
    where: str | None = None
    variables: Variables | None = None
    first_rows: int | None = None

    @property
    def sides(self) -> list[Rows]:
        """The rows of the table and, for a reconciliation, those of the other."""
        return [side if isinstance(side, Rows) else Rows(side) for side in (self.data, self.other) if side]


def flag(index: int) -> str:
    """Returns the name of the column that is true for the rows that fail the rule at that index."""
    return f"__fails{index}"


class RuleSetSql:
    """The SQL of a check. Counting the failed rows and listing them both use it, so they cannot disagree.

    Args:
        query: The query that the SQL goes into.
        check: The check.

    Attributes:
        tables: The table of each side.
        sources: For each side, SQL to put after FROM for the rows to check.
        flagged: The indexes of the rules that single rows of the first side can fail.

    Raises:
        Refused: Here or in any method, if a rule or the filter does not fit the data.
    """

    def __init__(self, query: Query, check: RuleSet) -> None:
        self._query, self._rules, self._variables = query, check.rules, check.variables or Variables()
        self.tables = [side.table for side in check.sides]
        for rule in check.rules:
            if rule.kind not in _KINDS:
                raise Refused(f"{rule.name}: a rule of the kind {rule.kind!r} cannot be evaluated on files")
            if rule.kind in _COMPARISONS and check.other is None:
                raise Refused(f"{rule.name} needs a second table to compare with")
        self._find_types(check)
        self.sources = [query.include(side) for side in check.sides]
        if check.where is not None:
            self.sources = [
                custom_sql.filtered(query, table, source, check.where, self._variables)
                for table, source in zip(self.tables, self.sources, strict=True)
            ]
        if check.first_rows is not None:
            self.sources = [f"(FROM {source} LIMIT {check.first_rows})" for source in self.sources]
        self.flagged = [index for index, rule in enumerate(check.rules) if rule.kind in (*ROW_RULES, "sql", "unique")]

    def flagged_rows(self, keep: Sequence[str] = ()) -> str:
        """Returns SQL to put after FROM: each checked row's flags, and the columns of the source named in `keep`."""
        table, source = self.tables[0], self.sources[0]
        flags, keys = {}, {}
        for index in self.flagged:
            rule = self._rules[index]
            if rule.kind == "unique":
                keys[index] = _combined_key([key_within(table, column) for column in table.select(rule.columns)])
            elif rule.kind == "sql":
                condition = rule.options["condition"]
                source = custom_sql.with_failure_flag(
                    self._query, table, source, condition, self._variables, flag(index)
                )
                flags[index] = flag(index)
            else:
                flags[index] = failure_test(self._query, table, self.sources[0], rule)
        values = [*keep, *(f"{sql} AS {flag(index)}" for index, sql in (flags | keys).items())]
        rows = f"(SELECT {', '.join(values) or '1'} FROM {source})"
        if not keys:
            return rows
        # Keys and flags are small, so keeping them is cheaper than splitting a CSV file into rows a second time.
        is_kept = not keep and table.stored[0].storage == "csv"
        repeats = ", ".join(
            f"coalesce({key} IN (SELECT {key} FROM checked WHERE {key} IS NOT NULL GROUP BY ALL HAVING count(*) > 1),"
            f" false) AS {key}"
            for key in map(flag, keys)
        )
        how = "MATERIALIZED" if is_kept else "NOT MATERIALIZED"
        return f"(WITH checked AS {how} {rows} SELECT * REPLACE ({repeats}) FROM checked)"

    def compared_keys(self, rule: Rule) -> list[list[str]]:
        """Returns, for each side, SQL for the values that a `same_rows` rule compares, starting with its key."""
        left, right = self.tables
        names = self._compared_names(rule)
        pairs = [keys_across(self._query, (left, left.column(name)), (right, right.column(name))) for name in names]
        return [list(side) for side in zip(*pairs, strict=True)]

    def _compared_names(self, rule: Rule) -> list[str]:
        left = self.tables[0]
        everything = (name for name in left.names if name not in _PANDAS_INDEXES)
        key = [left.name_of(name) for name in rule.columns]
        return [
            *rule.columns,
            *(name for name in rule.options["columns"] or everything if left.name_of(name) not in key),
        ]

    def _find_types(self, check: RuleSet) -> None:
        """Asks for all columns at once, which takes one pass over a CSV file instead of one for each."""
        conditions = [check.where or "", *(rule.options["condition"] for rule in check.rules if rule.kind == "sql")]
        compared = [name for rule in check.rules if rule.kind == "same_rows" for name in self._compared_names(rule)]
        own = [name for rule in check.rules for name in rule.columns]
        for table, names in zip(self.tables, ([*own, *compared], compared), strict=False):
            in_sql = [name for sql in conditions for name in custom_sql.columns_in(sql, table, self._variables)]
            table.select([*names, *in_sql])


def _combined_key(keys: list[str]) -> str:
    """Within a key of several columns, missing values are equal. Only a key without any value is missing."""
    if len(keys) == 1:
        return keys[0]
    fields = ", ".join(f"k{index} := {key}" for index, key in enumerate(keys))
    return f"(CASE WHEN {' OR '.join(f'{key} IS NOT NULL' for key in keys)} THEN struct_pack({fields}) END)"

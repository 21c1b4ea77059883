"""The way in to the rewriting: a step's list of columns, one expression, or a condition."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from sqlglot import exp

from ..columns import find_column, quoted
from ..errors import StepError
from .casts import convert
from .computed import struct_field
from .expressions import Walker, find_calls
from .parsing import parse
from .values import UnsupportedSqlError, Value, struct_fields


class OutputColumn(NamedTuple):
    """A column that a list of expressions makes.

    Attributes:
        name: The name that Spark gives it.
        sql: Its expression for Sail, without the name.
        type: Its Spark type, as `DataType.simpleString` writes it.
    """

    name: str
    sql: str
    type: str


class Rewriter:
    """Rewrites Spark SQL over a set of columns.

    Each method raises `UnsupportedSqlError` for SQL that may be right but cannot be run on Sail, and a plain
    `StepError` for SQL that Spark would refuse too.

    Args:
        columns: The columns' names and Spark types.

    Example:
        >>> Rewriter({"price": "decimal(10,2)"}).expression("price / 3").type
        'decimal(14,6)'
    """

    def __init__(self, columns: Mapping[str, str]) -> None:
        self._columns = columns

    def select(self, expressions: Sequence[str]) -> list[OutputColumn]:
        """Rewrite the expressions of one step.

        Args:
            expressions: Each is `*`, a column, or an expression with an alias. It may use an earlier one's alias.

        Returns:
            The columns that they make, in order.
        """
        outputs: list[OutputColumn] = []
        aliases: dict[str, Value | None] = {}
        for sql in expressions:
            node = parse(sql)
            walker = Walker(self._columns, aliases, {})
            if node.is_star and not isinstance(node, exp.Alias):
                outputs += _expand_star(walker, node)
                continue
            value = walker.rewrite_whole(node.unalias(), may_add_rows=True)
            name = _column_name(node, sql)
            outputs.append(OutputColumn(name, value.sql, value.type))
            if isinstance(node, exp.Alias):
                # A later use repeats the alias's SQL, which would draw another random value or add rows again.
                repeatable = name.lower() not in aliases and not find_calls(node, "random", "generator")
                aliases[name.lower()] = value._replace(literal=None) if repeatable else None
        return outputs

    def expression(self, sql: str) -> Value:
        """Rewrite one expression.

        Args:
            sql: An expression without an alias.

        Returns:
            Its SQL for Sail, and its type.
        """
        return Walker(self._columns, {}, {}).rewrite_whole(parse(sql))

    def condition(self, sql: str) -> str:
        """Rewrite the condition of a filter or a join.

        Args:
            sql: An expression that is true or false.

        Returns:
            Its SQL for Sail.
        """
        value = self.expression(sql)
        if value.type not in ("boolean", "void"):
            raise StepError(f"the condition is {value.type}, where true or false is needed")
        return convert(value, "boolean").sql


def _expand_star(walker: Walker, node: Any) -> list[OutputColumn]:
    """List the columns of `*`, of `* EXCEPT (a, b)` or of `some_struct.*`."""
    if isinstance(node, exp.Star):
        left_out = {find_column(column.name, walker.columns) for column in node.args.get("except_") or ()}
        if not any(column.table for column in node.find_all(exp.Column)):
            return [OutputColumn(n, quoted(n), kind) for n, kind in walker.columns.items() if n not in left_out]
    elif isinstance(node, exp.Column) and node.this == exp.Star():
        struct = walker.look_up([part.name for part in node.parts[:-1]])
        if struct.type.startswith("struct<"):
            return [OutputColumn(name, *struct_field(struct, name)[:2]) for name in struct_fields(struct.type)]
    raise UnsupportedSqlError(node.sql("spark")[:200])


def _column_name(node: Any, sql: str) -> str:
    while isinstance(node, exp.Cast | exp.Paren):
        node = node.this
    if not isinstance(node, exp.Alias | exp.Column) or isinstance(node.args.get("alias"), exp.Placeholder):
        raise UnsupportedSqlError(f"the name of the column for {sql[:200]!r}, which needs a name: add AS and one")
    return str(node.alias_or_name)

"""The clauses that follow an aggregate or window function: OVER, FILTER, IGNORE NULLS and WITHIN GROUP."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlglot import exp

from .operators import without_negative_zero
from .values import INTEGERS, UnsupportedSqlError, Value

#: The syntax trees that wrap a call in one of these clauses.
CLAUSE_NODES = (exp.Window, exp.Filter, exp.IgnoreNulls, exp.RespectNulls, exp.WithinGroup)


class Clauses(NamedTuple):
    """The clauses of one call.

    Attributes:
        sql: The SQL of those that it has, under the keys "distinct", "nulls", "order" and "over".
        frame: The kind of its window, if it has one: "whole", "growing" or "sliding".
    """

    sql: Mapping[str, str]
    frame: str


NO_CLAUSES = Clauses({}, "")


def split_call(node: Any, rewrite: Callable[[Any], Value]) -> tuple[str, list[Any], Clauses]:
    """Take a call apart.

    Args:
        node: The syntax tree of the call, with its clauses.
        rewrite: Rewrites an expression inside a clause.

    Returns:
        The function's name, the syntax trees of its arguments, and the rewritten clauses.

    Raises:
        UnsupportedSqlError: A clause is not known to work on Sail as it does on Spark.
    """
    clauses: dict[str, str] = {}
    order, frame = None, ""
    while not isinstance(node, exp.Anonymous):
        match node:
            case exp.Window() if not node.alias:
                clauses["over"], frame = _over(node, rewrite), _frame_kind(node)
            case exp.Filter() if "over" not in clauses:
                clauses["over"] = f" FILTER (WHERE {rewrite(node.expression.this).sql})"
            case exp.IgnoreNulls():
                clauses["nulls"] = " IGNORE NULLS"
            case exp.WithinGroup():
                order = node.expression
            case exp.RespectNulls():
                pass
            case _:
                raise UnsupportedSqlError(node.sql("spark")[:200])
        node = node.this
    name, arguments = node.name.lower(), list(node.expressions)
    if arguments and isinstance(arguments[0], exp.Distinct):
        clauses["distinct"] = "DISTINCT "
        arguments[:1] = arguments[0].expressions
    if order and name.startswith("percentile_") and not order.expressions[0].args.get("desc"):
        arguments += [key.this for key in order.expressions]  # These functions take their values from the clause.
    elif order:
        clauses["order"] = f" WITHIN GROUP ({_order_by(order, rewrite)})"
    return name, arguments, Clauses(clauses, frame)


def _frame_kind(window: exp.Window) -> str:
    frame = window.args.get("spec")
    if frame is None:
        return "growing" if window.args.get("order") else "whole"
    return "growing" if str(frame.args["start"]).upper() == "UNBOUNDED" else "sliding"


def _order_by(order: exp.Order, rewrite: Callable[[Any], Value]) -> str:
    keys = (
        f"{without_negative_zero(rewrite(key.this)).sql} {'DESC' if key.args.get('desc') else 'ASC'} "
        f"NULLS {'FIRST' if key.args.get('nulls_first') else 'LAST'}"
        for key in order.expressions
    )
    return f"ORDER BY {', '.join(keys)}"


def _over(window: exp.Window, rewrite: Callable[[Any], Value]) -> str:
    parts = []
    if partition := window.args.get("partition_by"):
        parts.append(f"PARTITION BY {', '.join(without_negative_zero(rewrite(key)).sql for key in partition)}")
    if order := window.args.get("order"):
        parts.append(_order_by(order, rewrite))
    if frame := window.args.get("spec"):
        counts_values = frame.text("kind").upper() == "RANGE" and frame.find(exp.Literal)
        key_type = rewrite(order.expressions[0].this).type if counts_values and order else "int"
        if frame.find(exp.Func, exp.Query) or key_type not in (*INTEGERS, "date", "timestamp"):
            raise UnsupportedSqlError(frame.sql("spark"))
        parts.append(frame.sql("spark"))
    return f" OVER ({' '.join(parts)})"

"""The clauses that follow an aggregate or window function: OVER, FILTER, IGNORE NULLS and WITHIN GROUP."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from sqlglot import exp

from .literals import SECONDS
from .operators import without_negative_zero
from .values import UnsupportedSqlError, Value, refuse_rows, typed, with_own_name

#: The syntax trees that wrap a call in one of these clauses.
CLAUSE_NODES = (exp.Window, exp.Filter, exp.IgnoreNulls, exp.RespectNulls, exp.WithinGroup)


class Clauses(NamedTuple):
    """The clauses of one call.

    Attributes:
        sql: The SQL of those that it has, under the keys "distinct", "nulls", "order" and "over".
        frame: Which rows it reads, if not all: "filter", or a window that is "whole", "growing" or "sliding".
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
                clauses["over"] = f" FILTER (WHERE {with_own_name(rewrite(node.expression.this)).sql})"
                frame = "filter"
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


def _key(value: Value) -> str:
    return with_own_name(without_negative_zero(value)).sql


def _order_by(order: exp.Order, rewrite: Callable[[Any], Value]) -> str:
    """Write an ORDER BY.

    Where rows are already sorted the other way, Sail reads them backwards, which reverses a `collect_list`.
    `greatest` and `least` change no key, but hide from Sail that two orders are opposite.
    """
    keys = []
    for key in order.expressions:
        wrapper, direction = ("least", "DESC") if key.args.get("desc") else ("greatest", "ASC")
        nulls = "FIRST" if key.args.get("nulls_first") else "LAST"
        keys.append(f"{wrapper}({_key(rewrite(key.this))}, NULL) {direction} NULLS {nulls}")
    return f"ORDER BY {', '.join(keys)}"


def _over(window: exp.Window, rewrite: Callable[[Any], Value]) -> str:
    parts = []
    order, frame = window.args.get("order"), window.args.get("spec")
    if partition := window.args.get("partition_by"):
        parts.append(f"PARTITION BY {', '.join(_key(rewrite(key)) for key in partition)}")
    if frame and frame.find(exp.Func, exp.Query, exp.Column):
        raise UnsupportedSqlError(frame.sql("spark"))
    if order and frame and frame.text("kind").upper() == "RANGE" and frame.find(exp.Literal):
        parts.append(_numeric_range(order, frame, rewrite))
    else:
        parts += [_order_by(order, rewrite)] if order else []
        parts += [frame.sql("spark")] if frame else []
    return f" OVER ({' '.join(parts)})"


def _numeric_range(order: exp.Order, frame: exp.WindowSpec, rewrite: Callable[[Any], Value]) -> str:
    """Write the order and the frame of a RANGE in bigints. Sail miscounts a range of days."""
    key = rewrite(order.expressions[0].this)
    bounds = [bound for bound in (frame.args.get("start"), frame.args.get("end")) if isinstance(bound, exp.Expr)]
    units = {bound.text("unit").lower().removesuffix("s") for bound in bounds}
    if key.type in ("int", "bigint") and units == {""}:
        limit = 2 ** (31 if key.type == "int" else 63) * 9 // 10  # Near the type's ends, Spark's bounds overflow.
        number = refuse_rows(f"abs(CAST({key.sql} AS double)) > {limit}", key, "a RANGE over numbers this large").sql
    elif key.type == "date" and units in ({""}, {"day"}):
        number = f"unix_date({key.sql})"
    elif key.type == "timestamp" and units <= SECONDS.keys():
        number = f"unix_micros({key.sql})"
    else:
        raise UnsupportedSqlError(f"{frame.sql('spark')} over {key.type}")

    def as_number(node: Any) -> Any:
        if not isinstance(node, exp.Interval):
            return node
        if not node.name.isdigit():
            raise UnsupportedSqlError(frame.sql("spark"))
        size = 1 if key.type == "date" else SECONDS[node.text("unit").lower().removesuffix("s")] * 1_000_000
        return exp.Literal.number(int(node.name) * size)

    return f"{_order_by(order, lambda _: typed(number, 'bigint'))} {frame.transform(as_number).sql('spark')}"

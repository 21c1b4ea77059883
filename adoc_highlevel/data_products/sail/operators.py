"""Arithmetic, comparison and CASE, with Spark's result types."""

from .casts import convert, unify
from .values import (
    FLOATS,
    INTEGERS,
    MAX_DIGITS,
    MONTH_INTERVALS,
    TIMES,
    UnsupportedSqlError,
    Value,
    decimal,
    integer,
    refuse_rows,
    typed,
)


def compare(left: Value, operator: str, right: Value) -> Value:
    """Compare two values with an operator such as `<=`. Text is first read as the other value's type."""
    if left.type == "string" and right.type != "void":
        left = _as_type_of(left, right)
    elif right.type == "string" and left.type != "void":
        right = _as_type_of(right, left)
    elif operator in ("=", "<>") and {left.type, right.type} == {"boolean", "int"}:
        left, right = convert(left, "int"), convert(right, "int")
    if all(value.type.startswith("interval") and value.type not in MONTH_INTERVALS for value in (left, right)):
        left, right = (typed(value.sql, "interval day to second") for value in (left, right))
    left, right = unify([left, right])
    if "<" in left.type:
        raise UnsupportedSqlError(f"comparing values of the type {left.type}")
    return Value(f"({comparable(left).sql} {operator} {comparable(right).sql})", "boolean")


def comparable(value: Value) -> Value:
    """Prepare one side of a comparison.

    Sail's optimiser drops a CAST that is compared with a constant, even one that rounds. `greatest` hides the CAST.
    """
    if value.literal is None and (value.is_decimal or value.type in (*INTEGERS, *TIMES)):
        return Value(f"greatest({value.sql}, CAST(NULL AS {value.type}))", value.type)
    return without_negative_zero(value)


def _as_type_of(value: Value, other: Value) -> Value:
    return convert(value, "double" if other.is_decimal else other.type)


def without_negative_zero(value: Value) -> Value:
    """Turn -0.0 into 0.0, because Spark counts them as one value and Sail does not."""
    return Value(f"({value.sql} + CAST(0 AS {value.type}))", value.type) if value.type in FLOATS else value


def choose(cases: list[tuple[Value, Value]], otherwise: Value) -> Value:
    """Return the CASE expression for these pairs of a condition and a result."""
    *results, otherwise = unify([*(result for _, result in cases), otherwise])
    whens = " ".join(f"WHEN {case[0].sql} THEN {result.sql}" for case, result in zip(cases, results, strict=True))
    return Value(f"(CASE {whens} ELSE {otherwise.sql} END)", otherwise.type)


def as_number(value: Value) -> Value:
    """Return a number as it is, and text as a double."""
    if value.type == "string":
        return convert(value, "double")
    if not value.is_number:
        raise UnsupportedSqlError(f"arithmetic with {'a bare NULL' if value.type == 'void' else value.type}")
    return value


def negate(value: Value) -> Value:
    """Return `-value`."""
    if value.sql.isdigit():
        return integer(-int(value.sql))
    value = as_number(value)
    return typed(f"{value.sql} * CAST(-1 AS {value.type if value.type in INTEGERS else 'int'})", value.type)


def calculate(left: Value, operator: str, right: Value) -> Value:
    """Apply `+`, `-`, `*`, `/`, `%` or `div` to two numbers, or do arithmetic on times."""
    if any(value.type in TIMES or value.type.startswith("interval") for value in (left, right)):
        return _calculate_times(left, operator, right)
    left, right = as_number(left), as_number(right)
    exact = left.type not in FLOATS and right.type not in FLOATS
    if operator == "div":
        if not (left.type in INTEGERS and right.type in INTEGERS):
            raise UnsupportedSqlError(f"div with {left.type} and {right.type}")
        return typed(f"{convert(left, 'bigint').sql} div {_divisor(convert(right, 'bigint'))}", "bigint")
    if exact and (left.is_decimal or right.is_decimal):
        return _calculate_decimals(_as_decimal(left), operator, _as_decimal(right))
    left, right = [convert(left, "double"), convert(right, "double")] if operator == "/" else unify([left, right])
    return typed(f"{left.sql} {operator} {_divisor(right) if operator in '/%' else right.sql}", left.type)


def _divisor(value: Value) -> str:
    return f"nullif({without_negative_zero(value).sql}, CAST(0 AS {value.type}))"


def _calculate_times(left: Value, operator: str, right: Value) -> Value:
    if (operator == "+" and right.type in TIMES) or (operator == "*" and right.type in INTEGERS):
        left, right = right, left
    if operator == "*" and left.type in INTEGERS and right.type.startswith("interval") and right.literal:
        return _multiply_interval(left, right)
    if operator in "+-" and left.type == "date" and right.type in ("tinyint", "smallint", "int"):
        return typed(f"{'date_add' if operator == '+' else 'date_sub'}({left.sql}, {right.sql})", "date")
    if operator == "-" and left.type == right.type == "date":
        days = f"datediff({left.sql}, {right.sql})"
        checked = refuse_rows(f"abs({days}) > 100000", Value(days, "int"), "an interval of more than 100,000 days")
        return typed(f"make_dt_interval({checked.sql})", "interval day")
    if operator == "-" and left.type in TIMES and right.type in TIMES:
        return typed(f"{convert(left, 'timestamp').sql} - {convert(right, 'timestamp').sql}", "interval day to second")
    if operator in "+-" and left.type in TIMES and right.type.startswith("interval"):
        if right.type == "interval":  # This kind of interval leaves a date a date.
            return convert(typed(f"{convert(left, 'timestamp').sql} {operator} {right.sql}", "timestamp"), left.type)
        if right.type not in (*MONTH_INTERVALS, "interval day"):
            left = convert(left, "timestamp")
        return typed(f"{left.sql} {operator} {right.sql}", left.type)
    if (
        operator in "+-"
        and left.type == "string"
        and right.type.startswith("interval")
        and right.type not in MONTH_INTERVALS
    ):
        return convert(_calculate_times(convert(left, "timestamp"), operator, right), "string")
    raise UnsupportedSqlError(f"{left.type} {operator} {right.type}")


def _multiply_interval(factor: Value, interval: Value) -> Value:
    """Multiply a constant interval, whose `literal` is its number of months or of seconds."""
    amount = f"CAST({factor.sql} AS double) * {interval.literal}"
    checked = refuse_rows(
        f"abs({amount}) > {1e5 if interval.type in MONTH_INTERVALS else 9e9}",
        typed(amount, "bigint"),
        "an interval this long",
    )
    if interval.type in MONTH_INTERVALS:
        return typed(f"make_ym_interval(0, CAST({checked.sql} AS int))", "interval year to month")
    days, seconds = f"CAST({checked.sql} div 86400 AS int)", f"CAST({checked.sql} % 86400 AS int)"
    return typed(f"make_dt_interval({days}, 0, 0, {seconds})", "interval day to second")


def _as_decimal(value: Value) -> Value:
    """Beside a decimal, an integer constant counts only the digits that it has."""
    if value.is_decimal:
        return value
    return typed(value.sql, decimal(len(value.literal.lstrip("-")) if value.literal else value.digits[0], 0))


def _calculate_decimals(left: Value, operator: str, right: Value) -> Value:
    (left_precision, left_scale), (right_precision, right_scale) = left.digits, right.digits
    left_whole, right_whole = left_precision - left_scale, right_precision - right_scale
    if operator in "+-":
        whole, scale = max(left_whole, right_whole) + 1, max(left_scale, right_scale)
    elif operator == "*":
        whole, scale = left_whole + right_whole + 1, left_scale + right_scale
    elif operator == "%":
        whole, scale = min(left_whole, right_whole), max(left_scale, right_scale)
    else:
        whole, scale = left_whole + right_scale, max(6, left_scale + right_precision + 1)
    if whole + scale > MAX_DIGITS:
        scale = max(MAX_DIGITS - whole, min(scale, 6))
    if operator == "/":  # Sail cuts a quotient off 4 digits past the dividend's scale. Rounding needs one spare digit.
        wider_scale = max(left_scale, scale - 3)
        left = typed(left.sql, decimal(left_whole + wider_scale, wider_scale))
    operand = _divisor(right) if operator in "/%" else right.sql
    return typed(f"{left.sql} {operator} {operand}", decimal(whole + scale, scale))

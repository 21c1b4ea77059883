"""Arithmetic and comparison, with Spark's result types."""

from .values import FLOATS, INTEGERS, MAX_DIGITS, TIMES, UnsupportedSqlError, Value, convert, decimal, typed, unify


def compare(left: Value, operator: str, right: Value) -> Value:
    if left.type == "string" and right.type != "void":
        left = _as_type_of(left, right)
    elif right.type == "string" and left.type != "void":
        right = _as_type_of(right, left)
    left, right = unify([left, right])
    return Value(f"({comparable(left).sql} {operator} {comparable(right).sql})", "boolean")


def comparable(value: Value) -> Value:
    """Sail's optimiser drops a CAST that is compared with a constant, even one that rounds. `greatest` hides it."""
    if value.literal is None and (value.is_decimal or value.type in (*INTEGERS, *TIMES)):
        return Value(f"greatest({value.sql}, CAST(NULL AS {value.type}))", value.type)
    return without_negative_zero(value)


def _as_type_of(value: Value, other: Value) -> Value:
    return convert(value, "double" if other.is_decimal else other.type)


def without_negative_zero(value: Value) -> Value:
    """Spark takes -0.0 and 0.0 for one value."""
    return Value(f"({value.sql} + CAST(0 AS {value.type}))", value.type) if value.type in FLOATS else value


def as_number(value: Value) -> Value:
    if value.type == "string":
        return convert(value, "double")
    if not value.is_number:
        raise UnsupportedSqlError(f"arithmetic with {'a bare NULL' if value.type == 'void' else value.type}")
    return value


def negate(value: Value) -> Value:
    if value.sql.isdigit():
        return typed(f"0 - {value.sql}", "int" if int(value.sql) <= 2**31 else "bigint")._replace(literal=value.literal)
    value = as_number(value)
    return typed(f"{value.sql} * -1", value.type)


def calculate(left: Value, operator: str, right: Value) -> Value:
    if left.type in TIMES and operator in "+-":
        return _shift(left, operator, right)
    left, right = as_number(left), as_number(right)
    exact = left.type not in FLOATS and right.type not in FLOATS
    if operator == "div":
        if not (left.type in INTEGERS and right.type in INTEGERS):
            raise UnsupportedSqlError(f"div with {left.type} and {right.type}")
        return typed(f"{convert(left, 'bigint').sql} div {convert(right, 'bigint').sql}", "bigint")
    if exact and (left.is_decimal or right.is_decimal):
        return _calculate_decimals(_as_decimal(left), operator, _as_decimal(right))
    left, right = [convert(left, "double"), convert(right, "double")] if operator == "/" else unify([left, right])
    return typed(f"{left.sql} {operator} {_divisor(right) if operator in '/%' else right.sql}", left.type)


def _divisor(value: Value) -> str:
    return f"nullif({without_negative_zero(value).sql}, CAST(0 AS {value.type}))"


def _shift(time: Value, operator: str, amount: Value) -> Value:
    if time.type == "date" and amount.type == "int":
        return Value(f"{'date_add' if operator == '+' else 'date_sub'}({time.sql}, {amount.sql})", "date")
    if not amount.type.startswith("interval"):
        raise UnsupportedSqlError(f"{time.type} {operator} {amount.type}")
    if amount.type not in ("interval year", "interval month", "interval day"):
        time = convert(time, "timestamp")
    return typed(f"{time.sql} {operator} {amount.sql}", time.type)


def _as_decimal(value: Value) -> Value:
    """Beside a decimal, an integer literal counts only the digits that it has."""
    if value.is_decimal:
        return value
    return typed(value.sql, decimal(len(value.literal) if value.literal else value.digits[0], 0))


def _calculate_decimals(left: Value, operator: str, right: Value) -> Value:
    (p1, s1), (p2, s2) = left.digits, right.digits
    if operator in "+-":
        whole, scale = max(p1 - s1, p2 - s2) + 1, max(s1, s2)
    elif operator == "*":
        whole, scale = p1 - s1 + p2 - s2 + 1, s1 + s2
    elif operator == "%":
        whole, scale = min(p1 - s1, p2 - s2), max(s1, s2)
    else:
        whole, scale = p1 - s1 + s2, max(6, s1 + p2 + 1)
    if whole + scale > MAX_DIGITS:
        scale = max(MAX_DIGITS - whole, min(scale, 6))
    if operator == "/":  # Sail cuts a quotient off 4 digits past the dividend's scale. One spare digit rounds rightly.
        spare = max(s1, scale - 3)
        left = typed(left.sql, decimal(p1 - s1 + spare, spare))
    return typed(
        f"{left.sql} {operator} {_divisor(right) if operator in '/%' else right.sql}", decimal(whole + scale, scale)
    )

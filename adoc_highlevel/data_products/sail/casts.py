"""Spark's rules for converting a value to another type, and for finding the common type of several."""

from collections.abc import Sequence

from .values import (
    FLOATS,
    INTEGERS,
    MAX_DIGITS,
    TIMES,
    UnsupportedSqlError,
    Value,
    decimal,
    refuse_rows,
    reuse,
    text,
    type_parts,
    typed,
)

_BITS = {"tinyint": 8, "smallint": 16, "int": 32, "bigint": 64}
#: The seconds since 1970 of the years 1 and 9999.
_FIRST_SECOND, _LAST_SECOND = -62_135_596_800, 253_402_300_799


def convert(value: Value, target: str, *, trying: bool = False) -> Value:
    """Convert a value as Spark's CAST does.

    Args:
        value: What to convert.
        target: A Spark type.
        trying: Follow TRY_CAST instead.

    Returns:
        The converted value.

    Raises:
        UnsupportedSqlError: This conversion has not been compared with Spark.
    """
    if value.type == target:
        return value
    if value.type == "void":
        return typed("NULL", target)
    if value.type.startswith("array<") and target.startswith("array<"):
        item = convert(Value("__item", type_parts(value.type)[1][0]), type_parts(target)[1][0], trying=trying)
        return typed(value.sql if "void" in value.type else f"transform({value.sql}, __item -> {item.sql})", target)
    if value.type.startswith("map<") and target.startswith("map<"):
        sides = zip(("map_keys", "map_values"), type_parts(value.type)[1], type_parts(target)[1], strict=True)
        arrays = (
            convert(Value(f"{get}({value.sql})", f"array<{old}>"), f"array<{new}>", trying=trying)
            for get, old, new in sides
        )
        return Value(f"map_from_arrays({', '.join(array.sql for array in arrays)})", target)
    if value.type in TIMES and target == "timestamp_ntz":  # The session's zone is UTC, so only the type changes.
        return typed(value.sql, target)
    if value.type == "timestamp_ntz" and target in (*TIMES, "string"):
        return convert(typed(value.sql, "timestamp"), target)
    if value.type == "string":
        return _from_string(value, target, trying)
    if target == "string":
        return reuse(value, _to_string)
    to_number = Value("", target).is_number
    if value.is_number and to_number:
        return _between_numbers(value, target, trying)
    if value.is_number and target == "boolean":
        return Value(f"(abs(CAST({value.sql} AS double)) <> 0)", target)
    if value.type == "boolean" and to_number:
        return convert(typed(value.sql, "int"), target)
    if value.type == "timestamp" and target in ("int", "bigint", "double"):
        seconds = typed(f"CAST(unix_micros({value.sql}) AS double) / 1e6", "double")
        return seconds if target == "double" else Value(f"TRY_CAST(floor({seconds.sql}) AS {target})", target)
    if value.is_number and target == "timestamp":
        return reuse(value, _from_seconds)
    if value.type in TIMES and target in TIMES:
        return typed(value.sql, target)
    if value.type == "interval day" and target in ("int", "bigint"):
        return typed(f"datediff(CAST(TIMESTAMP '1970-01-01' + {value.sql} AS date), DATE '1970-01-01')", target)
    raise UnsupportedSqlError(f"turning {value.type} into {target}")


def _from_seconds(value: Value) -> Value:
    seconds = convert(value, "double").sql
    micros = f"{seconds} * 1e6" if value.type in FLOATS else f"{value.sql} * CAST(1000000 AS bigint)"
    time = typed(f"timestamp_micros(CAST({micros} AS bigint))", "timestamp")
    return refuse_rows(f"{seconds} NOT BETWEEN {_FIRST_SECOND} AND {_LAST_SECOND}", time, "a year outside 1 to 9999")


def _replaced(sql: str, pattern: str, replacement: str) -> str:
    return f"regexp_replace({sql}, {text(pattern).sql}, {text(replacement).sql})"


def _from_string(value: Value, target: str, trying: bool) -> Value:
    trimmed = _replaced(value.sql, r"^[\x00- ]+|[\x00- ]+$", "")
    if target in INTEGERS:
        whole = trimmed if trying else _replaced(trimmed, r"^([+-]?)([0-9]*)\.[0-9]*$", "${1}0${2}")
        return Value(f"TRY_CAST({whole} AS {target})", target)
    if target in FLOATS:
        return Value(f"TRY_CAST({_replaced(trimmed, '([0-9.])[dDfF]$', '${1}')} AS {target})", target)
    if target.startswith("decimal"):
        return reuse(Value(trimmed, "string"), lambda digits: _read_decimal(digits.sql, target))
    if target == "date":
        return typed(_replaced(trimmed, "^([0-9]{4}-[0-9][0-9]?-[0-9][0-9]?)[ T].*$", "${1}"), target)
    if target == "timestamp":
        return typed(trimmed, target)
    if target == "binary":
        return typed(value.sql, target)
    if target == "boolean":
        yes, no = "'t', 'true', 'y', 'yes', '1'", "'f', 'false', 'n', 'no', '0'"
        return reuse(
            Value(f"lower({trimmed})", "string"),
            lambda word: typed(
                f"CASE WHEN {word.sql} IN ({yes}) THEN true WHEN {word.sql} IN ({no}) THEN false END", target
            ),
        )
    raise UnsupportedSqlError(f"turning string into {target}")


def _read_decimal(digits: str, target: str) -> Value:
    has_exponent = f"{digits} RLIKE '^[+-]?[0-9.]+[eE][+-]?[0-9]+$'"
    return refuse_rows(has_exponent, Value(f"TRY_CAST({digits} AS {target})", target), "text such as 1e5 as a decimal")


def _to_string(value: Value) -> Value:
    result = typed(value.sql, "string")
    if value.type in FLOATS:
        return _float_to_string(value)
    if value.is_decimal and value.digits[1] > 6:
        return refuse_rows(f"abs(CAST({value.sql} AS double)) < 1e-6", result, "the text of a decimal below 0.000001")
    if value.is_number or value.type in (*TIMES, "boolean", "binary"):
        return result
    if value.type.startswith("array<"):
        item = convert(Value("__item", type_parts(value.type)[1][0]), "string")
        return typed(f"'[' || array_join(transform({value.sql}, __item -> {item.sql}), ', ', 'null') || ']'", "string")
    raise UnsupportedSqlError(f"turning {value.type} into string")


def _float_to_string(value: Value) -> Value:
    """Java writes 12345678.0 as 1.2345678E7, and 0.0001 as 1.0E-4. Further out, its digits depend on its version."""
    size, plain = f"abs(CAST({value.sql} AS double))", f"CAST({value.sql} AS string)"
    digits = _replaced(f"replace({plain}, '.', '')", "^(-?)0*([1-9])([0-9]*?)0*$", "${1}${2}.${3}")
    exponent = f"CASE WHEN {size} < 1e-4 THEN -5 WHEN {size} < 1 THEN -4 ELSE instr(ltrim('-', {plain}), '.') - 2 END"
    scientific = f"{_replaced(digits, '[.]$', '.0')} || 'E' || CAST({exponent} AS string)"
    is_plain = f"isnan({size} - {size}) OR {size} = 0 OR ({size} >= 1e-3 AND {size} < 1e7)"
    low, high = ("1e-5", "1e15") if value.type == "double" else ("1e-3", "1e7")
    guarded = refuse_rows(
        f"{size} < {low} OR {size} >= {high}",
        typed(scientific, "string"),
        f"the text of a very large or small {value.type}",
    )
    return typed(f"CASE WHEN {is_plain} THEN replace({plain}, 'inf', 'Infinity') ELSE {guarded.sql} END", "string")


def _between_numbers(value: Value, target: str, trying: bool) -> Value:
    # Spark goes between binary and decimal fractions by their digits, so that 1.005 rounds to 1.01.
    if value.is_decimal and target in FLOATS:
        return typed(f"CAST({value.sql} AS string)", target)
    if value.type in FLOATS and target.startswith("decimal"):
        return reuse(convert(value, "double"), lambda wide: _double_to_decimal(wide.sql, target))
    if trying or target.startswith("decimal"):
        return Value(f"TRY_CAST({value.sql} AS {target})", target)
    if value.type in FLOATS and target in ("int", "bigint"):
        return reuse(value, lambda number: _nearest_integer(number.sql, target))
    if value.type in INTEGERS and target in INTEGERS and _BITS[target] < _BITS[value.type]:
        half = 2 ** (_BITS[target] - 1)  # Spark keeps the low bits of an integer that is too large.
        return typed(f"((CAST({value.sql} AS bigint) & {2 * half - 1}L) ^ {half}L) - {half}L", target)
    return typed(value.sql, target)  # This fails on a number that is too large, where Spark would keep its low bits.


def _double_to_decimal(sql: str, target: str) -> Value:
    near = f"TRY_CAST({sql} AS {target})"
    exact = Value(f"coalesce(TRY_CAST(CAST({sql} AS string) AS {target}), {near})", target)
    precision, scale = exact.digits
    if precision - scale <= 16:
        return exact
    return refuse_rows(f"abs({sql}) >= 1e16 AND {near} IS NOT NULL", exact, "the digits of a number above 1e16")


def _nearest_integer(sql: str, target: str) -> Value:
    """Java turns NaN into 0, and a number that is too large into the end of the type's range."""
    half = 2 ** (_BITS[target] - 1)
    end = f"CASE WHEN isnan({sql}) THEN '0' WHEN {sql} > 0 THEN '{half - 1}' WHEN {sql} < 0 THEN '{-half}' END"
    return Value(f"coalesce(TRY_CAST({sql} AS {target}), CAST({end} AS {target}))", target)


def common_type(kinds: Sequence[str], *, allow_text: bool = True) -> str:
    """Find the type that Spark gives to a choice among values of several types.

    Args:
        kinds: The values' types.
        allow_text: Whether numbers and times become text when they are mixed with text.

    Returns:
        The common type.

    Raises:
        UnsupportedSqlError: The types are not known to have one.
    """
    present = set(kinds) - {"void"}
    values = [Value("", kind) for kind in present]
    if len(present) <= 1:
        return next(iter(present), "void")
    if present <= INTEGERS.keys():
        return max(present, key=INTEGERS.__getitem__)
    if all(value.is_number for value in values):
        if present.isdisjoint(FLOATS):
            scale = max(value.digits[1] for value in values)
            whole = max(value.digits[0] - value.digits[1] for value in values)
            return decimal(whole + scale, min(scale, MAX_DIGITS - whole))
        return "float" if present <= {"float", *INTEGERS} else "double"
    if present == set(TIMES):
        return "timestamp"
    if all(kind.startswith("array<") for kind in present):
        return f"array<{common_type([type_parts(kind)[1][0] for kind in present], allow_text=allow_text)}>"
    if allow_text and "string" in present and all(v.is_number or v.type in ("string", *TIMES) for v in values):
        return "string"
    raise UnsupportedSqlError(f"mixing {' and '.join(sorted(present))}")


def unify(values: Sequence[Value]) -> list[Value]:
    """Convert the values to their common type."""
    kind = common_type([value.type for value in values])
    return [convert(value, kind) for value in values]

"""Typed pieces of SQL, and Spark's rules for converting them."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..errors import StepError

#: From narrow to wide, each with the decimal digits that Spark allows it.
INTEGERS = {"tinyint": 3, "smallint": 5, "int": 10, "bigint": 20}
FLOATS = ("float", "double")
TIMES = ("date", "timestamp")
MAX_DIGITS = 38
_REFUSAL = "the embedded engine may differ from Spark on"
_EDGE_SPACE = r"'^[\\x00- ]+|[\\x00- ]+$'"


class UnsupportedSqlError(StepError):
    """Sail is not known to match Spark here."""

    def __init__(self, what: str) -> None:
        super().__init__(f"{_REFUSAL} {what}; pass spark= to run it on Spark itself")


def is_unsupported(message: str) -> bool:
    """Tell whether an engine's error message is a refusal that rewritten SQL raised on one of the rows."""
    return _REFUSAL in message


class Value(NamedTuple):
    """An expression that needs no brackets round it, with its Spark type and, for a literal, its content."""

    sql: str
    type: str
    literal: str | None = None

    @property
    def is_decimal(self) -> bool:
        return self.type.startswith("decimal")

    @property
    def is_number(self) -> bool:
        return self.type in INTEGERS or self.type in FLOATS or self.is_decimal

    @property
    def digits(self) -> tuple[int, int]:
        """The precision and scale of a decimal or an integer."""
        if self.type in INTEGERS:
            return INTEGERS[self.type], 0
        precision, scale = re.findall(r"\d+", self.type)
        return int(precision), int(scale)


def text(content: str) -> Value:
    escaped = content.replace("\\", "\\\\").replace("'", "\\'")
    return Value(f"'{escaped}'", "string", content)


def decimal(precision: int, scale: int) -> str:
    return f"decimal({min(precision, MAX_DIGITS)},{min(scale, MAX_DIGITS)})"


def typed(sql: str, kind: str) -> Value:
    return Value(f"CAST({sql} AS {kind})", kind)


def unless(condition: str, value: Value, what: str) -> Value:
    """`value`, but the run fails on a row that meets `condition`."""
    failure = f"CAST(raise_error({text(str(UnsupportedSqlError(what))).sql}) AS {value.type})"
    return Value(f"(CASE WHEN {condition} THEN {failure} ELSE {value.sql} END)", value.type)


def convert(value: Value, target: str, *, trying: bool = False) -> Value:
    """Spark's CAST or, with `trying`, its TRY_CAST."""
    if value.type == target:
        return value
    if value.type == "void":
        return typed("NULL", target)
    if value.type == "string":
        return _from_string(value.sql, target, trying)
    if target == "string":
        return _to_string(value)
    to_number = Value("", target).is_number
    if value.is_number and to_number:
        return _between_numbers(value, target, trying)
    if value.is_number and target == "boolean":
        return Value(f"(CAST({value.sql} AS double) <> 0)", target)
    if value.type == "boolean" and to_number:
        return convert(typed(value.sql, "int"), target)
    if value.type == "timestamp" and target in ("int", "bigint", "double"):
        seconds = typed(value.sql, "double")
        return seconds if target == "double" else typed(f"floor({seconds.sql})", target)
    if value.type in INTEGERS and target == "timestamp":
        return unless(f"{value.sql} NOT BETWEEN -9000000000 AND 9000000000", typed(value.sql, target), "far-off times")
    if value.type in TIMES and target in TIMES:
        return typed(value.sql, target)
    raise UnsupportedSqlError(f"turning {value.type} into {target}")


def _from_string(sql: str, target: str, trying: bool) -> Value:
    def respelled(pattern: str, replacement: str) -> str:
        return f"regexp_replace({trimmed}, {text(pattern).sql}, {text(replacement).sql})"

    trimmed = f"regexp_replace({sql}, {_EDGE_SPACE}, '')"
    if target in INTEGERS:
        whole = trimmed if trying else respelled(r"^([+-]?)([0-9]*)\.[0-9]*$", "${1}0${2}")
        return Value(f"TRY_CAST({whole} AS {target})", target)
    if target in FLOATS:
        return Value(f"TRY_CAST({respelled('([0-9.])[dDfF]$', '${1}')} AS {target})", target)
    if target.startswith("decimal"):
        plain = Value(f"TRY_CAST({trimmed} AS {target})", target)
        return unless(f"{trimmed} RLIKE '^[+-]?[0-9.]+[eE][+-]?[0-9]+$'", plain, "text such as 1e5 as a decimal")
    if target == "date":
        return typed(respelled("^([0-9]{4}-[0-9][0-9]?-[0-9][0-9]?)[ T].*$", "${1}"), target)
    if target == "timestamp":
        return typed(trimmed, target)
    if target == "boolean":
        word = f"lower({trimmed})"
        yes, no = "'t', 'true', 'y', 'yes', '1'", "'f', 'false', 'n', 'no', '0'"
        return Value(f"(CASE WHEN {word} IN ({yes}) THEN true WHEN {word} IN ({no}) THEN false END)", target)
    raise UnsupportedSqlError(f"turning string into {target}")


def _to_string(value: Value) -> Value:
    result = typed(value.sql, "string")
    if value.type in FLOATS:
        size = f"abs({value.sql})"
        exponent = f"NOT isnan({size}) AND {size} > 0 AND ({size} < 1e-3 OR {size} >= 1e7)"
        return unless(exponent, result, f"the text of a {value.type} below 0.001 or from 10,000,000 up")
    if value.is_decimal and value.digits[1] > 6:
        return unless(f"abs(CAST({value.sql} AS double)) < 1e-6", result, "the text of a decimal below 0.000001")
    if value.is_number or value.type in (*TIMES, "boolean"):
        return result
    raise UnsupportedSqlError(f"turning {value.type} into string")


def _between_numbers(value: Value, target: str, trying: bool) -> Value:
    # Spark goes between binary and decimal fractions by their digits, so that 1.005 rounds to 1.01.
    if value.is_decimal and target in FLOATS:
        return typed(f"CAST({value.sql} AS string)", target)
    if value.type in FLOATS and target.startswith("decimal"):
        wide = convert(value, "double").sql
        near = f"TRY_CAST({wide} AS {target})"
        exact = Value(f"coalesce(TRY_CAST(CAST({wide} AS string) AS {target}), {near})", target)
        precision, scale = exact.digits
        if precision - scale <= 16:
            return exact
        return unless(f"abs({wide}) >= 1e16 AND {near} IS NOT NULL", exact, f"the digits of a {value.type} above 1e16")
    if trying or target.startswith("decimal"):
        return Value(f"TRY_CAST({value.sql} AS {target})", target)
    return typed(value.sql, target)  # Where Spark would wrap an integer that is too large, this fails.


def common_type(values: Sequence[Value]) -> str:
    """The type that Spark gives to a choice among these values."""
    present = [value for value in values if value.type != "void"]
    kinds = {value.type for value in present}
    if len(kinds) <= 1:
        return next(iter(kinds), "void")
    if kinds <= INTEGERS.keys():
        return max(kinds, key=INTEGERS.__getitem__)
    if all(value.is_number for value in present):
        if kinds.isdisjoint(FLOATS):
            scale = max(value.digits[1] for value in present)
            whole = max(value.digits[0] - value.digits[1] for value in present)
            return decimal(whole + scale, min(scale, MAX_DIGITS - whole))
        return "float" if kinds <= {"float", *INTEGERS} else "double"
    if kinds == set(TIMES):
        return "timestamp"
    if "string" in kinds and all(value.is_number or value.type in ("string", *TIMES) for value in present):
        return "string"
    raise UnsupportedSqlError(f"mixing {' and '.join(sorted(kinds))}")


def unify(values: Sequence[Value]) -> list[Value]:
    kind = common_type(values)
    return [convert(value, kind) for value in values]

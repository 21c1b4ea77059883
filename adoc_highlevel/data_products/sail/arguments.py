"""Matches a call's arguments to an entry of the function table, and converts them as Spark would."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from . import patterns
from .casts import common_type, convert
from .operators import as_number, comparable, without_negative_zero
from .table import Form
from .values import (
    FLOATS,
    INTEGERS,
    TIMES,
    UnsupportedSqlError,
    Value,
    integer,
    refuse_rows,
    reuse,
    text,
    type_parts,
)


class ArgumentMismatchError(Exception):
    """The arguments have the wrong number or types for one entry of the table. Another entry may take them."""


class Lambda(NamedTuple):
    """An argument such as `x -> x + 1`, which can be rewritten only once the types of its parameters are known.

    Attributes:
        parameter_count: How many parameters it has.
        rewrite: Takes their types, and returns the whole lambda with the type of its body.
    """

    parameter_count: int
    rewrite: Callable[[list[str]], Value]


def _only(pattern: str, what: str) -> Callable[[str], str]:
    def check(content: str) -> str:
        if not re.fullmatch(pattern, content):
            raise UnsupportedSqlError(f"the {what} {content!r}")
        return content

    return check


#: What Java takes these to mean. EST and MST have no summer time there, but PST and CST have.
_ZONE_ABBREVIATIONS = {
    "EST": "Etc/GMT+5",
    "CST": "America/Chicago",
    "MST": "Etc/GMT+7",
    "PST": "America/Los_Angeles",
    "IST": "Asia/Kolkata",
    "JST": "Asia/Tokyo",
}
#: The kinds of constant text. Each function returns what Sail is given in place of the text, or refuses it.
_CONSTANTS: dict[str, Callable[[str], str]] = {
    "constant": str,
    "regex": patterns.translate_regex,
    "repeated_regex": patterns.translate_repeated_regex,
    "replacement": patterns.translate_replacement,
    "time_format": patterns.check_time_format,
    "time_pattern": str,
    "json_path": _only(r"\$(?:\.[\w -]+|\[\d+\]|\['[\w -]+'\])+", "JSON path"),
    "word": _only(r"[\w-]+", "word"),
    "number_format": _only(r"S?\$?[09]+(?:,[09]+)*(?:\.[09]+)?", "number format"),
    "character": _only(r"(?s).", "character"),
    "separator": _only(r"[-,;:=&/ _#@]+", "separator"),
    "zone": lambda zone: (
        _ZONE_ABBREVIATIONS.get(zone) or _only(r"UTC|GMT|[A-Z][A-Za-z]+(?:/[A-Za-z_]+)+", "time zone")(zone)
    ),
}
#: The kinds of number with a limited range: the type, and the lowest and highest value. Other values are refused.
_RANGES = {
    "size": ("int", -(2**31), 1_000_000),
    "offset": ("int", -1_000_000, 1_000_000),
    "nonzero": ("int", -1_000_000, 1_000_000),
    "positive": ("int", 1, 1_000_000),
    "days": ("int", -100_000, 100_000),
    "moderate": ("double", -(10**15), 10**15),
}
#: The kinds that keep an argument's own type, each with the test for the arguments that it takes.
_KEEP_TYPE: dict[str, Callable[[Value], bool]] = {
    "any": lambda value: True,
    "key": lambda value: "<" not in value.type,
    "finite": lambda value: "<" not in value.type,
    "finite_number": lambda value: value.is_number,
    "plain": lambda value: value.type in ("string", "int", "bigint", "boolean", *TIMES),
    "integer": lambda value: value.type in INTEGERS,
    "decimal": lambda value: value.is_decimal,
    "whole": lambda value: value.type == "int" and value.literal is not None,
    "digits": lambda value: value.type == "int" and value.sql.isdigit(),
    "flag": lambda value: value.type == "boolean" and value.literal is not None,
    "fraction": lambda value: value.is_number and "`" not in value.sql,  # Only a column's name has such quotes.
}
#: The types that Spark converts to a parameter's type without being asked, besides NULL.
_IMPLICIT = {
    "date": (*TIMES, "timestamp_ntz", "string"),
    "timestamp": (*TIMES, "timestamp_ntz", "string"),
    "binary": ("binary", "string"),
    "boolean": ("boolean",),
}
_VARIABLE = r"\b[A-Z]\b"


def bind(form: Form, arguments: Sequence[Value | Lambda]) -> tuple[list[Value], str]:
    """Fit arguments to one entry of the table.

    Args:
        form: The entry.
        arguments: The call's arguments.

    Returns:
        The converted arguments, with defaults added, and the type of the result.

    Raises:
        UnsupportedSqlError: The arguments do not fit this entry.
    """
    kinds = [parameter.kind for parameter in form.parameters]
    if form.repeats:
        kinds += kinds[-1:] * (len(arguments) - len(kinds))
    missing = form.parameters[len(arguments) :]
    given = [*arguments, *(_default(parameter.default) for parameter in missing if parameter.default)]
    if len(given) != len(kinds):
        raise ArgumentMismatchError
    variables = _resolve_variables(kinds, given)
    values = [_fit(argument, kind, variables) for argument, kind in zip(given, kinds, strict=True)]
    if any("regex" in kind and patterns.has_end_anchor(v.literal or "") for kind, v in zip(kinds, values, strict=True)):
        values[0] = reuse(values[0], _without_last_line_break)
    result = re.sub(r"@(\d)", lambda found: values[int(found[1]) - 1].type, form.result)
    return values, _substitute(result, variables)


def _default(sql: str) -> Value:
    if sql in ("true", "false"):
        return Value(sql, "boolean", sql)
    return text(sql[1:-1]) if sql.startswith("'") else integer(int(sql))


def _without_last_line_break(value: Value) -> Value:
    ends_line = f"{value.sql} RLIKE {text(f'[{patterns.LINE_ENDS}]$').sql}"
    return refuse_rows(ends_line, value, "$ in a regular expression, where the text ends with a line break")


def _substitute(kind: str, variables: dict[str, str]) -> str:
    return re.sub(_VARIABLE, lambda found: variables.get(found[0], found[0]), kind)


def _resolve_variables(kinds: list[str], arguments: list[Value | Lambda]) -> dict[str, str]:
    """Give each type variable, such as the T of `array<T>`, the common type of all that stands in its place."""
    seen: dict[str, list[str]] = {}

    def collect(kind: str, actual: str) -> None:
        (family, parts), (actual_family, actual_parts) = type_parts(kind), type_parts(actual)
        if re.fullmatch(_VARIABLE, kind):
            seen.setdefault(kind, []).append(actual)
        elif parts and family != actual_family:
            raise ArgumentMismatchError
        elif parts:
            for part, actual_part in zip(parts, actual_parts, strict=True):
                collect(part, actual_part)

    for kind, argument in zip(kinds, arguments, strict=True):
        if isinstance(argument, Value):
            collect(kind, argument.type)
    variables = {name: common_type(types, allow_text=name == "S") for name, types in seen.items()}
    if "E" in variables and (variables["E"] in (*FLOATS, "void") or "<" in variables["E"]):
        raise ArgumentMismatchError
    return variables


def _fit(argument: Value | Lambda, kind: str, variables: dict[str, str]) -> Value:
    if isinstance(argument, Lambda):
        return _fit_lambda(argument, kind, variables)
    if kind.startswith("'"):  # A choice of words, such as 'year|month'.
        words = kind.strip("'").split("|")
        if argument.literal is None or not (argument.literal in words or argument.literal.lower() in words):
            raise ArgumentMismatchError
        return argument
    if kind in _CONSTANTS:
        if argument.literal is None or argument.type != "string":
            raise UnsupportedSqlError(f"a {kind.replace('_', ' ')} that is not constant text")
        return text(_CONSTANTS[kind](argument.literal))._replace(literal=argument.literal)
    if kind.removesuffix("!") in _RANGES:
        return _fit_range(argument, kind)
    if kind == "as_first":
        return convert(argument, variables["T"])
    if not re.search(_VARIABLE, kind):
        return _fit_type(argument, kind)
    if kind in ("E", "K") and argument.type == "void":  # Spark does not search for a bare NULL.
        raise ArgumentMismatchError
    return convert(argument, _substitute(kind, variables))


def _fit_type(value: Value, kind: str) -> Value:
    if not _accepts(kind, value):
        raise ArgumentMismatchError
    if kind == "number":
        return as_number(value)
    if kind == "key":
        return without_negative_zero(value)
    if kind.startswith("finite") and value.type in FLOATS:
        return reuse(value, lambda x: refuse_rows(f"isnan({x.sql} - {x.sql})", x, "NaN or infinity in this function"))
    return value if kind in _KEEP_TYPE else convert(value, kind.removesuffix("!"))


def _accepts(kind: str, value: Value) -> bool:
    if kind in _KEEP_TYPE:
        return _KEEP_TYPE[kind](value)
    if kind.endswith("!"):
        return value.type == kind[:-1]
    if kind == "string":  # Spark's text functions have other versions for binary values.
        return "<" not in value.type and value.type != "binary"
    if kind.startswith("array<"):
        return value.type.startswith("array<")
    if kind in _IMPLICIT:
        return value.type in (*_IMPLICIT[kind], "void")
    return value.is_number or value.type in ("string", "void")


def _fit_range(argument: Value, kind: str) -> Value:
    name = kind.removesuffix("!")
    number_type, lowest, highest = _RANGES[name]
    value = _fit_type(argument, kind.replace(name, number_type))
    if (
        value.literal is not None
        and lowest <= int(value.literal) <= highest
        and (name, value.literal) != ("nonzero", "0")
    ):
        return value

    def check(number: Value) -> Value:
        sql = comparable(number).sql
        outside, what = f"{sql} NOT BETWEEN {lowest} AND {highest}", f"an argument outside {lowest:,} to {highest:,}"
        if name == "nonzero":
            outside, what = f"{outside} OR {sql} = 0", f"an index of 0, or {what}"
        return refuse_rows(outside, number, what)

    return reuse(value, check)


def _fit_lambda(argument: Lambda, kind: str, variables: dict[str, str]) -> Value:
    family, parts = type_parts(_substitute(kind, variables))
    if family != "lambda" or len(parts) != argument.parameter_count + 1:
        raise ArgumentMismatchError
    value = argument.rewrite(parts[:-1])
    if re.fullmatch(_VARIABLE, parts[-1]):
        variables[parts[-1]] = value.type
    elif value.type != parts[-1]:
        raise ArgumentMismatchError
    return value

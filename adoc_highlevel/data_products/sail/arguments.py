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
    NULL,
    TIMES,
    UnsupportedSqlError,
    Value,
    integer,
    refuse_rows,
    reuse,
    text,
    type_parts,
)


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
    "zone": _only(r"UTC|GMT|[A-Z][a-z]+(?:/[A-Za-z_]+)+", "time zone"),
}
#: The kinds of int with a limited range, each with the test for a value outside it. Rows that hold one are refused.
_RANGES = {
    "size": "x > 1000000",
    "offset": "x NOT BETWEEN -1000000 AND 1000000",
    "positive": "x NOT BETWEEN 1 AND 1000000",
    "days": "x NOT BETWEEN -100000 AND 100000",
    "nonzero": "x = 0 OR x NOT BETWEEN -1000000 AND 1000000",
}
#: The types that Spark converts to a parameter's type without being asked, besides text and NULL.
_IMPLICIT = {
    "date": (*TIMES, "timestamp_ntz"),
    "timestamp": (*TIMES, "timestamp_ntz"),
    "binary": ("binary",),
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


class ArgumentMismatchError(Exception):
    """The arguments have the wrong number or types for one entry of the table. Another entry may take them."""


def _default(sql: str) -> Value:
    if sql in ("true", "false"):
        return Value(sql, "boolean", sql)
    if sql == "NULL":
        return NULL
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
    if kind == "moderate":
        return _within(_fit(argument, "double", variables), "x NOT BETWEEN -1e15 AND 1e15")
    if kind == "as_first":
        return convert(argument, variables["T"])
    if (base := kind.removesuffix("!")) in _RANGES:
        return _within(_fit(argument, kind.replace(base, "int"), variables), _RANGES[base])
    if kind in ("E", "K") and argument.type == "void":
        raise ArgumentMismatchError
    if re.search(_VARIABLE, kind):
        return convert(argument, _substitute(kind, variables))
    if not _accepts(kind, argument):
        raise ArgumentMismatchError
    if kind == "number":
        return as_number(argument)
    if kind.startswith("finite") and argument.type in FLOATS:
        return reuse(
            argument, lambda x: refuse_rows(f"isnan({x.sql} - {x.sql})", x, "NaN or infinity in this function")
        )
    if kind == "key":
        return without_negative_zero(argument)
    keeps_type = kind in (
        "any",
        "finite",
        "finite_number",
        "plain",
        "integer",
        "decimal",
        "whole",
        "digits",
        "flag",
        "fraction",
    ) or kind.endswith("!")
    return argument if keeps_type else convert(argument, kind)


def _accepts(kind: str, value: Value) -> bool:
    match kind:
        case "any":
            return True
        case "finite" | "key" | "string":
            return "<" not in value.type
        case "plain":
            return value.type in ("string", "int", "bigint", "boolean", *TIMES)
        case "finite_number":
            return value.is_number
        case "integer":
            return value.type in INTEGERS
        case "decimal":
            return value.is_decimal
        case "whole" | "digits":
            return value.type == "int" and value.literal is not None and (kind == "whole" or int(value.literal) >= 0)
        case "flag":
            return value.type == "boolean" and value.literal is not None
        case "fraction":
            return value.is_number and "`" not in value.sql
        case _ if kind.endswith("!"):
            return value.type == kind[:-1]
        case _ if kind.startswith("array<"):
            return value.type.startswith("array<")
        case _ if kind in _IMPLICIT:
            return value.type in (*_IMPLICIT[kind], "void") or (value.type == "string" and kind != "boolean")
    return value.is_number or value.type in ("string", "void")


def _within(value: Value, outside: str) -> Value:
    if (
        value.literal is not None
        and (1 <= abs(int(value.literal)) <= 100_000)
        and (value.sql.isdigit() or " 1 AND" not in outside)
    ):
        return value
    what = f"a function's argument x, where {outside}"
    return reuse(value, lambda number: refuse_rows(outside.replace("x", comparable(number).sql), number, what))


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

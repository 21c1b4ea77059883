"""The Spark SQL for the rules that no native item is known for, and the way back from that SQL to the rule.

Each condition is true for a good row and false for a bad one. It is never null, so nothing depends on what a server
makes of a null.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from datetime import date, datetime
from decimal import Decimal
from typing import Any

from . import regex, settings, spark_text
from .errors import PolicyFileError
from .rules import Rule, parse_rule
from .settings import Json
from .spark_text import NAME, STRING, literal
from .tables import Column, Kind

_NUMBERS = (Kind.EXACT_NUMBER, Kind.DOUBLE, Kind.FLOAT)
#: Text such as `007`, `+49` and `12E3` is a code, which equals no number.
_CODE = "^[+-]?0[0-9]|^([+][0-9]+|-?[0-9]+[eE][0-9]+)$"
_LITERAL = rf"(?:TIMESTAMP )?{STRING}|TRUE|FALSE|-?\d+(?:\.\d+)?(?:E[-+]\d+)?"


def condition_of(rule: Rule, columns: Sequence[Column]) -> str:
    """The condition of a `range`, `pattern` or `allowed_values` rule, or of a `not_null` on several columns."""
    if rule.kind == "not_null":
        return " AND ".join(f"{spark_text.name(column.name)} IS NOT NULL" for column in columns)
    test = {"range": _range, "pattern": _pattern, "allowed_values": _allowed_values}[rule.kind]
    return f"COALESCE({test(columns[0], rule.options)}, {spark_text.name(columns[0].name)} IS NULL)"


def _range(column: Column, bounds: Mapping[str, Any]) -> str:
    of_times = any(isinstance(bound, datetime) for bound in bounds.values())
    value = _as_time(column) if of_times else _as_number(column)
    tests = [f"{value} {sign} {literal(bounds[key])}" for key, sign in (("min", ">="), ("max", "<=")) if key in bounds]
    if "max" not in bounds and not of_times and column.kind not in (Kind.EXACT_NUMBER, Kind.TEXT):
        tests.append(f"NOT ISNAN({spark_text.name(column.name)})")  # Spark puts NaN above every number
    return " AND ".join(tests)


def _pattern(column: Column, options: Mapping[str, Any]) -> str:
    if column.kind in (Kind.DOUBLE, Kind.FLOAT):
        raise PolicyFileError(f"{column.name!r} holds floating-point numbers, which have no one spelling to match")
    name = spark_text.name(column.name)
    text = name if column.kind is Kind.TEXT else f"CAST({name} AS STRING)"
    return f"{text} RLIKE {literal(regex.to_java(options['regex'], whole=True))}"


def _allowed_values(column: Column, options: Mapping[str, Any]) -> str:
    """Each sort of listed value is compared with the column read as that sort."""
    name = spark_text.name(column.name)
    lists: dict[str, list[str]] = {}
    for value in (_typed(listed, column) for listed in options["values"]):
        if isinstance(value, bool):
            _require(column, "true or false", Kind.BOOLEAN)
            read = f"TRY_CAST({name} AS BOOLEAN)" if column.kind is Kind.TEXT else name
        elif isinstance(value, str):
            read = f"CAST({name} AS STRING)" if column.kind is Kind.UNKNOWN else name
        elif isinstance(value, date):
            read = _as_time(column)
        elif column.kind is Kind.TEXT:
            read = f"IF({name} RLIKE {literal(_CODE)}, NULL, {_as_number(column)})"
        else:
            read = _as_number(column)
        lists.setdefault(read, []).append(literal(value))
    return " OR ".join(f"{read} IN ({', '.join(values)})" for read, values in lists.items())


def _typed(value: object, column: Column) -> object:
    """Listed text, read as the type of a column that holds no text."""
    if not isinstance(value, str) or column.kind in (Kind.TEXT, Kind.UNKNOWN):
        return value
    try:
        if column.kind is Kind.BOOLEAN:
            return {"true": True, "false": False}[value.lower()]
        return datetime.fromisoformat(value) if column.kind is Kind.TIME else Decimal(value)
    except (KeyError, ValueError, ArithmeticError):
        raise PolicyFileError(f"the column {column.name!r} cannot hold {value!r}") from None


def _as_number(column: Column) -> str:
    _require(column, "numbers", *_NUMBERS)
    name = spark_text.name(column.name)
    if column.kind is Kind.FLOAT:
        return f"CAST(CAST({name} AS STRING) AS DOUBLE)"  # widened directly, 0.1 would become 0.10000000149
    return f"TRY_CAST({name} AS DECIMAL(38, 18))" if column.kind is Kind.TEXT else name


def _as_time(column: Column) -> str:
    _require(column, "dates or times", Kind.TIME)
    name = spark_text.name(column.name)
    return name if column.kind is Kind.TIME else f"TRY_CAST({name} AS TIMESTAMP)"


def _require(column: Column, what: str, *kinds: Kind) -> None:
    if column.kind not in (Kind.TEXT, Kind.UNKNOWN, *kinds):
        raise PolicyFileError(f"the column {column.name!r} does not hold {what}")


def recognise(sql: str) -> Json | None:
    """The rule, as a file would write it, for which `condition_of` gives exactly this SQL."""
    with suppress(PolicyFileError, ValueError, ArithmeticError):
        for entry in _guesses(sql):
            rule = parse_rule(entry)
            for kind in Kind:
                with suppress(PolicyFileError):
                    if condition_of(rule, [Column(name, kind) for name in rule.columns]) == sql:
                        return entry
    return None


def _guesses(sql: str) -> Iterator[Json]:
    names: list[str] = []
    values: dict[str, list[Any]] = {}
    parts = rf"({NAME})| (>=|<=|RLIKE|IN) \(?((?:{_LITERAL})(?:, (?:{_LITERAL}))*)"
    for name, operator, literals in re.findall(parts, sql):
        if name:
            names.append(spark_text.read_name(name))
        else:
            values.setdefault(operator, []).extend(map(_read_literal, re.findall(_LITERAL, literals)))
    if not names:
        return
    if not values and len(names) > 1:
        yield {"not_null": names}
    if bounds := {key: values[sign][0] for key, sign in (("min", ">="), ("max", "<=")) if sign in values}:
        yield {"range": {"column": names[0], **bounds}}
    if "IN" in values:
        yield {"allowed_values": {"column": names[0], "values": values["IN"]}}
    if "RLIKE" in values and (pattern := regex.from_java(str(values["RLIKE"][0]))):
        yield {"pattern": {"column": names[0], "regex": pattern[0]}}


def _read_literal(sql: str) -> object:
    if sql.startswith("TIMESTAMP "):
        return re.sub(" 00:00:00$", "", spark_text.read_string(sql.removeprefix("TIMESTAMP ")))
    if sql.startswith("'"):
        return spark_text.read_string(sql)
    return sql == "TRUE" if sql in ("TRUE", "FALSE") else settings.read_number(sql)

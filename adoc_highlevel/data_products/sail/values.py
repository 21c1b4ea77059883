"""Pieces of SQL with their Spark types, and the refusal of SQL on which Sail may differ from Spark."""

import re
import zlib
from collections.abc import Callable
from typing import NamedTuple

from ..errors import StepError

#: From narrow to wide, each with the number of digits that Spark gives it as a decimal.
INTEGERS = {"tinyint": 3, "smallint": 5, "int": 10, "bigint": 20}
FLOATS = ("float", "double")
TIMES = ("date", "timestamp")
MAX_DIGITS = 38
MONTH_INTERVALS = ("interval year", "interval month", "interval year to month")
#: A regular expression for a string or a name in quotes.
QUOTED_TEXT = r"""(?s)'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`"""
#: SQL longer than this is computed once and named, where a rewrite needs it several times.
_MAX_REPEATED_CHARACTERS = 400
_REFUSAL = "the embedded engine may differ from Spark on"


class UnsupportedSqlError(StepError):
    """The SQL may well be right, but Sail is not known to compute it as Spark does.

    Args:
        what: The part that cannot be run, such as "the function soundex".
    """

    def __init__(self, what: str) -> None:
        super().__init__(f"{_REFUSAL} {what}; pass spark= to run it on Spark itself")


def is_unsupported(message: str) -> bool:
    """Tell whether an engine's error message is a refusal that rewritten SQL raised on one of the rows.

    Args:
        message: The text of the engine's error.

    Returns:
        True if the message means "this cannot be run locally" rather than "this is wrong".
    """
    return _REFUSAL in message


class Value(NamedTuple):
    """An expression that is ready for Sail.

    Attributes:
        sql: Its text, which needs no brackets when it is used inside other SQL.
        type: Its Spark type, as `DataType.simpleString` writes it.
        literal: The content of a constant string, integer or boolean, or a constant interval's months or seconds.
            None for anything else.
    """

    sql: str
    type: str
    literal: str | None = None

    @property
    def is_decimal(self) -> bool:
        """Whether the type is a decimal of any precision."""
        return self.type.startswith("decimal")

    @property
    def is_number(self) -> bool:
        """Whether the type is an integer, a floating-point number or a decimal."""
        return self.type in INTEGERS or self.type in FLOATS or self.is_decimal

    @property
    def digits(self) -> tuple[int, int]:
        """The precision and scale of a decimal or an integer."""
        if self.type in INTEGERS:
            return INTEGERS[self.type], 0
        precision, scale = re.findall(r"\d+", self.type)
        return int(precision), int(scale)


NULL = Value("NULL", "void")


def text(content: str) -> Value:
    """Return a string constant."""
    escaped = content.replace("\\", "\\\\").replace("'", "\\'")
    return Value(f"'{escaped}'", "string", content)


def integer(number: int) -> Value:
    """Return an integer constant: an int if it fits, and otherwise a bigint."""
    kind = "int" if -(2**31) <= number < 2**31 else "bigint"
    return Value(str(number) if number >= 0 else f"CAST('{number}' AS {kind})", kind, str(number))


def decimal(precision: int, scale: int) -> str:
    """Return the name of a decimal type, cut to the most digits that Spark allows."""
    return f"decimal({min(precision, MAX_DIGITS)},{min(scale, MAX_DIGITS)})"


def typed(sql: str, kind: str) -> Value:
    """Return `sql` under Sail's own CAST, which fixes its type. For Spark's rules of conversion, see `convert`."""
    if "struct<" in kind:  # The names of its fields are not quoted, so the type cannot always be written as SQL.
        return Value(f"({sql})", kind)
    return Value(f"CAST({sql} AS {kind})", kind)


def refuse_rows(condition: str, value: Value, what: str) -> Value:
    """Return `value`, but make the run fail with a refusal of `what` on any row that meets `condition`."""
    failure = f"CAST(raise_error({text(str(UnsupportedSqlError(what))).sql}) AS boolean)"
    return Value(f"(CASE WHEN (CASE WHEN {condition} THEN {failure} ELSE true END) THEN {value.sql} END)", value.type)


def reuse(value: Value, build: Callable[[Value], Value]) -> Value:
    """Return `build(value)` without repeating a long `value`, which would multiply the SQL's size at each nesting."""
    if len(value.sql) <= _MAX_REPEATED_CHARACTERS or value.literal is not None or "<" in value.type:
        return build(value)
    name = f"__value{zlib.crc32(value.sql.encode())}"  # Different values get different names, as they may be nested.
    result = build(Value(name, value.type))
    return Value(f"get(transform(array({value.sql}), {name} -> {result.sql}), 0)", result.type)


def with_own_name(value: Value) -> Value:
    """Mark a value that goes into an aggregate or a window, so that Sail can tell it from others.

    Sail names an expression by its text without the casts, and computes calls of one name only once. So it would
    take `sum(CAST(x AS int)) OVER ()` for `sum(x) OVER ()`. The mark is part of the name, and changes no value.
    """
    if "CAST(" not in value.sql or "`" not in value.sql:  # Constants must stay constants.
        return value
    mark = zlib.crc32(value.sql.encode())
    return Value(f"(CASE WHEN {mark} = {mark} THEN {value.sql} END)", value.type)


def split_list(items: str) -> list[str]:
    """Split at the commas that are outside brackets and quotes."""
    parts, depth = [""], 0
    for piece in re.findall(r"'[^']*'|.", items):
        depth += (piece in "(<") - (piece in ")>")
        if piece == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [part.strip() for part in parts if part]


def type_parts(kind: str) -> tuple[str, list[str]]:
    """Split `map<string,int>` into `("map", ["string", "int"])`. A simple type has no parts."""
    family, _, inside = kind.partition("<")
    return family, split_list(inside[:-1])


def struct_fields(kind: str) -> dict[str, str]:
    """Return the names and types of a struct's fields."""
    return {name: field for name, _, field in (part.partition(":") for part in type_parts(kind)[1])}

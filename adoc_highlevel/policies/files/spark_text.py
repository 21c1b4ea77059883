"""Names and values as Spark SQL, in which they can only ever be names and values."""

import re
from datetime import date, datetime, time
from decimal import Decimal

from .errors import PolicyFileError

NAME = r"`(?:[^`]|``)+`"
STRING = r"'(?:[^'\\]|\\.)*'"
#: The most digits that Spark's DECIMAL holds.
_MAX_DIGITS = 38


def name(column: str) -> str:
    """A column's name, in backticks."""
    if "${" in column:
        raise PolicyFileError(f"Spark would replace the ${{...}} in the name {column!r} with one of its settings")
    return "`" + column.replace("`", "``") + "`"


def read_name(sql: str) -> str:
    """The reverse of `name`."""
    return sql[1:-1].replace("``", "`")


def string(text: str) -> str:
    """Text in quotes. `${` is escaped too, since Spark fills in its settings there before it parses."""
    if re.search("[\ud800-\udfff]", text):
        raise PolicyFileError(f"{text!r} is not valid Unicode text")
    escaped = text.replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\u007B")
    visible = (each if each.isprintable() or ord(each) > 0xFFFF else f"\\u{ord(each):04X}" for each in escaped)
    return "'" + "".join(visible) + "'"


def read_string(sql: str) -> str:
    """The reverse of `string`."""
    return re.sub(r"\\(?:u([0-9A-F]{4})|(.))", lambda found: found[2] or chr(int(found[1], 16)), sql[1:-1])


def literal(value: object) -> str:
    """Text, a number, a boolean, a date or a time."""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"
    if isinstance(value, int | float | Decimal):
        number = Decimal(str(value))
        if not number.is_finite():
            raise PolicyFileError(f"{value} is not a number that can be sent")
        fits = abs(number.adjusted()) < _MAX_DIGITS and sum(map(str.isdigit, f"{number:f}")) <= _MAX_DIGITS
        return f"{number:f}" if fits else f"{number:E}"
    if isinstance(value, date):
        moment = value if isinstance(value, datetime) else datetime.combine(value, time())
        return f"TIMESTAMP '{moment.isoformat(' ')}'"
    return string(str(value))

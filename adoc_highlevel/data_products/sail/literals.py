"""Numbers and intervals as they are written in SQL, with the types that Spark gives them."""

import re

from .values import UnsupportedSqlError, Value, decimal, integer, text, typed

#: Each unit of an interval, as a number of months or of seconds.
MONTHS = {"year": 12, "month": 1}
SECONDS = {"week": 604_800, "day": 86_400, "hour": 3600, "minute": 60, "second": 1}


def number(digits: str) -> Value:
    """Return a number: a double if it has an exponent, a decimal if it has a point, and otherwise an integer."""
    if "e" in digits.lower():
        return typed(digits, "double")
    whole, point, fraction = digits.partition(".")
    if len(digits) > 39:
        raise UnsupportedSqlError("a number of more than 38 digits")
    if not point and int(whole) < 2**63:
        return integer(int(whole))
    return typed(text(digits).sql, decimal(max(len(whole.lstrip("0")) + len(fraction), 1), len(fraction)))


def interval(words: str) -> Value:
    """Return the interval for words such as `1 day 2 hours`."""
    part = r"\s*([+-]?\d{1,9})\s+(year|month|week|day|hour|minute|second)s?\s*"
    amounts = re.findall(part, words.lower()) if re.fullmatch(f"(?:{part})+", words.lower()) else []
    units = {unit for _, unit in amounts}
    sizes = MONTHS if units <= MONTHS.keys() else SECONDS
    if not amounts or not units <= sizes.keys():
        raise UnsupportedSqlError(f"the interval {words!r}")
    total = sum(int(amount) * sizes[unit] for amount, unit in amounts)
    fields = [unit.replace("week", "day") for unit in sizes if unit in units]
    kind = f"interval {fields[0]}" if fields[0] == fields[-1] else f"interval {fields[0]} to {fields[-1]}"
    return Value(f"INTERVAL '{total // sizes[fields[-1]]}' {fields[-1]}", kind, str(total))

"""Lengths of time, and the bound that `since` stands for."""

from __future__ import annotations

import re
from datetime import UTC, date, datetime, time, timedelta
from typing import TypeAlias

from adoc_api.errors import InvalidInputError

#: A time, a date, a length of time counted back from now, or any of these as text, such as "2027-01-01" or "30d".
Since: TypeAlias = datetime | date | timedelta | str

_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days", "w": "weeks"}


def seconds_between(start: datetime | None, end: datetime | None) -> float | None:
    """The seconds from one time to another, or None if either is missing."""
    return (end - start).total_seconds() if start and end else None


def earliest_time(since: Since, name: str = "since") -> datetime:
    """The instant that `since` names. A date is its first moment, and a date or time without a zone is local.

    Args:
        since: The caller's value.
        name: The argument's name, for the error.

    Raises:
        InvalidInputError: It is none of the forms of `Since`, or a negative length of time.
    """
    try:
        bound = _parse(since.strip()) if isinstance(since, str) else since
        if isinstance(bound, timedelta) and bound >= timedelta(0):
            return datetime.now(UTC) - bound
        if isinstance(bound, date):
            return (bound if isinstance(bound, datetime) else datetime.combine(bound, time.min)).astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise InvalidInputError(
        f"{name} must be a date or time such as 2027-01-01, or a length of time such as 90m, 12h or 30d, not {since!r}"
    )


def _parse(text: str) -> datetime | timedelta:
    if length := re.fullmatch(r"([0-9]+(?:\.[0-9]+)?) ?([smhdw])", text):
        return timedelta(**{_UNITS[length[2]]: float(length[1])})
    return datetime.fromisoformat(text)

# Written by `make generate` from generator/runtime/values.py. Do not edit.
"""Reading and writing single values and envelopes, for generated code."""

import math
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from typing import Any, NoReturn

#: What decoding raises when an answer does not have the shape that its spec gives.
DECODING_ERRORS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError, RecursionError)

# As seconds this is the year 5138, and as milliseconds 1973.
_MILLISECONDS_FROM = 1e11
_from_iso = datetime.fromisoformat


def missing(field: str) -> NoReturn:
    """Raise the error for a required field that an answer lacks."""
    raise ValueError(f"{field} is missing")


def read_time(value: Any) -> datetime:
    """Read ISO text, epoch seconds, epoch milliseconds or `{epochMillis}`. A time without an offset is UTC."""
    if type(value) is str:
        if "Z" in value:
            return _from_iso(value)
        if not value.replace(".", "", 1).isdigit():
            time = _from_iso(value)
            return time if time.tzinfo else time.replace(tzinfo=UTC)
    if isinstance(value, dict):
        return datetime.fromtimestamp(float(value["epochMillis"]) / 1000, UTC)
    number = float(value)
    return datetime.fromtimestamp(number / 1000 if abs(number) >= _MILLISECONDS_FROM else number, UTC)


def write_time(value: datetime) -> str:
    """Write ISO text in UTC. A naive time is taken as local, as `datetime.now()` makes it."""
    precision = "microseconds" if value.microsecond % 1000 else "milliseconds"
    return value.astimezone(UTC).isoformat(timespec=precision).replace("+00:00", "Z")


def write_number(value: float) -> float | str:
    """JSON has no NaN or infinity, so they travel as text."""
    if math.isfinite(value):
        return value
    return "NaN" if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"


def unwrap(source: Any, patterns: tuple[str, ...]) -> Any:
    """Step into an object that sits under a key matching one of the patterns (`x-wrapped-in`)."""
    if isinstance(source, dict):
        for key, value in source.items():
            if isinstance(value, dict) and any(fnmatchcase(key, pattern) for pattern in patterns):
                return value
    return source


def rename(source: Any, key: str, others: tuple[str, ...]) -> Any:
    """Move a value from another key to its usual one (`x-also`)."""
    if isinstance(source, dict) and source.get(key) is None:
        for other in others:
            if source.get(other) is not None:
                return {key if name == other else name: value for name, value in source.items() if name != key}
    return source


def wrap(source: Any, key: str, *, holds_object: bool) -> Any:
    """Put back the object around a value that came alone (`x-bare`)."""
    if not isinstance(source, dict) or (holds_object and source and key not in source):
        return {key: source}
    return source

"""Turn whatever a caller puts in a context into strict JSON values."""

import math
import sys
from collections import deque
from collections.abc import Callable, Mapping, Set, ValuesView
from dataclasses import fields, is_dataclass
from datetime import date, datetime, time, timedelta
from enum import Enum
from typing import Any

MAX_SIZE = 1_000_000
MAX_DEPTH = 32


def jsonable(value: object, keeps_name: Callable[[str], bool] | None = None) -> Any:
    """Copy `value` into dicts, lists, strings, finite numbers, booleans and None.

    Args:
        value: Anything.
        keeps_name: Tells which fields must keep their names. A named tuple that has one becomes a dict, not a list.

    Raises:
        ValueError: It has more than about MAX_SIZE characters of JSON or MAX_DEPTH levels. The rest is not read.
    """
    return _Copier(keeps_name).copy(value)


def safe_str(value: object) -> str:
    """Return `str(value)`, or a placeholder if the object's own `__str__` fails."""
    try:
        return str(value)
    except Exception:
        return f"<unprintable {type(value).__name__}>"


def as_text(value: object) -> str:
    """Return `safe_str(value)`, with escapes for what UTF-8 cannot encode."""
    text = safe_str(value)
    return text if text.isascii() else text.encode(errors="backslashreplace").decode()


class _Copier:
    def __init__(self, keeps_name: Callable[[str], bool] | None) -> None:
        self._keeps_name = keeps_name
        self._room = MAX_SIZE
        self._path: list[int] = []

    def copy(self, value: Any) -> Any:
        self._spend(4)
        if value is None or value is True or value is False:
            return value
        if type(value) is str:
            self._spend(len(value))
            return value if value.isascii() else as_text(value)
        if type(value) is int:
            return value if -(2**63) <= value < 2**63 else self.copy(as_text(value))
        if type(value) is float:
            if math.isfinite(value):
                return value
            return None if math.isnan(value) else "Infinity" if value > 0 else "-Infinity"
        if id(value) in self._path:
            return "<cycle>"
        if len(self._path) > MAX_DEPTH:
            raise ValueError(f"the context is nested more than {MAX_DEPTH} levels deep")
        self._path.append(id(value))
        try:
            fields_of_tuple = getattr(value, "_fields", ()) if isinstance(value, tuple) else ()
            if self._keeps_name and any(map(self._keeps_name, fields_of_tuple)):
                value = dict(zip(fields_of_tuple, value, strict=False))
            if isinstance(value, Mapping):
                return {as_text(self.copy(key)): self.copy(item) for key, item in value.items()}
            if isinstance(value, list | tuple | range | deque | ValuesView):
                return [self.copy(item) for item in value]
            if isinstance(value, Set):
                return sorted((self.copy(item) for item in value), key=lambda item: (str(type(item)), _rank(item)))
            return self.copy(self._simplify(value))
        finally:
            self._path.pop()

    def _simplify(self, value: Any) -> Any:
        """One step from `value` towards JSON's own types."""
        pandas, numpy = sys.modules.get("pandas"), sys.modules.get("numpy")  # Their values exist only once they load.
        if pandas and (value is pandas.NaT or value is pandas.NA):
            return None
        if isinstance(value, Enum):
            return value.value
        if isinstance(value, datetime):
            return _with_offset(value).isoformat()
        if isinstance(value, date | time):
            return value.isoformat()
        if isinstance(value, timedelta):
            return value.total_seconds()
        if isinstance(value, bytes | bytearray | memoryview):
            self._require(len(value))
            return bytes(value).decode(errors="backslashreplace")
        if isinstance(value, int | float):
            return int(value) if isinstance(value, int) else float(value)
        if pandas and isinstance(value, pandas.DataFrame | pandas.Series):
            self._require(4 * value.size)
            return value.to_dict("records") if value.ndim == 2 else value.to_dict()
        if pandas and isinstance(value, pandas.Index | pandas.api.extensions.ExtensionArray):
            self._require(4 * value.size)
            return value.tolist()
        if numpy and isinstance(value, numpy.ndarray | numpy.generic):
            return self._simplify_numpy(value)
        if is_dataclass(value) and not isinstance(value, type):
            return {field.name: getattr(value, field.name, None) for field in fields(value) if field.repr}
        return as_text(value)

    def _simplify_numpy(self, value: Any) -> Any:
        self._require(4 * value.size)
        if value.dtype.kind in "mM":
            value = value.astype(f"{value.dtype.kind}8[us]")  # In nanoseconds, tolist() gives bare integers.
        plain = value.tolist()
        return as_text(plain) if type(plain) is type(value) else plain

    def _spend(self, size: int) -> None:
        self._room -= size
        if self._room < 0:
            self._require(0)

    def _require(self, size: int) -> None:
        if size > self._room:
            raise ValueError(f"the context is larger than {MAX_SIZE:,} characters")


def _rank(item: object) -> Any:
    return item if isinstance(item, int | float) else str(item)


def _with_offset(moment: datetime) -> datetime:
    """A naive time is local time, as everywhere in Python."""
    if moment.utcoffset() is not None:
        return moment
    try:
        return datetime.combine(moment.date(), moment.time()).astimezone()
    except (ValueError, OverflowError, OSError):  # The system knows no offset for dates such as datetime.max.
        return moment.replace(tzinfo=datetime.now().astimezone().tzinfo)

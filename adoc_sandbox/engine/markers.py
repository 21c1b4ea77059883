"""Turns a marker, as it arrives on the wire, into a choice of rows."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, tzinfo
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from adoc_highlevel._core.datafiles import FILE_COLUMN

from .errors import Refused
from .query import Query, Rows
from .tables import Column, Table, connect

Marker = Mapping[str, Any]

INCREMENTAL_TYPES = ("id", "datetime", "file")
_JAVA_FIELDS = {
    "yyyy": "%Y",
    "uuuu": "%Y",
    "yy": "%y",
    "MMMM": "%B",
    "MMM": "%b",
    "MM": "%m",
    "M": "%m",
    "dd": "%d",
    "d": "%d",
    "HH": "%H",
    "H": "%H",
    "hh": "%I",
    "h": "%I",
    "mm": "%M",
    "ss": "%S",
    "SSS": "%f",
    "SSSSSS": "%f",
    "a": "%p",
}


def select_rows(table: Table, marker: Marker | None = None, after: Any = None) -> Rows:
    """The rows that a marker selects. For an incremental marker, `after` is the last run's `position`."""
    if marker is None:
        return Rows(table)
    kind = str(marker.get("type"))
    with connect() as db:
        query = Query(db, table)
        if kind in _BOUNDED:
            return Rows(table, _BOUNDED[kind](query, marker), query.parameters)
        if kind not in INCREMENTAL_TYPES:
            known = ", ".join([*_BOUNDED, *INCREMENTAL_TYPES])
            raise Refused(f"the sandbox cannot emulate the marker type {kind!r}; it has {known}")
        where, position = (_new_files if kind == "file" else _new_rows)(query, marker, after)
    return Rows(table, where, query.parameters, position)


def _ids(query: Query, marker: Marker) -> str:
    ids = query.number(_column(query, marker, "idColumnName"))
    first, last = _ordered(_id(marker, "fromId"), _id(marker, "toId"))
    bounds = [f"{ids} {sign} {query.bind(value)}" for sign, value in ((">=", first), ("<=", last)) if value is not None]
    return " AND ".join(bounds) or "true"


def _dates(query: Query, marker: Marker) -> str:
    return _window(query, marker, _column(query, marker, "dateColumnName"), "fromDate", "toDate")


def _file_events(query: Query, marker: Marker) -> str:
    name = marker.get("dateColumnName") or "event_time"
    if name != "event_time" or query.table.find(name):
        return _window(query, marker, query.table.column(name), "fromDate", "toDate")
    start, end = _period(marker, "fromDate", "toDate")
    files = query.table.files.items()
    return _in_files(query, [file for file, at in files if (not start or start <= at) and (not end or at < end)])


def _timestamps(query: Query, marker: Marker) -> str:
    """A Kafka marker names no column, so the table must leave no doubt about which one holds the time."""
    if marker.get("fromOffsets"):
        raise Refused("the sandbox cannot emulate a marker's fromOffsets: files have no Kafka offsets")
    times = [column for column in query.table.columns if column.is_time]
    column = query.table.find("timestamp") or (times[0] if len(times) == 1 else None)
    if column is None:
        raise Refused(
            f"{query.table.path.name}: a timestamp marker needs a column named 'timestamp', or just one date column"
        )
    return _window(query, marker, column, "initialOffset", "finalOffset" if marker.get("finalOffset") else "toDateTime")


_BOUNDED: dict[str, Callable[[Query, Marker], str]] = {
    "bound": _ids,
    "boundDateTime": _dates,
    "boundFileEvent": _file_events,
    "timestamp": _timestamps,
}


def _new_rows(query: Query, marker: Marker, after: tuple[str, str, int] | None) -> tuple[str, object]:
    """Rows past the position, which is the highest value so far, its type, and how many rows had it."""
    if marker["type"] == "id":
        value = query.number(_column(query, marker, "idColumnName"))
        initial = _id(marker, "initialOffset")
        where = "true" if initial is None else f"{value} > {query.bind(initial)}"
    else:
        for setting in ("offset", "roundEndDate"):
            if marker.get(setting):
                raise Refused(f"the sandbox cannot emulate a datetime marker's {setting}")
        column = _column(query, marker, "dateColumnName")
        value, where = _as_time(query, marker, column), _window(query, marker, column, "initialOffset", "")
    source = query.table.source
    if after:
        mark = f"{query.bind(after[0])}::{after[1]}"
        (ties,) = query.one(f"SELECT count(*) FROM {source} WHERE {value} = {mark}")
        # More rows may have come for the last day that was checked; then that day is checked again.
        where = f"{value} {'>' if ties == after[2] else '>='} {mark}"
    highest = query.all(
        f"SELECT {value}::VARCHAR, typeof({value}), count(*) FROM {source}"
        f" WHERE {value} = (SELECT max({value}) FROM {source} WHERE {where}) GROUP BY ALL"
    )
    # A row without a value is never past any position, so it would otherwise never be checked.
    return f"({where} OR {value} IS NULL)", highest[0] if highest else after


def _new_files(query: Query, marker: Marker, after: Mapping[Path, datetime] | None) -> tuple[str, object]:
    start, seen, files = _time(marker, "initialOffset"), after or {}, query.table.files
    new = [file for file, at in files.items() if seen.get(file) != at and (not start or start <= at)]
    return _in_files(query, new), files


def _in_files(query: Query, files: list[Path]) -> str:
    return f"list_contains({query.bind([str(file) for file in files])}::VARCHAR[], {FILE_COLUMN})"


def _window(query: Query, marker: Marker, column: Column, start_key: str, end_key: str) -> str:
    """From the start, up to but not including the end. Times without an offset are in the marker's zone."""
    times = _as_time(query, marker, column)
    start, end = _period(marker, start_key, end_key)
    bounds = [
        f"{times} {sign} {query.bind_time(value if column.is_instant else value.replace(tzinfo=None))}"
        for sign, value in ((">=", start), ("<", end))
        if value
    ]
    return " AND ".join(bounds) or "true"


def _as_time(query: Query, marker: Marker, column: Column) -> str:
    return query.time(column, None if column.is_time else _strptime_pattern(marker.get("format") or ""))


def _column(query: Query, marker: Marker, key: str) -> Column:
    if not isinstance(marker.get(key), str):
        raise Refused(f"a {marker['type']} marker needs {key}")
    return query.table.column(marker[key])


def _ordered(start: Any, end: Any) -> tuple[Any, Any]:
    if start is not None and end is not None and start > end:
        raise Refused(f"the marker's bounds are reversed: {start} is after {end}")
    return start, end


def _period(marker: Marker, start_key: str, end_key: str) -> tuple[datetime | None, datetime | None]:
    """One day given as both bounds would select no rows, and so pass."""
    start, end = _ordered(_time(marker, start_key), _time(marker, end_key))
    if start and start == end:
        raise Refused(f"the marker starts and ends at {start}, and its end is left out; for one day, end on the next")
    return start, end


def _id(marker: Marker, key: str) -> int | None:
    value = marker.get(key)
    if value is not None and not (isinstance(value, int | float) and abs(value) <= 2**63 and value == int(value)):
        raise Refused(f"the marker's {key} must be a 64-bit whole number, not {value!r}")
    return None if value is None else int(value)


def _time(marker: Marker, key: str) -> datetime | None:
    zone, text = _zone(marker), marker.get(key)
    if not text:
        return None
    try:
        try:
            value = datetime.fromisoformat(text)
        except ValueError:
            value = datetime.strptime(text, _strptime_pattern(marker.get("format") or ""))
        return value.astimezone(zone) if value.tzinfo else value.replace(tzinfo=zone)
    except (ValueError, TypeError, OverflowError, re.error):
        raise Refused(f"the marker's {key} {text!r} is not a time like '2027-01-01 00:00:00.000'") from None


def _zone(marker: Marker) -> tzinfo:
    name = marker.get("timeZoneId") or "UTC"
    try:
        return UTC if name == "UTC" else ZoneInfo(name)
    except (LookupError, ValueError, OSError, TypeError):
        raise Refused(f"the marker's timeZoneId {name!r} is not a known time zone") from None


def _strptime_pattern(java: str) -> str:
    def translate(found: re.Match[str]) -> str:
        if found[1] and found[0] not in _JAVA_FIELDS:
            raise Refused(f"the sandbox cannot emulate {found[0]!r} in the date format {java!r}")
        return _JAVA_FIELDS[found[0]] if found[1] else found[0].strip("'").replace("%", "%%")

    return re.sub(r"'[^']*'|%|([A-Za-z])\1*", translate, java)

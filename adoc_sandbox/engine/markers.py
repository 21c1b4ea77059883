"""Turns a marker, as it arrives on the wire, into a choice of rows."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from adoc_highlevel._core.datafiles import FILE_COLUMN, Column
from adoc_highlevel._core.datafiles.source import MAX_DECIMAL_DIGITS

from .errors import Refused
from .numbers import Numbers
from .query import Query, Rows
from .tables import Table, connect
from .times import Times, timestamp_sql

Marker = Mapping[str, Any]

INCREMENTAL_TYPES = ("id", "datetime", "file")
_MICROSECOND = timedelta(microseconds=1)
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
    """Chooses the rows that a marker selects.

    Args:
        table: The table.
        marker: The marker as it arrives on the wire, or None for all rows.
        after: For an incremental marker, the `position` of the last run's rows.

    Returns:
        The rows.

    Raises:
        Refused: The marker is wrong, does not fit the table, or is of a type that the sandbox cannot emulate.
        DataError: The files cannot be read with certainty.
    """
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
    ids = _as_numbers(query, marker)
    first, last = _ordered(_id(marker, "fromId"), _id(marker, "toId"))
    bounds: dict[Literal["<", ">"], int | None] = {"<": first, ">": last}
    tests = [f"NOT {ids.beyond(side, id_, query.table.source)}" for side, id_ in bounds.items() if id_ is not None]
    return " AND ".join(tests) or "true"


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
    named = query.table.find("timestamp")
    candidates = [named] if named else [column for column in query.table.columns if column.is_time]
    if len(candidates) != 1:
        raise Refused(
            f"{query.table.path.name}: a timestamp marker needs a column named 'timestamp', or just one date column"
        )
    end_key = "finalOffset" if marker.get("finalOffset") else "toDateTime"
    return _window(query, marker, candidates[0], "initialOffset", end_key)


_BOUNDED: dict[str, Callable[[Query, Marker], str]] = {
    "bound": _ids,
    "boundDateTime": _dates,
    "boundFileEvent": _file_events,
    "timestamp": _timestamps,
}


def _new_rows(query: Query, marker: Marker, after: tuple[str, str, int] | None) -> tuple[str, object]:
    """Rows past the position, which is the highest value so far, its type, and how many rows had it."""
    if marker["type"] == "id":
        ids, initial = _as_numbers(query, marker), _id(marker, "initialOffset")
        value = ids.reading.sql if ids.reading.type else _as_whole_numbers(query, marker, ids)
        where = "true" if initial is None else ids.beyond(">", initial, query.table.source)
    else:
        for setting in ("offset", "roundEndDate"):
            if marker.get(setting):
                raise Refused(f"the sandbox cannot emulate a datetime marker's {setting}")
        column = _column(query, marker, "dateColumnName")
        value = _as_times(query, marker, column).timestamp
        where = _window(query, marker, column, "initialOffset", "")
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
    chosen = set(files)
    numbers = [str(number) for number, file in enumerate(query.table.files) if file in chosen]
    return f"{FILE_COLUMN} IN ({', '.join(numbers)})" if numbers else "false"


def _window(query: Query, marker: Marker, column: Column, start_key: str, end_key: str) -> str:
    """From the start, up to but not including the end. Times without an offset are in the marker's zone."""
    times, zone = _as_times(query, marker, column), _zone(marker)
    tests = []
    for sign, instant in zip((">=", "<"), _period(marker, start_key, end_key), strict=True):
        if instant:
            in_utc, local = timestamp_sql(instant), timestamp_sql(_wall_clock(instant, zone, is_end=sign == "<"))
            tests.append(f"{times.timestamp} {sign} CASE WHEN {times.is_instant} THEN {in_utc} ELSE {local} END")
    return " AND ".join(tests) or "true"


def _wall_clock(instant: datetime, zone: tzinfo, is_end: bool) -> datetime:
    """The local time of a bound. At the instant of a clock change there are two, such as 00:00 and 01:00.

    An end takes the time before the change. A start takes the earlier one, so that a day without a midnight still
    includes its date.
    """
    try:
        now, just_before = (each.astimezone(zone).replace(tzinfo=None) for each in (instant, instant - _MICROSECOND))
    except OverflowError:  # the first or last moment of the calendar
        return instant.replace(tzinfo=None)
    return just_before + _MICROSECOND if is_end else min(now, just_before + _MICROSECOND)


def _as_numbers(query: Query, marker: Marker) -> Numbers:
    column = _column(query, marker, "idColumnName")
    numbers = Numbers.for_ordering(query, query.table, column)
    if not column.is_number:
        _refuse_unreadable(query, column, numbers.reading.sql, "a number")
    return numbers


def _as_whole_numbers(query: Query, marker: Marker, ids: Numbers) -> str:
    """Ids that are text, such as `007`, in a type that a position can be stored in."""
    text = ids.reading.standard
    sql = f"(CASE WHEN NOT contains({text}, '.') THEN TRY_CAST({text} AS DECIMAL({MAX_DECIMAL_DIGITS}, 0)) END)"
    _refuse_unreadable(query, _column(query, marker, "idColumnName"), sql, "a whole number")
    return sql


def _as_times(query: Query, marker: Marker, column: Column) -> Times:
    """A column without a time type is read in the marker's format, or else in the usual spellings."""
    if column.is_time:
        return Times.in_column(query.table, column)
    if pattern := _strptime_pattern(marker.get("format") or ""):
        times = Times(f"try_strptime({column.text}, {query.bind(pattern)})")
        if not _count_unreadable(query, column, times.timestamp):
            return times
    if column.type == "VARCHAR":
        times = Times.in_column(query.table, column)
    elif not pattern:
        raise Refused(f"{query.table.path.name}: the column {column.name!r} holds no dates; give the marker a format")
    _refuse_unreadable(query, column, times.timestamp, "a time in the marker's format" if pattern else "a date or time")
    return times


def _count_unreadable(query: Query, column: Column, value: str) -> int:
    return int(query.one(f"SELECT count({column.sql}) FILTER ({value} IS NULL) FROM {query.table.source}")[0])


def _refuse_unreadable(query: Query, column: Column, value: str, what: str) -> None:
    """A row that a marker cannot place would never be checked."""
    if count := _count_unreadable(query, column, value):
        rows = "1 row" if count == 1 else f"{count} rows"
        raise Refused(f"{query.table.path.name}: in {rows}, the value in column {column.name!r} is not {what}")


def _column(query: Query, marker: Marker, key: str) -> Column:
    if not isinstance(marker.get(key), str):
        raise Refused(f"a {marker['type']} marker needs {key}")
    return query.table.column(marker[key])


def _ordered(start: Any, end: Any) -> tuple[Any, Any]:
    if start is not None and end is not None and start > end:
        raise Refused(f"the marker's bounds are reversed: {start} is after {end}")
    return start, end


def _period(marker: Marker, start_key: str, end_key: str) -> tuple[datetime | None, datetime | None]:
    """The bounds in UTC. One day given as both is refused, since it would select no rows."""
    start, end = _ordered(_time(marker, start_key), _time(marker, end_key, is_end=True))
    if start and start == end:
        raise Refused(f"the marker starts and ends at {start}, and its end is left out; for one day, end on the next")
    return start, end


def _id(marker: Marker, key: str) -> int | None:
    value = marker.get(key)
    if value is not None and not (isinstance(value, int | float) and abs(value) <= 2**63 and value == int(value)):
        raise Refused(f"the marker's {key} must be a 64-bit whole number, not {value!r}")
    return None if value is None else int(value)


def _time(marker: Marker, key: str, is_end: bool = False) -> datetime | None:
    """A bound in UTC, since Python compares two times of one zone by their wall clocks."""
    zone, text = _zone(marker), marker.get(key)
    if not text:
        return None
    try:
        try:
            value = datetime.fromisoformat(text)
        except ValueError:
            value = datetime.strptime(text, _strptime_pattern(marker.get("format") or ""))
        if is_end and (value.minute, value.second) == (59, 59) and value.microsecond in (999_000, 999_999):
            return _end_of_hour(value if value.tzinfo else value.replace(tzinfo=zone))
        return (value if value.tzinfo else value.replace(tzinfo=zone)).astimezone(UTC)
    except (ValueError, TypeError, OverflowError, re.error):
        raise Refused(f"the marker's {key} {text!r} is not a time like '2027-01-01 00:00:00.000'") from None


def _end_of_hour(last_moment: datetime) -> datetime:
    """An end at 23:59:59.999 means the whole day: also its last millisecond, and its last hour if that repeats."""
    if last_moment.date() == datetime.max.date():
        return datetime.max.replace(tzinfo=UTC)
    last_moment = last_moment.replace(microsecond=999_999, fold=1 if last_moment.hour == 23 else 0)
    return last_moment.astimezone(UTC) + _MICROSECOND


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

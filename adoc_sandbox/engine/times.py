"""Dates and times of any type, in one form in which they compare exactly."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date, datetime, time

from adoc_highlevel._core.datafiles import Column, Reading
from adoc_highlevel._core.datafiles.spellings import has_offset

from .errors import Refused
from .tables import Table


@dataclass(frozen=True)
class Times:
    """SQL for a column's cells as times. It is NULL for a cell that is missing or is no time.

    Attributes:
        timestamp: The time as a TIMESTAMP, cut to microseconds. An instant is in UTC, and a date is its midnight.
        finer_digits: The digits after the microseconds, as text without zeros at its end.
        is_instant: Whether the cell has a UTC offset, and so does not depend on a time zone.
    """

    timestamp: str
    finer_digits: str = "''"
    is_instant: str = "false"

    @classmethod
    def of(cls, reading: Reading) -> Times:
        """Returns the times of a reading."""
        if reading.type is None:
            text, is_instant = reading.standard, has_offset(reading.standard)
            instant = f"make_timestamp(epoch_us(TRY_CAST({text} AS TIMESTAMPTZ)))"
            timestamp = f"(CASE WHEN {is_instant} THEN {instant} ELSE TRY_CAST({text} AS TIMESTAMP) END)"
            return cls(timestamp, rf"rtrim(regexp_extract({text}, '\.\d{{6}}(\d+)', 1), '0')", is_instant)
        value, is_zoned = reading.sql, "ZONE" in reading.type or "TZ" in reading.type
        if reading.type.endswith("_NS"):
            rest = f"((epoch_ns({value}) % 1000 + 1000) % 1000)"
            timestamp = f"make_timestamp((epoch_ns({value}) - {rest}) // 1000)"
            return cls(timestamp, f"rtrim(lpad({rest}::VARCHAR, 3, '0'), '0')", str(is_zoned).lower())
        if is_zoned:  # the plain cast is slow, and needed only for infinity
            return cls(f"coalesce(make_timestamp(epoch_us({value})), {value}::TIMESTAMP)", is_instant="true")
        return cls(f"{value}::TIMESTAMP")

    @classmethod
    def in_column(cls, table: Table, column: Column) -> Times:
        """Returns a column's times. Raises `Refused` if the files give it a type that is neither a time nor text."""
        reading = table.read_as(column, "time")
        if reading is None:
            raise Refused(f"{table.path.name}: the column {column.name!r} holds {column.type}, not dates or times")
        return cls.of(reading)

    @property
    def key(self) -> str:
        """SQL for text that is the same for two cells exactly if they are the same time."""
        return f"({self.timestamp}::VARCHAR || '|' || {self.finer_digits})"

    def before(self, moment: datetime) -> str:
        """Returns SQL that tests whether a cell is before a moment."""
        return f"({self.timestamp} < {timestamp_sql(moment)})"

    def after(self, moment: datetime) -> str:
        """Returns SQL that tests whether a cell is after a moment."""
        bound = timestamp_sql(moment)
        return f"({self.timestamp} > {bound} OR ({self.finer_digits} <> '' AND {self.timestamp} = {bound}))"

    def among(self, moments: list[datetime]) -> str:
        """Returns SQL that tests whether a cell is one of the moments."""
        return f"({self.finer_digits} = '' AND {self.timestamp} IN ({', '.join(map(timestamp_sql, moments))}))"


def timestamp_sql(moment: datetime) -> str:
    """Returns a moment as an SQL TIMESTAMP: in UTC if it has a zone, and otherwise as it is."""
    wall_clock = f"TIMESTAMP '{moment.replace(tzinfo=None).isoformat(' ')}'"
    offset = moment.utcoffset()
    return f"({wall_clock} - to_seconds({offset.total_seconds()}))" if offset else wall_clock


def as_moment(value: object) -> datetime | None:
    """Returns a date, a time, or text that spells one as ISO 8601 does with hyphens, as a datetime. Else None."""
    if isinstance(value, date):
        return value if isinstance(value, datetime) else datetime.combine(value, time())
    try:
        return datetime.fromisoformat(value) if isinstance(value, str) and value[4:5] == "-" else None
    except ValueError:
        return None

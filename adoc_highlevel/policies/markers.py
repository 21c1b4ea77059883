"""Builders for markers, which say which rows a policy or a profile reads.

A time may be a `date`, a `datetime` or text. An aware value is converted to the marker's time zone, and a naive one is
taken to be in it. Text that is not an ISO date or time is sent as it is.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, datetime, time
from types import MappingProxyType
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from adoc_api.catalog import models
from adoc_api.catalog.models.marker_config import VARIANTS
from adoc_api.errors import InvalidInputError
from adoc_api.types import OpenEnum

When = date | datetime | str | None
E = TypeVar("E", bound=OpenEnum)

API_TYPE_BY_MARKER_CLASS: Mapping[type, str] = MappingProxyType({cls: tag for tag, cls in VARIANTS.items()})

_DATE = "yyyy-MM-dd"
_TIME = "yyyy-MM-dd HH:mm:ss.SSS"


def marker_type_for(marker_class: type) -> str:
    """The `type` that a marker class has on the wire."""
    if marker_class not in API_TYPE_BY_MARKER_CLASS:
        raise InvalidInputError(f"{marker_class!r} is not a marker class")
    return API_TYPE_BY_MARKER_CLASS[marker_class]


def bounds_id_marker_config(
    *, id_column_name: str, from_id: int | None = None, to_id: int | None = None, base_asset_id: int | None = None
) -> models.BoundsIdMarkerConfig:
    """The rows whose id lies in a range."""
    for bound in (from_id, to_id):
        if bound is not None and not hasattr(bound, "__index__"):
            raise InvalidInputError(f"An id bound must be a whole number, not {bound!r}")
    if from_id is not None and to_id is not None and from_id > to_id:
        raise InvalidInputError(f"The bounds are reversed: {from_id} is above {to_id}")
    return models.BoundsIdMarkerConfig(id_column_name, from_id, to_id, base_asset_id)


def bounds_date_time_marker_config(
    *,
    date_column_name: str,
    from_date: When = None,
    to_date: When = None,
    format: str = _DATE,
    time_zone_id: str = "UTC",
    base_asset_id: int | None = None,
) -> models.BoundsDateTimeMarkerConfig:
    """The rows whose date or time lies in a range. `format` is the column's Java pattern, not that of the bounds."""
    start, end = _bounds(from_date, to_date, time_zone_id)
    return models.BoundsDateTimeMarkerConfig(date_column_name, format, time_zone_id, start, end, base_asset_id)


def bounds_file_event_marker_config(
    *,
    from_date: When = None,
    to_date: When = None,
    date_column_name: str = "event_time",
    time_zone_id: str = "UTC",
    base_asset_id: int | None = None,
) -> models.BoundsFileEventMarkerConfig:
    """The files that arrived in a range of time."""
    start, end = _bounds(from_date, to_date, time_zone_id)
    return models.BoundsFileEventMarkerConfig(date_column_name, time_zone_id, start, end, base_asset_id)


def timestamp_based_marker_config(
    *,
    initial_offset: When = None,
    final_offset: When = None,
    format: str = _TIME,
    time_zone_id: str = "UTC",
    from_offsets: str | None = None,
    base_asset_id: int | None = None,
) -> models.TimestampBasedMarkerConfig:
    """The Kafka messages in a range of time."""
    start, end = _bounds(initial_offset, final_offset, time_zone_id)
    return models.TimestampBasedMarkerConfig(format, time_zone_id, start, end, from_offsets, base_asset_id)


def id_marker_config(
    *, id_column_name: str, initial_offset: int | None = None, base_asset_id: int | None = None
) -> models.IdMarkerConfig:
    """New rows, by a growing id."""
    return models.IdMarkerConfig(id_column_name, initial_offset, base_asset_id)


def date_time_marker_config(
    *,
    date_column_name: str,
    format: str = _DATE,
    time_zone_id: str = "UTC",
    offset: int = 0,
    round_end_date: bool = False,
    time_frequency: str = "DAILY",
    initial_offset: When = None,
    base_asset_id: int | None = None,
) -> models.DateTimeMarkerConfig:
    """New rows, by a date or time column."""
    start, _ = _bounds(initial_offset, None, time_zone_id)
    frequency = _choice(models.Frequency, time_frequency)
    return models.DateTimeMarkerConfig(
        date_column_name, format, time_zone_id, offset, round_end_date, frequency, start, base_asset_id
    )


def file_marker_config(
    *, initial_offset: When = None, time_zone_id: str = "UTC", base_asset_id: int | None = None
) -> models.FileMarkerConfig:
    """New files."""
    return models.FileMarkerConfig(time_zone_id, _bounds(initial_offset, None, time_zone_id)[0], base_asset_id)


def offset_based_marker_config(
    *, from_offsets: str | None = None, base_asset_id: int | None = None
) -> models.OffsetBasedMarkerConfig:
    """New Kafka messages, by offset."""
    return models.OffsetBasedMarkerConfig(from_offsets, base_asset_id)


def date_partitioning_marker_config(
    *,
    date_partitioning_type: str = "DAY",
    from_date: When = None,
    to_date: When = None,
    initial_offset: When = None,
    time_zone_id: str = "UTC",
) -> models.DatePartitioningMarkerConfig:
    """Daily or hourly partitions."""
    kind = _choice(models.DatePartitioningType, date_partitioning_type)
    first, _ = _bounds(initial_offset, None, time_zone_id)
    return models.DatePartitioningMarkerConfig(kind, time_zone_id, first, *_bounds(from_date, to_date, time_zone_id))


def pub_sub_lookback_marker_config(
    *, lookback_value: int, lookback_unit: str, time_zone_id: str = "UTC", base_asset_id: int | None = None
) -> models.PubSubLookbackMarkerConfig:
    """The Pub/Sub messages of the last MINUTES or HOURS."""
    unit = _choice(models.LookbackUnit, lookback_unit)
    return models.PubSubLookbackMarkerConfig(unit, lookback_value, _zone(time_zone_id).key, base_asset_id)


def pub_sub_timestamp_marker_config(
    *,
    from_timestamp: When = None,
    to_timestamp: When = None,
    format: str = _TIME,
    time_zone_id: str = "UTC",
    base_asset_id: int | None = None,
) -> models.PubSubTimestampMarkerConfig:
    """The Pub/Sub messages in a range of time."""
    start, end = _bounds(from_timestamp, to_timestamp, time_zone_id)
    return models.PubSubTimestampMarkerConfig(format, time_zone_id, start, end, base_asset_id)


def partition_marker_config(*, sub_type: str, base_asset_id: int | None = None) -> models.PartitionMarkerConfig:
    """Partitions of the kind that `sub_type` names."""
    return models.PartitionMarkerConfig(sub_type, base_asset_id)


def date_based_partition_marker_config(
    *,
    partition_column_name: str,
    format: str = _DATE,
    frequency: str = "DAILY",
    offset: int = 0,
    time_zone_id: str = "UTC",
    prefix: str | None = None,
    suffix: str | None = None,
    sub_type: str = "default",
    base_asset_id: int | None = None,
) -> models.DateBasedPartitionMarkerConfig:
    """Partitions named by one date column."""
    every, zone = _choice(models.Frequency, frequency), _zone(time_zone_id).key
    return models.DateBasedPartitionMarkerConfig(
        sub_type, partition_column_name, format, every, offset, zone, prefix, suffix, base_asset_id
    )


def day_month_year_based_partition_marker_config(
    *,
    day_column_name: str,
    month_column_name: str,
    year_column_name: str,
    day_format: str = "dd",
    month_format: str = "MM",
    year_format: str = "yyyy",
    frequency: str = "DAILY",
    offset: int = 0,
    from_date: When = None,
    to_date: When = None,
    time_zone_id: str = "UTC",
    sub_type: str = "day-month-year",
    base_asset_id: int | None = None,
) -> models.DayMonthYearBasedPartitionMarkerConfig:
    """Partitions named by a day, a month and a year column."""
    columns = (day_column_name, day_format, month_column_name, month_format, year_column_name, year_format)
    every, bounds = _choice(models.Frequency, frequency), _bounds(from_date, to_date, time_zone_id)
    return models.DayMonthYearBasedPartitionMarkerConfig(
        sub_type, *columns, every, offset, time_zone_id, *bounds, base_asset_id
    )


def _choice(enum: type[E], value: str) -> E:
    member = enum(str(value).upper())
    if not member.is_known:
        raise InvalidInputError(f"{value!r} is not one of {', '.join(enum)}")
    return member


def _zone(name: str) -> ZoneInfo:
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, TypeError, OSError):
        raise InvalidInputError(f"Unknown time zone {name!r}: give a name such as UTC or Europe/Paris") from None


def _bounds(start: When, end: When, time_zone_id: str) -> tuple[str | None, str | None]:
    zone = _zone(time_zone_id)
    first, last = _wall_clock(start, zone), _wall_clock(end, zone)
    if isinstance(first, datetime) and isinstance(last, datetime) and first > last:
        raise InvalidInputError(f"The bounds are reversed: {first} is after {last} in {time_zone_id}")
    return _text(first), _text(last)


def _wall_clock(value: When, zone: ZoneInfo) -> datetime | str | None:
    if isinstance(value, str):
        try:
            value = datetime.fromisoformat(value) if "-" in value else value
        except ValueError:
            return value
    if isinstance(value, datetime):
        return value.astimezone(zone).replace(tzinfo=None) if value.tzinfo else value
    if isinstance(value, date):
        return datetime.combine(value, time())
    if not isinstance(value, str | None):
        raise InvalidInputError(f"A bound must be a date, a datetime or text, not {value!r}")
    return value


def _text(value: datetime | str | None) -> str | None:
    return value.isoformat(" ", "milliseconds") if isinstance(value, datetime) else value

"""Builders for the markers that select a range of rows. Those for new rows and partitions are in `incremental_markers`.

A time may be a `date`, a `datetime` or text. A naive one is taken to be in the marker's zone. Text that is not an ISO
date or time is sent as it is.
"""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date, tzinfo
from types import MappingProxyType
from typing import TypeVar

from adoc_api.catalog import models
from adoc_api.catalog.models.marker_config import VARIANTS
from adoc_api.errors import InvalidInputError
from adoc_api.types import OpenEnum

from .bounds import When, day_bounds, write_bounds, zone_named

E = TypeVar("E", bound=OpenEnum)

API_TYPE_BY_MARKER_CLASS: Mapping[type, str] = MappingProxyType({cls: tag for tag, cls in VARIANTS.items()})

DATE_FORMAT = "yyyy-MM-dd"
_TIME_FORMAT = "yyyy-MM-dd HH:mm:ss.SSS"


def marker_type_for(marker_class: type) -> str:
    """Find the `type` that a marker class has on the wire.

    Args:
        marker_class: A class such as `BoundsIdMarkerConfig`.

    Returns:
        Its type, such as `"bound"`.

    Raises:
        InvalidInputError: The class is not a marker's.
    """
    if marker_class not in API_TYPE_BY_MARKER_CLASS:
        raise InvalidInputError(f"{marker_class!r} is not a marker class")
    return API_TYPE_BY_MARKER_CLASS[marker_class]


def bounds_id_marker_config(
    *, id_column_name: str, from_id: int | None = None, to_id: int | None = None, base_asset_id: int | None = None
) -> models.BoundsIdMarkerConfig:
    """Select the rows whose id lies in a range.

    Args:
        id_column_name: The column that holds the ids.
        from_id: The lowest id, or None for no limit.
        to_id: The highest id, or None for no limit.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: A bound is not a whole number, or the bounds are reversed.

    Example:
        marker = bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=500)
    """
    for bound in (from_id, to_id):
        if bound is not None and not hasattr(bound, "__index__"):
            raise InvalidInputError(f"An id bound must be a whole number, not {bound!r}")
    if from_id is not None and to_id is not None and from_id > to_id:
        raise InvalidInputError(f"The bounds are reversed: {from_id} is above {to_id}")
    return models.BoundsIdMarkerConfig(
        id_column_name=id_column_name, from_id=from_id, to_id=to_id, base_asset_id=base_asset_id
    )


def bounds_date_time_marker_config(
    *,
    date_column_name: str,
    from_date: When = None,
    to_date: When = None,
    format: str = DATE_FORMAT,
    time_zone_id: str | None = None,
    base_asset_id: int | None = None,
) -> models.BoundsDateTimeMarkerConfig:
    """Select the rows whose date or time lies in a range. For one calendar day, use `day=` on the gate.

    Args:
        date_column_name: The column that holds the date or time.
        from_date: The start, as a `date`, a `datetime` or text.
        to_date: The end, in the same forms.
        format: The column's Java date pattern, which matters if it holds text. It is not the bounds' pattern.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone is unknown.

    Example:
        marker = bounds_date_time_marker_config(date_column_name="ordered_on", from_date=date(2027, 1, 1))
    """
    (start, end), zone = write_bounds(from_date, to_date, time_zone_id=time_zone_id)
    return models.BoundsDateTimeMarkerConfig(
        date_column_name=date_column_name,
        format=format,
        time_zone_id=zone,
        from_date=start,
        to_date=end,
        base_asset_id=base_asset_id,
    )


def bounds_file_event_marker_config(
    *,
    from_date: When = None,
    to_date: When = None,
    date_column_name: str = "event_time",
    time_zone_id: str | None = None,
    base_asset_id: int | None = None,
) -> models.BoundsFileEventMarkerConfig:
    """Select the files that arrived in a range of time.

    Args:
        from_date: The start, as a `date`, a `datetime` or text.
        to_date: The end, in the same forms.
        date_column_name: The column that holds the date or time.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone is unknown.
    """
    (start, end), zone = write_bounds(from_date, to_date, time_zone_id=time_zone_id)
    return models.BoundsFileEventMarkerConfig(
        date_column_name=date_column_name, time_zone_id=zone, from_date=start, to_date=end, base_asset_id=base_asset_id
    )


def timestamp_based_marker_config(
    *,
    initial_offset: When = None,
    final_offset: When = None,
    format: str = _TIME_FORMAT,
    time_zone_id: str | None = None,
    from_offsets: str | None = None,
    base_asset_id: int | None = None,
) -> models.TimestampBasedMarkerConfig:
    """Select the Kafka messages in a range of time.

    Args:
        initial_offset: The start, as a `date`, a `datetime` or text.
        final_offset: The end, in the same forms.
        format: The Java pattern of the messages' times.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        from_offsets: The Kafka offsets to start from, in the server's own notation.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone is unknown.
    """
    (start, end), zone = write_bounds(initial_offset, final_offset, time_zone_id=time_zone_id)
    return models.TimestampBasedMarkerConfig(
        format=format,
        time_zone_id=zone,
        initial_offset=start,
        final_offset=end,
        from_offsets=from_offsets,
        base_asset_id=base_asset_id,
    )


def pub_sub_lookback_marker_config(
    *, lookback_value: int, lookback_unit: str, time_zone_id: str = "UTC", base_asset_id: int | None = None
) -> models.PubSubLookbackMarkerConfig:
    """Select the Pub/Sub messages of the last minutes or hours.

    Args:
        lookback_value: How many units to look back.
        lookback_unit: MINUTES or HOURS.
        time_zone_id: An IANA zone name.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The zone or a choice is unknown.
    """
    unit = enum_member(models.LookbackUnit, lookback_unit)
    return models.PubSubLookbackMarkerConfig(unit, lookback_value, zone_named(time_zone_id).key, base_asset_id)


def pub_sub_timestamp_marker_config(
    *,
    from_timestamp: When = None,
    to_timestamp: When = None,
    format: str = _TIME_FORMAT,
    time_zone_id: str | None = None,
    base_asset_id: int | None = None,
) -> models.PubSubTimestampMarkerConfig:
    """Select the Pub/Sub messages in a range of time.

    Args:
        from_timestamp: The start, as a `date`, a `datetime` or text.
        to_timestamp: The end, in the same forms.
        format: The Java pattern of the messages' times.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone is unknown.
    """
    (start, end), zone = write_bounds(from_timestamp, to_timestamp, time_zone_id=time_zone_id)
    return models.PubSubTimestampMarkerConfig(format, zone, start, end, base_asset_id)


def day_marker(
    day: date | str, date_column: str, date_format: str | None = None, time_zone: str | tzinfo | None = None
) -> models.BoundsDateTimeMarkerConfig:
    """The marker for one calendar day, which the gate's `day=` stands for."""
    (start, end), zone = day_bounds(day, time_zone)
    return models.BoundsDateTimeMarkerConfig(
        date_column_name=date_column, format=date_format or DATE_FORMAT, time_zone_id=zone, from_date=start, to_date=end
    )


def describe_marker(marker: models.MarkerConfig) -> str:
    """Which rows a marker selects, in a few words for a report."""
    match marker:
        case models.BoundsIdMarkerConfig():
            return _range(marker.id_column_name, marker.from_id, marker.to_id)
        case models.BoundsDateTimeMarkerConfig() | models.BoundsFileEventMarkerConfig():
            return f"{_range(marker.date_column_name, marker.from_date, marker.to_date)} in {marker.time_zone_id}"
    return "the marker " + ", ".join(f"{key}={value}" for key, value in marker.to_dict().items())


def _range(column: str, start: object, end: object) -> str:
    return column + ("" if start is None else f" from {start}") + ("" if end is None else f" to {end}")


def enum_member(enum: type[E], value: str) -> E:
    """The member with this name, in any case. Unlike the enum itself, it refuses an unknown one."""
    member = enum(str(value).upper())
    if not member.is_known:
        raise InvalidInputError(f"{value!r} is not one of {', '.join(enum)}")
    return member

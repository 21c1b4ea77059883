"""Builders for the markers that select new rows, files or messages, and partitions. Times are as in `markers`."""

from __future__ import annotations

from adoc_api.catalog import models

from .bounds import When, write_bounds, zone_named
from .markers import DATE_FORMAT, enum_member

#: The vendor's SDK lists the two kinds of partition as types of their own. A marker that a real server had stored has
#: this type, and its kind in `subType`.
_PARTITION_TYPE = "partition"


def id_marker_config(
    *, id_column_name: str, initial_offset: int | None = None, base_asset_id: int | None = None
) -> models.IdMarkerConfig:
    """Select the rows that are new since the last incremental run, by a growing id.

    Args:
        id_column_name: The column that holds the ids.
        initial_offset: Where the first run starts.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.
    """
    return models.IdMarkerConfig(id_column_name, initial_offset, base_asset_id)


def date_time_marker_config(
    *,
    date_column_name: str,
    format: str = DATE_FORMAT,
    time_zone_id: str | None = None,
    offset: int = 0,
    round_end_date: bool = False,
    time_frequency: str = "DAILY",
    initial_offset: When = None,
    base_asset_id: int | None = None,
) -> models.DateTimeMarkerConfig:
    """Select the rows that are new since the last incremental run, by a date or time column.

    Args:
        date_column_name: The column that holds the date or time.
        format: The column's Java date pattern, which matters if it holds text. It is not the bounds' pattern.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        offset: The server's offset setting, which shifts the window.
        round_end_date: Whether to round the window's end to a whole period.
        time_frequency: HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY or YEARLY.
        initial_offset: Where the first run starts.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The zone or a choice is unknown.
    """
    [start], zone = write_bounds(initial_offset, time_zone_id=time_zone_id)
    frequency = enum_member(models.Frequency, time_frequency)
    return models.DateTimeMarkerConfig(
        date_column_name, format, zone, offset, round_end_date, frequency, start, base_asset_id
    )


def file_marker_config(
    *, initial_offset: When = None, time_zone_id: str | None = None, base_asset_id: int | None = None
) -> models.FileMarkerConfig:
    """Select the files that are new since the last incremental run.

    Args:
        initial_offset: Where the first run starts.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The zone is unknown.
    """
    [start], zone = write_bounds(initial_offset, time_zone_id=time_zone_id)
    return models.FileMarkerConfig(zone, start, base_asset_id)


def offset_based_marker_config(
    *, from_offsets: str | None = None, base_asset_id: int | None = None
) -> models.OffsetBasedMarkerConfig:
    """Select the Kafka messages that are new since the last incremental run, by offset.

    Args:
        from_offsets: The Kafka offsets to start from, in the server's own notation.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.
    """
    return models.OffsetBasedMarkerConfig(from_offsets, base_asset_id)


def date_partitioning_marker_config(
    *,
    date_partitioning_type: str = "DAY",
    from_date: When = None,
    to_date: When = None,
    initial_offset: When = None,
    time_zone_id: str | None = None,
) -> models.DatePartitioningMarkerConfig:
    """Select daily or hourly partitions.

    Args:
        date_partitioning_type: DAY or HOUR.
        from_date: The start, as a `date`, a `datetime` or text.
        to_date: The end, in the same forms.
        initial_offset: Where the first run starts.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone or a choice is unknown.
    """
    kind = enum_member(models.DatePartitioningType, date_partitioning_type)
    (start, end, first), zone = write_bounds(from_date, to_date, initial_offset, time_zone_id=time_zone_id)
    return models.DatePartitioningMarkerConfig(kind, zone, first, start, end)


def partition_marker_config(*, sub_type: str, base_asset_id: int | None = None) -> models.PartitionMarkerConfig:
    """Select partitions of the kind that `sub_type` names.

    Args:
        sub_type: The kind of partition.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.
    """
    return models.PartitionMarkerConfig(sub_type, base_asset_id)


def date_based_partition_marker_config(
    *,
    partition_column_name: str,
    format: str = DATE_FORMAT,
    frequency: str = "DAILY",
    offset: int = 0,
    time_zone_id: str = "UTC",
    prefix: str | None = None,
    suffix: str | None = None,
    sub_type: str = "default",
    base_asset_id: int | None = None,
) -> models.DateBasedPartitionMarkerConfig:
    """Select partitions that one date column names.

    Args:
        partition_column_name: The column that names the partitions.
        format: The column's Java date pattern.
        frequency: HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY or YEARLY.
        offset: The server's offset setting, which shifts the window.
        time_zone_id: An IANA zone name.
        prefix: Text before the date in a partition's name.
        suffix: Text after it.
        sub_type: The kind of partition.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The zone or a choice is unknown.
    """
    every, zone = enum_member(models.Frequency, frequency), zone_named(time_zone_id).key
    return models.DateBasedPartitionMarkerConfig(
        sub_type, partition_column_name, format, every, offset, zone, prefix, suffix, base_asset_id, _PARTITION_TYPE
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
    time_zone_id: str | None = None,
    sub_type: str = "day-month-year",
    base_asset_id: int | None = None,
) -> models.DayMonthYearBasedPartitionMarkerConfig:
    """Select partitions that a day, a month and a year column name.

    Args:
        day_column_name: The column that holds the day.
        month_column_name: The column that holds the month.
        year_column_name: The column that holds the year.
        day_format: The day column's Java pattern.
        month_format: The month column's Java pattern.
        year_format: The year column's Java pattern.
        frequency: HOURLY, DAILY, WEEKLY, MONTHLY, QUARTERLY or YEARLY.
        offset: The server's offset setting, which shifts the window.
        from_date: The start, as a `date`, a `datetime` or text.
        to_date: The end, in the same forms.
        time_zone_id: An IANA zone name. By default it is the zone of an aware time given here, or else UTC.
        sub_type: The kind of partition.
        base_asset_id: The table underneath, if the asset is a view of one.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The bounds are reversed, or the zone or a choice is unknown.
    """
    columns = (day_column_name, day_format, month_column_name, month_format, year_column_name, year_format)
    every = enum_member(models.Frequency, frequency)
    (start, end), zone = write_bounds(from_date, to_date, time_zone_id=time_zone_id)
    return models.DayMonthYearBasedPartitionMarkerConfig(
        sub_type, *columns, every, offset, zone, start, end, base_asset_id, _PARTITION_TYPE
    )

"""Writes times as a marker sends them: wall-clock text, beside the name of one time zone.

The zone decides which days a date column gives, so the caller's zone is kept wherever it can name the instants given.
"""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from adoc_api.errors import InvalidInputError

#: A bound. Text that is not an ISO date or time is sent as it is.
When = date | datetime | str | None

_HOUR = timedelta(hours=1)
#: A bound such as `2027-01-02T00:00+05:30` has an offset and no zone, but the server needs a zone's name. These stand
#: in for offsets that are not whole hours, and for pairs of offsets on the two sides of a clock change.
_STAND_IN_ZONES = (
    *("America/New_York", "America/Chicago", "America/Denver", "America/Los_Angeles", "America/Anchorage"),
    *("America/Halifax", "America/St_Johns", "America/Santiago", "Pacific/Marquesas"),
    *("Europe/London", "Europe/Paris", "Europe/Athens", "Africa/Cairo", "Asia/Jerusalem"),
    *("Asia/Kolkata", "Asia/Tehran", "Asia/Kabul", "Asia/Kathmandu", "Asia/Yangon"),
    *("Australia/Darwin", "Australia/Adelaide", "Australia/Eucla", "Australia/Sydney", "Australia/Lord_Howe"),
    *("Pacific/Auckland", "Pacific/Chatham"),
)


class Bounds(NamedTuple):
    """A marker's times as text, in the order given, and the zone in which to read them."""

    times: list[str | None]
    time_zone_id: str


def zone_named(name: str) -> ZoneInfo:
    """The zone with this IANA name.

    Raises:
        InvalidInputError: There is none.
    """
    try:
        return ZoneInfo(name)
    except (ZoneInfoNotFoundError, ValueError, TypeError, OSError):
        raise InvalidInputError(f"Unknown time zone {name!r}: give a name such as UTC or Europe/Paris") from None


def write_bounds(*values: When, time_zone_id: str | None) -> Bounds:
    """Write a marker's times. The first two, if both are times, are the start and the end of a range.

    Args:
        *values: The times. Naive ones are taken to be in the marker's zone.
        time_zone_id: The marker's zone. By default it is that of the aware times, or else UTC.

    Raises:
        InvalidInputError: A value is no time, the zone is unknown, or the range is reversed.
    """
    parsed = [_parse(value) for value in values]
    aware = [one for one in parsed if isinstance(one, datetime) and one.tzinfo]
    zone = _zone_of(aware) if time_zone_id is None else zone_named(time_zone_id)
    if any(_is_repeated(one, zone) for one in aware):
        # When clocks go back, wall-clock text names two instants. In a zone with a fixed offset it names one.
        parsed = [one.replace(tzinfo=zone) if isinstance(one, datetime) and not one.tzinfo else one for one in parsed]
        offsets = [_offset(_in_zone(one, zone)) for one in parsed if isinstance(one, datetime)]
        zone = _fixed_zone(min(offsets)) or ZoneInfo("UTC")
    clocks = [_in_zone(one, zone).replace(tzinfo=None) if isinstance(one, datetime) else one for one in parsed]
    match clocks:
        case [datetime() as start, datetime() as end, *_] if start > end:
            raise InvalidInputError(f"The bounds are reversed: {start} is after {end} in {zone.key}")
    return Bounds(
        [one.isoformat(" ", "milliseconds") if isinstance(one, datetime) else one for one in clocks], zone.key
    )


def day_bounds(day: date | str, time_zone: str | tzinfo | None) -> Bounds:
    """The bounds of one calendar day.

    The vendor does not say whether an upper bound is included. The next midnight would then bring in a whole further
    day of a date column, so the day ends on its own last millisecond, which is the finest time that a marker holds.

    Args:
        day: A date, its ISO text, or its midnight as a `datetime`.
        time_zone: The day's zone. By default it is that of an aware midnight, or else UTC.

    Raises:
        InvalidInputError: `day` is not a day, or the zone is unknown.
    """
    midnight = _parse(day) if isinstance(day, date | str) else None
    if not isinstance(midnight, datetime) or midnight.time() != time():
        raise InvalidInputError(f"day must be a date, or text such as '2027-01-02', not {day!r}")
    if midnight.date() in (date.min, date.max):
        raise InvalidInputError(f"day {midnight.date()} is out of range")
    given = time_zone if time_zone is not None else midnight.tzinfo or "UTC"
    start = datetime.combine(midnight.date(), time())
    following = start + timedelta(days=1)
    if not isinstance(given, tzinfo):
        zone = zone_named(given)
    elif name := _name_of(given):
        zone = zone_named(name)
    else:
        zone = _zone_of([start.replace(tzinfo=given), following.replace(tzinfo=given)])
    if midnight.tzinfo and _in_zone(midnight, zone).date() != start.date():
        raise InvalidInputError(f"day {midnight} falls on another date in {zone.key}: pass a date")
    end = following.replace(tzinfo=zone).astimezone(UTC) - timedelta(milliseconds=1)
    return write_bounds(start, end, time_zone_id=zone.key)


def _parse(value: When) -> datetime | str | None:
    if isinstance(value, str):
        try:
            return datetime.fromisoformat(value) if "-" in value else value
        except ValueError:
            return value
    if value is None or isinstance(value, datetime):
        return value
    if isinstance(value, date):
        return datetime.combine(value, time())
    raise InvalidInputError(f"A bound must be a date, a datetime or text, not {value!r}")


def _zone_of(aware: Sequence[datetime]) -> ZoneInfo:
    """The zone in which these times show the clocks that the caller wrote, or the nearest to it."""
    if not aware:
        return ZoneInfo("UTC")
    offsets = {_offset(one) for one in aware}
    own = [zone_named(name) for one in aware if (name := _name_of(one.tzinfo))]
    # With two offsets, the lower one writes no midnight later than it was given, so a date column keeps its days.
    fixed = _fixed_zone(min(offsets))
    for zone in (*own, fixed):
        if zone and _shows_same_clocks(zone, aware):
            return zone
    stand_in = next((zone for zone in map(ZoneInfo, _STAND_IN_ZONES) if _shows_same_clocks(zone, aware)), fixed)
    if stand_in is None:
        raise InvalidInputError(f"No known time zone has the offset of {aware[0].isoformat()}: name the zone to use")
    return stand_in


def _name_of(zone: tzinfo | None) -> str | None:
    """zoneinfo and pendulum keep a zone's name in `key`, and pytz in `zone`."""
    return getattr(zone, "key", None) or getattr(zone, "zone", None)


def _fixed_zone(offset: timedelta) -> ZoneInfo | None:
    """The IANA zone of a whole number of hours. Their signs are reversed: Etc/GMT+5 is five hours behind UTC."""
    hours, rest = divmod(offset, _HOUR)
    if rest or not -12 <= hours <= 14:
        return None
    return ZoneInfo(f"Etc/GMT{-hours:+}" if hours else "UTC")


def _shows_same_clocks(zone: ZoneInfo, aware: Sequence[datetime]) -> bool:
    return all(_offset(_in_zone(one, zone)) == _offset(one) for one in aware)


def _is_repeated(moment: datetime, zone: ZoneInfo) -> bool:
    local = _in_zone(moment, zone)
    return _offset(local.replace(fold=0)) != _offset(local.replace(fold=1))


def _in_zone(moment: datetime, zone: ZoneInfo) -> datetime:
    """A naive time stays as it is. The way through UTC moves a time that the clocks skipped to one that exists."""
    if not moment.tzinfo:
        return moment
    try:
        return moment.astimezone(UTC).astimezone(zone)
    except OverflowError:
        raise InvalidInputError(f"The bound {moment} is out of range: leave it out for an open range") from None


def _offset(moment: datetime) -> timedelta:
    return moment.utcoffset() or timedelta()

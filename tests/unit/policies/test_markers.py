import operator
from datetime import UTC, date, datetime, time, timedelta, timezone
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import adoc_highlevel as adoc
from adoc_api.catalog.models.marker_config import read_marker_config
from adoc_highlevel.policies.markers import day_marker

NEW_YORK = ZoneInfo("America/New_York")
EVERY_MARKER = [
    adoc.bounds_id_marker_config(id_column_name="id", from_id=1, to_id=1),
    adoc.bounds_date_time_marker_config(date_column_name="day"),
    adoc.bounds_file_event_marker_config(),
    adoc.timestamp_based_marker_config(),
    adoc.id_marker_config(id_column_name="id"),
    adoc.date_time_marker_config(date_column_name="day", time_frequency="weekly"),
    adoc.file_marker_config(),
    adoc.offset_based_marker_config(),
    adoc.date_partitioning_marker_config(),
    adoc.pub_sub_lookback_marker_config(lookback_value=5, lookback_unit="MINUTES"),
    adoc.pub_sub_timestamp_marker_config(),
    adoc.partition_marker_config(sub_type="default"),
    adoc.date_based_partition_marker_config(partition_column_name="day"),
    adoc.day_month_year_based_partition_marker_config(day_column_name="d", month_column_name="m", year_column_name="y"),
]


def window(start, end=None, zone="UTC"):
    marker = adoc.bounds_date_time_marker_config(
        date_column_name="day", from_date=start, to_date=end, time_zone_id=zone
    )
    return marker.from_date, marker.to_date


def test_every_type_of_the_spec_has_a_builder_that_round_trips():
    assert {type(marker) for marker in EVERY_MARKER} == set(adoc.API_TYPE_BY_MARKER_CLASS)
    for marker in EVERY_MARKER:
        wire = marker.to_dict()
        assert wire["type"] == ("partition" if "subType" in wire else adoc.marker_type_for(type(marker)))
        assert read_marker_config(wire).to_dict() == wire


def test_fields_reach_their_own_keys():
    assert EVERY_MARKER[-1].to_dict() == {
        "type": "partition",
        "subType": "day-month-year",
        "dayColumnName": "d",
        "dayFormat": "dd",
        "monthColumnName": "m",
        "monthFormat": "MM",
        "yearColumnName": "y",
        "yearFormat": "yyyy",
        "frequency": "DAILY",
        "offset": 0,
        "timeZoneId": "UTC",
    }


@pytest.mark.parametrize(
    ("value", "sent"),
    [
        (date(2027, 1, 1), "2027-01-01 00:00:00.000"),
        ("2027-01-01", "2027-01-01 00:00:00.000"),
        (datetime(2027, 1, 1, 9, 30), "2027-01-01 09:30:00.000"),
        (datetime(2027, 1, 1, 9, 30, tzinfo=UTC), "2027-01-01 15:00:00.000"),
        ("2027-01-01T09:30:00Z", "2027-01-01 15:00:00.000"),
        ("01/02/2027", "01/02/2027"),
    ],
)
def test_times_are_written_in_the_markers_zone(value, sent):
    assert window(value, zone="Asia/Kolkata")[0] == sent


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: window("2027-01-02", date(2027, 1, 1)), "reversed"),
        (lambda: adoc.bounds_id_marker_config(id_column_name="id", from_id=2, to_id=1), "reversed"),
        (lambda: window(None, zone="Mars/Olympus"), "Unknown time zone"),
        (lambda: window(None, zone="../etc"), "Unknown time zone"),
        (lambda: window(20270101), "must be a date"),
        (lambda: adoc.date_time_marker_config(date_column_name="day", time_frequency="often"), "HOURLY"),
        (lambda: adoc.marker_type_for(dict), "not a marker"),
    ],
)
def test_bad_markers_are_refused(attempt, cause):
    with pytest.raises(adoc.InvalidInputError, match=cause):
        attempt()


def sent(start, end, zone=None):
    marker = adoc.bounds_date_time_marker_config(date_column_name="t", from_date=start, to_date=end, time_zone_id=zone)
    return marker.from_date[:16], marker.to_date[:16], marker.time_zone_id


@pytest.mark.parametrize(
    ("start", "end", "zone"),
    [
        (datetime(2027, 1, 2, tzinfo=NEW_YORK), datetime(2027, 1, 3, tzinfo=NEW_YORK), "America/New_York"),
        (datetime(2027, 1, 2, tzinfo=NEW_YORK), date(2027, 1, 3), "America/New_York"),
        ("2027-01-02T00:00-05:00", "2027-01-03T00:00-05:00", "Etc/GMT+5"),
        ("2027-01-02T00:00+13:00", "2027-01-03T00:00+13:00", "Etc/GMT-13"),
        ("2027-01-02T00:00+05:30", "2027-01-03T00:00+05:30", "Asia/Kolkata"),
        ("2027-01-02T00:00Z", "2027-01-03", "UTC"),
    ],
)
def test_aware_midnights_stay_midnights_in_their_own_zone(start, end, zone):
    assert sent(start, end) == ("2027-01-02 00:00", "2027-01-03 00:00", zone)


def test_offsets_on_both_sides_of_a_clock_change_keep_their_midnights():
    assert sent("2027-03-14T00:00-05:00", "2027-03-15T00:00-04:00")[:2] == ("2027-03-14 00:00", "2027-03-15 00:00")


def test_an_offset_that_no_zone_has_is_refused():
    with pytest.raises(adoc.InvalidInputError, match="name the zone"):
        sent("2027-01-02T00:00+01:07", "2027-01-03")


def instants(text, zone):
    """Every instant that a server could take the text to mean."""
    return {datetime.fromisoformat(text).replace(tzinfo=ZoneInfo(zone), fold=fold).timestamp() for fold in (0, 1)}


CLOCK_CHANGES = [
    ("America/New_York", datetime(2026, 11, 1, 6, tzinfo=UTC)),
    ("America/New_York", datetime(2027, 3, 14, 7, tzinfo=UTC)),
    ("America/Santiago", datetime(2026, 4, 5, 3, tzinfo=UTC)),
    ("America/Santiago", datetime(2026, 9, 6, 4, tzinfo=UTC)),
    ("America/Havana", datetime(2026, 11, 1, 5, tzinfo=UTC)),
    ("Australia/Lord_Howe", datetime(2026, 4, 4, 15, tzinfo=UTC)),
    ("Australia/Adelaide", datetime(2026, 4, 4, 16, 30, tzinfo=UTC)),
]


@given(
    st.sampled_from(CLOCK_CHANGES), st.integers(-12, 12), st.integers(0, 12), st.sampled_from(["named", "own", "ISO"])
)
def test_the_instants_sent_are_the_instants_given(change, shift, length, form):
    zone, moment = change
    given = [moment + timedelta(minutes=15 * quarters) for quarters in (shift, shift + length)]
    local = [one.astimezone(ZoneInfo(zone)) for one in given]
    bounds = {"named": (*given, zone), "own": local, "ISO": [one.isoformat() for one in local]}[form]
    *texts, sent_zone = sent(*bounds)
    assert [instants(text, sent_zone) for text in texts] == [{one.timestamp()} for one in given]


@pytest.mark.parametrize(("zone", "moment"), CLOCK_CHANGES)
@pytest.mark.parametrize("before_end", [operator.lt, operator.le], ids=["end left out", "end included"])
def test_a_day_is_exactly_that_day_under_either_reading_of_its_end(zone, moment, before_end):
    times = [moment + timedelta(minutes=30 * step) for step in range(-150, 150)]
    days = sorted({one.astimezone(ZoneInfo(zone)).date() for one in times})
    for day in days[1:-1]:
        marker = day_marker(day, "t", time_zone=zone)
        start, end = map(datetime.fromisoformat, (marker.from_date, marker.to_date))
        midnights = [datetime.combine(one, time()) for one in days]
        assert [one.date() for one in midnights if start <= one and before_end(one, end)] == [day]
        start, end = (one.replace(tzinfo=ZoneInfo(marker.time_zone_id)) for one in (start, end))
        selected = [
            one
            for one in times
            if start.timestamp() <= one.timestamp() and before_end(one.timestamp(), end.timestamp())
        ]
        assert selected == [one for one in times if one.astimezone(ZoneInfo(zone)).date() == day]


@pytest.mark.parametrize(
    ("day", "zone", "sent_zone"),
    [
        ("2027-01-02", None, "UTC"),
        (datetime(2027, 1, 2), "Asia/Tokyo", "Asia/Tokyo"),
        (datetime(2027, 1, 2, tzinfo=NEW_YORK), None, "America/New_York"),
        (date(2027, 1, 2), NEW_YORK, "America/New_York"),
        (date(2027, 1, 2), timezone(timedelta(hours=2)), "Etc/GMT-2"),
    ],
)
def test_the_forms_of_a_day_and_its_zone(day, zone, sent_zone):
    marker = day_marker(day, "t", time_zone=zone)
    assert (marker.from_date, marker.to_date) == ("2027-01-02 00:00:00.000", "2027-01-02 23:59:59.999")
    assert marker.time_zone_id == sent_zone

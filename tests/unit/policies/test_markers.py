from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

import adoc_highlevel as adoc
from adoc_api.catalog.models.marker_config import read_marker_config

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
    assert {marker.type for marker in EVERY_MARKER} == set(adoc.API_TYPE_BY_MARKER_CLASS.values())
    for marker in EVERY_MARKER:
        assert adoc.marker_type_for(type(marker)) == marker.to_dict()["type"]
        assert read_marker_config(marker.to_dict()) == marker


def test_fields_reach_their_own_keys():
    assert EVERY_MARKER[-1].to_dict() == {
        "type": "day-month-year",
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


@given(
    st.datetimes(datetime(1990, 1, 1), datetime(2090, 1, 1), timezones=st.just(UTC)),
    st.sampled_from(["UTC", "America/New_York", "Asia/Kathmandu"]),
)
def test_an_aware_bound_names_the_same_instant(instant, zone):
    instant = instant.replace(microsecond=0)
    written = datetime.fromisoformat(window(instant, zone=zone)[0]).replace(tzinfo=ZoneInfo(zone))
    assert instant.timestamp() in (written.timestamp(), written.replace(fold=1).timestamp())

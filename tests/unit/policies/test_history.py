import json
from datetime import UTC, date, datetime, timedelta

import pytest

from adoc_highlevel import InvalidInputError, PolicyFilter, QualityError, QualityReport
from tests.support.history import result, tenant


def gate_day(adoc, day, **options):
    try:
        return adoc.gate("orders-quality", day=day, date_column="ordered_on", **options).checks[0]
    except QualityError as error:
        return error.report.checks[0]


def history(connect, server, **options):
    return connect(server.url, "a", "s").get_policy(1).history(**options)


def test_a_backfill_stands_in_the_order_of_its_days_and_agrees_with_the_gate(adoc):
    checks = {day: gate_day(adoc, day) for day in ("2027-01-02", "2026-12-31", "2027-01-01")}
    found = adoc.get_policy("orders-quality").history(since="1h")
    assert [(entry.slice, entry.status, entry.passed) for entry in found] == [
        ("2026-12-31", "NO_ROWS", False),
        ("2027-01-01", "SUCCESSFUL", True),
        ("2027-01-02", "ERRORED", False),
    ]
    assert {entry.slice: entry.check for entry in found} == checks
    assert [entry.score for entry in found] == [None, 100, checks["2027-01-02"].score]
    assert found[2].failed_rules and found.failed == [found[0], found[2]]
    assert not adoc.get_policy("orders-quality").history(since=datetime.now(UTC) + timedelta(hours=1))


def test_a_running_execution_has_no_verdict(box, adoc):
    box.faults.hold(on="startDataQualityExecution")
    adoc.execute_dq_rule("orders-quality")
    found = adoc.get_policy("orders-quality").history()
    assert (found[0].passed, found[0].score, found.failed) == (None, None, [])
    assert list(adoc.list_all_policies(PolicyFilter(failed=True))) == []


def dates(start, end, zone="UTC", column="day"):
    marker = {"type": "boundDateTime", "dateColumnName": column, "format": "yyyy-MM-dd", "timeZoneId": zone}
    return {**marker, "fromDate": start, "toDate": end}


DAY = ("2027-01-02 00:00:00.000", "2027-01-02 23:59:59.999")


@pytest.mark.parametrize(
    ("execution", "text", "start"),
    [
        ({"markerConfig": dates(*DAY, "Asia/Tokyo")}, "2027-01-02 Asia/Tokyo", "2027-01-01T15:00Z"),
        ({"markerConfig": dates(*DAY, "GMT+05:30")}, "2027-01-02 GMT+05:30", "2027-01-02T00:00Z"),
        ({"leftMarkerConfig": dates(*DAY)}, "2027-01-02", "2027-01-02T00:00Z"),
        ({"markerConfig": dates(DAY[0], "2027-01-03 06:00")}, "2027-01-02 to 2027-01-03 06:00:00", "2027-01-02T00:00Z"),
        ({"markerConfig": dates("02/01/27", None)}, "day from 02/01/27 in UTC", None),
        ({"markerConfig": {"type": "bound", "idColumnName": "id", "fromId": 1, "toId": 9}}, "id from 1 to 9", None),
        ({"markerConfig": {"type": "bound"}}, "selective", None),
        ({"markerConfig": dates(*DAY), "executionType": "FULL"}, None, None),
        ({"executionType": "INCREMENTAL"}, "incremental", None),
    ],
)
def test_slices(connect, execution, text, start):
    with tenant([result(1, **{"executionType": "SELECTIVE", **execution})]) as server:
        [entry] = history(connect, server)
    assert (entry.slice, entry.slice_start) == (text, start and datetime.fromisoformat(start))


def test_only_a_verdict_on_the_same_slice_supersedes(connect):
    results = [
        result(4, days_ago=1, markerConfig=dates(*DAY), status="ABORTED", totals={}),
        result(3, days_ago=2, markerConfig=dates(*DAY, column="shipped")),
        result(2, days_ago=3, markerConfig=dates(*DAY)),
        result(1, days_ago=4, markerConfig=dates(*DAY), status="ERRORED"),
    ]
    with tenant(results) as server:
        found = history(connect, server)
    assert [entry.superseded for entry in found] == [True, False, False, False]
    assert found[2].slice == "2027-01-02 (shipped)"


@pytest.mark.parametrize(("order", "pages"), [(1, 1), (-1, 3)])
def test_reading_stops_at_old_rows_only_if_the_server_keeps_the_order(connect, order, pages):
    results = [result(600 - age, days_ago=age + 0.5, policy=2 if age == 1 else 1) for age in range(600)]
    with tenant(results[::order]) as server:
        assert [entry.check.execution_id for entry in history(connect, server, since="3d")] == [598, 600]
    assert sum("/executions?" in path for _, path, *_ in server.seen) == pages


@pytest.mark.parametrize("options", [{"policy_type": "DATA_DRIFT"}, {"purged": [1, 2]}])
def test_the_list_stands_in_where_there_is_no_result(connect, options):
    with tenant([result(2, status="ERRORED"), result(1, days_ago=1)], **options) as server:
        assert [(entry.passed, entry.score) for entry in history(connect, server)] == [(True, None), (False, None)]


@pytest.mark.parametrize("since", ["", "30", "-3d", "last week", "2027-13-01", "9" * 30 + "d", 30, timedelta(days=-1)])
def test_a_bad_since_is_refused(box, since):
    with pytest.raises(InvalidInputError, match="since must be a date or time"):
        box.client().get_policy("orders-quality").history(since=since)


def test_dates_and_durations_are_both_bounds(connect):
    day = date.today() - timedelta(days=7)
    with tenant([result(2, days_ago=3), result(1, days_ago=20)]) as server:
        for since in ("7d", "1w", "168h", timedelta(days=7), day, str(day), f"{day}T12:00+02:00"):
            assert len(history(connect, server, since=since)) == 1


def test_failed_this_week_includes_a_policy_that_has_passed_since(connect):
    results = [
        result(7, policy=1),
        result(6, policy=2),
        result(5, policy=3, days_ago=1, totals={"rows": 0}),
        result(4, policy=1, days_ago=2, status="ERRORED"),
        result(3, policy=5, days_ago=3, status="WARNING"),
        result(2, policy=2, days_ago=9, status="ERRORED"),
        result(1, policy=4, days_ago=10, status="ERRORED"),
    ]
    with tenant(results) as server:
        adoc = connect(server.url, "a", "s")

        def failures(**options):
            return {one.id: one.latest_failure.id for one in adoc.list_all_policies(PolicyFilter(**options))}

        assert failures(failed_since="7d") == {1: 4, 3: 5}
        assert failures(failed=True) == {3: 5, 4: 1}
        assert failures(failed=True, failed_since="7d") == {3: 5}


STORED = {"goodDataLocation": "s3://b/good", "badDataLocation": "s3://b/bad"}


@pytest.mark.parametrize(
    ("failed_rows", "execution", "location"),
    [
        (3, {"resultPersistencePath": STORED, "persistencePath": "s3://b"}, "s3://b/bad"),
        (None, {"resultPersistencePath": {"rejects": "s3://b/r"}}, "rejects: s3://b/r"),
        (3, {"persistencePath": "s3://b"}, "s3://b"),
        (3, {"persistencePath": '{"persistencePathConfigs": []}'}, None),
        (3, {"resultPersistencePath": {"goodDataLocation": "s3://b/good"}, "persistencePath": "s3://b"}, None),
        (3, {"resultPersistencePath": STORED, "dataPersistenceEnabled": False}, None),
        (0, {"resultPersistencePath": STORED}, None),
    ],
)
def test_every_format_says_where_the_failed_rows_are(connect, failed_rows, execution, location):
    with tenant([result(1, status="ERRORED", totals={"rows": 9, "failedRows": failed_rows}, **execution)]) as server:
        found = history(connect, server)
    report = QualityReport([found[0].check])
    assert json.loads(report.to_json())["checks"][0]["failed_rows_location"] == location
    for text in (str(report), report.to_junit(), report._repr_html_(), found.to_html()):
        assert location in text if location else "s3://" not in text and "stored" not in text


def test_a_composite_policy_shows_its_parts(connect):
    rule = {"id": 1, "ruleItemId": 1, "name": "has id", "success": False}
    parts = [
        result(2, policy=2),
        result(3, policy=3, status="ERRORED", totals={"rows": 7, "failedRows": 2}, items=[rule], persistencePath="/x"),
    ]
    with tenant([result(1, status="ERRORED", totals={}, children=parts)]) as server:
        adoc = connect(server.url, "a", "s")
        found = adoc.get_policy_execution_result("DATA_QUALITY", 1)
    assert [child.execution_id for child in found.children] == [2, 3]
    assert str(QualityReport([found.check()])).splitlines()[2:] == [
        "      - policy-3: ERRORED, 2 of 7 rows failed",
        "      - policy-3 / has id: ERRORED",
        "      note: The failed rows are stored in /x",
    ]


def test_a_part_that_read_no_rows_blocks(connect):
    parts = [result(2, policy=2), result(3, policy=3, totals={"rows": 0})]
    with tenant([result(1, totals={}, children=parts)]) as server:
        found = connect(server.url, "a", "s").get_policy_execution_result("DATA_QUALITY", 1)
    assert "0 rows for its part policy-3" in found.check().reason and found.check().rules[1].status == "NO_ROWS"
    assert found.check(min_rows=0).passed

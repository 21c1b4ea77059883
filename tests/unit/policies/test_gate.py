"""The gate's defaults, against the sandbox. Other servers are in tests/faults/test_other_servers.py."""

from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest

from adoc_highlevel import (
    AdocClient,
    ConflictError,
    InvalidInputError,
    PolicyFilter,
    QualityError,
    WaitTimeout,
    bounds_date_time_marker_config,
    bounds_id_marker_config,
)
from tests.support.blocking import unwrapped

GOOD_DAY = {"day": date(2027, 1, 1), "date_column": "ordered_on"}
BAD_DAY = {"day": "2027-01-02", "date_column": "ordered_on"}
FIRST_IDS = bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=50)


@pytest.fixture
def adoc_sandbox_config(tmp_path):
    times = ["01T23:59:59.999", "02T00:00:00", "02T04:59:59", "02T05:00:00", "02T23:59:59", "03T00:00:00"]
    (tmp_path / "clicks.csv").write_text("at\n" + "".join(f"2027-01-{time}Z\n" for time in times))
    orders = {"asset": "lake.sales.orders"}
    return {
        "shop": True,
        "datasources": {"web": tmp_path},
        "policies": {
            "clicks": {"asset": "web.clicks", "rules": [{"not_null": "at"}]},
            "passes": {**orders, "incremental": "order_id", "rules": [{"not_null": "order_id"}]},
            "warns": {**orders, "success": 100, "warning": 90, "rules": [{"not_null": "customer_id"}]},
        },
    }


def rows_of(report):
    return [(check.name, check.rows) for check in report.checks]


def test_a_good_day_passes_and_a_bad_one_is_stopped(adoc):
    report = adoc.gate("orders-quality", "orders-reconciliation", "orders-freshness", **GOOD_DAY)
    assert rows_of(report) == [("orders-quality", 120), ("orders-reconciliation", 120), ("orders-freshness", None)]
    with pytest.raises(QualityError, match=r"not_null\(customer_id\): ERRORED, 6 of 80 rows failed") as caught:
        adoc.gate("orders-reconciliation", "orders-quality", **BAD_DAY)
    assert [check.passed for check in caught.value.report.checks] == [True, False]


@pytest.mark.parametrize(("zone", "rows"), [(None, 4), ("America/New_York", 3)])
def test_a_day_of_a_timestamp_column(adoc, zone, rows):
    assert rows_of(adoc.gate("clicks", day="2027-01-02", date_column="at", time_zone=zone)) == [("clicks", rows)]


@pytest.mark.parametrize("zone", ["America/New_York", "Asia/Kolkata", "Pacific/Auckland"])
@pytest.mark.parametrize("form", [lambda bound: bound, datetime.isoformat], ids=["zone", "offset"])
def test_aware_midnights_select_their_own_day_of_a_date_column(box, zone, form):
    start = datetime(2027, 1, 1, tzinfo=ZoneInfo(zone))
    marker = bounds_date_time_marker_config(
        date_column_name="ordered_on", from_date=form(start), to_date=form(start + timedelta(days=1))
    )
    assert AdocClient().gate("orders-quality", marker=marker).checks[0].rows == 120


@pytest.mark.parametrize("policy", ["orders-quality", "orders-reconciliation", "orders-freshness"])
def test_an_empty_slice_blocks_unless_it_is_allowed(adoc, policy):
    wrong_year = {**GOOD_DAY, "day": "2026-01-01"}
    with pytest.raises(QualityError, match=r"0 rows for ordered_on from 2026-01-01 .* set min_rows=0"):
        adoc.gate(policy, **wrong_year)
    assert adoc.gate(policy, **wrong_year, min_rows=0).passed


def test_an_incremental_rerun_blocks(adoc):
    assert rows_of(adoc.gate("passes", incremental=True)) == [("passes", 200)]
    with pytest.raises(QualityError, match="0 rows for what is new since the last incremental run"):
        adoc.gate("passes", incremental=True)
    assert "No rows were checked" in str(adoc.gate("passes", incremental=True, min_rows=0))


def test_warnings_and_a_minimum(adoc):
    assert "min_rows does not apply" in str(adoc.gate("warns", "orders-freshness", min_rows=200))
    with pytest.raises(QualityError, match="200 rows, and min_rows is 201"):
        adoc.gate("warns", min_rows=201)
    with pytest.raises(QualityError, match="warning counts as a failure"):
        adoc.gate("warns", fail_on_warning=True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"day": "2027-01-01"}, "needs date_column"),
        ({"date_column": "ordered_on"}, "only to day"),
        ({"marker": FIRST_IDS, "time_zone": "UTC"}, "only to day"),
        ({**GOOD_DAY, "marker": FIRST_IDS}, "not both"),
        ({**GOOD_DAY, "incremental": True}, "not both"),
        ({**GOOD_DAY, "time_zone": "Mars/Olympus"}, "Unknown time zone"),
        ({**GOOD_DAY, "day": ""}, "must be a date"),
        ({**GOOD_DAY, "day": "01/02/2027"}, "must be a date"),
        ({**GOOD_DAY, "day": datetime(2027, 1, 1, 9)}, "must be a date"),
        ({**GOOD_DAY, "day": datetime(2027, 1, 1, tzinfo=UTC), "time_zone": "America/Denver"}, "another date"),
        ({"marker": FIRST_IDS, "incremental": True}, "fixed bounds"),
        ({"marker": {}}, "from a builder"),
        ({"min_rows": -1}, "min_rows"),
        ({"min_rows": float("nan")}, "min_rows"),
        ({"min_rows": "1"}, "min_rows"),
    ],
)
def test_an_option_that_cannot_apply_is_refused_before_any_request(box, options, cause):
    with pytest.raises(InvalidInputError, match=cause):
        AdocClient().gate("passes", **options)
    assert box.requests() == []


@pytest.mark.parametrize("options", [BAD_DAY, {"marker": FIRST_IDS}, {"incremental": True}, {"pipeline_run_id": 5}])
def test_the_options_of_a_start_are_refused_for_an_execution_that_has_started(adoc, box, options):
    executor = adoc.execute_dq_rule("passes")
    with pytest.raises(InvalidInputError, match=f"Execution {executor.id} has started already"):
        adoc.gate("warns", executor, **options)
    assert len(box.requests("startDataQualityExecution")) == 1


def test_a_tracked_gate_takes_an_execution_that_has_started(box):
    adoc = AdocClient()
    with adoc.track("etl") as run:
        assert run.gate(adoc.execute_dq_rule("passes")).passed


def test_a_policy_that_is_named_in_several_ways_runs_once(adoc, box):
    policy = unwrapped(adoc.get_policy("passes"))
    report = adoc.gate(["passes", "warns"], policy.id, (policy,), AdocClient().get_policy("passes"))
    assert rows_of(report) == [("passes", 200), ("warns", 200)]
    assert len(box.requests("startDataQualityExecution")) == 2


def test_it_takes_what_the_other_verbs_return(adoc, box):
    listed = unwrapped(adoc).list_all_policies(PolicyFilter(assets=["web.clicks"]))
    assert rows_of(adoc.gate(listed)) == [("clicks", 6)]
    executor = AdocClient().execute_dq_rule("passes")
    result = executor.get_result()
    for target in (executor, result, result.raw, next(AdocClient().policy_executions("passes"))):
        assert adoc.gate(target).checks[0].execution_id == executor.id
    with pytest.raises(InvalidInputError, match="at least one policy"):
        adoc.gate([])
    with pytest.raises(InvalidInputError, match="does not name any policy"):
        adoc.gate(adoc.get_asset("web.clicks"))


def test_a_busy_policy_is_waited_for_and_its_verdict_is_not_taken(adoc, box):
    hold = box.faults.hold(on="startDataQualityExecution", times=1)
    other = adoc.execute_dq_rule("orders-quality")
    with pytest.raises(ConflictError, match="has not completed") as caught:
        adoc.execute_dq_rule("orders-quality")
    assert caught.value.status == 422
    seen = []

    def release(statuses):
        seen.append(statuses["orders-quality"])
        hold.clear()

    [check] = adoc.gate("orders-quality", **GOOD_DAY, on_poll=release).checks
    assert (check.rows, seen[0], seen[-1]) == (120, "WAITING_FOR_TURN", "SUCCESSFUL")
    assert check.execution_id != other.id and other.get_result().status == "ERRORED"


def test_a_turn_that_never_comes_times_out_and_leaves_the_other_execution(adoc, box):
    box.faults.hold()
    other = adoc.execute_dq_rule("passes")
    with pytest.raises(WaitTimeout, match=r"'passes' \(another execution of it was still running\)"):
        adoc.gate("passes", "warns", timeout=0.1)
    assert other.get_status() == "RUNNING"
    assert [one.execution_status for one in adoc.policy_executions("warns")] == ["ABORTED"]


def test_a_busy_policy_is_known_by_its_history_when_the_words_differ(adoc, box):
    box.faults.hold()
    adoc.execute_dq_rule("passes")
    box.faults.status(422, on="startDataQualityExecution")
    with pytest.raises(ConflictError):
        adoc.execute_dq_rule("passes")

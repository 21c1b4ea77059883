"""A table's history, filters, and Glue's lists as DataFrames."""

from datetime import UTC, date, datetime, timedelta

import pytest

from adoc_highlevel import QualityHistory
from adoc_highlevel.glue import inputs, slices
from adoc_sandbox.glue import handlers
from tests.support.glue import add_result, add_run, source


def day(number):
    return source(predicate=f"day = '2027-01-0{number}'")


@pytest.fixture
def filled(served):
    add_result(served, "third", "PASS", 5, DataSource=day(3), AggregatedMetrics={"TotalRowsProcessed": 0})
    add_result(served, "first", "FAIL", 50, DataSource=day(1))
    add_result(served, "repaired", "PASS", 3, DataSource=day(1))
    add_result(served, "second", "PASS", 4, "b", DataSource=day(2), Score="NaN")
    add_result(served, "foreign", "FAIL", 1, DataSource=source("sales.refunds"))
    add_run(served, "crashed", "FAILED", 2, DataSource=day(4), ErrorString="Out of memory")
    add_run(served, "running", "RUNNING", 1, DataSource=day(5))
    add_run(served, "done", "SUCCEEDED", 3, DataSource=day(1), ResultIds=["repaired"])
    return served


def ids(history):
    return [entry.check.execution_id for entry in history]


@pytest.mark.parametrize("ignores_filters", [False, True])
def test_a_history_has_each_result_and_each_run_without_one(glue, filled, monkeypatch, ignores_filters):
    if ignores_filters:
        monkeypatch.setattr(handlers, "_matches", lambda wanted, item: True)
    history = glue.history("sales.orders")
    assert [(entry.check.execution_id, entry.status, entry.passed, entry.score) for entry in history] == [
        ("first", "FAIL", False, 0),
        ("repaired", "PASS", True, 100),
        ("second", "PASS", True, None),
        ("third", "NO_ROWS", False, None),
        ("crashed", "FAILED", False, None),
        ("running", "RUNNING", None, None),
    ]
    assert history[0].superseded and "Out of memory" in str(history) and "<svg" in history.to_html()
    assert ids(glue.history("sales.orders", since="1d", rulesets="a")) == ["repaired", "third", "crashed", "running"]
    assert ids(glue.history("sales.orders", predicate="day='2027-01-01'")) == ["first", "repaired"]


def test_a_result_that_is_not_listed_yet_is_found_through_its_run(box, blocking, filled):
    box.faults.status(200, body={"Results": []}, on="listDataQualityResults")
    assert ids(blocking.history("sales.orders")) == ["repaired", "crashed", "running"]


def test_dataframes(blocking, filled):
    frame = blocking.history("sales.orders").to_pandas()
    assert list(frame.columns) == list(QualityHistory("a policy", []).to_pandas().columns)
    assert frame.slice_start[0] == datetime(2027, 1, 1, tzinfo=UTC)
    summaries = blocking.list_results(table="sales.refunds").to_pandas()
    assert summaries[["result_id", "table"]].values.tolist() == [["foreign", "sales.refunds"]]
    assert list(blocking.list_runs(table="sales.orders", started_after="150m").to_pandas().status) == [
        "RUNNING",
        "FAILED",
    ]
    batch = blocking.batch_get_results(["first", "nope"])
    assert batch.to_pandas()[["result_id", "status"]].values.tolist() == [["first", "FAIL"], ["nope", "MISSING"]]
    assert list(batch.to_pandas(rules=True).rule) == ["Rule_1"]
    assert "day = &#x27;2027-01-01&#x27;" in batch._repr_html_()


def test_a_date_includes_its_first_moment_and_ends_the_day_before(blocking, served):
    midnight = datetime(2020, 1, 2)
    for name, moment in (("before", -1), ("first", 0), ("last", 86_399), ("after", 86_400)):
        add_result(served, name, "PASS", 0, StartedOn=midnight.timestamp() + moment)

    def listed(**bounds):
        return [one.result_id for one in blocking.list_results(**bounds)]

    assert listed(started_after=date(2020, 1, 2), started_before="2020-01-03") == ["last", "first"]
    assert listed(started_after=midnight) == ["after", "last"]
    assert listed(started_after=timedelta(days=1)) == []
    assert ids(blocking.history("sales.orders", since=midnight)) == ["first", "last", "after"]


def test_where_summaries_say_too_little_the_results_decide(blocking, filled, monkeypatch):
    monkeypatch.setattr(handlers, "_matches", lambda wanted, item: True)
    monkeypatch.setattr(handlers, "_RESULT_SUMMARY", ["ResultId"])
    monkeypatch.setattr(handlers, "_RUN_SUMMARY", ["RunId"])
    found = blocking.list_results(table="sales.orders", predicate="day = '2027-01-01'", started_after="1d")
    assert [one.result_id for one in found] == ["repaired"]
    assert ids(blocking.history("sales.orders", since="210m")) == ["repaired", "crashed", "running"]


@pytest.mark.parametrize(
    ("predicate", "is_the_day"),
    [
        ("dt='2027-01-02'", True),
        ("(dt == DATE '2027-01-02')", True),
        ("(year=='2027' AND month=='01' and day==2)", True),
        ("dt >= '2027-01-02'", False),
        ("dt = '2027-01-02' or dt = '2027-01-03'", False),
        ("year = 2027 and month = 13 and day = 2", False),
        ("id = 20270102", False),
    ],
)
def test_the_day_of_a_predicate(predicate, is_the_day):
    expected = datetime(2027, 1, 2, tzinfo=UTC) if is_the_day else None
    assert slices.day_of(inputs.table_model("a.b", predicate)) == expected

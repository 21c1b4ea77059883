"""The gate's criteria, and gates on results that exist already."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import adoc_highlevel as adoc
from adoc_api.glue import models
from adoc_highlevel.glue import inputs, latest
from adoc_sandbox.glue import handlers
from tests.support.glue import FULL, ORDERS, START, add_result, add_run, result, source, warm_session

LATEST = {"table": "sales.orders", "latest": True}


@pytest.fixture(params=["filters", "ignores filters"])
def any_server(request, served, monkeypatch):
    if request.param == "ignores filters":
        monkeypatch.setattr(handlers, "_matches", lambda wanted, item: True)
    return served


def checks(glue, *ids, **options):
    try:
        return glue.gate(*ids, **options).checks
    except adoc.QualityError as error:
        return error.report.checks


def outcome(glue, *ids, **options):
    return [(check.execution_id, check.status) for check in checks(glue, *ids, **options)]


def counted(rows, description="RowCount >= 0"):
    return {"Result": "PASS", "Description": description, "EvaluatedMetrics": {"Dataset.*.RowCount": rows}}


def test_an_empty_partition_blocks_unless_that_is_allowed(glue):
    empty = ORDERS | {"predicate": "ordered_on = '2031-01-01'"}
    with pytest.raises(adoc.QualityError, match=r"read 0 rows for ordered_on = '2031-01-01'.*min_rows=0") as caught:
        glue.gate(**empty)
    (check,) = caught.value.report.checks
    assert (check.status, check.score, check.rows) == ("NO_ROWS", None, 0)
    assert glue.gate(check.execution_id, min_rows=0).checks[0].notes == [
        "No rows were checked, which min_rows=0 allows"
    ]


OBSERVED_EMPTY = {"MetricBasedObservation": {"MetricName": "Dataset.*.RowCount", "MetricValues": {"ActualValue": 0}}}


@pytest.mark.parametrize(
    ("fields", "options", "status", "rows"),
    [
        ({}, {}, "PASS", None),
        ({}, {"min_rows": 1}, "TOO_FEW_ROWS", None),
        ({"RuleResults": [counted(0)]}, {}, "NO_ROWS", 0),
        ({"AnalyzerResults": [{"EvaluatedMetrics": {"Dataset.*.RowCount": 0}}]}, {}, "NO_ROWS", 0),
        ({"Observations": [OBSERVED_EMPTY]}, {}, "NO_ROWS", 0),
        ({"RuleResults": [counted(0, 'RowCount = 0 where "amount < 0"')]}, {}, "PASS", None),
        ({"RuleResults": [counted(0)], "AggregatedMetrics": {"TotalRowsProcessed": "NaN"}}, {}, "NO_ROWS", 0),
        ({"RuleResults": [counted(9)]}, {"min_rows": 9}, "PASS", 9),
        ({"RuleResults": [counted(9)]}, {"min_rows": 10}, "TOO_FEW_ROWS", 9),
        (result("r", "PASS", "PASS", "PASS", "FAIL"), {"min_score": 75}, "PASS", None),
        (result("r", "PASS", "PASS", "PASS", "FAIL", Score=1), {"min_score": 76}, "FAIL", None),
        (result("r", "PASS", "PASS", "PASS", "ERROR"), {"min_score": 0}, "ERROR", None),
        ({"Score": 0.5}, {"min_score": 60}, "FAIL", None),
        ({"RuleResults": [counted(0), {"Result": "FAIL"}]}, {"min_score": 50}, "NO_ROWS", 0),
        ({"Observations": FULL["Observations"]}, {"fail_on_observations": True}, "OBSERVATIONS", 10),
        ({}, {"fail_on_observations": True}, "PASS", None),
        ({}, {"max_age": "1h"}, "STALE", None),
    ],
)
def test_criteria(blocking, served, fields, options, status, rows):
    served.results["r"] = result("r", "PASS") | fields
    (check,) = checks(blocking, "r", **options)
    assert (check.status, check.passed, check.rows) == (status, status == "PASS", rows)


def test_latest_judges_each_ruleset_of_this_table_and_starts_nothing(box, glue, any_server):
    add_result(any_server, "a-new", "PASS", 1)
    add_result(any_server, "a-old", "FAIL", 2)
    add_result(any_server, "b-old", "PASS", 4, "b")
    add_result(any_server, "b-new", "FAIL", 3, "b")
    add_result(any_server, "foreign", "PASS", 0.1, "b", DataSource=source("sales.refunds"))
    add_result(any_server, "no-table", "PASS", 0.1, "b", DataSource=None)
    add_run(any_server, "foreign-run", "FAILED", 0.1, DataSource=source("sales.refunds"))
    assert outcome(glue, **LATEST) == [("a-new", "PASS"), ("b-new", "FAIL")]
    assert outcome(glue, **LATEST, rulesets="a") == [("a-new", "PASS")]
    _, missing = checks(glue, **LATEST, rulesets=["a", "c"])
    assert (missing.name, missing.status) == ("c", "MISSING") and "There are results of a, b" in missing.reason
    assert outcome(glue, table="sales.nothing", latest=True) == [(None, "MISSING")]
    assert box.requests(START) == []


def test_a_table_of_another_catalog_is_another_table(blocking, served):
    add_result(served, "theirs", "PASS", 1, DataSource=source(CatalogId="2"))
    add_result(served, "ours", "FAIL", 2, DataSource=source(CatalogId="1"))
    assert outcome(blocking, table=adoc.GlueTable("sales", "orders", catalog_id="1"), latest=True) == [("ours", "FAIL")]
    assert outcome(blocking, **LATEST) == [("ours", "FAIL"), ("theirs", "PASS")]


def test_a_ruleset_that_stopped_running_is_stale(blocking, any_server):
    add_result(any_server, "fresh", "PASS", 23)
    add_result(any_server, "old", "PASS", 25, "b")
    expected = [("fresh", "PASS"), ("old", "STALE")]
    assert outcome(blocking, **LATEST) == outcome(blocking, **LATEST, rulesets=["a", "b"]) == expected
    assert blocking.gate(**LATEST, max_age=timedelta(days=2)).passed
    loaded_at = datetime.now(UTC) - timedelta(hours=1)
    assert outcome(blocking, **LATEST, rulesets="a", max_age=loaded_at) == [("fresh", "STALE")]


def test_one_slice_never_speaks_for_another(blocking, any_server):
    add_result(any_server, "first", "FAIL", 2, DataSource=source(predicate="day = '2027-01-01'"))
    add_result(any_server, "second", "PASS", 1, DataSource=source(predicate="day = '2027-01-02'"))
    add_run(any_server, "third", "FAILED", 0.5, DataSource=source(predicate="day = '2027-01-03'"))
    assert outcome(blocking, **LATEST, predicate="DAY='2027-01-01'") == [("first", "FAIL")]
    assert outcome(blocking, **LATEST, predicate="day = '2027-01-02'") == [("second", "PASS")]
    (check,) = checks(blocking, **LATEST)
    assert check.status == "MISSING" and "The newest is for day = '2027-01-02'" in check.reason

    add_result(any_server, "whole", "PASS", 3)
    assert outcome(blocking, **LATEST, predicate="day = '2027-01-04'") == [(None, "MISSING")]
    assert checks(blocking, **LATEST)[0].notes == ["Newer results for single slices of the table were not judged: 2"]


def test_a_newer_run_without_a_verdict_blocks_and_an_older_one_does_not(glue, any_server):
    add_result(any_server, "good", "PASS", 2)
    add_run(any_server, "earlier", "FAILED", 3)
    add_run(any_server, "other-ruleset", "FAILED", 1, "b")
    assert outcome(glue, **LATEST, rulesets="a") == [("good", "PASS")]
    assert outcome(glue, **LATEST) == [("good", "PASS"), ("other-ruleset", "FAILED")]
    add_run(any_server, "later", "TIMEOUT", 1)
    assert outcome(glue, **LATEST, rulesets="a") == [("later", "TIMEOUT")]
    add_result(any_server, "only-b", "PASS", 0.5, "b")
    add_run(any_server, "partial", "SUCCEEDED", 0.5, "ab", ResultIds=["only-b"])
    assert outcome(glue, **LATEST) == [("partial", "MISSING"), ("only-b", "PASS")]


def test_an_unfinished_run_is_waited_for_and_never_cancelled(glue, served):
    add_result(served, "good", "PASS", 2)
    add_run(served, "running", "RUNNING", 1)
    with pytest.raises(adoc.WaitTimeout, match=r"last status was RUNNING.*run id is running"):
        glue.gate(**LATEST, timeout=0)
    assert served.runs["running"]["Status"] == "RUNNING"

    def finish(_):
        add_result(served, "bad", "FAIL", 1)
        served.runs["running"].update(Status="SUCCEEDED", ResultIds=["bad"])

    assert outcome(glue, **LATEST, on_poll=finish) == [("bad", "FAIL")]


def test_a_result_that_omits_its_predicate_has_its_run_s(blocking, served):
    add_result(served, "r", "PASS", 1, RulesetEvaluationRunId="run")
    add_run(served, "run", "SUCCEEDED", 1, ResultIds=["r"], DataSource=source(predicate="day = 1"))
    assert outcome(blocking, **LATEST) == [(None, "MISSING")]
    assert outcome(blocking, **LATEST, predicate="day = 1") == [("r", "PASS")]


def test_two_jobs_with_one_context_name_are_both_judged(blocking, served):
    add_result(served, "load", "FAIL", 2, None, JobName="load", EvaluationContext="check")
    add_result(served, "merge", "PASS", 1, None, JobName="merge", EvaluationContext="check")
    assert outcome(blocking, **LATEST) == [("load", "FAIL"), ("merge", "PASS")]


@settings(max_examples=50)
@given(st.lists(st.tuples(st.sampled_from("ab"), st.integers(1, 4), st.sampled_from([None, "x = 1"])), max_size=8))
def test_the_newest_are_chosen_in_any_order_with_their_ties(rows):
    results = [
        models.DataQualityResult.from_dict(
            result(str(at), RulesetName=name, StartedOn=time, DataSource=source(predicate=predicate))
        )
        for at, (name, time, predicate) in enumerate(rows)
    ]
    chosen = latest.latest_evaluations(inputs.table_model("Sales.ORDERS"), results, [], [])
    whole = [(at, name, time) for at, (name, time, predicate) in enumerate(rows) if not predicate]
    newest = {at for at, name, time in whole if not any(n == name and t > time for _, n, t in whole)}
    assert {int(one.source.result_id) for one in chosen} == newest


def test_a_job_run_is_judged_whole(glue, any_server):
    job = {"JobName": "load", "JobRunId": "jr_1"}
    add_result(any_server, "in", "PASS", 100, None, EvaluationContext="input", **job)
    add_result(any_server, "out", "FAIL", 99, None, EvaluationContext="output", DataSource=None, **job)
    add_result(any_server, "next", "PASS", 1, JobName="load", JobRunId="jr_2")
    add_result(any_server, "no-job", "PASS", 1)
    assert outcome(glue, job_run_id="jr_1") == [("in", "PASS"), ("out", "FAIL")]
    assert outcome(glue, job_run_id="jr_1", table="sales.orders") == [("in", "PASS")]
    assert outcome(glue, job_run_id="jr_1", rulesets=["input", "final"]) == [("in", "PASS"), (None, "MISSING")]
    assert outcome(glue, job_run_id="jr_1", rulesets="input", max_age="1d") == [("in", "STALE")]
    assert outcome(glue, job_run_id="jr_1", job_name="other") == outcome(glue, job_run_id="jr_3") == [(None, "MISSING")]


def test_summaries_stand_for_ids(blocking, served):
    add_result(served, "r", "PASS", 1)
    add_run(served, "run", "SUCCEEDED", 1, ResultIds=["r"])
    (summary,), (run,) = blocking.list_results(), blocking.list_runs(table="sales.orders")
    found = blocking.get_result(summary)
    assert blocking.batch_get_results(blocking.list_results()).results == [found]
    assert outcome(blocking, summary, [found, "r"]) == outcome(blocking, run_id=run) == [("r", "PASS")]
    assert outcome(blocking, blocking.list_results(job_name="none")) == [(None, "MISSING")]

    async def on_asyncio():
        async with adoc.AsyncGlueDataQuality(session=warm_session()) as glue:
            return await glue.gate(glue.list_results())

    assert asyncio.run(on_asyncio()).checks[0].execution_id == "r"

"""What `runs show` and `executions show` say agrees with the gate."""

from contextlib import suppress

import pytest

from adoc_highlevel import QualityError
from tests.support.cli import adoc


@pytest.fixture
def shown(box, tmp_path):
    """Shows, in each form, a run whose gate blocked an execution that the server passed."""
    with suppress(QualityError), box.client().track("etl") as run:
        with run.job("load", outputs=["lake.sales.orders"]):
            pass
        run.gate("orders-quality", day="2027-01-01", date_column="ordered_on", min_rows=1000)

    def show():
        page = tmp_path / "new" / "run.html"
        text = adoc("runs", "show", "etl", "--html", page).out
        return text, page.read_text(encoding="utf-8"), adoc("runs", "show", "etl", "--json").json

    return show


def test_a_stopped_run_says_why(shown):
    text, page, data = shown()
    reason = "Stopped by the gate: orders-quality: It reported 120 rows, and min_rows is 1,000"
    assert all(reason in form and "PASS" not in form for form in (text, page, data["failures"][0]["summary"]))
    assert ([check["passed"] for check in data["gated"]], data["concurrent"]) == ([False], [])
    assert "continuation id" not in text + page  # It has only tracking's random one.


def test_without_the_event_list_it_still_names_the_gate_and_claims_no_verdict(box, shown):
    box.faults.status(404, on="listSpanEvents")
    text, page, data = shown()
    for form in (text, page):
        assert "Stopped by the gate" in form and "Matched only by asset and time" in form and "PASS" not in form
    assert (data["failures"][0]["is_gate"], data["concurrent"][0]["matched_by"]) == (True, "asset and time")


def test_another_policys_execution_is_not_shown_as_this_ones(box):
    box.faults.status(200, body={"id": 99, "name": "other", "type": "DATA_QUALITY"}, on="getPolicy")
    execution = box.client().execute_policy("DATA_QUALITY", 1)
    assert "is of orders-quality, not of other" in adoc("executions", "show", "other", execution.id).error


def test_a_day_of_a_backfill_is_named_and_not_buried_under_another_days_rules(box, tmp_path):
    client = box.client()
    with client.track("etl", continuation_id="2027-01-01") as run, run.job("load", outputs=["lake.sales.orders"]):
        run.gate("orders-quality", day="2027-01-01", date_column="ordered_on")
        with suppress(QualityError):
            client.gate("orders-quality", day="2027-01-02", date_column="ordered_on")
    text = adoc("runs", "show", "etl", "--html", tmp_path / "run.html").out
    page = (tmp_path / "run.html").read_text(encoding="utf-8")
    assert "continuation id  2027-01-01" in text and "<i>continuation id</i> 2027-01-01" in page
    for form in (text, page):
        assert "MATCHED" in form and "18 of 80 rows failed" in form
        assert form.count("not_null(customer_id)") == 1

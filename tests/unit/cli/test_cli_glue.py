"""`adoc glue`, against the sandbox."""

import botocore.session
import pytest

from tests.support.cli import adoc
from tests.support.glue import FIRST_DAY, point_at, warm_session

TABLE = ["--table", "lake.sales.orders"]
RUN = ["glue", "gate", *TABLE, "--role", "any", "--ruleset", "orders-quality"]
LATEST = ["glue", "gate", *TABLE, "--latest"]


@pytest.fixture(autouse=True)
def _aws(box, monkeypatch):
    point_at(box, monkeypatch)
    session = warm_session()
    monkeypatch.setattr(botocore.session, "Session", lambda profile: session)


def test_a_gate_on_a_new_run_and_on_the_latest_result():
    assert adoc(*LATEST).status == 1
    assert adoc(*RUN, "--predicate", FIRST_DAY).status == 0
    assert adoc(*LATEST, "--predicate", FIRST_DAY).status == 0
    for option, status in (["--min-rows", 121], "TOO_FEW_ROWS"), (["--max-age", "0s"], "STALE"):
        blocked = adoc(*LATEST, "--predicate", FIRST_DAY, *option, "--json")
        assert (blocked.status, blocked.json["checks"][0]["status"]) == (1, status)
    assert adoc(*RUN).status == 1
    assert adoc(*LATEST, "--min-score", 20, "--fail-on-observations").status == 0
    assert adoc(*RUN, "--predicate", "").status == adoc(*RUN, "--latest").status == 2


def test_results_and_history(tmp_path):
    for day in (2, 1, 9):
        adoc(*RUN, "--predicate", f"ordered_on = '2027-01-0{day}'")
    listed = adoc("glue", "results", *TABLE, "--since", "1h").rows
    assert [(row["Status"], row["Rows"]) for row in listed] == [("NO_ROWS", "0"), ("PASS", "120"), ("FAIL", "80")]
    assert [one["result_id"] for one in adoc("glue", "results", "--limit", 1, "--json").json] == [listed[0]["Id"]]
    assert adoc("glue", "results", "--before", "1h").rows == []
    history = adoc("glue", "history", "lake.sales.orders", "--failed", "--html", tmp_path / "page.html")
    assert [row["Slice"] for row in history.rows] == ["ordered_on = '2027-01-02'", "ordered_on = '2027-01-09'"]
    assert "<svg" in (tmp_path / "page.html").read_text()

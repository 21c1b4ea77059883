import signal
from xml.etree import ElementTree

import pytest

from adoc_sandbox import Sandbox, glue
from adoc_sandbox.policies.execution_handlers import Handlers
from tests.support.cli import BAD_DAY, GOOD_DAY, Terminal, adoc, finish, start, until

STARTS = "startDataQualityExecution"


def statuses(box):
    return [execution.status for execution in box.state.part(Handlers).executions.values()]


def test_good_data_passes(box):
    result = adoc("gate", "orders-quality", "2", *GOOD_DAY)
    assert result.status == 0
    assert "PASS  orders-reconciliation" in result.out
    assert result.out.endswith("Quality gate passed: 2 of 2 checks passed\n")
    assert "orders-quality: SUCCESSFUL\n" in result.err


def test_bad_data_fails_with_a_table_of_rules_and_junit(box, tmp_path):
    result = adoc("gate", "orders-quality", *BAD_DAY, "--junit", tmp_path / "new/gate.xml")
    assert result.status == 1
    assert ["not_null(customer_id)", "ERRORED", "6", "80"] in [line.split() for line in result.out.splitlines()]
    assert result.out.isascii() and "\x1b" not in result.out
    assert ElementTree.parse(tmp_path / "new/gate.xml").find("testsuite").get("failures") == "5"


@pytest.mark.parametrize(
    ("arguments", "status", "rows"),
    [
        ([], 1, 200),
        (["--day", "2027-01-01", "--date-column", "ordered_on", "--time-zone", "America/New_York"], 0, 120),
        (["--day", "2026-01-01", "--date-column", "ordered_on"], 1, 0),
        (["--day", "2026-01-01", "--date-column", "ordered_on", "--min-rows", "0"], 0, 0),
        (["--date-column", "ordered_on", "--from", "2027-01-02T00:00-05:00"], 1, 80),
        (["--id-column", "order_id", "--from", "11", "--to", "30"], 0, 20),
        (["--id-column", "order_id", "--from", "0", "--to", "30", "--min-rows", "31"], 1, 30),
        (["--file-events", "--from", "2001-01-01", "--time-zone", "Asia/Tokyo"], 1, 200),
        (["--marker", '{"type": "bound", "idColumnName": "order_id", "toId": 7}'], 0, 7),
    ],
)
def test_options_choose_the_rows(box, arguments, status, rows):
    result = adoc("gate", "orders-quality", "--json", *arguments)
    [check] = result.json["checks"]
    assert (result.status, result.json["passed"], check["rows"], len(check["rules"])) == (status, not status, rows, 5)


def test_incremental_moves_on(box):
    seen = [adoc("gate", "orders-reconciliation", "--incremental", "--json").json for _ in range(2)]
    assert [report["checks"][0]["rows"] for report in seen] == [200, 0]


def test_a_warning_fails_only_when_asked(monkeypatch):
    policy = {"asset": "lake.sales.orders", "warning": 90, "rules": [{"not_null": "customer_id"}]}
    with Sandbox({"shop": True, "policies": {"lenient": policy}}) as box:
        for name, value in box.env.items():
            monkeypatch.setenv(name, value)
        assert (adoc("gate", "lenient").status, adoc("gate", "lenient", "--fail-on-warning").status) == (0, 1)


def test_a_row_count_says_what_it_expected(monkeypatch):
    policy = {"asset": "lake.sales.orders", "rules": [{"row_count": {"min": 500}}]}
    with Sandbox({"shop": True, "policies": {"enough": policy}}) as box:
        for name, value in box.env.items():
            monkeypatch.setenv(name, value)
        assert "expected at least 500, got 200 rows" in adoc("gate", "enough").out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--incremantal"], "'--incremental'? See"),
        (["no-such-policy"], "adoc policies list"),
        (["--from", "2027-01-01"], "--date-column"),
        (["--date-column", "ordered_on"], "--from"),
        (["--date-column", "ordered_on", "--from", "", "--to", "2027-01-02"], "empty"),
        (["--date-column", "a", "--id-column", "b", "--to", "1"], "only one"),
        (["--id-column", "order_id", "--from", "ten"], "'ten'"),
        (["--id-column", "order_id", "--from", "9", "--to", "1"], "reversed"),
        ([*GOOD_DAY, "--time-zone", "Mars"], "Mars"),
        (["--id-column", "missing", "--to", "1"], "missing"),
        (["--marker", "{"], "--marker"),
        (["--marker", '{"type": "nope"}'], "boundDateTime"),
        (["--marker", '{"type": "bound"}'], "idColumnName"),
        (["--timeout", "nan"], "timeout"),
        (["--junit", f"{__file__}/gate.xml"], "--junit"),
        (["--day", "2027-01-01"], "--date-column"),
        (["--day", "", "--date-column", "ordered_on"], "empty"),
        ([*GOOD_DAY, "--day", "2027-01-01"], "without --from"),
        ([*GOOD_DAY, "--incremental"], "fixed bounds"),
        (["--time-zone", "Asia/Tokyo"], "applies only"),
        (["--id-column", "order_id", "--to", "1", "--date-format", "yyyy"], "applies only"),
        (["--nope"], "adoc gate --help"),
    ],
)
def test_wrong_usage_is_one_line_and_starts_nothing(box, arguments, words):
    result = adoc("gate", "orders-quality", *arguments)
    assert (result.status, result.out, statuses(box)) == (2, "", [])
    assert words in result.error


def test_a_timeout_cancels_and_replaces_an_earlier_report(box, tmp_path):
    (junit := tmp_path / "gate.xml").write_text("<testsuites/>")
    box.faults.hold(on=STARTS)
    result = adoc("gate", "orders-quality", "--timeout", "0.1", "--json", "--junit", junit)
    assert (result.status, statuses(box)) == (3, ["ABORTED"])
    assert "--timeout" in result.error
    assert (result.json["passed"], result.json["checks"][0]["status"]) == (False, "NO_VERDICT")
    assert "Timed out" in ElementTree.parse(junit).find(".//failure").text


def test_an_outage_is_no_verdict(box):
    box.faults.status(503, retry_after=600)
    result = adoc("gate", "orders-quality")
    assert result.status == 3 and "503" in result.error


def test_sigterm_cancels(box):
    box.faults.hold(on=STARTS)
    process = start("gate", "orders-quality", "--json")
    until(lambda: box.requests("getDataQualityResult"))
    process.send_signal(signal.SIGTERM)
    result = finish(process)
    assert (result.status, result.error, statuses(box)) == (143, "error: Stopped by SIGTERM", ["ABORTED"])
    assert result.json["passed"] is False


def test_a_terminal_shows_progress_and_ctrl_c_cancels(box):
    box.faults.hold(on=STARTS)
    terminal = Terminal("gate", "orders-quality")
    terminal.wait_for("orders-quality  ")
    terminal.type(b"\x03")
    assert (terminal.finish(), statuses(box)) == (130, ["ABORTED"])
    assert terminal.raw.rindex(b"\x1b[?25h") > terminal.raw.rindex(b"\x1b[?25l"), "the cursor is back"


def test_glue(box, monkeypatch, tmp_path):
    for name, value in glue.environ(box).items():
        monkeypatch.setenv(name, value)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    on_orders = ["glue", "gate", "--table", "lake.sales.orders", "--role", "any", "--ruleset"]
    assert adoc(*on_orders, "orders-freshness").status == 0
    failed = adoc(*on_orders, "orders-quality", "--json")
    [check] = failed.json["checks"]
    assert (failed.status, [rule["passed"] for rule in check["rules"]].count(False)) == (1, 4)
    again = adoc("glue", "gate", check["execution_id"])
    assert again.status == 1 and "FAIL  orders-quality" in again.out
    assert adoc("glue", "gate").status == 2

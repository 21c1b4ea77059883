import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from adoc_highlevel.cli.app import COMMANDS
from adoc_highlevel.cli.app import adoc as command
from tests.support.cli import Terminal, adoc


def gate(*days):
    for day in days:
        adoc("gate", "orders-quality", "--date-column", "ordered_on", "--day", day)


def test_a_history_in_a_pipe_as_json_as_a_page_and_on_a_terminal(box, tmp_path):
    assert adoc("policies", "history", "orders-quality").rows == []
    gate("2027-01-02", "2027-01-03", "2027-01-01")
    page = tmp_path / "new/history.html"
    rows = adoc("policies", "history", "orders-quality", "--since", "30d", "--html", page).rows
    assert [(row["Slice"], row["Status"], row["Rows"], row["Failed rows"]) for row in rows] == [
        ("2027-01-01", "SUCCESSFUL", "120", "0"),
        ("2027-01-02", "ERRORED", "80", "18"),
        ("2027-01-03", "NO_ROWS", "0", "0"),
    ]
    assert "2 of 3 executions failed" in page.read_text()
    assert [row["Status"] for row in adoc("executions", "list", "1").rows] == ["SUCCESSFUL", "NO_ROWS", "ERRORED"]
    assert adoc("policies", "history", "1", "--failed").rows == rows[1:]
    entries = adoc("policies", "history", "1", "--failed", "--json").json["entries"]
    assert [entry["slice"] for entry in entries] == ["2027-01-02", "2027-01-03"]
    terminal = Terminal("policies", "history", "1", columns=80)
    assert terminal.finish() == 0 and terminal.text.endswith("█▁·\n")
    lines = terminal.text.splitlines()
    assert lines[2].split()[2:7] == ["2027-01-02", "ERRORED", "92.5", "80", "18"] and "└ not_null(" in lines[3]


def test_a_bad_since_is_wrong_usage(box):
    result = adoc("policies", "history", "1", "--since", "30")
    assert result.status == 2 and "'--since'" in result.error and "30d" in result.error


def test_policies_that_failed(box):
    gate("2027-01-02", "2027-01-01")
    assert adoc("policies", "list", "--failed").rows == []
    [row] = adoc("policies", "list", "--failed", "--since", "7d").rows
    assert (row["Name"], row["Latest"]) == ("orders-quality", "SUCCESSFUL") and row["Last failed"]
    [listed] = adoc("policies", "list", "--failed", "--since", "7d", "--json").json
    assert listed["latestFailure"]["resultStatus"] == "ERRORED"
    assert [row["Name"] for row in adoc("policies", "list", "--since", "2020-01-01").rows] == ["orders-quality"]
    assert adoc("policies", "list", "--failed", "--since", "2999-01-01").rows == []
    gate("2027-01-03")
    assert [row["Latest"] for row in adoc("policies", "list", "--failed").rows] == ["NO_ROWS"]


def test_runs_that_failed_and_one_days_run(box):
    client, now = box.client(), datetime.now(UTC)
    for day, age, outcome in (
        ("old", 9, "failed"),
        ("bad", 2, "failed"),
        ("cut", 1, "aborted"),
        ("ok", 0, "succeeded"),
    ):
        with client.track("etl", continuation_id=day).start_at(now - timedelta(days=age)) as run:
            run.end_at(now - timedelta(days=age), outcome)

    def days(*options):
        return {row["Continuation id"] for row in adoc("runs", "list", "etl", *options).rows}

    assert days("--failed") == {"old", "bad", "cut"}
    assert days("--since", "7d") == {"bad", "cut", "ok"}
    assert days("--failed", "--since", (now - timedelta(days=7)).date()) == {"bad", "cut"}
    assert adoc("runs", "show", "etl", "--continuation-id", "bad", "--json").json["run"]["continuationId"] == "bad"
    assert "no run with continuation id 'x'" in adoc("runs", "show", "etl", "--continuation-id", "x").error


def test_the_manual_names_every_command():
    manual = (Path(__file__).parents[3] / "docs/cli.md").read_text(encoding="utf-8")
    table = manual[manual.index("| Command") : manual.index("## Gate")]
    named = {word for row in table.splitlines() for word in re.findall(r"[a-z]+", " ".join(re.findall("`.*?`", row)))}
    for name in COMMANDS:
        assert {name, *getattr(command.get_command(None, name), "commands", ())} <= named

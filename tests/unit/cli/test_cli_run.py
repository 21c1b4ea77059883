import json
import os
import shlex
import signal
import subprocess
import sys

import pytest

from adoc_highlevel import AdocClient
from tests.support.cli import ADOC, BAD_DAY, Terminal, adoc, finish, start

#: Says which signals it gets, and leaves at the first SIGTERM.
LISTENER = """
import os, signal, time
def hear(number, _):
    os.write(1, f"got {signal.Signals(number).name}\\n".encode())
    if number == signal.SIGTERM:
        os._exit(9)
for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1):
    signal.signal(number, hear)
os.write(1, b"ready\\n")
time.sleep(60)
"""


def spans(run):
    return {span.uid: (span.parent and span.parent.uid, span.status) for span in run.spans}


def test_streams_and_status_pass_through_and_arguments_are_not_sent(box):
    script = "cat; echo $0 >&2; exit 7"
    process = start("run", "etl", "--output", "lake.sales.orders", "--", "sh", "-c", script, "--password=hunter2")
    assert finish(process, "hello\n") == (7, "hello\n", "--password=hunter2\n")
    [run] = box.runs("etl")
    assert (run.status, spans(run)["sh"]) == ("FAILED", ("etl.root", "ERRORED"))
    assert run.spans[1].events[-1].context == {"exit_code": 7}
    assert run.pipeline.jobs["sh"].outputs == [{"source": "lake", "asset_uid": "sales.orders"}]
    sent = json.dumps([[request.path, request.query, request.body] for request in box.requests()])
    assert "hunter2" not in sent and "exit 7" not in sent


def test_a_first_word_that_is_no_program_is_not_sent_either(box):
    result = adoc("run", "etl", "--", "PASSWORD=hunter2", "dbt")
    assert result.status == 127 and "cannot be run" in result.error
    assert spans(box.runs()[0])["command"] == ("etl.root", "ERRORED")
    assert "hunter2" not in json.dumps([request.body for request in box.requests()])


def test_commands_share_a_run_by_continuation_id(box):
    assert adoc("run", "etl", "--continuation-id", "d1", "--keep-open", "--job", "first", "--", "true").status == 0
    assert [run.status for run in box.runs()] == ["STARTED"]
    assert adoc("run", "etl", "--continuation-id", "d1", "--", "true").status == 0
    [run] = box.runs()
    assert (run.status, list(spans(run))) == ("COMPLETED", ["etl.root", "first", "true"])


@pytest.mark.parametrize(
    "arguments",
    [
        ["12"],
        ["etl", "env", "--output", "secret"],
        ["etl", "--keep-open"],
        [" "],
    ],
)
def test_wrong_usage_runs_nothing(box, tmp_path, arguments):
    result = adoc("run", *arguments, "--", "touch", tmp_path / "ran")
    assert result.status == 2 and result.error and not (tmp_path / "ran").exists()


def test_python_and_gates_in_the_child_join_the_run_and_reach_the_page(box, tmp_path):
    child = f"""
import subprocess, sys
from adoc_highlevel import AdocClient
with AdocClient().track("etl") as run, run.span("copy") as span:
    span.event("copied", rows=1234)
sys.exit(subprocess.call({[*ADOC, "gate", "orders-quality", *BAD_DAY]!r}))
"""
    result = adoc("run", "etl", "--job", "script", "--html", tmp_path / "run.html", "--", sys.executable, "-c", child)
    [run] = box.runs()
    assert (result.status, result.err) == (1, "")
    assert (spans(run)["copy"], spans(run)["gate"]) == (("script", "FINISHED"), ("script", "ERRORED"))
    assert box.requests("startDataQualityExecution")[0].body["pipelineRunId"] == run.id
    page = (tmp_path / "run.html").read_text()
    assert "1234" in page and "18 of 80 rows failed" in page


def test_the_command_runs_in_an_outage_and_flush_delivers_later(box, tmp_path, monkeypatch):
    monkeypatch.setenv("ADOC_FLUSH_TIMEOUT", "0.2")
    with box.outage():
        result = finish(start("run", "etl", "--html", tmp_path / "run.html", "--", "echo", "worked"))
        assert (result.status, result.out) == (0, "worked\n")
        assert "adoc flush" in result.err and "run.html was not written" in result.err
        waiting = finish(start("flush", "--json"))
        assert waiting.status == 3 and waiting.json["pending"] > 0
    assert adoc("flush", "--timeout", "30")[:2] == (0, f"{waiting.json['pending']} sent, 0 pending, 0 rejected\n")
    assert [run.status for run in box.runs()] == ["COMPLETED"]


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("ADOC_URL", "", "Set ADOC_URL"),
        ("ADOC_URL", "localhost", "ADOC_URL) must look like"),
        ("ADOC_SECRET_KEY", "two\nlines", "line break"),
        ("ADOC_FLUSH_TIMEOUT", "5s", "ADOC_FLUSH_TIMEOUT"),
    ],
)
def test_wrong_settings_leave_the_command_untracked(box, monkeypatch, name, value, cause):
    monkeypatch.setenv(name, value)
    result = adoc("run", "etl", "--", "sh", "-c", 'test -z "$ADOC_PIPELINE$ADOC_RUN" && exit 4')
    assert result.status == 4 and box.runs() == []
    assert result.err.startswith("warning: The command runs untracked: ") and cause in result.err


def test_a_fault_while_ending_the_run_leaves_the_status(box, monkeypatch):
    monkeypatch.setattr(AdocClient, "__exit__", lambda *_: 1 / 0)
    result = adoc("run", "etl", "--", "sh", "-c", "exit 4")
    assert result.status == 4 and "ZeroDivisionError" in result.err


@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_a_warning_that_cannot_be_shown_changes_nothing(box, monkeypatch, redirect):
    monkeypatch.setenv("ADOC_SECRET_KEY", "wrong")
    done = subprocess.run(f"{shlex.join(ADOC)} run etl -- echo worked {redirect}", shell=True, capture_output=True)
    assert (done.returncode, done.stdout) == (0, b"worked\n")


def test_the_page_may_go_in_a_folder_that_the_command_makes(box, tmp_path):
    page = tmp_path / "target" / "run.html"
    result = adoc("run", "etl", "--html", page, "--", "true")
    assert result.status == 0 and "run.html was not written" in result.err
    assert adoc("run", "etl", "--html", page, "--", "mkdir", page.parent).status == 0 and page.exists()


def test_a_script_without_a_first_line_runs_as_in_a_shell(box, tmp_path):
    (script := tmp_path / "load").write_text("exit $1\n")
    script.chmod(0o755)
    assert adoc("run", "etl", "--", script, "5") == (5, "", "")


def test_the_off_switch_needs_no_settings(monkeypatch):
    monkeypatch.setenv("ADOC_DISABLED", "1")
    assert adoc("run", "etl", "--", "sh", "-c", "exit 4") == (4, "", "")


def test_signals_are_forwarded(box):
    process = start("run", "etl", "--", sys.executable, "-c", LISTENER)
    assert process.stdout.readline() == "ready\n"
    for number in (signal.SIGINT, signal.SIGHUP, signal.SIGUSR1, signal.SIGTERM):
        process.send_signal(number)
        assert process.stdout.readline() == f"got {number.name}\n"
    assert finish(process).status == 9
    assert box.runs()[0].status == "FAILED"


def test_ctrl_c_reaches_the_child_once(box):
    terminal = Terminal("run", "etl", "--", sys.executable, "-c", LISTENER)
    terminal.wait_for("ready")
    terminal.type(b"\x03")
    terminal.wait_for("got SIGINT")
    os.kill(terminal.process.pid, signal.SIGTERM)
    assert (terminal.finish(), terminal.text.count("got SIGINT")) == (9, 1)


@pytest.mark.parametrize(("name", "status", "ending"), [("TERM", 143, "ABORTED"), ("KILL", 137, "FAILED")])
def test_death_by_signal(box, name, status, ending):
    assert adoc("run", "etl", "--", "sh", "-c", f"kill -{name} $$").status == status
    assert box.runs()[0].status == ending

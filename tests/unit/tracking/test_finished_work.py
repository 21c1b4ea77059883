"""Explicit times, `once=True` and `wait=False`."""

import os
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from adoc_api.errors import InvalidInputError
from adoc_highlevel import AdocClient
from adoc_highlevel.tracking import waiting
from tests.support.tracking import assert_orderly, eventually, journal_files, own_events, run_script, statuses


def minute(number):
    return datetime(2026, 1, 2, 3, tzinfo=UTC) + timedelta(minutes=number)


def times(wire, *names):
    return [datetime.fromisoformat(wire[name]) for name in names]


def record_a_build(adoc, **options):
    with adoc.track("dbt", continuation_id="build-1", once=True, **options).start_at(minute(0)) as run:
        with run.job("orders").start_at(minute(1)) as job:
            job.event_at(minute(2), "tested", "error", at="a key", moment="another")
            job.log_at(minute(3), "3 rows failed")
            job.end_at(minute(4), "failed", outcome="a key")
        run.job("revenue").start_at(minute(4)).end_at(minute(4), "skipped")
        run.end_at(minute(5), "failed")


def test_finished_work_keeps_its_times_and_outcomes(box):
    record_a_build(AdocClient())
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, statuses(run)) == ("FAILED", {"dbt.root": "ERRORED", "orders": "ERRORED", "revenue": "ABORTED"})
    orders, span = run.spans_by_uid["orders"], ("startedAt", "finishedAt")
    assert times(run.wire, *span) == times(run.spans[0].wire, *span) == [minute(0), minute(5)]
    assert times(orders.wire, *span) == [minute(1), minute(4)]
    assert {event.uid: (*times(event.wire, "createdAt"), event.context) for event in orders.events[1:]} == {
        "tested": (minute(2), {"at": "a key", "moment": "another"}),
        "LOG": (minute(3), {}),
        "SPAN.FAILED": (minute(4), {"outcome": "a key"}),
    }
    assert [event.wire["type"] for event in orders.events if event.uid == "tested"] == ["ERROR"]
    assert run.spans_by_uid["revenue"].events[-1].wire["type"] == "SKIPPED"


def test_recording_the_same_work_again_makes_one_run(box):
    adoc = AdocClient()
    with box.outage():
        for _ in range(2):
            record_a_build(adoc, wait=False)
    record_a_build(adoc)
    assert adoc.flush(20)[1:] == (0, 0)
    [run] = box.runs()
    assert_orderly(run)
    assert (len(run.spans), len(own_events(run))) == (3, 2)


def test_a_repeat_that_overlaps_the_first_recording_sends_nothing(box):
    adoc = AdocClient()
    with adoc.track("dbt", continuation_id="build-1", once=True) as first:
        first.wait_for_id(20)
        record_a_build(adoc, wait=False)
        adoc.flush(0.2)
    assert adoc.flush(20)[1:] == (0, 0)
    assert [(run.status, len(run.spans)) for run in box.runs()] == [("COMPLETED", 1)]


def test_a_repeat_completes_a_run_whose_first_journal_was_lost(box, tmp_path):
    script = """
        run = adoc.track("dbt", continuation_id="build-1", once=True).start()
        run.job("orders").start()
        adoc.flush(20)
        os._exit(0)
    """
    run_script(script, ADOC_JOURNAL_DIR=str(tmp_path))
    record_a_build(AdocClient())
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, len(run.spans), len(own_events(run))) == ("FAILED", 3, 2)


@pytest.mark.parametrize("moment", [5.0, "2027-01-01", date(2027, 1, 1), None, datetime.min])
def test_a_time_must_be_a_datetime(box, moment):
    with pytest.raises(InvalidInputError, match="must be a datetime"):
        AdocClient().track("etl").start_at(moment)


def test_options_that_cannot_apply_are_refused(box):
    with pytest.raises(InvalidInputError, match="needs a continuation_id"):
        AdocClient().track("etl", once=True)
    with AdocClient().track("etl") as run, pytest.raises(InvalidInputError, match="started already"):
        run.start_at(minute(0))


def test_without_waiting_many_runs_hold_few_files_open_and_all_arrive(box, monkeypatch):
    monkeypatch.setattr(waiting, "STALL_TIMEOUT", 60)
    adoc, began = AdocClient(), time.monotonic()
    with box.faults.status(503):
        before = len(os.listdir("/proc/self/fd"))
        for number in range(150):
            with adoc.track("api", wait=False) as run:
                run.event("handled", number=number)
        assert time.monotonic() - began < 25 and adoc.delivery == (0, 450, 0)
        eventually(lambda: len(os.listdir("/proc/self/fd")) - before < 200)
    eventually(lambda: not adoc.delivery.pending, 60)
    assert sorted(own_events(run)[0].context["number"] for run in box.runs()) == list(range(150))
    assert {run.status for run in box.runs()} == {"COMPLETED"}
    last_id = run.wait_for_id()
    assert [own_events(found)[0].context for found in box.runs() if found.id == last_id] == [{"number": 149}]


@pytest.mark.parametrize(("last_line", "status", "delivered"), [("", 0, True), ("os.kill(os.getpid(), 9)", -9, False)])
def test_a_run_that_was_not_waited_for_is_delivered_at_exit_or_survives_a_kill(box, last_line, status, delivered):
    with box.faults.delay(0.05):
        run_script(f'adoc.track("api", wait=False).start().end("aborted")\n{last_line}', status=status)
    assert (journal_files() == []) == delivered
    AdocClient().flush(20)
    assert [run.status for run in box.runs()] == ["ABORTED"]

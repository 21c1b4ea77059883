"""The server is down, slow or unwilling, or the disk is."""

import os
import pickle
import threading
import time
import tracemalloc

import pytest

from adoc_highlevel import AdocClient, Node
from adoc_highlevel.tracking import backlog, exporter, failures, folder, journal, waiting
from tests.support.tracking import assert_orderly, eventually, journal_files, own_events, parents, run_script

OUTAGES = {
    "down": lambda box: box.outage(),
    "503": lambda box: box.faults.status(503),
    "hanging": lambda box: box.faults.stall(),
    "keys refused": lambda box: box.faults.refuse_keys(),
    "all invalid": lambda box: box.faults.status(422),
    "proxy's 400": lambda box: box.faults.html(400),
    "login page": lambda box: box.faults.html(200),
    "proxy's 404": lambda box: box.faults.html(404),
}


@pytest.fixture
def adoc(box, monkeypatch):
    monkeypatch.setattr(failures, "SETTLE", 0.01)
    with AdocClient() as client:
        yield client
        assert client.flush(20).pending == 0


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(waiting, "STALL_TIMEOUT", 0.2)


@pytest.mark.parametrize("outage", OUTAGES)
def test_jobs_go_on_with_one_warning_and_the_records_arrive_later(box, adoc, impatient, caplog, outage):
    with adoc.track("etl") as first:
        assert adoc.flush(20).pending == 0
        with OUTAGES[outage](box):
            first.event("copied")
            first.end()
            began = time.monotonic()
            for _ in range(20):
                with adoc.track("etl") as run, run.job("load") as job:
                    job.event("copied")
            assert time.monotonic() - began < 20 * waiting.STALL_TIMEOUT / 2
            assert adoc.delivery.pending == 2 + 20 * 6
    assert [record.message[:23] for record in caplog.records] == ["ADOC tracking is behind"]
    assert adoc.flush(20) == (3 + 20 * 6, 0, 0)
    assert [len(own_events(run)) for run in box.runs()] == [1] * 21
    for run in box.runs():
        assert_orderly(run)


def test_a_worker_waits_out_an_outage_once(box, adoc, impatient, caplog):
    with adoc.track("etl") as run:
        adoc.flush()
        with box.outage():
            began = time.monotonic()
            for _ in range(20):
                pickle.loads(pickle.dumps(run)).span("task").start().end()
            assert time.monotonic() - began < 20 * waiting.STALL_TIMEOUT / 2 and len(caplog.records) == 1
        adoc.flush(20)
    assert len(box.runs()[0].spans) == 21


def test_a_slow_server_delays_the_job_by_the_flush_timeout_at_most(box):
    with box.faults.delay(1):
        out = run_script(
            """
            import atexit
            atexit.register(lambda: print(time.monotonic() - began))
            with adoc.track("etl") as run:
                run.event("copied")
                began = time.monotonic()
            """,
            ADOC_FLUSH_TIMEOUT="0.3",
        )
    assert 0.3 <= float(out.stdout) < 1.5
    with AdocClient().track("other"):
        eventually(lambda: [run.status for run in box.runs("etl")] == ["COMPLETED"] and len(journal_files()) == 1)
    assert (box.runs("etl")[0].status, journal_files()) == ("COMPLETED", [])


def test_a_slow_server_is_not_taken_for_one_that_is_down(box, adoc, monkeypatch, caplog):
    monkeypatch.setattr(waiting, "STALL_TIMEOUT", 0.8)
    with box.faults.delay(0.2), adoc.track("etl"):  # A run's start takes five requests.
        pass
    assert (adoc.delivery, caplog.text) == ((2, 0, 0), "")


def test_a_new_client_with_a_better_secret_delivers_what_the_first_could_not(box):
    with AdocClient(secret_key="revoked").track("etl") as run:
        run.event("copied")
    assert (box.runs(), AdocClient().flush(20)) == ([], (3, 0, 0))


def test_retry_after_is_obeyed(box, adoc):
    box.faults.status(429, retry_after=1, times=1)
    began = time.monotonic()
    with adoc.track("etl"):
        pass
    assert time.monotonic() - began >= 1 and box.runs()[0].status == "COMPLETED"


@pytest.mark.parametrize("writable", [True, False])
def test_continued_runs_keep_their_order_through_a_long_outage(box, adoc, impatient, monkeypatch, writable):
    if not writable:
        monkeypatch.setenv("ADOC_JOURNAL_DIR", os.devnull)
    monkeypatch.setattr(backlog, "MAX_LOADED", 3)
    with box.outage():
        for day in range(4):
            for finish in (False, True):
                with adoc.track("etl", continuation_id="daily", finish=finish) as run:
                    run.event("step", day=day)
        assert adoc.delivery.pending == 24
    assert adoc.flush(20) == (24, 0, 0)
    assert [[event.context["day"] for event in own_events(run)] for run in box.runs()] == [[n, n] for n in range(4)]


def test_a_deleted_pipeline_does_not_jam_the_journal(box, adoc):
    with adoc.track("etl") as run:
        adoc.flush()
        adoc.get_pipeline("etl").delete()
        with run.span("a") as span:
            span.event("copied")
    assert (adoc.delivery.pending, adoc.delivery.rejected, journal_files()) == (0, 4, [])


@pytest.mark.parametrize("after", [0, 1, 2])
def test_a_span_that_is_made_ahead_is_made_once_though_its_reply_is_lost(box, adoc, after):
    with box.faults.delay(0.05), box.faults.lose_reply(on="createSpan", after=after, times=1):
        with adoc.track("etl") as run, run.job("load") as job, job.span("copy"):
            pass
        assert adoc.delivery == (7, 0, 0)
    [run] = box.runs()
    assert_orderly(run)
    assert (parents(run)["copy"], run.spans_by_uid["load"].job_uids) == ("load", ["load"])
    assert box.request_counts()["createSpan"] == 3


def test_only_jobs_that_share_a_node_go_one_at_a_time(box, adoc):
    limit = exporter.MAX_IN_FLIGHT - exporter.RESERVED
    with box.faults.stall(on="upsertJob"), box.faults.stall(on="createSpanEvent", after=1):
        run = adoc.track("etl").start()
        run.job("a", outputs=["lake.sales.orders"]).start().end()
        run.job("b", inputs=["lake.sales.orders"]).start().end()
        run.job("c", inputs=[Node(job_uid="b")]).start().end()
        run.job("apart", inputs=["lake.sales.customers"]).start().end()
        for _ in range(100):
            run.event("copied")
        counts = box.request_counts
        eventually(lambda: counts()["upsertJob"] + counts()["createSpanEvent"] == 1 + limit)
        time.sleep(0.1)
        assert (counts()["upsertJob"], counts()["createSpanEvent"]) == (2, 1 + limit - 2)
        with adoc.track("other", wait=False) as other:
            assert other.wait_for_id(20)
    run.end()
    assert [uid for uid in box.runs("etl")[0].pipeline.jobs if uid != "apart"] == list("abc")


def test_an_unusable_folder(box, monkeypatch, tmp_path, caplog):
    (tmp_path / "file").touch()
    monkeypatch.setenv("ADOC_JOURNAL_DIR", str(tmp_path / "file" / "journal"))
    with AdocClient().track("etl") as run, run.job("load") as job:
        job.event("copied")
    assert_orderly(box.runs()[0])
    assert len(own_events(box.runs()[0])) == len(caplog.records) == 1
    assert "goes on from memory" in caplog.text


def test_a_user_without_a_home(box, monkeypatch, caplog):
    for name in ("ADOC_JOURNAL_DIR", "HOME", "XDG_STATE_HOME"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    with AdocClient().track("etl"):
        pass
    assert box.runs()[0].status == "COMPLETED" and "Set ADOC_JOURNAL_DIR" in caplog.text


def test_a_process_that_can_start_no_thread(box):
    """As in Python 3.12.1, once the main thread has ended."""
    out = run_script("""
        import threading
        def refuse(thread):
            raise RuntimeError("can't create new thread at interpreter shutdown")
        threading.Thread.start = refuse
        with adoc.track("etl"):
            pass
    """)
    assert out.stderr.count("would start no thread") == 1
    assert AdocClient().flush(20) == (2, 0, 0)


def test_a_disk_that_fills_up(box):
    out = run_script("""
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))
        with adoc.track("etl") as run, run.span("copy") as span:
            for number in range(200):
                span.event("copied", number=number)
    """)
    assert_orderly(box.runs()[0])
    assert sorted(event.context["number"] for event in own_events(box.runs()[0])) == list(range(200))
    assert out.stderr.count("\n") == 1 and "goes on from memory" in out.stderr
    assert journal_files() == []


def test_a_full_journal_drops_events_and_counts_them(box, monkeypatch, caplog):
    monkeypatch.setenv("ADOC_JOURNAL_MAX_MB", "0.02")
    adoc = AdocClient()
    box.go_down()
    with adoc.track("etl") as run:
        for _ in range(1000):
            run.event("copied")
        run.span("still recorded").start().end()
        assert journal_files()[0].stat().st_size < 20_000
        box.come_back()
    [found] = box.runs()
    assert_orderly(found)
    assert len(found.spans) == 2 and len(own_events(found)) + adoc.delivery.rejected == 1000
    assert "is full" in caplog.text and f"{adoc.delivery.rejected} of its records" in caplog.text


def test_a_backlog_stays_on_disk(box, adoc, monkeypatch):
    with box.outage():
        run = adoc.track("etl").start()
        adoc.flush(0.3)
        tracemalloc.start()
        for _ in range(300):
            run.event("copied", text="x" * 100_000)
        adoc.flush(0.1)
        held, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    run.end()
    assert held < 10_000_000 and len(own_events(box.runs()[0])) == 300


def test_delivered_records_leave_the_journal_of_a_long_run(box, adoc, monkeypatch):
    monkeypatch.setattr(journal, "COMPACT_ABOVE", 5000)
    with adoc.track("etl") as run, run.span("stream"):
        for _ in range(5):
            with run.span("batch") as span:
                for _ in range(40):
                    span.event("copied", text="x" * 200)
            adoc.flush()
            assert journal_files()[0].stat().st_size < 9000
    assert_orderly(box.runs()[0])
    assert len(own_events(box.runs()[0])) == 200


def test_the_journal_is_private_and_holds_no_keys(box, adoc, impatient, caplog):
    with box.outage():
        with pytest.raises(ValueError), adoc.track("etl", description=f"as {box.access_key}") as run:
            run.job("load", inputs=[{"key": box.secret_key}]).start().end()
            run.log(f"key {box.access_key}", settings={"secret": box.secret_key})
            raise ValueError(box.secret_key)
        [path] = journal_files()
        assert {file.stat().st_mode & 0o777 for file in journal_files("*")} == {0o600}
        assert path.parent.stat().st_mode & 0o777 == 0o700
        text = str(path) + path.read_text() + caplog.text
        assert "ValueError: ***" in text and box.access_key not in text and box.secret_key not in text
        assert AdocClient(access_key="another").flush() == (0, 0, 0)


@pytest.mark.parametrize(("outcome", "ending"), [("succeeded", "COMPLETED"), ("aborted", "ABORTED")])
def test_a_disk_that_fills_up_in_an_outage_changes_no_outcome(box, outcome, ending):
    script = """
        import resource
        resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000))
        with adoc.track("etl") as run:
            with run.span("good"), run.span("bad") as span:
                for number in range(100):
                    span.event("copied", number=number)
                span.end("failed")
            run.end(sys.argv[1])
    """
    with box.outage():
        run_script(script, outcome, ADOC_FLUSH_TIMEOUT="0")
    assert AdocClient().flush(20)[1:] == (0, 0)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, [span.status for span in run.spans[1:]]) == (ending, ["FINISHED", "ERRORED"])


def test_memory_has_one_limit_for_all_runs(box, adoc, monkeypatch):
    monkeypatch.setenv("ADOC_JOURNAL_DIR", os.devnull)
    monkeypatch.setattr(folder, "MAX_MEMORY", 500_000)
    with box.outage():
        for _ in range(100):
            with adoc.track("etl", wait=False) as run:
                run.log("x" * 50_000)
        sent, pending, rejected = adoc.flush(0.2)
    assert (sent, pending + rejected > 200, pending < 100) == (0, True, True)
    assert adoc.flush(20) == (pending, 0, rejected)
    assert sum(len(own_events(run)) for run in box.runs()) == 8
    with adoc.track("later") as run:
        run.log("x" * 50_000)
    assert len(own_events(box.runs("later")[0])) == 1


def test_a_run_whose_file_the_scanner_sees_before_the_job_hands_it_over(box, adoc, monkeypatch):
    adopting, handed_over = threading.Event(), threading.Event()
    add, adopt = backlog.Backlog.add, journal.Journal.adopt

    def add_late(self, export):
        assert adopting.wait(20)
        add(self, export)
        handed_over.set()

    def adopt_slowly(*arguments):
        adopting.set()
        assert handed_over.wait(20)
        return adopt(*arguments)

    with adoc.track("keeps-the-exporter-running"):
        monkeypatch.setattr(backlog.Backlog, "add", add_late)
        monkeypatch.setattr(journal.Journal, "adopt", adopt_slowly)
        adoc.track("etl").start().end()
        assert [run.status for run in box.runs("etl")] == ["COMPLETED"]


def test_a_job_that_is_slow_to_begin_waiting_still_waits_beside_its_own_backlog(box, adoc, monkeypatch):
    wait = exporter.Exporter.wait

    def wait_late(*arguments, **options):
        time.sleep(0.3)
        return wait(*arguments, **options)

    monkeypatch.setattr(backlog, "MAX_LOADED", 0)
    monkeypatch.setattr(exporter.Exporter, "wait", wait_late)
    with adoc.track("etl"):
        eventually(lambda: box.request_counts()["createSpanEvent"])
        time.sleep(0.1)
    monkeypatch.setattr(backlog, "MAX_LOADED", 16)
    assert [run.status for run in box.runs()] == ["COMPLETED"]


def test_a_new_run_neither_waits_for_a_backlog_nor_opens_much_of_it(box):
    with box.outage():
        run_script('adoc.track("old").start().end()', ADOC_FLUSH_TIMEOUT="0")
    [first] = journal_files()
    content = first.read_bytes()
    for number in range(3000):
        first.with_name(f"{number}-{number:08x}.jsonl").write_bytes(content.replace(b"track-", b"%d-" % number))
    with box.faults.stall(on="listRuns"):  # which only the backlog asks for
        out = run_script('with adoc.track("etl") as run: run.event("copied")\nprint(adoc.delivery)')
    assert (out.stdout, out.stderr) == ("Delivery(sent=3, pending=0, rejected=0)\n", "")
    assert len(journal_files("*.lock")) <= 1 + backlog.MAX_LOADED

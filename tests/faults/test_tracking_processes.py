"""Signals, kills, forks, workers and processes that share a run."""

import pickle
import signal
import subprocess
import sys
import time
from datetime import datetime

import pytest

from adoc_highlevel import AdocClient
from adoc_highlevel.tracking import backlog, ordering
from adoc_sandbox import Sandbox
from tests.support.tracking import (
    assert_orderly,
    eventually,
    finish,
    journal_files,
    own_events,
    parents,
    run_script,
    start,
    statuses,
    unsuffixed,
)

WAITING = """
    {setup}
    with adoc.track("etl", continuation_id="c", finish={finish}) as run, run.job("load") as job:
        for number in range(20):
            job.event("copied", number=number)
        print("ready", flush=True)
        {wait}
"""


def waiting(setup="", finish=True, wait="sys.stdin.read()", **env):
    process = start(WAITING.format(setup=setup, finish=finish, wait=wait), **env)
    assert process.stdout.readline() == "ready\n"
    return process


def numbers(run):
    return sorted(event.context["number"] for event in own_events(run) if "number" in event.context)


@pytest.mark.parametrize(
    ("number", "setup", "status", "ending"),
    [
        (signal.SIGINT, "signal.signal(signal.SIGINT, signal.default_int_handler)", -signal.SIGINT, "ABORTED"),
        (signal.SIGTERM, "", -signal.SIGTERM, "ABORTED"),
        (signal.SIGTERM, "signal.signal(signal.SIGTERM, lambda *_: sys.exit(7))", 7, "FAILED"),
    ],
)
def test_signals_end_the_run_and_keep_the_exit_status(box, number, setup, status, ending):
    process = waiting(setup, wait="while True: job.event('busy'), time.sleep(0.001)")
    process.send_signal(number)
    finish(process, status)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, numbers(run), journal_files()) == (ending, list(range(20)), [])


def test_sigterm_in_the_middle_of_a_write(box):
    script = """
        with adoc.track("etl") as run, run.span("a"), run._recorder.journal.lock:
            signal.raise_signal(signal.SIGTERM)
    """
    run_script(script, status=-signal.SIGTERM)
    assert statuses(box.runs()[0]) == {"etl.root": "ABORTED", "a": "ABORTED"}


def test_sigterm_while_the_run_is_being_ended(box):
    script = """
        with adoc.track("etl"):
            write = os.write
            def interrupted(*arguments):
                os.write = write
                signal.raise_signal(signal.SIGTERM)
            os.write = interrupted
    """
    assert run_script(script, status=-signal.SIGTERM).stderr == ""
    assert box.runs()[0].status == "ABORTED"


@pytest.mark.parametrize(
    ("otherwise", "status", "ending"),
    [
        ("signal.signal(number, previous), signal.raise_signal(number)", -signal.SIGTERM, "FAILED"),
        ("pass", 0, "COMPLETED"),
    ],
    ids=["to end the process", "to carry on"],
)
def test_a_handler_that_chains_to_the_previous_one_works_as_without_tracking(box, otherwise, status, ending):
    script = f"""
        with adoc.track("etl"):
            def handler(number, frame):
                if callable(previous):
                    previous(number, frame)
                else:
                    {otherwise}
            previous = signal.signal(signal.SIGTERM, handler)
            assert previous is signal.SIG_DFL
            signal.raise_signal(signal.SIGTERM)
        assert signal.getsignal(signal.SIGTERM) is handler
    """
    run_script(script, status=status)
    AdocClient().flush(20)
    assert box.runs()[0].status == ending


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_sigterm_is_caught_only_while_a_block_is_open(box):
    out = run_script("""
        def caught():
            mask = open("/proc/self/status").read().partition("SigCgt:")[2].split()[0]
            return int(mask, 16) >> (signal.SIGTERM - 1) & 1
        with adoc.track("etl"):
            print(caught())
        print(caught())
    """)
    assert out.stdout.split() == ["1", "0"]


def test_a_coroutine_in_a_thread_that_outlives_the_main_one(box):
    out = run_script("""
        import asyncio, threading
        @adoc.track("etl")
        async def work():
            threading.main_thread().join()
            return "result"
        threading.Thread(target=lambda: print(asyncio.run(work()))).start()
        while not adoc.delivery.sent:
            time.sleep(0.01)
    """)
    assert (out.stdout, out.stderr, box.runs()[0].status) == ("result\n", "", "COMPLETED")


def test_blocks_left_open_at_exit_and_a_zone_far_from_utc(box):
    out = run_script('adoc.track("etl").start().span("a").start(); print(time.time())', TZ="IST-5:30")
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, statuses(run)["a"]) == ("ABORTED", "ABORTED")
    assert abs(datetime.fromisoformat(run.wire["startedAt"]).timestamp() - float(out.stdout)) < 5


@pytest.mark.parametrize(("finishes", "ending"), [(True, "FAILED"), (False, "STARTED")])
def test_kill_with_a_torn_record_and_two_processes_delivering(box, finishes, ending):
    with box.outage():
        process = waiting(finish=finishes)
        process.kill()
        finish(process, -signal.SIGKILL)
    with journal_files()[0].open("ab") as file:
        file.write(b'{"key":99,"kind":"eve')
    for flusher in [start("adoc.flush()") for _ in range(2)]:
        assert finish(flusher).stderr == ""
    [run] = box.runs()
    assert (run.status, statuses(run)["load"], len(run.spans)) == (ending, "ERRORED", 2)
    assert (numbers(run), journal_files()) == (list(range(20)), [])


def test_a_span_that_was_made_but_not_started_before_a_kill_is_not_made_again(box):
    with box.faults.stall(on="createSpanEvent"), box.faults.delay(0.1, on="createRun"):
        process = start('with adoc.track("etl") as run, run.job("load"): sys.stdin.read()')
        eventually(lambda: box.runs() and len(box.runs()[0].spans) == 2)
        process.kill()
        finish(process, -signal.SIGKILL)
        assert set(statuses(box.runs()[0]).values()) == {"INITIALIZED"}
    assert run_script("adoc.flush()").stderr == ""
    [run] = box.runs()
    assert_orderly(run)
    assert statuses(run) == {"etl.root": "ERRORED", "load": "ERRORED"}


def test_a_request_that_a_killed_process_has_just_sent_gets_the_time_to_arrive(box, monkeypatch):
    """Its journal was last written long before, as on a full disk."""
    monkeypatch.setattr(backlog, "SETTLE", 2)
    script = """
        from adoc_highlevel.tracking import journal
        journal.Journal.add_notes = lambda *_: None
        with adoc.track("etl") as run, run.job("load"):
            os.utime(run._recorder.journal.path, (0, 0))
            sys.stdin.read()
    """
    with box.faults.delay(0.5, on="upsertJob"), box.faults.delay(1, on="createSpan", after=1, times=1):
        process = start(script)
        eventually(lambda: box.request_counts()["createSpan"] == 2)
        process.kill()
        finish(process, -signal.SIGKILL)
    assert AdocClient().flush(20).pending == 0
    time.sleep(1)
    assert [span.uid for span in box.runs()[0].spans] == ["etl.root", "load"]


def test_a_live_process_is_left_alone_even_while_it_is_stopped(box):
    process = waiting()
    eventually(lambda: box.runs() and len(numbers(box.runs()[0])) == 20)
    process.send_signal(signal.SIGSTOP)
    try:
        assert AdocClient().flush() == (0, 0, 0) and box.runs()[0].status == "STARTED"
    finally:
        process.send_signal(signal.SIGCONT)
    finish(process)
    assert box.runs()[0].status == "COMPLETED"


def test_a_rerun_does_not_join_the_run_that_was_killed(box):
    setup = "import adoc_highlevel.tracking.journal as journal; journal.COMPACT_ABOVE = 0"
    process = waiting(setup, wait="adoc.flush(); os.kill(os.getpid(), signal.SIGKILL)")
    finish(process, -signal.SIGKILL)
    with AdocClient().track("etl", continuation_id="c"):
        pass
    assert [run.status for run in box.runs()] == ["FAILED", "COMPLETED"]
    assert_orderly(box.runs()[0])
    assert numbers(box.runs()[0]) == list(range(20))


@pytest.mark.parametrize("machines", [1, 3])
def test_processes_race_to_start_one_continuation_id(box, tmp_path, machines):
    script = """
        from adoc_highlevel.tracking import blocks, sender
        sender.prepare(adoc.api)
        print(flush=True), input()
        with adoc.track("etl", continuation_id="c", finish="never") as run, run.job(f"task{sys.argv[1]}") as job:
            job.event("copied", number=int(sys.argv[1]))
    """
    box.faults.delay(0.1, on="createRun")
    processes = [start(script, n, ADOC_JOURNAL_DIR=str(tmp_path / str(n % machines))) for n in range(3)]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    for process in processes:
        finish(process)
    AdocClient().track("etl", continuation_id="c").start().end()
    run, *withdrawn = box.runs()
    assert_orderly(run)
    assert (run.status, numbers(run)) == ("COMPLETED", [0, 1, 2])
    assert len(withdrawn) < machines
    assert all((other.status, other.spans) == ("ABORTED", []) for other in withdrawn)


WORKERS = """
import multiprocessing, sys
from adoc_highlevel import AdocClient

def work(job, number):
    with job.span("part") as span:
        span.event("copied", number=number)
    job.event("bare", number=100 + number)

if __name__ == "__main__":
    with AdocClient().track("etl") as run, run.job("load") as job:
        with multiprocessing.get_context(sys.argv[1]).Pool(2) as pool:
            pool.starmap(work, [(job, number) for number in range(6)])
"""


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_worker_pools(box, tmp_path, method):
    (tmp_path / "main.py").write_text(WORKERS)
    done = subprocess.run([sys.executable, tmp_path / "main.py", method], capture_output=True, timeout=60)
    assert (done.returncode, done.stderr) == (0, b"")
    [run] = box.runs()
    assert_orderly(run)
    assert numbers(run) == [*range(6), *range(100, 106)]
    assert (list(parents(run).values()).count("load"), journal_files()) == (6, [])


def test_forked_children_that_exit_abruptly_or_through_their_parents_blocks(box):
    run_script("""
        with adoc.track("etl") as run, run.job("load") as job:
            for number, leave in enumerate([os._exit, sys.exit]):
                if not os.fork():
                    job.event("copied", number=number)
                    leave(0)
                os.wait()
            job.event("copied", number=2)
    """)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, numbers(run), journal_files()) == ("COMPLETED", [0, 1, 2], [])


def test_a_forked_child_does_not_keep_its_dead_parent_alive(box):
    process = waiting(wait="os.fork() and os._exit(0); print(flush=True); sys.stdin.read(); os._exit(0)")
    process.stdout.readline(), process.wait()
    AdocClient().flush()
    assert box.runs()[0].status == "FAILED"
    finish(process)


def test_the_sender_imports_nothing_that_a_fork_could_interrupt(box):
    box.faults.status(503, on="createSpan", times=1)
    out = run_script("""
        from adoc_highlevel.tracking import blocks, sender
        sender.prepare(adoc.api)
        before = set(sys.modules)
        with adoc.track("etl", continuation_id="c") as run, run.job("load") as job:
            job.event("copied")
        print(set(sys.modules) - before)
    """)
    assert out.stdout == "set()\n"


RECEIVER = """
    import pickle
    job = pickle.loads(bytes.fromhex(sys.argv[1]))
    with job.span("part") as span:
        span.event("copied", number=1)
    os._exit(0)
"""


def test_a_handle_on_another_machine_made_before_the_run_reached_the_server(box, tmp_path):
    box.go_down()
    with AdocClient().track("etl") as run, run.job("load") as job:
        handle = pickle.dumps(job)
        box.come_back()
        run_script(RECEIVER, handle.hex(), ADOC_JOURNAL_DIR=str(tmp_path))
    assert box.access_key.encode() not in handle and box.secret_key.encode() not in handle
    assert_orderly(box.runs()[0])
    assert [(unsuffixed(span.uid), span.parent.uid) for span in box.runs()[0].spans[2:]] == [("part", "load")]
    assert numbers(box.runs()[0]) == [1]


def test_a_worker_with_keys_for_another_server_leaves_its_records_to_the_owner(box):
    with Sandbox() as other, AdocClient().track("etl") as run:
        out = run_script(RECEIVER, pickle.dumps(run).hex(), **other.env)
        assert other.requests() == [] and all(request.status != 401 for request in box.requests())
    assert "Keys do not travel" in out.stderr
    assert_orderly(box.runs()[0])
    assert numbers(box.runs()[0]) == [1]


def test_a_child_process_joins_through_the_environment(box):
    script = """
        with adoc.track("other"):
            pass
        with adoc.track("etl", name="Orders", context={"day": 1}) as run, run.job("load"):
            raise ValueError("bad row")
    """
    with AdocClient().track("etl") as run, run.span("command") as span:
        run_script(script, status=1, **span.environ())
    [found] = box.runs("etl")
    assert_orderly(found)
    assert (found.status, statuses(found)["load"], parents(found)["load"]) == ("COMPLETED", "ERRORED", "command")
    joined, failed = own_events(found)
    assert (joined.context, failed.context["error"]) == ({"day": 1}, "ValueError: bad row")
    assert found.pipeline.wire["name"] == "Orders"
    assert len(box.runs("other")) == 1


def test_a_child_command_and_its_parent_never_share_a_span_uid(box):
    with AdocClient().track("etl") as run:
        run_script('with adoc.track("etl") as run, run.span("load"): pass', **run.environ())
        run.span("load").start().end()
    assert_orderly(box.runs()[0])
    assert [unsuffixed(span.uid) for span in box.runs()[0].spans] == ["etl.root", "load", "load"]


def test_a_forked_pool_never_reports_to_a_run_that_it_has_outlived(box):
    out = run_script("""
        import multiprocessing
        from adoc_highlevel import event, span
        def work(day, block):
            with span("implicit"):
                event("implicit", day=day)
            with block.span("explicit"):
                event("explicit", day=day)
        with adoc.track("mon") as run:
            pool = multiprocessing.get_context("fork").Pool(1)
            pool.apply(work, ("mon", run))
        with adoc.track("tue") as run:
            pool.apply(work, ("tue", run))
    """)
    found = {run.pipeline.uid: [(event.uid, event.context["day"]) for event in own_events(run)] for run in box.runs()}
    assert found == {"mon": [("implicit", "mon"), ("explicit", "mon")], "tue": [("explicit", "tue")]}
    assert out.stderr.count("outlived the run") == 1


def test_a_frozen_process_holds_up_neither_its_pipeline_nor_its_run(box, monkeypatch):
    monkeypatch.setattr(ordering, "FROZEN_AFTER", 0.2)
    with box.faults.stall(on="getPipeline"):
        process = waiting()
        eventually(lambda: box.request_counts()["getPipeline"])
        process.send_signal(signal.SIGSTOP)
    try:
        for continuation_id in (None, "c"):
            with AdocClient().track("etl", continuation_id=continuation_id):
                pass
        assert [run.status for run in box.runs()] == ["COMPLETED"] * 2
    finally:
        process.send_signal(signal.SIGCONT)
    finish(process)
    assert [numbers(run) for run in box.runs()] == [[], list(range(20))]


@pytest.mark.parametrize("patch_at", [0, 1, 2], ids=["before the import", "after it", "while delivery runs"])
def test_gevent(box, patch_at):
    steps = [
        "from adoc_highlevel import AdocClient, span\nadoc = AdocClient()",
        "work(0)",
        "gevent.joinall([gevent.spawn(work, number) for number in (1, 2, 3)], raise_error=True)\nwork(4, wait=False)",
        "import signal\nassert not signal.pthread_sigmask(signal.SIG_BLOCK, [])",
    ]
    steps.insert(patch_at, "monkey.patch_all()")
    work = (
        "import gevent\nfrom gevent import monkey\n"
        "def work(number, wait=True):\n"
        "    with adoc.track('etl', wait=wait) as run, span('a'):\n"
        "        for row in range(5): run.event('copied', number=number * 5 + row)\n"
    )
    done = subprocess.run([sys.executable, "-c", work + "\n".join(steps)], capture_output=True, text=True, timeout=60)
    assert (done.returncode, "ADOC tracking" in done.stderr, "Traceback" in done.stderr) == (0, False, False), (
        done.stderr
    )
    arrived = [numbers(run) for run in box.runs()]
    if patch_at == 2:  # A gevent socket that passes between real threads can lose a reply, which repeats an event.
        arrived = [sorted(set(each)) for each in arrived]
    assert sorted(arrived) == [list(range(number * 5, number * 5 + 5)) for number in range(5)]
    for run in box.runs():
        assert_orderly(run)


def test_the_threads_of_delivery_leave_signals_to_the_job(box):
    out = run_script("""
        with adoc.track("etl") as run:
            run.wait_for_id(20)
            signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGUSR1])
            os.kill(os.getpid(), signal.SIGUSR1)
            time.sleep(0.1)
            print(signal.sigwait([signal.SIGUSR1]).name)
    """)
    assert out.stdout == "SIGUSR1\n"


def test_a_seeded_job_that_draws_while_delivery_starts_gets_its_own_numbers(box):
    run_script("""
        import random
        random.seed(1)
        expected = random.Random(1)
        with adoc.track("etl"):
            while not adoc.delivery.sent:
                assert random.random() == expected.random()
                time.sleep(0.001)
        assert "rich.style" in sys.modules and random.getstate() == expected.getstate()
    """)


def test_delivery_makes_no_ssl_context_that_a_fork_could_interrupt(box):
    out = run_script("""
        import ssl
        adoc.api.prepare()
        def refuse(*_, **__):
            raise AssertionError("a new context")
        ssl.SSLContext.__new__ = refuse
        with adoc.track("etl") as run:
            for _ in range(10):
                run.event("copied")
        print(adoc.delivery)
    """)
    assert out.stdout == "Delivery(sent=12, pending=0, rejected=0)\n"

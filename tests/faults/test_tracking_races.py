"""Threads and processes record into one folder, with thread switches and scans made so frequent that races show.

`TRACKING_SEEDS=200` tries more of them.
"""

import os

import pytest

from tests.support.tracking import assert_orderly, finish, journal_files, run_script, start

PROCESSES, THREADS, RUNS = 2, 4, 15
RECORDER = f"""
    import pickle, random
    from concurrent.futures import ThreadPoolExecutor
    from adoc_highlevel.tracking import backlog, exporter, failures, scanner
    scanner.MIN_INTERVAL = scanner.INTERVAL_FACTOR = 0
    exporter.TICK, exporter.MAX_HELD, backlog.MAX_LOADED = 0.004, 3, 3
    failures.FIRST_PAUSE, failures.SETTLE = 0.002, 0.1
    adoc.get_pipelines().to_list()  # Imports would crawl with so many switches.
    sys.setswitchinterval(1e-5)

    def fill(block, chance, depth):
        spans = 0
        for _ in range(chance.randrange(3) if depth else 0):
            maker = pickle.loads(pickle.dumps(block)) if chance.random() < 0.1 else block
            with chance.choice([maker.job, maker.span])(f"step{{chance.randrange(3)}}") as inner:
                spans += 1 + fill(inner, chance, depth - 1)
                time.sleep(chance.choice([0, 0, 0.003]))
        return spans

    def record(thread):
        chance = random.Random(f"{{sys.argv[1]}}-{{thread}}")
        for number in range({RUNS}):
            uid, wait = f"{{sys.argv[1]}}-{{thread}}-{{number}}", chance.random() < 0.4
            with adoc.track(uid, wait=wait, continuation_id=chance.choice([None, None, "c"])) as run:
                run.event("counted", spans=1 + fill(run, chance, 3))
            assert not wait or adoc.get_pipeline(uid).get_latest_pipeline_run().status == "COMPLETED", uid

    with ThreadPoolExecutor() as pool:
        list(pool.map(record, range({THREADS})))
    adoc.flush(60)
    print(adoc.delivery.pending, adoc.delivery.rejected)
"""


@pytest.mark.parametrize("seed", range(int(os.environ.get("TRACKING_SEEDS", "1"))))
def test_every_run_arrives_once_and_whole_and_is_waited_for(box, seed):
    box.faults.lose_reply(rate=0.03, seed=seed, on=["createRun", "createSpan"])
    recorders = [start(RECORDER, f"{seed}-{number}") for number in range(PROCESSES)]
    assert [(done.stdout, done.stderr) for done in map(finish, recorders)] == [("0 0\n", "")] * PROCESSES
    run_script("adoc.flush(60)")  # One process may have left while it had a journal of the other.
    assert (len(box.runs()), journal_files()) == (PROCESSES * THREADS * RUNS, [])
    for run in box.runs():
        assert_orderly(run)
        assert {event.context["spans"] for event in run.events if event.uid == "counted"} == {len(run.spans)}

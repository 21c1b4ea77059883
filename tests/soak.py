"""Eight processes record 100,000 events through outages and kill -9, and the counts are then reconciled.

Run it with `make soak`, or `python -m tests.soak [EVENTS [SEED]]`.
"""

import mmap
import multiprocessing
import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from adoc_highlevel import AdocClient
from adoc_sandbox import Sandbox
from tests.support.tracking import assert_orderly, journal_files, own_events

PROCESSES = 8
BATCH = 50


def record(worker, total, tally_path):
    """Go on from where the last life stopped. The tally holds the events begun, and those whose call returned."""
    with open(tally_path, "r+b") as file:
        tally = memoryview(mmap.mmap(file.fileno(), 0))
    adoc, todo = AdocClient(), [number for number in range(total) if not tally[number]]
    with adoc.track(f"soak-{worker % 2}") as run, run.job(f"job-{worker}", inputs=["lake.sales.orders"]) as job:
        for first in range(0, len(todo), BATCH):
            with job.span("batch") as span:
                for number in todo[first : first + BATCH]:
                    tally[number] = 1
                    span.event("row", worker=worker, number=number)
                    tally[number] = 2
            time.sleep(0.2)


def torment(box, chance, launch):
    """Kill workers and break the server until all have recorded their share. Gives the counts of both."""
    workers, kills, outages = [launch(worker) for worker in range(PROCESSES)], 0, 0
    troubles = [
        box.outage,
        lambda: box.faults.status(503),
        lambda: box.faults.stall(1),
        lambda: box.faults.drop(rate=0.1),
        lambda: box.faults.lose_reply(rate=0.1),
    ]
    while any(process.is_alive() for process in workers):
        time.sleep(chance.uniform(2, 4))
        with troubles[outages % len(troubles)]():
            time.sleep(chance.uniform(0.5, 2))
        outages += 1
        victim = chance.randrange(PROCESSES)
        if kills < 2 * PROCESSES and workers[victim].is_alive():
            workers[victim].kill()
            workers[victim].join()
            workers[victim], kills = launch(victim), kills + 1
    assert [process.exitcode for process in workers] == [0] * PROCESSES
    return kills, outages


def main(events=100_000, seed=0):
    began, share = time.monotonic(), events // PROCESSES
    with tempfile.TemporaryDirectory() as folder, Sandbox() as box:
        os.environ.update(box.env, ADOC_JOURNAL_DIR=f"{folder}/journal", ADOC_DISABLED="")
        tallies = [Path(folder, f"tally-{worker}") for worker in range(PROCESSES)]
        for tally in tallies:
            tally.write_bytes(bytes(share))

        def launch(worker):
            process = multiprocessing.get_context("spawn").Process(target=record, args=(worker, share, tallies[worker]))
            process.start()
            return process

        kills, outages = torment(box, random.Random(seed), launch)
        delivery, runs = AdocClient().flush(600), box.runs()
        states = {
            (worker, n): state for worker, tally in enumerate(tallies) for n, state in enumerate(tally.read_bytes())
        }
        recorded = {key for key, state in states.items() if state == 2}
        arrived = Counter((e.context["worker"], e.context["number"]) for run in runs for e in own_events(run))
        print(f"{PROCESSES} processes, {kills} kills and {outages} outages in {time.monotonic() - began:.0f} s")
        print(f"events: {len(recorded):,} recorded, {len(recorded - set(arrived)):,} missing, ", end="")
        print(f"{arrived.total() - len(arrived):,} repeated after a lost reply or a kill")
        print(f"runs: {dict(Counter(run.status for run in runs))}; spans: {sum(len(run.spans) for run in runs):,}")
        assert recorded <= set(arrived) and len(recorded) >= len(states) - kills
        assert (delivery.pending, journal_files(), journal_files("rejected.log")) == (0, [], [])
        assert PROCESSES <= len(runs) <= PROCESSES + kills
        assert len({run.continuation_id for run in runs}) == len(runs)
        for run in runs:
            assert_orderly(run)
            assert run.status in ("COMPLETED", "FAILED")
            seen = {event.context["number"]: event.span for event in own_events(run)}
            assert all(seen[event.context["number"]] is event.span for event in own_events(run))
        print("The counts agree.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

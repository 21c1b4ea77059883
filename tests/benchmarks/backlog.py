"""What a new run costs while an outage's runs are waiting, and how long they take to deliver afterwards."""

import os
import statistics
import subprocess
import sys
import time

from adoc_highlevel import AdocClient
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import duration, show_limit
from tests.benchmarks.tracking import come_close, seconds, totals

NEW_PROCESS = """
import sys, time
from adoc_highlevel import AdocClient
with AdocClient(*sys.argv[1:]).track("etl") as run:
    run.event("copied")
print(time.process_time())
"""
WAITING = (0, 2000, 20_000)
WAIT_BRIEFLY = {"ADOC_FLUSH_TIMEOUT": "0.2"}


def fail(replay):
    replay.box.faults.status(503)


def record(adoc, runs):
    for _ in range(runs):
        with adoc.track("etl", wait=False) as run:
            run.event("copied")


def new_process(server):
    """Its CPU, in seconds. It waits 0.2 s for delivery, which gives it the time to look at the backlog."""
    command = [sys.executable, "-c", NEW_PROCESS, server.sandbox_url, *KEYS]
    return float(subprocess.run(command, capture_output=True, check=True, env=os.environ | WAIT_BRIEFLY).stdout)


def outage(folder, waiting):
    """Returns the CPU of a run in this process and in a new one, and the time to deliver a run afterwards."""
    os.environ["ADOC_JOURNAL_DIR"] = str(folder / f"journal-{waiting}")
    with serving(folder) as server:
        server.run(fail)
        adoc = AdocClient(server.sandbox_url, *KEYS)
        record(adoc, waiting + 1)
        time.sleep(3)  # The system is busy with so many new files for a while.
        here = seconds(lambda: (record(adoc, 200), time.sleep(0.2)), time.process_time) / 200
        elsewhere = statistics.median(new_process(server) for _ in range(5))
        server.run(come_close)
        runs = waiting + 206
        delivery = seconds(lambda: adoc.flush(900)) / runs
        assert (arrived := server.run(totals, "etl")) == (runs, runs, runs), (arrived, runs)
    return here, elsewhere, delivery


def run(folder):
    costs = {waiting: outage(folder, waiting) for waiting in WAITING}
    print(f"\n{'Waiting runs':<16}{'CPU of a run':>14}{'In a new process':>18}{'Delivery, a run':>18}")
    for waiting, (here, elsewhere, delivery) in costs.items():
        print(f"    {waiting:<12,}{duration(here):>14}{duration(elsewhere):>18}{duration(delivery):>18}")
    small, large = (costs[waiting][2] for waiting in WAITING[1:])
    show_limit("Delivering ten times the backlog", 10 * large / small, 11, "times as long")

"""Recording a dbt invocation of 2,000 models with a test each, with the server 20 ms away."""

import time
import tracemalloc

from adoc_highlevel import AdocClient
from adoc_highlevel.dbt import record_invocation
from adoc_highlevel.dbt.invocation import read_invocation
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import duration
from tests.support.dbt import large_project

ROUND_TRIP = 0.02
MODELS = 2_000


def prepare(replay):
    replay.box.faults.delay(ROUND_TRIP)


def stored(replay, pipeline):
    [run] = replay.box.runs(pipeline)
    return run.status, len(run.pipeline.jobs), sum(event.uid == "test.passed" for event in run.events)


def reading(folder):
    print("\nReading dbt's artifacts")
    for models in (MODELS, 10 * MODELS):
        target = large_project(models, "chain").write(folder / "read")
        started = time.process_time()
        assert len(read_invocation(target).results) == 2 * models
        seconds = time.process_time() - started
        tracemalloc.start()
        read_invocation(target)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        print(f"    {models:>6,} models   {duration(seconds)} of CPU, {peak / 2**20:.0f} MB", flush=True)


def recording(server, folder):
    print("\nRecording dbt models and their tests, until delivered")
    adoc = AdocClient(server.sandbox_url, *KEYS)
    # Jobs that share an asset are sent one at a time, so those shapes are timed on a tenth of the models.
    for shape, models in (("wide", MODELS), ("one source", MODELS // 10), ("chain", MODELS // 10)):
        target = large_project(models, shape).write(folder / shape)
        started, cpu_started = time.perf_counter(), time.process_time()
        record_invocation(adoc, target, datasource="warehouse", pipeline=shape)
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu_started
        assert server.run(stored, shape) == ("COMPLETED", models, models)
        figures = f"{duration(seconds):>9}   {seconds / ROUND_TRIP:.0f} trips, {duration(cpu)} of CPU"
        print(f"    {shape:<12}{models:>6,} models{figures}", flush=True)


def run(folder):
    reading(folder)
    with serving(folder) as server:
        server.run(prepare)
        recording(server, folder)

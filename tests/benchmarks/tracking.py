"""What tracking costs the job, and how soon a run is delivered, with the server 20 ms away."""

import time
from itertools import count

from acceldata.models.sdk import pipeline as theirs

from adoc_highlevel import AdocClient
from tests.benchmarks.peers import vendor_clients
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import CURRENT, race, show, show_limit

UIDS = (f"etl-{number}" for number in count())


def move_away(replay):
    replay.box.faults.delay(0.02)


def arrived(replay, uid):
    [run] = replay.box.runs(uid)
    return run.result, len(run.pipeline.jobs), len(run.spans), sum(event.uid == "copied" for event in run.events)


def tracked_run(adoc, jobs):
    """Each job is a span with four more inside, and each of the five has ten events."""
    uid = next(UIDS)
    with adoc.track(uid) as run:
        for number in range(jobs):
            with run.job(f"job{number}", inputs=["lake.sales.orders"]) as job:
                for row in range(10):
                    job.event("copied", rows=row)
                for step in range(4):
                    with job.span(f"step{number}.{step}") as span:
                        for row in range(10):
                            span.event("copied", rows=row)
    return uid


def their_root(sdk, uid):
    run = sdk.create_pipeline(theirs.CreatePipelineInputRequest(uid, uid)).create_pipeline_run()
    root = run.create_root_span("root")
    root.start()
    return run, root


def their_run(sdk, jobs):
    def child(parent, uid, job_uids=None):
        span = parent.create_child_span(uid, job_uids)
        span.start()
        for row in range(10):
            span.send_event(theirs.GenericEvent({"rows": row}, event_uid="copied"))
        return span

    uid = next(UIDS)
    run, root = their_root(sdk, uid)
    for name in (f"job{number}" for number in range(jobs)):
        run.create_job(theirs.CreateJobInput(name, name, inputs=[theirs.JobInputOutputRef("lake.sales.orders")]))
        job = child(root, name, [name])
        for step in range(4):
            child(job, f"{name}.{step}").end()
        job.end()
    root.end()
    run.update_pipeline_run()
    return uid


def per_event(server, adoc, sdk):
    """The mean, since the sender's share of the interpreter falls on a few calls only."""
    uid, events = next(UIDS), 5000
    with adoc.track(uid) as run:
        run.wait_for_id()
        for row in range(500):  # These keep the sender busy from the first timed call.
            run.event("earlier", rows=row)
        time.sleep(0.1)
        started = time.perf_counter()
        for row in range(events):
            run.event("copied", rows=row, table="orders")
        ours = (time.perf_counter() - started) / events
    assert server.run(arrived, uid)[3] == events
    root = their_root(sdk, next(UIDS))[1]
    event = theirs.GenericEvent({"rows": 1, "table": "orders"}, event_uid="copied")
    times = {"sync": ours} | race({CURRENT: lambda: root.send_event(event).event_uid}, rounds=50)
    show("The job's own time per event, while the sender is busy", times, {CURRENT: 200})


def run(folder):
    with serving(folder) as server:
        server.run(move_away)
        adoc, sdk = AdocClient(server.sandbox_url, *KEYS), vendor_clients(server.sandbox_url)[0]
        per_event(server, adoc, sdk)

        def ours(jobs):
            return lambda: server.run(arrived, tracked_run(adoc, jobs))

        assert ours(10)() == ("SUCCESS", 10, 51, 500)
        times = race({CURRENT: lambda: server.run(arrived, their_run(sdk, 10)), "sync": ours(10)}, rounds=1)
        times |= race({"sync": ours(10)}, rounds=5)
        show("A run of 10 jobs, 50 spans and 500 events, until all is delivered", times, {CURRENT: 10})
        larger = race({"sync": ours(100)}, rounds=1)["sync"]
        show_limit("Ten times that run", larger / times["sync"], 10, "times as long")

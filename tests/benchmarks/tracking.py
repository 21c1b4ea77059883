"""What tracking costs the job, and how soon a run is delivered, with the server 20 ms away."""

import gc
import statistics
import time
from itertools import count

import httpx
from acceldata.models.sdk import pipeline as theirs
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from adoc_highlevel import AdocClient
from tests.benchmarks.collector import collecting
from tests.benchmarks.peers import vendor_clients
from tests.benchmarks.server import KEYS, serving
from tests.benchmarks.timing import CURRENT, duration, race, show, show_limit

ROUND_TRIP = 0.02
OTEL = "OpenTelemetry"
UIDS = (f"etl-{number}" for number in count())


def move_away(replay):
    replay.box.faults.delay(ROUND_TRIP)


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


def mean_per_event(server, adoc):
    """The mean, since the sender's share of the interpreter falls on a few calls only."""
    uid, events = next(UIDS), 5000
    gc.collect()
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
    return ours


def per_event(server, adoc, sdk):
    ours = statistics.median(mean_per_event(server, adoc) for _ in range(3))
    root = their_root(sdk, next(UIDS))[1]
    event = theirs.GenericEvent({"rows": 1, "table": "orders"}, event_uid="copied")
    times = {"sync": ours} | race({CURRENT: lambda: root.send_event(event).event_uid}, rounds=50)
    show("The job's own time per event, while the sender is busy", times, {CURRENT: 1000})


def long_runs(server, adoc, sdk):
    def ours(jobs):
        return lambda: server.run(arrived, tracked_run(adoc, jobs))

    assert ours(10)() == ("SUCCESS", 10, 51, 500)
    times = race({CURRENT: lambda: server.run(arrived, their_run(sdk, 10)), "sync": ours(10)}, rounds=1)
    times |= race({"sync": ours(10)}, rounds=5)
    show("A run of 10 jobs, 50 spans and 500 events, until all is delivered", times, {CURRENT: 15})
    larger = race({"sync": ours(100)}, rounds=1)["sync"]
    show_limit("Ten times that run", larger / times["sync"], 10, "times as long")


def seconds(work, clock=time.perf_counter):
    started = clock()
    work()
    return clock() - started


def short_run(adoc, uid, *, jobs=3, wait=True):
    with adoc.track(uid, wait=wait) as run:
        for number in range(jobs):
            with run.job(f"job{number}", outputs=[f"lake.sales.table{number}"]) as job:
                job.event("copied", rows=number)


def totals(replay, uid):
    runs = [run for run in replay.box.runs(uid) if run.result == "SUCCESS"]
    events = sum(event.uid == "copied" for run in runs for event in run.events)
    return len(runs), sum(span.status == "FINISHED" for run in runs for span in run.spans), events


def round_trips(server, adoc):
    uid = next(UIDS)
    taken = statistics.median(seconds(lambda: short_run(adoc, uid)) for _ in range(9))
    assert server.run(totals, uid) == (9, 36, 27)
    show_limit("A run of three jobs with an event each, until delivered", taken / ROUND_TRIP, 10, "round trips")

    def leave():
        run = adoc.track(uid).start()
        assert adoc.flush(20).pending == 0
        return seconds(run.end)

    taken = statistics.median(leave() for _ in range(9))
    show_limit("Leaving a run whose earlier records have been delivered", taken / ROUND_TRIP, 3, "round trips")

    def independent_jobs():
        with adoc.track(uid) as run:
            for number in range(1000):
                run.job(f"job{number}", outputs=[f"lake.sales.table{number}"]).start().end()

    uid = next(UIDS)
    taken = seconds(independent_jobs)
    assert server.run(totals, uid) == (1, 1001, 0)
    show_limit("A run of 1,000 independent jobs, until delivered", taken / ROUND_TRIP, 200, "round trips")


def own_time(server, adoc, collector):
    """Each side delivers in the background meanwhile, and has its spans counted on its server afterwards."""
    provider, uid, laps, runs, spans = TracerProvider(), next(UIDS), 5, 20, 500
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint=collector.url)))
    tracer = provider.get_tracer("benchmark")

    def our_runs():
        for _ in range(runs):
            short_run(adoc, uid, wait=False)

    def their_runs():
        for _ in range(runs):
            with tracer.start_as_current_span("run"):
                for number in range(3):
                    attributes = {"outputs": [f"lake.sales.table{number}"]}
                    with tracer.start_as_current_span(f"job{number}", attributes=attributes) as job:
                        job.add_event("copied", {"rows": number})

    def our_spans():
        with adoc.track(uid, wait=False) as run:
            for _ in range(spans):
                with run.span("step"):
                    pass

    def their_spans():
        with tracer.start_as_current_span("run"):
            for _ in range(spans):
                with tracer.start_as_current_span("step"):
                    pass

    def compare(ours, theirs, count):
        times = {"sync": [], OTEL: []}
        for _ in range(laps):
            times["sync"].append(seconds(ours) / count)
            assert adoc.flush(60).pending == 0
            times[OTEL].append(seconds(theirs) / count)
            assert provider.force_flush()
        return {name: statistics.median(each) for name, each in times.items()}

    times = compare(our_runs, their_runs, runs)
    show("The job's own time for a run of three jobs, with wait=False", times, {OTEL: None})
    show_limit("The same, on disk when the block ends", times["sync"] * 1000, 0.3, "ms")
    show("The job's own time per span", compare(our_spans, their_spans, spans), {OTEL: 2})
    provider.shutdown()
    assert server.run(totals, uid)[1] == collector.spans() == laps * (runs * 4 + spans + 1)


def requests_served(replay):
    return replay.box.request_counts().total()


def come_close(replay):
    replay.box.faults.clear()


def cost_per_span(server, adoc, sdk, where, their_spans):
    """The CPU of all this process's threads. A thread that has waited for an answer needs more for the same work."""
    uid, spans, laps = next(UIDS), 500, 5
    root = their_root(sdk, next(UIDS))[1]

    def ours():
        with adoc.track(uid) as run:
            for _ in range(spans):
                run.span("step").start().end()

    def vendor():
        for _ in range(their_spans):
            span = root.create_child_span(next(UIDS))
            span.start()
            span.end()

    before = server.run(requests_served)
    times = {"sync": statistics.median(seconds(ours, time.process_time) / spans for _ in range(laps))}
    requests = (server.run(requests_served) - before) / (laps * (spans + 1))
    assert server.run(totals, uid) == (laps, laps * (spans + 1), 0)
    times[CURRENT] = statistics.median(seconds(vendor, time.process_time) / their_spans for _ in range(laps))
    show(f"The process's CPU for one delivered span, with the server {where}", times, {CURRENT: 2})
    show_limit("Requests for one delivered span", round(requests, 1), 3, "requests")


def floor_per_span(server):
    """Three calls of httpx's transport on one thread, with nothing around them."""
    headers = {"accessKey": KEYS[0], "secretKey": KEYS[1], "Content-Type": "application/json"}
    url = httpx.URL(f"{server.sandbox_url}/torch-pipeline/api/pipelines")
    with httpx.HTTPTransport() as transport:

        def calls():
            for _ in range(3 * 500):
                request = httpx.Request("PUT", url, headers=headers, content=b'{"pipeline":{"uid":"a","name":"a"}}')
                reply = transport.handle_request(request)
                assert reply.read() and reply.status_code == 200

        floor = statistics.median(seconds(calls, time.process_time) / 500 for _ in range(3))
    print(f"\nThe floor: the CPU of three bare calls of httpx's transport\n    {duration(floor)}")


def run(folder):
    with serving(folder) as server, collecting() as collector:
        server.run(move_away)
        adoc, sdk = AdocClient(server.sandbox_url, *KEYS), vendor_clients(server.sandbox_url)[0]
        per_event(server, adoc, sdk)
        own_time(server, adoc, collector)
        round_trips(server, adoc)
        long_runs(server, adoc, sdk)
        cost_per_span(server, adoc, sdk, "20 ms away", their_spans=20)
        server.run(come_close)
        cost_per_span(server, adoc, sdk, "next door", their_spans=500)
        floor_per_span(server)

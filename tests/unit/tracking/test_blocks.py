import asyncio
import inspect
import json
import pickle
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from decimal import Decimal

import httpx
import pytest

import adoc_highlevel as api
from adoc_api import pipeline
from adoc_api.errors import ConfigError, InvalidInputError, TransportError
from adoc_highlevel import AdocClient, AsyncAdocClient, CreatePipeline, Node, PipelineMetadata, QualityError
from tests.support.tracking import assert_orderly, eventually, journal_files, own_events, parents, run_script, statuses


@pytest.fixture
def adoc(box):
    with AdocClient() as client:
        yield client


def test_a_run_with_jobs_spans_and_events(box, adoc):
    with adoc.track("etl", name="Orders", context={"day": date(2027, 1, 1)}) as run:
        with run.job("load", inputs=["lake.sales.orders"], outputs="warehouse.sales.orders") as job:
            for _ in range(2):
                with job.span("copy", table="orders") as span:
                    span.event("copied", rows=1200, uid="a context key")
            job.log("done")
        with run.job("publish", inputs=[Node(job_uid="load")], description="Tell the others"):
            pass
    [found] = box.runs("etl")
    assert_orderly(found)
    assert (found.status, found.result, found.wire["args"]) == ("COMPLETED", "SUCCESS", {"day": "2027-01-01"})
    assert found.pipeline.wire["name"] == "Orders"
    root = "etl.root"
    assert parents(found) == {root: None, "load": root, "copy": "load", "copy-2": "load", "publish": root}
    load, copy = found.spans_by_uid["load"], found.spans_by_uid["copy"]
    assert (load.job_uids, own_events(load)[0].log) == (["load"], "done")
    assert [event.context for event in copy.events] == [{"table": "orders"}, {"rows": 1200, "uid": "a context key"}, {}]
    assert found.pipeline.jobs["load"].outputs == [{"source": "warehouse", "asset_uid": "sales.orders"}]
    assert found.pipeline.jobs["publish"].inputs == [{"jobUid": "load"}]
    assert adoc.delivery == (15, 0, 0)


def test_it_leaves_nothing_behind(box, adoc):
    state, threads = random.getstate(), set(threading.enumerate())
    box.faults.status(503, times=1)
    with adoc.track("etl") as run, run.span("a"):
        pass
    assert journal_files("*") == []
    assert (api.current_span(), random.getstate()) == (None, state)
    eventually(lambda: set(threading.enumerate()) <= threads)


@pytest.mark.parametrize(
    ("error", "run_status", "span_status"),
    [
        (ValueError("bad row"), "FAILED", "ERRORED"),
        (SystemExit(3), "FAILED", "ERRORED"),
        (SystemExit(0), "COMPLETED", "FINISHED"),
        (KeyboardInterrupt(), "ABORTED", "ABORTED"),
    ],
)
def test_an_exception_passes_through_and_ends_the_blocks(box, adoc, error, run_status, span_status):
    with pytest.raises(type(error)) as caught, adoc.track("etl") as run, run.span("a"):
        local = "".join(reversed("eulav lacol"))
        raise error
    [found] = box.runs()
    assert caught.value is error
    assert (found.status, set(statuses(found).values())) == (run_status, {span_status})
    context = found.events[-1].context
    assert ("raise error" in context.get("traceback", "")) == (run_status != "COMPLETED")
    assert local not in str(context)


def test_an_existing_pipeline_keeps_its_settings(box, adoc):
    meta = PipelineMetadata(owner="data", team="sales")
    adoc.create_pipeline(CreatePipeline("etl", "Orders", "Loads orders", meta)).replace_tags(["gold"])
    for options in ({}, {"meta": PipelineMetadata(team="finance")}):
        with adoc.track("etl", **options):
            pass
    after = adoc.get_pipeline("etl")
    assert (after.name, after.description, after.tags[0].name) == ("Orders", "Loads orders", "gold")
    assert (after.meta.owner, after.meta.team) == ("data", "finance")
    assert box.request_counts()["upsertPipeline"] == 3


def test_values_and_times_are_those_of_the_call(box, adoc):
    rows = [Decimal("1.50")]
    box.go_down()
    with adoc.track("etl") as run:
        run.event("counted", rows=rows)
        called = time.time()
        rows.append(2)
        time.sleep(0.2)
        box.come_back()
    [found] = box.runs()
    [event] = own_events(found)
    assert event.context == {"rows": ["1.50"]}
    for moment in (event.wire["createdAt"], found.wire["startedAt"]):
        assert called - 0.15 < datetime.fromisoformat(moment).timestamp() <= called


def test_decorators(box, adoc):
    @api.span("rows")
    def rows():
        yield 1
        api.event("read")
        yield 2

    @api.job("load", inputs=iter(["lake.sales.orders"]))
    def load(factor):
        api.log("loading")
        return sum(rows()) * factor

    @adoc.track("etl")
    def main():
        return load(1) + load(10)

    assert (load(1), box.runs()) == (3, [])
    assert (main(), main(), main.__name__) == (33, 33, "main")
    assert len(box.runs()) == box.request_counts()["upsertJob"] == 2
    for found in box.runs():
        assert_orderly(found)
        assert found.pipeline.jobs["load"].inputs
        assert (parents(found)["rows"], parents(found)["rows-2"]) == ("load", "load-2")
        assert sorted(event.span.uid for event in own_events(found)) == ["load", "load-2", "rows", "rows-2"]


def test_a_decorated_generator_holds_only_its_own_work(box, adoc):
    @api.span("rows")
    def rows():
        try:
            api.event("read", sent=(yield 1))
            yield 2
        except KeyError:
            return "handled"

    with adoc.track("etl"):
        items = rows()
        assert next(items) == 1
        with api.span("write"):
            assert items.send("more") == 2
            with pytest.raises(StopIteration, match="handled"):
                items.throw(KeyError())
            api.event("written")
        next(rows())
    [found] = box.runs()
    assert set(parents(found).values()) == {None, "etl.root"}
    assert {event.span.uid: event.context for event in own_events(found)} == {"rows": {"sent": "more"}, "write": {}}
    assert (statuses(found)["rows"], statuses(found)["rows-2"]) == ("FINISHED", "ABORTED")


def test_a_decorated_async_generator_gets_what_is_sent_and_thrown(box, adoc):
    @api.span("rows")
    async def rows():
        try:
            yield (yield 1)
        except KeyError:
            yield "handled"

    async def main():
        async with adoc.track("etl"):
            items = rows()
            assert [await anext(items), await items.asend(2), await items.athrow(KeyError())] == [1, 2, "handled"]
            api.event("written")
            await items.aclose()

    asyncio.run(main())
    assert [event.span.uid for event in own_events(box.runs()[0])] == ["etl.root"]


def test_coroutines_nest_apart_and_the_loop_keeps_running(box):
    box.faults.delay(0.05, on="updateRun")
    adoc, ticks = AsyncAdocClient(), []

    @api.span("pages")
    async def pages():
        yield 1

    async def work(name):
        with api.span(name):
            await asyncio.sleep(0.01)
            with api.span(f"{name}.inner"):
                return [page async for page in pages()]

    async def tick():
        while True:
            ticks.append(box.request_counts()["updateRun"] and box.runs()[0].status)
            await asyncio.sleep(0.005)

    @adoc.track("etl")
    async def main():
        return await asyncio.gather(work("a"), work("b"))

    async def both():
        ticker = asyncio.create_task(tick())
        assert await main() == [[1], [1]]
        ticker.cancel()

    asyncio.run(both())
    [found] = box.runs()
    assert_orderly(found)
    assert parents(found).items() >= {"a": "etl.root", "b": "etl.root", "a.inner": "a", "b.inner": "b"}.items()
    assert "STARTED" in ticks


def test_threads(box, adoc):
    with adoc.track("etl") as run, run.job("load") as job:

        def work(number):
            with job.span("part"), run.span("inner") as span:
                span.event("done", number=number)
            api.event("ambient")

        with ThreadPoolExecutor(8) as pool:
            list(pool.map(work, range(40)))
    [found] = box.runs()
    assert_orderly(found)
    done = [event for event in own_events(found) if event.uid == "done"]
    assert sorted(event.context["number"] for event in done) == list(range(40))
    assert len({event.span.parent.uid for event in done}) == 40
    assert {event.span.parent.parent.uid for event in done} == {"load"}
    assert len(own_events(found.spans_by_uid["etl.root"])) == 40


def test_blocks_that_outlive_their_parents(box, adoc):
    with adoc.track("etl") as run:
        with run.span("parent") as parent:
            child = parent.span("child").start()
        child.end("failed", reason="late")
        child.end()
        child.event("after its end")
        forgotten = run.span("forgotten").start()
    forgotten.end()
    [found] = box.runs()
    assert_orderly(found)
    assert statuses(found) == {"etl.root": "FINISHED", "parent": "FINISHED", "child": "ERRORED", "forgotten": "ABORTED"}
    run.event("after the run")
    assert adoc.flush().pending == 0
    assert [event.span.uid for event in own_events(found)] == ["etl.root"] * 2


def test_continuation(box, adoc):
    for finish in (False, True, True):
        with adoc.track("etl", continuation_id="day-1", finish=finish, context={"last": finish}) as run:
            run.job("load").start().end()
    first, second = box.runs()
    assert_orderly(first)
    assert [len(run.spans) for run in (first, second)] == [3, 2]
    assert (first.wire["args"], own_events(first)[0].context) == ({"last": False}, {"last": True})


@pytest.mark.parametrize(("finish", "status"), [(False, "FAILED"), ("never", "STARTED")])
def test_a_failure_in_a_run_that_was_to_stay_open(box, adoc, finish, status):
    with pytest.raises(ZeroDivisionError), adoc.track("etl", continuation_id="c", finish=finish):
        print(1 / 0)
    assert box.runs()[0].status == status


def test_a_run_is_ended_once(box, adoc):
    with adoc.track("etl", continuation_id="c") as slow:
        slow.wait_for_id()
        adoc.track("etl", continuation_id="c").start().end("failed")
    [found] = box.runs()
    assert_orderly(found)
    assert found.status == "FAILED"


def test_a_server_that_ignores_the_filter_cannot_make_us_join_another_run(box, adoc, monkeypatch):
    etl = adoc.create_pipeline(CreatePipeline("etl", "ETL"))
    etl.create_pipeline_run(), etl.create_pipeline_run(continuation_id="other")
    list_runs = pipeline.list_runs.sync
    monkeypatch.setattr(pipeline.list_runs, "sync", lambda *a, **k: list_runs(*a, **k | {"continuation_id": None}))
    with adoc.track("etl", continuation_id="ours"):
        pass
    runs = [(run.continuation_id, run.status) for run in box.runs()]
    assert runs == [(None, "STARTED"), ("other", "STARTED"), ("ours", "COMPLETED")]


def test_joining_a_run_that_the_verbs_started(box, adoc):
    adoc.create_pipeline(CreatePipeline("etl", "etl")).create_pipeline_run(continuation_id="c").create_span("main")
    with adoc.track("etl", continuation_id="c") as run, run.span("a"):
        pass
    assert parents(box.runs()[0]) == {"main": None, "a": "main"}
    assert_orderly(box.runs()[0])


@pytest.mark.parametrize("uid", ["a/b?c#d&e%f+g h", "..", "7", "summary", "<b>'é\"\x07\n.x"])
def test_odd_uids_stay_text_even_when_replies_are_lost(box, adoc, uid, monkeypatch):
    monkeypatch.setattr("adoc_highlevel.tracking.failures.SETTLE", 0)
    for operation in ("createRun", "createSpan"):
        box.faults.lose_reply(on=operation, after=operation == "createSpan", times=1)
    with adoc.track(uid) as run, run.job(uid) as job:
        job.event(uid, **{uid: uid})
    [found] = box.runs(uid)
    assert_orderly(found)
    assert [(event.span.uid, event.uid, event.context) for event in own_events(found)] == [(uid, uid, {uid: uid})]


def test_bad_values_never_reach_the_job(box, adoc, caplog):
    with adoc.track("etl", context=[1]) as run, run.job("load", inputs=["orders", 5]) as job:
        job.event("big", text="x" * 2_000_000)
        job.log("y" * 300_000)
    big, text = sorted(own_events(box.runs()[0]), key=lambda event: event.uid, reverse=True)
    assert big.context == {"omitted": "the context is larger than 1,000,000 characters"}
    assert "[200,000 characters left out]" in text.log
    assert adoc.delivery.rejected == 2
    assert "'orders' cannot be a job's input" in caplog.text and "2 of its records" in caplog.text


def test_wrong_options_are_refused_before_the_block(adoc, monkeypatch):
    with pytest.raises(TypeError, match="keyword argument 'continuation'"):
        adoc.track("etl", continuation="c")
    with pytest.raises(TypeError, match="keyword argument 'input'"):
        api.job("load", input=[])
    with pytest.raises(InvalidInputError, match="pipeline uid"):
        adoc.track("")
    monkeypatch.setenv("ADOC_FLUSH_TIMEOUT", "soon")
    with pytest.raises(ConfigError, match="ADOC_FLUSH_TIMEOUT"):
        AdocClient().track("etl")


@pytest.mark.parametrize("host", ["a", 5])
def test_an_incomplete_inherited_run_is_ignored(box, adoc, monkeypatch, host):
    address = {"url": adoc.api.url, "pipeline": "etl", "continuation_id": "c", "host": host}
    monkeypatch.setenv("ADOC_RUN", json.dumps(address))
    with adoc.track("etl"):
        pass
    assert box.runs()[0].status == "COMPLETED"


def test_observers(adoc, monkeypatch, tmp_path):
    seen, file = [], tmp_path / "events"
    file.touch()
    monkeypatch.setenv("ADOC_EVENTS_FILE", str(file))
    with adoc.track("etl", on_event=seen.append) as run, run.job("load", span_uid="load[3]") as job:
        job.event("copied", day=date(2027, 1, 1))
        job.end("failed", error="no rows")
    assert [(each["span"], each["uid"], each["context"]) for each in seen] == [
        ("load[3]", "copied", {"day": "2027-01-01"}),
        ("load[3]", "SPAN.FAILED", {"error": "no rows"}),
    ]
    assert list(map(json.loads, file.read_text().splitlines())) == seen
    assert len(seen[0]["span_suffix"]) == 8


def test_gates_are_linked_and_recorded(box, adoc):
    with pytest.raises(QualityError), adoc.track("etl") as run:
        assert asyncio.run(run.gate_async("orders-freshness")).passed
        run.gate("orders-quality")
    [found] = box.runs()
    assert statuses(found) == {"etl.root": "ERRORED", "gate": "FINISHED", "gate-2": "ERRORED"}
    assert [(event.uid, event.context["checks"][0]["name"]) for event in own_events(found)] == [
        ("gate.passed", "orders-freshness"),
        ("gate.failed", "orders-quality"),
    ]
    starts = [request for request in box.requests() if request.operation.startswith("start")]
    assert [request.body["pipelineRunId"] for request in starts] == [found.id] * 2


def test_a_gate_does_not_depend_on_tracking(box, monkeypatch):
    monkeypatch.setattr("adoc_highlevel.tracking.waiting.STALL_TIMEOUT", 0.1)
    adoc = AdocClient(retry=api.RetryConfig(max_attempts=1))
    with box.faults.status(503, on="createRun"), adoc.track("etl") as run:
        with pytest.raises(QualityError):
            run.gate("orders-quality")
        with box.outage(), pytest.raises(TransportError):
            run.gate("orders-freshness")
    assert adoc.flush(20).pending == 0
    assert statuses(box.runs()[0]) == {"etl.root": "FINISHED", "gate": "ERRORED", "gate-2": "ERRORED"}


def test_the_off_switch_leaves_gates_on(box, monkeypatch):
    monkeypatch.setenv("ADOC_DISABLED", "1")
    adoc = AdocClient()
    with adoc.track("etl") as run, run.job("load") as job:
        pickle.loads(pickle.dumps(job)).event("copied")
        assert (run.environ(), run.wait_for_id()) == ({}, None)
        with pytest.raises(QualityError):
            job.gate("orders-quality")
    assert (box.runs(), journal_files("*"), adoc.flush()) == ([], [], (0, 0, 0))
    monkeypatch.delenv("ADOC_URL")
    with AdocClient().track("etl") as run, pytest.raises(ConfigError, match="ADOC_URL"):
        run.gate("orders-quality")


def test_an_asyncio_gate_with_a_blocking_transport(box):
    with AdocClient(transport=httpx.HTTPTransport()).track("etl") as run:
        assert asyncio.run(run.gate_async("orders-freshness")).passed
    assert statuses(box.runs()[0])["gate"] == "FINISHED"


@pytest.mark.parametrize("method", ["gate", "gate_async"])
def test_a_blocks_gate_takes_the_clients_keywords(method):
    def keywords(function):
        return list(inspect.signature(function).parameters.values())[2:]

    assert keywords(getattr(api.TrackedRun, method)) == keywords(AdocClient.gate) != []


def test_a_worker_never_goes_around_a_transport_that_could_not_be_pickled(box):
    with AdocClient(transport=httpx.HTTPTransport()).track("etl") as run:
        script = "import pickle; pickle.loads(bytes.fromhex(sys.argv[1])).span('part').start().end()"
        out = run_script(script, pickle.dumps(run).hex())
    assert "its transport could not be" in out.stderr and len(box.runs()[0].spans) == 2

"""One record is refused while others get through; or so many are that it must be an outage."""

import time

import httpx
import pytest

from adoc_highlevel import AdocClient, CreatePipeline
from adoc_highlevel.tracking import failures, waiting
from tests.support.gateway import HANG_UP, adoc_error, gateway, page
from tests.support.tracking import assert_orderly, eventually, journal_files, own_events, parents, set_aside, statuses

ROOT = "etl.root"


@pytest.fixture
def rules(box, monkeypatch):
    monkeypatch.setattr(failures, "SETTLE", 0.002)
    monkeypatch.setattr(failures, "FIRST_PAUSE", 0.001)
    with gateway(box) as front:
        monkeypatch.setenv("ADOC_URL", front.url)
        yield front.rules


@pytest.fixture
def adoc(rules):
    with AdocClient() as client:
        yield client
        rules.clear()
        assert client.flush(20).pending == 0


def record_a_run(adoc, **options):
    run = adoc.track("etl", description="settings!", context={"day": "arguments!"}, **options)
    with run, run.job("load", inputs=["lake.sales.asset!"]) as job, job.span("span!", table="start!") as span:
        span.log("log!")
        span.event("copied")
        span.end(rows="end!")


def name(answer):
    return f"{answer[0]} {answer[1]['Content-Type']}"


@pytest.mark.parametrize("answer", [*map(adoc_error, (400, 401, 404, 429, 500)), *map(page, (200, 403, 502))], ids=name)
def test_one_refused_log_line_is_set_aside_and_its_run_ends(box, adoc, rules, caplog, answer):
    rules["log!"] = answer
    record_a_run(adoc)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, [event.uid for event in own_events(run)]) == ("COMPLETED", ["copied"])
    assert (adoc.delivery, [record["log"] for record in set_aside()], journal_files()) == ((8, 0, 1), ["log!"], [])
    assert "rejected.log" in caplog.text and f"HTTP {answer[0]}" in caplog.text


@pytest.mark.parametrize("answer", [adoc_error(422), adoc_error(403), adoc_error(500)], ids=name)
def test_a_refused_job_still_gets_its_span_without_the_link(box, adoc, rules, answer):
    rules["asset!"] = answer
    record_a_run(adoc)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.spans_by_uid["load"].job_uids, run.pipeline.jobs, len(own_events(run))) == ([], {}, 2)
    assert (adoc.delivery.pending, [record["kind"] for record in set_aside()]) == (0, ["job"])


@pytest.mark.parametrize("answer", [adoc_error(422), page(403)], ids=name)
def test_the_contents_of_a_refused_span_go_to_its_parent(box, adoc, rules, answer):
    rules['"uid":"span!"'] = answer
    record_a_run(adoc)
    [run] = box.runs()
    assert (run.status, parents(run)) == ("COMPLETED", {ROOT: None, "load": ROOT})
    assert ([event.span.uid for event in own_events(run)], adoc.delivery[1:]) == (["load", "load"], (0, 1))


@pytest.mark.parametrize("answer", [adoc_error(413), page(403), adoc_error(500)], ids=name)
@pytest.mark.parametrize("detail", ["settings!", "arguments!", "start!", "end!", '"associatedJobUids":["load"]'])
def test_a_run_or_span_goes_without_details_that_are_refused(box, adoc, rules, detail, answer):
    rules[detail] = answer
    record_a_run(adoc)
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, statuses(run)) == ("COMPLETED", dict.fromkeys([ROOT, "load", "span!"], "FINISHED"))
    assert (len(own_events(run)), adoc.delivery[1:]) == (2, (0, 1))


def test_a_run_that_adoc_calls_invalid_is_set_aside_whole(box, adoc, rules):
    rules['"run":{'] = adoc_error(422)
    record_a_run(adoc)
    assert (box.runs(), adoc.delivery.pending, journal_files()) == ([], 0, [])
    assert sorted(record["kind"] for record in set_aside()) == ["end", "event", "event", "job", "run", "span", "span"]


def test_a_record_that_gets_no_answer_is_kept_and_holds_up_nothing(box, adoc, rules):
    rules["log!"] = HANG_UP
    record_a_run(adoc, continuation_id="c", finish=False, wait=False)
    with adoc.track("etl", continuation_id="c"):
        pass
    assert ([run.status for run in box.runs()], adoc.delivery[1:]) == (["COMPLETED"], (1, 0))
    rules.clear()
    assert (adoc.flush(20)[1:], len(own_events(box.runs()[0]))) == ((0, 0), 2)


@pytest.mark.parametrize(
    "refused",
    [
        {"POST ": page(400), "PUT ": page(400)},
        {"POST ": adoc_error(403), "PUT ": adoc_error(403)},
        {"/events ": adoc_error(503)},
        {"/spans {": adoc_error(500)},
    ],
    ids=["a proxy's page for all writes", "keys that only read", "events are down", "spans are down"],
)
def test_nothing_is_discarded_while_all_writing_or_one_endpoint_is_refused(box, adoc, rules, refused):
    with adoc.track("etl", wait=False) as run:
        adoc.flush(20)
        rules.update(refused)
        run.event("first")
        with run.span("a") as span:
            span.event("second")
    eventually(lambda: box.request_counts()["listPipelines"] > 14)
    rules.clear()
    assert adoc.flush(20) == (6, 0, 0)
    assert statuses(box.runs()[0]) == {ROOT: "FINISHED", "a": "FINISHED"}
    assert {event.uid: event.span.uid for event in own_events(box.runs()[0])} == {"first": ROOT, "second": "a"}


@pytest.mark.parametrize("error", [KeyError("stray"), ValueError("stray"), SystemExit(1)], ids=repr)
def test_an_exception_in_a_transport_is_an_outage(box, rules, monkeypatch, error):
    monkeypatch.setattr(waiting, "STALL_TIMEOUT", 0.2)

    class Flaky(httpx.HTTPTransport):
        broken = True

        def handle_request(self, request):
            if self.broken:
                raise error
            return super().handle_request(request)

    adoc = AdocClient(transport=(transport := Flaky()))
    record_a_run(adoc)
    transport.broken = False
    assert adoc.flush(20) == (9, 0, 0)
    assert_orderly(box.runs()[0])


def test_a_proxys_404_for_a_look_up_makes_no_second_span_and_resets_no_pipeline(box, adoc, rules):
    with adoc.track("etl", name="Orders"):
        pass
    box.faults.html(404, on=["getPipeline"], times=1)
    box.faults.html(404, on=["getSpan"], times=1)
    box.faults.lose_reply(on="createSpan", after=1, times=1)
    with adoc.track("etl") as run, run.span("a"):
        pass
    assert_orderly(box.runs()[1])
    assert box.runs()[1].pipeline.wire["name"] == "Orders"


@pytest.mark.parametrize("status", [400, 404])
@pytest.mark.parametrize(("continuation_id", "after"), [(None, 0), ("c", 1), ("c", 2), ("c", 3)])
def test_an_outage_that_ends_just_after_a_look_up_makes_no_second_span(box, adoc, status, continuation_id, after):
    with adoc.track("etl", continuation_id=continuation_id) as run:
        assert adoc.flush(20).pending == 0
        box.faults.lose_reply(on="createSpan", times=1)
        box.faults.status(status, on="getSpan", after=after, times=1)
        run.span("load").start().end()
    assert [span.uid for span in box.runs()[0].spans] == [ROOT, "load"]


def test_an_outage_that_ends_just_after_a_look_up_resets_no_pipeline(box, adoc):
    adoc.create_pipeline(CreatePipeline("etl", "Orders", "Loads the orders"))
    box.faults.status(404, on="getPipeline", times=2)
    box.faults.status(404, on="upsertPipeline", times=1)
    adoc.track("etl").start().end()
    assert (adoc.get_pipeline("etl").name, box.runs()[0].status) == ("Orders", "COMPLETED")


@pytest.mark.parametrize(("operation", "after"), [("createRun", 0), ("createSpan", 1)])
def test_a_try_without_details_makes_no_second_run_or_span_after_a_lost_reply(box, adoc, operation, after):
    refusals = failures.Failure.INVALID.value + 1
    box.faults.status(422, on=operation, after=after, times=refusals)
    box.faults.lose_reply(504, on=operation, after=after, times=1)
    with adoc.track("etl", context={"day": "monday"}) as run, run.job("load"):
        pass
    [run] = box.runs()
    assert [(span.uid, span.job_uids) for span in run.spans] == [(ROOT, []), ("load", ["load"])]
    assert (box.request_counts()[operation], set_aside()) == (after + refusals + 1, [])


def test_a_client_with_stale_keys_disturbs_no_other(box, adoc, monkeypatch):
    monkeypatch.setattr(waiting, "STALL_TIMEOUT", 60)
    stale = AdocClient(secret_key="revoked")
    began = time.monotonic()
    with adoc.track("etl") as run:
        assert stale.delivery.rejected == 0
        assert run.wait_for_id(20) and all(request.status != 401 for request in box.requests())
        with stale.track("other"):
            run.event("copied")
    assert box.runs("etl")[0].status == "COMPLETED" and time.monotonic() - began < 25

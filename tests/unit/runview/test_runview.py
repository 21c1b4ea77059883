import json
import pickle
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_api.pipeline import models
from adoc_highlevel import CreateJob, CreatePipeline, QualityError, WaitTimeout
from adoc_highlevel.runview import gather, lineage
from adoc_highlevel.runview.timeline import Axis, duration, rows_of

START = datetime(2027, 1, 1, tzinfo=UTC)
RUN = models.PipelineRun(1, 1, "STARTED")
times = st.none() | st.integers(0, 100).map(lambda seconds: START + timedelta(seconds=seconds))


@settings(max_examples=50)
@given(st.lists(st.tuples(st.none() | st.integers(0, 12), times, times), max_size=10))
def test_each_span_shows_once_under_its_parent_whatever_the_server_sends(shapes):
    spans = [
        models.Span(number, "s", parent_span_id=parent, started_at=start, finished_at=end)
        for number, (parent, start, end) in enumerate(shapes)
    ]
    rows, path = list(rows_of(spans, Axis.of(RUN, spans))), []
    assert sorted(row.span.id for row in rows) == list(range(len(spans)))
    for row in rows:
        path[row.depth :] = [row.span.id]
        assert row.depth == 0 or path[-2] == row.span.parent_span_id
        assert row.bar is None or 0 <= row.bar[0] <= row.bar[1] <= 1


@settings(max_examples=50)
@given(st.lists(st.tuples(st.integers(0, 8), st.integers(0, 8)), max_size=14), st.booleans())
def test_boxes_never_overlap_and_edges_run_rightwards_without_a_cycle(pairs, acyclic):
    pairs = [(start, end) for start, end in pairs if start < end or not acyclic]
    nodes = [models.GraphNode(number, "n" * number * 5) for number in range(9)]
    drawing = lineage.draw(nodes, [models.GraphEdge(*pair) for pair in pairs])
    boxes = {box.node.id: box for box in drawing.boxes}
    assert (len(boxes), len(drawing.paths)) == (9, len(pairs))
    for one, other in combinations(sorted(drawing.boxes, key=lambda box: box.x), 2):
        assert one.x + one.width < other.x or abs(one.y - other.y) > lineage.BOX_HEIGHT
    assert not acyclic or all(boxes[start].x < boxes[end].x for start, end in pairs)


def test_deep_trees_and_long_chains_need_no_recursion():
    spans = [models.Span(number, "s", parent_span_id=number - 1 or None) for number in range(1, 5001)]
    assert [row.depth for row in rows_of(spans, Axis.of(RUN, spans))] == list(range(5000))
    edges = [models.GraphEdge(number, number + 1) for number in range(4999)]
    assert len({box.x for box in lineage.draw([models.GraphNode(n, "n") for n in range(5000)], edges).boxes}) == 5000


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0 ms"), (0.9996, "1 s"), (12.34, "12.3 s"), (59.96, "1 min 0 s"), (7300, "2 h 1 min")]
)
def test_durations(seconds, text):
    assert duration(seconds) == text


def test_results_are_those_on_the_runs_assets_while_it_was_open(box):
    adoc, events = box.client(), []

    def execute(policy):
        time.sleep(0.002)  # The server keeps milliseconds.
        return adoc.get_policy(policy).execute().id

    execute("orders-reconciliation")
    with adoc.track("etl", on_event=events.append) as run, run.job("load", outputs=["warehouse.sales.orders"]):
        gated = run.gate("orders-reconciliation").checks
        execute("orders-freshness")  # On another asset.
        meanwhile = execute("orders-reconciliation")
    execute("orders-reconciliation")
    run_id = box.runs()[0].id
    view = gather(adoc, run_id, events)
    assert (view.gated, [check.execution_id for check in view.concurrent]) == (gated, [meanwhile])
    listed = gather(adoc, run_id)
    assert (listed.gated, listed.concurrent) == (view.gated, view.concurrent)
    box.faults.status(404, on="listSpanEvents")
    assert [check.execution_id for check in gather(adoc, run_id).concurrent] == [gated[0].execution_id, meanwhile]


def failures_of(box):
    return [str(failure) for failure in gather(box.client(), box.runs()[0].id).failures]


def test_a_gate_that_was_caught_did_not_stop_the_run(box):
    with suppress(OSError), box.client().track("etl") as run:
        with suppress(QualityError):
            run.gate("orders-quality")
        raise OSError("Disk full")
    assert failures_of(box) == [
        "Stopped in etl.root: OSError: Disk full",
        "A gate failed: orders-quality: Rules failed",
    ]


def test_a_later_gate_is_known_without_its_events(box):
    with suppress(QualityError), box.client().track("etl") as run, run.job("load"):
        run.gate("orders-freshness")
        run.gate("orders-quality")
    fault = box.faults.status(405, on="listSpanEvents")
    assert (failures_of(box), fault.hits) == (["Stopped by the gate. The server does not list its report"], 1)


def test_a_gate_without_a_verdict_says_so(box):
    box.faults.hold()
    with suppress(WaitTimeout), box.client().track("etl") as run:
        run.gate("orders-quality", timeout=0)
    [failure] = failures_of(box)
    assert failure.startswith("Stopped by the gate: WaitTimeout: Timed out")


def test_events_in_the_form_of_the_vendors_guides(box):
    run = box.client().create_pipeline(CreatePipeline("etl", "etl")).create_pipeline_run()
    run.create_span("transform").failed()
    run.update_pipeline_run(status="COMPLETED", result="FAILURE")
    events = [
        {"eventType": "START", "timestamp": "2027-01-01T00:00:00Z"},
        {
            "eventUid": "gate.passed",
            "contextData": {"checks": [{"name": "p", "status": "s", "passed": True, "rows": "x", "rules": []}]},
        },
        {"eventType": "FAILED", "timestamp": "2027-01-01T00:05:00Z", "contextData": {"error": "Null key"}},
    ]
    box.faults.status(200, body={"events": events}, on="listSpanEvents")
    view = gather(box.client(), run.id)
    assert ([str(one) for one in view.failures], view.gated) == (["Stopped in transform: Null key"], [])
    assert '<span class="pill bad">FAILURE' in view.to_html()


def test_a_run_shows_even_if_policies_cannot_be_read(box, caplog):
    run = box.client().create_pipeline(CreatePipeline("etl", "etl")).create_pipeline_run()
    run.create_job(CreateJob("load", inputs=["lake.sales.orders"]))
    box.faults.status(403, on="listPolicies")
    own_event = {"span": None, "uid": "gate.failed", "at": 0, "context": {"checks": 3}, "log": None}
    view = gather(box.client(), run.id, [own_event])
    assert (view.concurrent, view.gated) == (None, [])
    assert "could not be read" in view.to_html() and "403" in caplog.text


def test_events_stay_with_their_span_when_workers_share_its_uid(box, tmp_path, monkeypatch):
    (file := tmp_path / "events").touch()
    monkeypatch.setenv("ADOC_EVENTS_FILE", str(file))
    adoc = box.client()
    with adoc.track("etl") as run:
        parts = [pickle.loads(pickle.dumps(run)).span("part").start() for _ in range(3)]
        for number, part in enumerate(parts):
            part.event("copied", number=number)
            part.end()
    [recorded] = box.runs()
    view = gather(adoc, recorded.id, map(json.loads, file.read_text().splitlines()))
    arrived = {event.span.uid: event.context for event in recorded.events if event.uid == "copied"}
    assert len(arrived) == 3 and {event.span: event.context for event in view.events} == arrived
    assert [row.count('class="tick"') for row in view.to_html().splitlines() if 'class="tick"' in row] == [1, 1, 1]

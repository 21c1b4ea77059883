from datetime import UTC, date, datetime, timedelta, timezone
from decimal import Decimal

import pytest

from adoc_highlevel import (
    CreateJob,
    CreatePipeline,
    Dataset,
    GenericEvent,
    InvalidInputError,
    LogEvent,
    Node,
    NotFoundError,
    PipelineMetadata,
    PipelineRunResult,
    PipelineRunStatus,
)


@pytest.fixture
def pipeline(adoc):
    return adoc.create_pipeline(CreatePipeline("etl", "ETL", "Loads orders", meta=PipelineMetadata("data", "core")))


@pytest.fixture
def run(pipeline):
    return pipeline.create_pipeline_run()


def test_a_pipeline_is_found_by_uid_by_id_and_in_the_list(adoc, pipeline):
    assert adoc.get_pipeline("etl").id == adoc.get_pipeline(pipeline.id).id == pipeline.id
    [listed] = adoc.get_pipelines(owner=["data"])
    assert (listed.uid, listed.meta.team, listed.total_runs_count) == ("etl", "core", 0)
    assert list(adoc.get_pipelines(owner=["other"])) == []
    listed.delete()
    with pytest.raises(NotFoundError):
        adoc.get_pipeline("etl")


def test_creating_a_pipeline_again_changes_only_what_is_set(adoc, box, pipeline):
    pipeline.replace_tags(["daily"])
    assert [tag.name for tag in pipeline.tags] == ["daily"]
    again = adoc.create_pipeline(CreatePipeline("etl", "Renamed", meta=PipelineMetadata(team="sales")))
    assert (again.id, again.name, again.description) == (pipeline.id, "Renamed", "Loads orders")
    assert (again.meta.owner, again.meta.team, again.tags[0].name) == ("data", "sales", "daily")

    writes = len(box.requests("upsertPipeline"))
    adoc.create_pipeline(CreatePipeline("etl", "Renamed"))
    assert len(box.requests("upsertPipeline")) == writes


def test_tags_from_the_tag_service(adoc, pipeline):
    [value] = adoc.create_tag("tier", ["gold"]).values
    pipeline.replace_tags(tag_associations=[value.key_value_id])
    assert [tag.value_name for tag in adoc.get_pipeline("etl").tag_associations] == ["gold"]
    with pytest.raises(InvalidInputError):
        pipeline.replace_tags("daily")


def test_jobs_make_the_lineage_graph(pipeline, run):
    run.create_job(CreateJob("load", inputs=["lake.sales.orders"], outputs=[Dataset("warehouse", "sales.orders")]))
    pipeline.create_job(CreateJob("report", inputs=[Node(job_uid="load")], pipeline_run_id=run.id))
    graph = run.get_details()
    names = {node.id: node.uid for node in graph.nodes}
    assert {(names[edge.from_id], names[edge.to_id]) for edge in graph.edges} == {
        ("lake.sales.orders", "load"),
        ("load", "warehouse.sales.orders"),
        ("load", "report"),
    }


@pytest.mark.parametrize(
    "endpoint", ["orders", ".orders", Node(), Node(job_uid="a", asset_uid="b.c"), Dataset("", "x"), 5]
)
def test_a_bad_input_is_refused_before_any_request(box, run, endpoint):
    with pytest.raises(InvalidInputError, match="input or output"):
        run.create_job(CreateJob("load", inputs=[endpoint]))
    assert box.requests("upsertJob") == []


def test_jobs_bounded_by_spans_are_siblings_under_one_root(box, run):
    first = run.create_job(CreateJob("a", bounded_by_span=True, span_uid="a.span"))
    second = run.create_job(CreateJob("b", bounded_by_span=True))
    root = run.get_root_span()
    assert first.span.parent_span_id == second.span.parent_span_id == root.id
    assert [(span.uid, list(span.job_uids)) for span in box.runs()[0].spans[1:]] == [("a.span", ["a"]), ("b", ["b"])]


def test_spans_start_when_created_and_end_as_told(adoc, box, run):
    root = run.create_span("root")
    assert root.is_root() and not root.has_children()
    ended, failed, aborted = (root.create_child_span(uid) for uid in ("ended", "failed", "aborted"))
    assert root.has_children() and not ended.is_root()
    ended.send_event(GenericEvent("row_count", {"total": Decimal("1.5"), "day": date(2027, 1, 1)}))
    ended.send_event(LogEvent("done"))
    ended.end(), failed.failed({"why": "bad"}), aborted.abort()

    statuses = {span.uid: span.status for span in adoc.get_spans(run.id)}
    assert statuses == {"root": "STARTED", "ended": "FINISHED", "failed": "ERRORED", "aborted": "ABORTED"}
    assert run.get_span("failed").id == run.get_span(failed.id).id == failed.id
    events = box.runs()[0].spans[1].events
    assert [event.uid for event in events] == ["SPAN.START", "row_count", "LOG", "SPAN.END"]
    assert (events[1].context["day"], events[2].log) == ("2027-01-01", "done")


def test_explicit_times_are_kept_as_instants(pipeline):
    start = datetime(2026, 6, 1, 12, tzinfo=timezone(timedelta(hours=5, minutes=30)))
    run = pipeline.create_pipeline_run(started_at=start)
    run.create_span("root", created_at=start).end(created_at=start + timedelta(seconds=90))
    span = run.get_root_span()
    assert run.started_at == span.started_at == datetime(2026, 6, 1, 6, 30, tzinfo=UTC)
    assert (span.finished_at - span.started_at).seconds == 90


def test_an_update_through_a_stale_handle_does_not_reopen_the_run(adoc, run):
    other = adoc.get_pipeline_run(run.id)
    other.update_pipeline_run(status=PipelineRunStatus.FAILED, result=PipelineRunResult.FAILURE)
    run.update_pipeline_run(context_data={"note": "late"})
    assert (run.status, run.result, run.args) == ("FAILED", "FAILURE", {"note": "late"})


def test_a_continuation_id_finds_the_open_run(adoc, pipeline):
    still_open = pipeline.create_pipeline_run(continuation_id="day-1")
    newer = pipeline.create_pipeline_run(continuation_id="day-1")
    newer.update_pipeline_run(status=PipelineRunStatus.COMPLETED, result=PipelineRunResult.SUCCESS)
    assert adoc.get_pipeline_run(continuation_id="day-1", pipeline_id="etl").id == still_open.id
    assert pipeline.get_latest_pipeline_run().id == newer.id
    assert {run.id for run in pipeline.get_runs()} == {still_open.id, newer.id}
    with pytest.raises(NotFoundError, match="day-2"):
        pipeline.get_run(continuation_id="day-2")
    with pytest.raises(InvalidInputError):
        adoc.get_pipeline_run(continuation_id="day-1")


def test_every_run_is_listed_over_several_pages(box, pipeline):
    made = {pipeline.create_pipeline_run().id for _ in range(260)}
    assert sorted(run.id for run in pipeline.get_runs()) == sorted(made)
    assert len(box.requests("listRuns")) == 2

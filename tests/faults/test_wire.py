import copy
import pickle

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from adoc_api import UnknownVariant, pipeline
from adoc_api.catalog.models import PolicyExecutionRequest
from adoc_api.pipeline.models import Span
from adoc_highlevel import AdocClient, CreatePipeline, InvalidInputError, NotFoundError, ResponseError
from tests.support.scripted import scripted

AWKWARD = [
    "a/b",
    "a?b=c",
    "a#b",
    "a&b",
    "100%",
    "%2F",
    "a+b",
    "a b",
    "né☃",
    "..",
    ".",
    "../runs/1",
    "summary",
    "runs",
    "8",
    "+8",
]


def test_unknown_values_fields_and_variants_survive_a_round_trip():
    wire = {
        "executionType": "SAMPLED",
        "novel": {"deep": [None]},
        "markerConfigs": [{"assetId": 1, "markerConfig": {"type": "lunar", "phase": 3}}],
    }
    model = PolicyExecutionRequest.from_dict(wire)
    assert model.execution_type == "SAMPLED" and not model.execution_type.is_known
    assert isinstance(model.marker_configs[0].marker_config, UnknownVariant)
    assert model.to_dict() == copy.deepcopy(model).to_dict() == pickle.loads(pickle.dumps(model)).to_dict() == wire


def test_nothing_is_invented_for_null_or_absent_fields():
    span = Span.from_dict({"id": 1, "uid": "a", "status": None, "startedAt": None})
    assert (span.status, span.started_at, span.error_events) == (None, None, None)
    assert span.to_dict() == {"id": 1, "uid": "a"}


@pytest.mark.parametrize("body", [b"null", b"{}", b'{"spans": null}'])
def test_an_absent_list_is_empty(connect, body):
    with scripted(lambda _: body) as server:
        assert list(connect(server.url, "key", "secret").get_spans(1)) == []


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"spans": [{"uid": "a"}]}, "Span.id is missing"),
        ([1], "mapping"),
        ({"spans": [{"id": 1, "uid": "a", "startedAt": "noon"}]}, "noon"),
    ],
)
def test_an_answer_of_the_wrong_shape_names_the_cause(connect, body, cause):
    with scripted(lambda _: body) as server, pytest.raises(ResponseError, match=f"listSpans .*{cause}"):
        list(connect(server.url, "key", "secret").get_spans(1))


def test_an_awkward_uid_reaches_its_own_resource(adoc):
    pipelines = {uid: adoc.create_pipeline(CreatePipeline(uid, "Awkward")).id for uid in AWKWARD}
    assert len(set(pipelines.values())) == len(AWKWARD)
    assert {uid: adoc.get_pipeline(uid).id for uid in AWKWARD} == pipelines

    parent = adoc.get_pipeline("a b")
    for uid in AWKWARD:
        run = parent.create_pipeline_run(continuation_id=uid)
        span = run.create_span(uid)
        assert parent.get_run(continuation_id=uid).get_span(uid).id == span.id


def test_digits_in_a_string_are_never_taken_for_an_id(adoc):
    made = adoc.create_pipeline(CreatePipeline("etl", "ETL"))
    look_ups = {
        adoc.get_pipeline: made.id,
        adoc.get_policy: 1,
        adoc.get_datasource: adoc.get_datasource("lake").id,
        adoc.get_asset: adoc.get_asset("lake.sales").id,
    }
    for get, known in look_ups.items():
        assert get(known).id == known
        with pytest.raises(NotFoundError, match="pass an int"):
            get(str(known))


@pytest.mark.parametrize("ref", ["", ".", "..", None, "\ud800"])
def test_an_endpoint_refuses_a_path_that_would_name_another_route(box, ref):
    with pytest.raises(InvalidInputError):
        pipeline.get_pipeline.sync(ref, client=AdocClient().api)
    assert box.requests() == []


def test_a_comma_cannot_split_a_filter_value(adoc):
    with pytest.raises(InvalidInputError, match="comma"):
        list(adoc.get_pipelines(owner=["sales, north"]))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(uid=st.text(min_size=1, max_size=12))
def test_any_uid_comes_back_as_itself(adoc, uid):
    made = adoc.create_pipeline(CreatePipeline(uid, "Any"))
    found = adoc.get_pipeline(uid)
    assert (found.id, found.uid) == (made.id, uid)


@pytest.mark.parametrize(("obeys_filter", "expected"), [(True, [3]), (False, [])])
def test_runs_that_name_no_continuation_id_count_only_if_the_server_filters(connect, obeys_filter, expected):
    def answer(request):
        if "/runs" not in request.path:
            return {"pipeline": {"id": 1, "uid": "etl", "name": "etl"}}
        is_listed = "continuationId=day" in request.path or not obeys_filter
        return {"runs": [{"id": 3, "pipelineId": 1, "status": "STARTED"}] if is_listed else []}

    with scripted(answer) as server:
        runs = connect(server.url, "key", "secret").get_pipeline("etl").get_runs(continuation_id="day")
        assert [run.id for run in runs] == expected


def test_a_server_that_ignores_the_continuation_filter_gives_no_other_run(connect):
    run = {"pipelineId": 1, "status": "STARTED"}
    with scripted(lambda _: {"runs": [{"id": 3, **run}, {"id": 2, "continuationId": "day", **run}]}) as server:
        adoc = connect(server.url, "key", "secret")
        assert adoc.get_pipeline_run(continuation_id="day", pipeline_id=1).id == 2
        with pytest.raises(NotFoundError):
            adoc.get_pipeline_run(continuation_id="night", pipeline_id=1)

import random

import pytest

from adoc_sandbox import Sandbox
from tests.support.raw_api import RawApi

ORDERS = {"source": "lake", "asset_uid": "sales.orders"}
REPORT = {"source": "bi", "asset_uid": "reports.daily"}


@pytest.fixture
def api():
    with Sandbox() as box, RawApi(box) as api:
        yield api


def put(api, uid="etl", **settings):
    return api.upsert_pipeline({"pipeline": {"uid": uid, "name": uid, **settings}})["pipeline"]


def start(api, pipeline=None, **settings):
    pipeline_id = (pipeline or put(api))["id"]
    return api.create_run(
        {"run": {"pipelineId": pipeline_id, "status": "STARTED", **settings}}, pipelineId=pipeline_id
    )["run"]


def update(api, run, **settings):
    return api.update_run({"run": {"pipelineId": run["pipelineId"], **settings}}, runId=run["id"])["run"]


def span(api, run, uid, parent=None, jobs=()):
    body = {"span": {"uid": uid, "parentSpanId": parent and parent["id"]}, "associatedJobUids": list(jobs)}
    return api.create_span(body, runId=run["id"])["span"]


def event(api, span, uid, **settings):
    return api.create_span_event({"event": {"eventUid": uid, **settings}}, spanId=span["id"])["event"]


def job(api, pipeline, uid, inputs=(), outputs=(), **settings):
    body = {"uid": uid, "name": uid, "inputs": list(inputs), "outputs": list(outputs), **settings}
    return api.upsert_job(body, pipelineId=pipeline["id"])["node"]


def edges(api, pipeline, **query):
    details = api.get_pipeline_graph(pipelineId=pipeline["id"], **query)["details"]
    uids = {node["id"]: node["uid"] for node in details["nodes"]}
    return {(uids[edge["fromId"]], uids[edge["toId"]]) for edge in details["edges"]}


def listed(api, **query):
    return [row["pipelineSummary"]["uid"] for row in api.list_pipelines(**query)["pipelines"]]


def test_a_put_keeps_the_id_and_resets_what_it_leaves_out(api):
    first = put(api, description="Loads", enabled=False, tags=[{"name": "gold"}], meta={"owner": "ana", "x": 1})
    assert first["meta"] == {"owner": "ana", "team": None, "codeLocation": None}
    assert (first["enabled"], first["tags"][0]["displayName"]) == (False, "gold")
    second = put(api)
    assert (second["id"], second["createdAt"]) == (first["id"], first["createdAt"])
    assert (second["description"], second["enabled"], second["tags"], second["meta"]) == (None, True, [], None)
    assert api.get_pipeline(ref="etl") == api.get_pipeline(ref=first["id"]) == {"pipeline": second}


def test_each_tag_write_mode_writes_only_its_own_list(api):
    value_id = int(api.create_tag({"key": "tier", "values": ["gold"]})["values"][0]["keyValueId"])
    put(api, tags=[{"name": "plain"}])
    body = {"pipeline": {"uid": "etl", "name": "etl", "tagAssociations": [{"keyValueId": value_id}]}}
    tagged = api.upsert_pipeline({**body, "tagWriteMode": "ASSOCIATIONS"})["pipeline"]
    assert (tagged["tags"][0]["name"], tagged["tagAssociations"][0]["valueName"]) == ("plain", "gold")
    assert put(api)["tagAssociations"] == tagged["tagAssociations"]
    assert listed(api, tagKeyValueIds=value_id) == ["etl"]
    body["pipeline"].update(uid="new", tagAssociations=[{"keyValueId": 999}])
    api.upsert_pipeline({**body, "tagWriteMode": "ASSOCIATIONS"}, status=404)
    assert listed(api) == ["etl"]


def test_digits_are_tried_as_an_id_first(api):
    first = put(api)
    put(api, str(first["id"]))
    put(api, "2027")
    assert api.get_pipeline(ref=first["id"])["pipeline"]["uid"] == "etl"
    assert api.get_pipeline(ref="2027")["pipeline"]["uid"] == "2027"


def test_a_deleted_pipeline_takes_its_runs_and_spans_along(api):
    run = start(api)
    root = span(api, run, "root")
    api.delete_pipeline(ref=run["pipelineId"])
    api.delete_pipeline(ref=run["pipelineId"], status=404)
    api.get_pipeline(ref="etl", status=404)
    api.get_run(runId=run["id"], status=404)
    api.list_child_spans(spanId=root["id"], status=404)
    assert api.box.runs() == []


def test_the_list_pages_sorts_and_filters(api):
    pipelines = [put(api, f"p{number:02}", meta={"team": f"t{number % 3}"}) for number in range(30)]
    job(api, pipelines[4], "load", [ORDERS], [REPORT])
    run = update(api, start(api, pipelines[4]), status="FAILED", result="FAILURE")
    assert api.list_pipelines()["meta"] == {"count": 30, "page": 0, "size": 25}
    assert listed(api) + listed(api, page=1) == [pipeline["uid"] for pipeline in pipelines]
    assert listed(api, page=2) == []
    assert listed(api, sortBy="name:DESC", size=2) == ["p29", "p28"]
    assert listed(api, name="P1", team="t0,t9") == ["p12", "p15", "p18"]
    assert listed(api, runResult="FAILURE") == listed(api, dataSource="bi") == ["p04"]
    [row] = api.list_pipelines(pipelineIds=pipelines[4]["id"])["pipelines"]
    assert (row["assetNodesCount"], row["functionalNodesCount"], row["latestRunId"]) == (2, 1, run["id"])
    assert "namespaces" in api.list_pipelines(namespaces="x", status=422)
    assert "sortBy=colour" in api.list_pipelines(sortBy="colour", status=422)


def test_jobs_make_a_graph_and_are_replaced_by_uid(api):
    pipeline = put(api)
    first = job(api, pipeline, "load", [REPORT])
    assert job(api, pipeline, "load", [ORDERS])["id"] == first["id"]
    job(api, pipeline, "report", [{"jobUid": "load"}], [REPORT])
    assert edges(api, pipeline) == {("lake.sales.orders", "load"), ("load", "report"), ("report", "bi.reports.daily")}
    nodes = {node["uid"]: node for node in api.get_pipeline_graph(pipelineId=pipeline["id"])["details"]["nodes"]}
    assert nodes["lake.sales.orders"]["assetId"] == api.find_assets(uid="lake.sales.orders")["data"][0]["id"]
    assert nodes["bi.reports.daily"]["assetId"] is None
    body = {"uid": "bad", "name": "bad", "inputs": [{"source": "lake"}], "outputs": []}
    assert "asset_uid" in api.upsert_job(body, pipelineId=pipeline["id"], status=422)


def test_each_run_has_its_own_version_of_the_graph(api):
    pipeline = put(api)
    first, second = start(api, pipeline), start(api, pipeline)
    job(api, pipeline, "always", [ORDERS])
    job(api, pipeline, "once", [ORDERS], version=first["versionId"])
    assert {end for _, end in edges(api, pipeline, versionId=first["versionId"])} == {"always", "once"}
    assert {end for _, end in edges(api, pipeline, versionId=second["versionId"])} == {"always"}
    assert (
        api.get_pipeline_graph(pipelineId=pipeline["id"], versionId=first["versionId"])["details"]["pipelineRun"]
        == first
    )


def test_a_run_keeps_its_times_and_whatever_an_update_leaves_out(api):
    run = start(api, args={"day": 1}, continuationId="c", startedAt="2027-01-01T12:00:00.123456+02:00")
    assert (run["result"], run["startedAt"], run["finishedAt"]) == ("RUNNING", "2027-01-01T10:00:00.123Z", None)
    ended = update(api, run, status="COMPLETED", result="SUCCESS", finishedAt="2027-01-01T11:00:00Z")
    assert ended == {**run, "status": "COMPLETED", "result": "SUCCESS", "finishedAt": "2027-01-01T11:00:00.000Z"}
    assert update(api, run, status="COMPLETED", result="SUCCESS") == ended
    assert update(api, run, status="STARTED", result="RUNNING") == run
    assert update(api, run, status="FAILED", result="FAILURE")["finishedAt"]


def test_a_time_that_cannot_be_stored_changes_nothing(api):
    pipeline = put(api)
    body = {"run": {"pipelineId": pipeline["id"], "status": "STARTED", "startedAt": "0001-01-01T00:00:00+01:00"}}
    assert "startedAt" in api.create_run(body, pipelineId=pipeline["id"], status=422)
    assert "no runs" in api.get_latest_run(pipelineId=pipeline["id"], status=404)


def test_runs_are_listed_newest_first_and_may_share_a_continuation_id(api):
    pipeline = put(api)
    runs = [start(api, pipeline, continuationId=name) for name in "aba"]

    def ids(**query):
        return [run["id"] for run in api.list_runs(pipelineId=pipeline["id"], **query)["runs"]]

    assert ids(size=2) + ids(size=2, page=1) == [run["id"] for run in reversed(runs)]
    assert ids(continuationId="a") == [runs[2]["id"], runs[0]["id"]]
    assert api.get_latest_run(pipelineId=pipeline["id"])["run"] == runs[2]
    update(api, runs[1], status="STARTED", continuationId="c")
    assert (ids(continuationId="b"), ids(continuationId="c")) == ([], [runs[1]["id"]])


def test_a_span_uid_may_repeat_and_a_parent_must_be_in_the_run(api):
    run = start(api)
    root = span(api, run, "a/b", jobs=["load"])
    twin = span(api, run, "a/b", root)
    assert api.get_span(runId=run["id"], uid="a/b") == {"span": root, "associatedJobUids": ["load"]}
    assert api.list_spans(runId=run["id"], onlyRootSpan="False")["spans"] == [root, twin]
    assert api.list_spans(runId=run["id"], onlyRootSpan="True")["spans"] == [root]
    stray = {"span": {"uid": "x", "parentSpanId": root["id"]}, "associatedJobUids": []}
    assert "not found in run" in api.create_span(stray, runId=start(api)["id"], status=404)


@pytest.mark.parametrize(
    ("uid", "status"), [("SPAN.END", "FINISHED"), ("SPAN.FAILED", "ERRORED"), ("SPAN.ABORTED", "ABORTED")]
)
def test_a_span_follows_its_events(api, uid, status):
    run = start(api)
    step = span(api, run, "step")
    assert step["status"] == "INITIALIZED"
    event(api, step, "SPAN.START", createdAt="2027-01-01T00:00:00Z")
    event(api, step, "slow", eventType="WARNING")
    assert api.get_span(runId=run["id"], uid="step")["span"]["status"] == "STARTED"
    event(api, step, uid, createdAt="2027-01-01T00:00:01.5Z")
    ended = api.get_span(runId=run["id"], uid="step")["span"]
    assert (ended["status"], ended["totalTime"], ended["warningEvents"]) == (status, 1500, 1)
    assert api.get_run(runId=run["id"])["run"]["errorEvents"] == (status == "ERRORED")


def test_a_random_tree_reads_back_in_order_of_arrival(api):
    dice, run = random.Random(7), start(api)
    spans, sent = [span(api, run, "root")], []
    for number in range(150):
        chosen = dice.choice(spans)
        if dice.random() < 0.3:
            spans.append(span(api, run, f"s{number}", chosen))
        else:
            event(api, chosen, "LOG", logData=f"line {number}", contextData={"n": number})
            sent.append((chosen["uid"], {"n": number}, f"line {number}"))
    update(api, run, status="COMPLETED", result="SUCCESS")

    assert api.box.runs("other") == []
    [stored] = api.box.runs("etl")
    assert [(each.span.uid, each.context, each.log) for each in stored.events] == sent
    assert [(each.uid, each.parent and each.parent.id) for each in stored.spans] == [
        (s["uid"], s["parentSpanId"]) for s in spans
    ]
    for each in stored.spans:
        assert api.list_child_spans(spanId=each.id)["childSpans"] == [child.wire for child in each.children]
        arrivals = [stored.arrival, each.arrival, *(item.arrival for item in each.events), stored.end_arrival]
        assert arrivals == sorted(set(arrivals))

"""Pipelines, their jobs and their lineage."""

from collections.abc import Callable, Iterable

from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.catalog.tags import Tags
from adoc_sandbox.pipelines.store import Job, Pipeline, Store
from adoc_sandbox.service import (
    Json,
    Refusal,
    Request,
    Service,
    State,
    by_id_or_name,
    found,
    not_emulated,
    now,
    page_of,
    sorted_by,
)

_SETTINGS = {
    "description": None,
    "context": None,
    "sourceType": "OTHERS",
    "enabled": True,
    "interrupt": False,
    "scheduled": False,
    "schedule": None,
    "schedulerType": "EXTERNAL",
    "notificationChannels": None,
    "pipelineBaselineMetric": None,
}

# What each filter of the pipeline list compares with.
_FILTERS: dict[str, Callable[[Pipeline], Iterable[object]]] = {
    "pipelineIds": lambda pipeline: [pipeline.id],
    "pipelineSource": lambda pipeline: [pipeline.wire["sourceType"]],
    "owner": lambda pipeline: [_metadata(pipeline.wire["meta"])["owner"]],
    "team": lambda pipeline: [_metadata(pipeline.wire["meta"])["team"]],
    "runStatus": lambda pipeline: [run.status for run in pipeline.runs[-1:]],
    "runResult": lambda pipeline: [run.result for run in pipeline.runs[-1:]],
    "dataSource": lambda pipeline: [uid.partition(".")[0] for uid in _asset_uids(pipeline)],
    "tagKeyIds": lambda pipeline: [tag["keyId"] for tag in pipeline.wire["tagAssociations"]],
    "tagKeyValueIds": lambda pipeline: [tag["keyValueId"] for tag in pipeline.wire["tagAssociations"]],
    "tags": lambda pipeline: [tag["keyValueId"] for tag in pipeline.wire["tagAssociations"]],
}
_SORT_FIELDS: dict[str, Callable[[Pipeline], object]] = {
    "id": lambda pipeline: pipeline.id,
    "uid": lambda pipeline: pipeline.uid,
    "name": lambda pipeline: pipeline.wire["name"],
    "createdAt": lambda pipeline: (pipeline.wire["createdAt"], pipeline.id),
    "updatedAt": lambda pipeline: (pipeline.wire["updatedAt"], pipeline.id),
}


class Handlers(Service):
    """The operations on pipelines and jobs."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._store = state.part(Store)

    def upsert_pipeline(self, request: Request) -> Json:
        """A setting that is left out goes back to its default."""
        given = request.body["pipeline"]
        changes = {key: default if given.get(key) is None else given[key] for key, default in _SETTINGS.items()}
        changes["meta"] = None if given.get("meta") is None else _metadata(given["meta"])
        if request.body.get("tagWriteMode") == "ASSOCIATIONS":
            tags = self.state.part(Tags)
            changes["tagAssociations"] = [tags.detail(tag["keyValueId"]) for tag in given.get("tagAssociations") or ()]
        else:
            changes["tags"] = [
                {"id": self.state.next_id(), "name": tag["name"], "displayName": tag.get("displayName") or tag["name"]}
                for tag in given.get("tags", ())
            ]
        pipeline = self._store.pipelines_by_uid.get(given["uid"]) or self._create(given["uid"])
        pipeline.wire.update(changes, name=given["name"], updatedAt=now())
        return {"pipeline": pipeline.wire}

    def _create(self, uid: str) -> Pipeline:
        pipeline_id = self.state.next_id()
        wire = {
            "id": pipeline_id,
            "uid": uid,
            "createdAt": now(),
            "tags": [],
            "tagAssociations": [],
            "latestRunId": None,
        }
        pipeline = Pipeline(pipeline_id, uid, wire)
        self._store.pipelines[pipeline_id] = self._store.pipelines_by_uid[uid] = pipeline
        return pipeline

    def get_pipeline(self, request: Request) -> Json:
        """A pipeline by id or uid."""
        reference = request.path["ref"]
        pipeline = by_id_or_name(reference, self._store.pipelines, self._store.pipelines_by_uid)
        return {"pipeline": found(pipeline, f"Pipeline {reference!r}").wire}

    def delete_pipeline(self, request: Request) -> None:
        """Remove a pipeline with its runs and spans."""
        self._store.remove(self._store.pipeline(request.path["ref"]))

    def list_pipelines(self, request: Request) -> Json:
        """One page of the pipelines that match the filters."""
        pipelines: Iterable[Pipeline] = self._store.pipelines.values()
        for name, wanted in request.query.items():
            if name in ("page", "size", "limit", "offset", "sortBy") or not wanted:
                continue
            if name in ("name", "description"):
                pipelines = [each for each in pipelines if wanted.casefold() in (each.wire[name] or "").casefold()]
            elif name in _FILTERS:
                values = set(wanted.split(",") if isinstance(wanted, str) else wanted)
                pipelines = [each for each in pipelines if not values.isdisjoint(_FILTERS[name](each))]
            else:
                raise not_emulated(f"the pipeline filter {name}")
        page, meta = page_of(sorted_by(pipelines, request.query, _SORT_FIELDS), request.query)
        return {"pipelines": [_listing(pipeline) for pipeline in page], "meta": meta}

    def upsert_job(self, request: Request) -> Json:
        """Store a job, for the version of the graph that the request names."""
        pipeline, given = self._store.pipeline(request.path["pipelineId"]), request.body
        for reference in (*given["inputs"], *given["outputs"]):
            _node_key(reference)
        wire = {
            **self._node(pipeline, "FUNCTIONAL", given["uid"]),
            **{key: given.get(key) for key in ("name", "description", "context", "parentNodeId")},
            "meta": None if given.get("meta") is None else _metadata(given["meta"]),
            "versionId": given.get("version"),
        }
        job = Job(given["uid"], given["inputs"], given["outputs"], wire)
        pipeline.jobs[job.uid] = pipeline.jobs_by_version[given.get("version")][job.uid] = job
        return {"node": wire}

    def get_pipeline_graph(self, request: Request) -> Json:
        """A version holds the jobs that were written for it, and those that were written for none."""
        pipeline, version = self._store.pipeline(request.path["pipelineId"]), request.query.get("versionId")
        if version is None:
            jobs, runs = pipeline.jobs, pipeline.runs[-1:]
        else:
            jobs = pipeline.jobs_by_version[None] | pipeline.jobs_by_version.get(version, {})
            runs = pipeline.runs[version - 1 : version] if version > 0 else []
        nodes = {("FUNCTIONAL", uid): job.wire for uid, job in jobs.items()}
        edges: dict[tuple[int, int], Json] = {}
        for job in jobs.values():
            for references, inward in ((job.inputs, True), (job.outputs, False)):
                for key in map(_node_key, references):
                    if key not in nodes:
                        nodes[key] = self._node(pipeline, *key)
                    start, end = (nodes[key], job.wire) if inward else (job.wire, nodes[key])
                    edges[start["id"], end["id"]] = _edge(start, end, job.wire["versionId"])
        details = {"pipeline": pipeline.wire, "nodes": list(nodes.values()), "edges": list(edges.values())}
        return {"details": {**details, "pipelineRun": runs[0].wire if runs else None}, "metrics": []}

    def _node(self, pipeline: Pipeline, kind: str, uid: str) -> Json:
        asset = self.state.part(Registry).asset(uid) if kind == "ASSET" else None
        return {
            "id": pipeline.node_ids.setdefault((kind, uid), self.state.next_id()),
            "uid": uid,
            "name": uid.rpartition(".")[2] if kind == "ASSET" else uid,
            "type": kind,
            "status": "ACTIVE",
            "pipelineId": pipeline.id,
            "assetId": asset and asset.id,
            "createdVia": [],
        }


def _node_key(reference: Json) -> tuple[str, str]:
    if "jobUid" in reference:
        return "FUNCTIONAL", reference["jobUid"]
    if "source" not in reference or "asset_uid" not in reference:
        raise Refusal(422, "A job's input or output needs either jobUid, or both source and asset_uid")
    return "ASSET", f"{reference['source']}.{reference['asset_uid']}"


def _asset_uids(pipeline: Pipeline) -> set[str]:
    keys = (_node_key(reference) for job in pipeline.jobs.values() for reference in (*job.inputs, *job.outputs))
    return {uid for kind, uid in keys if kind == "ASSET"}


def _edge(start: Json, end: Json, version: int | None) -> Json:
    types = {"fromNodeType": start["type"], "toNodeType": end["type"]}
    return {"fromId": start["id"], "toId": end["id"], **types, "versionId": version}


def _metadata(given: Json | None) -> Json:
    """These three keys and no others, or acceldata-sdk fails to read it."""
    return {key: (given or {}).get(key) for key in ("owner", "team", "codeLocation")}


def _listing(pipeline: Pipeline) -> Json:
    wire, latest = pipeline.wire, pipeline.runs[-1].wire if pipeline.runs else {}
    return {
        "pipelineSummary": {
            "id": pipeline.id,
            "uid": pipeline.uid,
            "name": wire["name"],
            "meta": _metadata(wire["meta"]),
        },
        "sourceType": wire["sourceType"],
        "assetNodesCount": len(_asset_uids(pipeline)),
        "functionalNodesCount": len(pipeline.jobs),
        "tagsCount": len(wire["tags"]) + len(wire["tagAssociations"]),
        "totalRunsCount": len(pipeline.runs),
        "policyCounts": {"SUCCESSFUL": 0, "TOTAL": 0},
        "latestRunId": latest.get("id"),
        "latestRunVersionId": latest.get("versionId"),
        "latestRunResult": latest.get("result"),
        "latestRunStartedAt": latest.get("startedAt"),
        "latestRunFinishedAt": latest.get("finishedAt"),
    }

"""Builds dbt's artifacts with the fields that `adoc dbt` reads, and with SQL and variables that it must not send."""

import json
from datetime import UTC, datetime, timedelta

BEGAN = datetime(2027, 1, 2, 3, 0, tzinfo=UTC)
INVOCATION = "5b0d9c0e-6a51-4d0c-9d0e-3f1c2b7a9e11"
#: Stands in all the SQL and in every variable.
PRIVATE = "hush7781"


def moment(seconds):
    return f"{BEGAN + timedelta(seconds=seconds):%Y-%m-%dT%H:%M:%S.%f}Z"


class Project:
    """Each node that ran takes one second, starting ten seconds after dbt did."""

    def __init__(self, command="build", adapter="postgres"):
        def metadata(schema):
            address = f"https://schemas.getdbt.com/dbt/{schema}.json"
            return {"dbt_schema_version": address, "dbt_version": "1.11.0", "invocation_id": INVOCATION}

        self.manifest = {"metadata": metadata("manifest/v12"), "nodes": {}, "sources": {}, "unit_tests": {}}
        self.manifest["metadata"] |= {"project_name": "shop", "adapter_type": adapter, "env": {"tenant": PRIVATE}}
        arguments = {"which": command, "vars": {"key": PRIVATE}, "invocation_command": f"dbt --vars 'key: {PRIVATE}'"}
        self.run_results = {"metadata": metadata("run-results/v6"), "results": [], "args": arguments}
        self.run_results["metadata"]["invocation_started_at"] = moment(0)
        self._move_clock(10)

    def node(self, unique_id, *parents, status=None, materialized="table", result=None, **fields):
        """Adds a node to the manifest, and to the results if it has a status. Returns its id."""
        kind, _, name = unique_id.split(".", 2)
        section = {"source": "sources", "unit_test": "unit_tests"}.get(kind, "nodes")
        self.manifest[section][unique_id] = {
            "resource_type": kind,
            "database": "db",
            "schema": "main",
            **({"identifier": name.rpartition(".")[2]} if kind == "source" else {"alias": name}),
            "original_file_path": f"models/{name}.sql",
            "description": PRIVATE,
            "config": {"materialized": materialized, "pre-hook": [PRIVATE]},
            "depends_on": {"nodes": list(parents)},
            "compiled": True,
            "compiled_code": f"select {PRIVATE}",
            **fields,
        }
        if status:
            self.result(unique_id, status, **(result or {}))
        return unique_id

    def result(self, unique_id, status, **fields):
        timing = []
        if status != "skipped":
            timing = [
                {"name": "compile", "started_at": moment(self._clock), "completed_at": moment(self._clock + 0.25)},
                {"name": "execute", "started_at": moment(self._clock + 0.25), "completed_at": moment(self._clock + 1)},
            ]
            self._move_clock(self._clock + 1)
        entry = {"unique_id": unique_id, "status": status, "timing": timing, "message": None, "failures": None}
        entry |= {"adapter_response": {"_message": PRIVATE}, "compiled": bool(timing), "compiled_code": PRIVATE}
        self.run_results["results"].append(entry | fields)

    def _move_clock(self, seconds):
        self._clock = seconds
        self.run_results["metadata"]["generated_at"] = moment(seconds + 2)
        self.run_results["elapsed_time"] = seconds + 2 - 8  # Execution began at 8.

    def write(self, folder):
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "manifest.json").write_text(json.dumps(self.manifest), encoding="utf-8")
        (folder / "run_results.json").write_text(json.dumps(self.run_results), encoding="utf-8")
        return folder


def large_project(models, shape):
    """Models with a test each. Each reads a source of its own ("wide"), the "one source", or the last ("chain")."""
    project = Project()
    model = first = project.node("source.shop.web.events")
    for number in range(models):
        parent = {"chain": model, "one source": first}.get(shape) or project.node(f"source.shop.web.s{number}")
        model = project.node(f"model.shop.m{number}", parent, status="success")
        project.node(f"test.shop.unique_m{number}.1", model, status="pass", result={"failures": 0})
    return project


def lineage(run):
    """Each job's inputs and outputs, as asset uids."""
    return {
        job.uid: tuple([f"{end['source']}.{end['asset_uid']}" for end in side] for side in (job.inputs, job.outputs))
        for job in run.pipeline.jobs_by_version[run.wire["versionId"]].values()
    }


def endings(run):
    """How each span but the root ended: its status, or SKIPPED."""
    return {
        span.uid: "SKIPPED" if span.events[-1].wire["type"] == "SKIPPED" else span.status
        for span in run.spans
        if span.parent
    }


def recorded_tests(run):
    """For each test: the span that has its event, the event's name, and its count of failures."""
    events = [event for event in run.events if event.uid.startswith("test.")]
    found = {event.context["test"]: (event.span.uid, event.uid, event.context.get("failures")) for event in events}
    assert len(found) == len(events)
    return found


def all_sent(box):
    return "\n".join(f"{request.path}?{request.query_string} {request.content.decode()}" for request in box.requests())

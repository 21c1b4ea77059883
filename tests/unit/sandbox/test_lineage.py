"""The real OpenLineage client against the sandbox, with the settings that the manual gives."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest
import requests
from openlineage.client import OpenLineageClient
from openlineage.client.event_v2 import InputDataset, Job, JobEvent, OutputDataset, Run, RunEvent, RunState
from openlineage.client.facet_v2 import job_type_job
from openlineage.client.serde import Serde

from adoc_api import pipeline
from tests.support.cli import finish, start

MANUAL = Path(__file__).parents[3] / "docs/openlineage.md"
RUN_ID = "0194b2a0-7c1e-7000-8000-000000000001"
TIME = "2027-01-02T03:00:00+00:00"


def event(state=RunState.COMPLETE, name="load"):
    facets = {"jobType": job_type_job.JobTypeJobFacet(processingType="BATCH", integration="AIRFLOW", jobType="TASK")}
    return RunEvent(
        eventType=state,
        eventTime=TIME,
        run=Run(RUN_ID),
        job=Job("nightly", name, facets),
        inputs=[InputDataset("lake", "sales.orders")],
        outputs=[OutputDataset("warehouse", "sales.orders")],
    )


@pytest.fixture
def configured(monkeypatch, tmp_path):
    """Makes a client from nothing but what a shell exports when it runs the manual's lines."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in [name for name in os.environ if name.startswith("OPENLINEAGE")]:
        monkeypatch.delenv(name)

    def make(prelude=""):
        [settings] = re.findall(r"```sh\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
        exported = subprocess.check_output(["sh", "-c", f"{prelude}\n{settings}env"], text=True)
        for name, value in re.findall(r"^(OPENLINEAGE\w+)=(.*)", exported, re.MULTILINE):
            monkeypatch.setenv(name, value)
        return OpenLineageClient()

    return make


@pytest.mark.parametrize("path", ["", "/", "/torch", "/torch/"])
def test_the_manuals_settings_deliver_events(box, configured, monkeypatch, path):
    monkeypatch.setenv("ADOC_URL", box.url + path)
    client = configured()
    client.emit(event(RunState.START))
    client.emit(event(RunState.FAIL))

    first, second = box.lineage_events()
    assert (first["eventType"], second["eventType"], second["run"]["runId"]) == ("START", "FAIL", RUN_ID)
    assert second["job"]["facets"]["jobType"]["integration"] == "AIRFLOW"
    assert [second[side][0]["namespace"] for side in ("inputs", "outputs")] == ["lake", "warehouse"]
    assert {request.path for request in box.requests()} == {f"{path.rstrip('/')}/torch-pipeline/api/v1/lineage"}
    assert box.runs() == []


def test_wrong_keys_are_refused(box, configured, monkeypatch):
    monkeypatch.setenv("ADOC_SECRET_KEY", "wrong")
    with pytest.raises(requests.HTTPError, match="401"):
        configured().emit(event())
    assert box.lineage_events() == []


def test_an_event_without_a_run_is_refused(adoc_sandbox, configured):
    with pytest.raises(requests.HTTPError, match="400"):
        configured().emit(JobEvent(eventTime=TIME, job=Job("nightly", "load")))
    assert '"run" is a required property' in adoc_sandbox.invalid_requests()[0].invalid
    assert adoc_sandbox.lineage_events() == []


def test_the_generated_endpoint_sends_an_event_unchanged(box):
    wire = json.loads(Serde.to_json(event()))
    with box.client() as adoc:
        pipeline.send_lineage_event.sync(client=adoc.api, body=pipeline.models.LineageEvent.from_dict(wire))
    assert box.lineage_events() == [wire]


def test_the_sandbox_command_prints_each_event_on_one_line(configured):
    process = start("sandbox")
    try:
        exports = "".join(process.stdout.readline() for _ in range(3))
        configured(exports).emit(event(name="load\n\x1b[2J"))
    finally:
        process.send_signal(signal.SIGTERM)
    assert finish(process).err.splitlines()[-1] == (
        rf"OpenLineage COMPLETE of 'nightly/load\n\x1b[2J', run {RUN_ID}, "
        "reads ['lake/sales.orders'], writes ['warehouse/sales.orders']"
    )

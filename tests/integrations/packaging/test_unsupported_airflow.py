"""On an Airflow that is not supported, the base package registers nothing, and its client works inside tasks."""

import shutil
import subprocess
import sys

import pytest

from tests.integrations.packaging.environments import ROOT, UV, install, run
from tests.support.tracking import eventually

pytestmark = pytest.mark.timeout(600)

#: A day soon after each release. An old Airflow does not start with today's releases of its dependencies.
RELEASED_BY = {"2.9.2": "2024-06-20", "3.2.1": "2026-05-01"}

START_UP = """
import sys
from airflow.listeners.listener import get_listener_manager
from airflow.providers_manager import ProvidersManager

providers = ProvidersManager()
print("provider found:", "adoc-client" in providers.providers)
print("connection type:", "adoc" in providers.hooks)
print("listeners:", get_listener_manager().has_listeners)
print(*sorted(name for name in sys.modules if name.startswith("adoc_highlevel.")))
"""


@pytest.fixture(scope="module")
def version(request):
    return request.param


@pytest.fixture(scope="module")
def tools(version, wheel, tmp_path_factory):
    """The programs of an environment that has this Airflow, and then got the wheel."""
    folder = tmp_path_factory.mktemp("airflow")
    tools = install(folder, sys.executable, f"apache-airflow=={version}", "--exclude-newer", RELEASED_BY[version])
    run(UV, "pip", "install", "-p", "env", wheel, cwd=folder)
    return tools


@pytest.fixture(autouse=True)
def _settings(monkeypatch, tmp_path, tools):
    monkeypatch.setenv("PATH", str(tools), prepend=":")  # The scheduler starts tasks with the `airflow` command.
    monkeypatch.setenv("AIRFLOW_HOME", str(tmp_path))
    monkeypatch.setenv("AIRFLOW__CORE__LOAD_EXAMPLES", "false")
    monkeypatch.setenv("AIRFLOW__CORE__DAGS_ARE_PAUSED_AT_CREATION", "false")
    monkeypatch.setenv("AIRFLOW__USAGE_DATA_COLLECTION__ENABLED", "false")


@pytest.mark.parametrize("version", list(RELEASED_BY), indirect=True)
def test_nothing_is_registered_and_an_import_says_why(version, tools, tmp_path):
    started = run(tools / "python", "-W", "ignore", "-c", START_UP, cwd=tmp_path)
    assert started.splitlines() == [
        "provider found: True",
        "connection type: False",
        "listeners: False",
        "adoc_highlevel.airflow adoc_highlevel.airflow.plugin adoc_highlevel.airflow.provider "
        "adoc_highlevel.airflow.support",
    ]
    refused = run(tools / "python", "-c", "from adoc_highlevel.airflow import track_dag", cwd=tmp_path, check=False)
    assert f"needs Airflow 3.3.1 or a later 3.x, and this is Airflow {version}." in refused.splitlines()[-1]


@pytest.mark.parametrize("version", ["2.9.2"], indirect=True)
def test_the_scheduler_runs_a_task_that_uses_the_client(tools, tmp_path, box):
    (tmp_path / "dags").mkdir()
    shutil.copy(ROOT / "docs/examples/airflow_2/orders_dag.py", tmp_path / "dags")
    run(tools / "airflow", "db", "migrate", cwd=tmp_path)
    log = tmp_path / "scheduler.log"
    command = [tools / "airflow", "scheduler", "--skip-serve-logs"]  # The log server would listen on every interface.
    with log.open("wb") as output, subprocess.Popen(command, cwd=tmp_path, stdout=output, stderr=output) as scheduler:
        try:
            eventually(lambda: scheduler.poll() is not None or "DagRun Finished" in log.read_text(), 300)
            assert scheduler.poll() is None, log.read_text()
        finally:
            scheduler.terminate()
    assert "state=success" in log.read_text()
    assert [(one.pipeline.uid, one.result) for one in box.runs()] == [("orders_etl", "SUCCESS")]

"""The wheel works with the oldest dependencies that it allows, and with those that managed Airflow pins."""

import sys
from pathlib import Path

import pytest

from tests.integrations.packaging.environments import ROOT, UV, install, run
from tests.support.tracking import own_events

pytestmark = pytest.mark.timeout(600)

#: What the constraint file of Amazon's managed Airflow 2.10.1 pins. It is the oldest file that the project fits.
AIRFLOW_2_10_PINS = [
    "aiohttp==3.10.5",
    "anyio==4.4.0",
    "attrs==24.2.0",
    "certifi==2024.8.30",
    "click==8.1.7",
    "httpcore==1.0.5",
    "httpx==0.27.0",
    "jinja2==3.1.4",
    "orjson==3.10.7",
    "platformdirs==4.2.2",
    "portalocker==2.10.1",
    "pyyaml==6.0.2",
    "rich==13.8.0",
    "yarl==1.9.7",
]


@pytest.fixture(params=["lowest bounds", "Airflow 2.10"])
def tools(request, wheel, tmp_path):
    """The programs of an environment that has the wheel with its `cli` extra."""
    if request.param == "Airflow 2.10":
        return install(tmp_path, sys.executable, f"{wheel}[cli]", *AIRFLOW_2_10_PINS)
    # To uv, a wheel's requirements are not direct ones, so they are read from the project's file.
    lowest = ["--resolution", "lowest-direct", "--requirements", ROOT / "pyproject.toml", "--extra", "cli"]
    tools = install(tmp_path, sys.executable, wheel, "--only-binary", ":all:", *lowest)
    assert "httpx==0.27.0" in run(UV, "pip", "freeze", "-p", "env", cwd=tmp_path).split()
    return tools


def test_a_job_and_the_command_line_work(tools, tmp_path, box):
    assert run(tools / "python", Path(__file__).parent / "daily_job.py", cwd=tmp_path).splitlines() == [
        "plan: create",
        "rows: 120",
        "all days: ERRORED",
        "asyncio plan: 0 changes",
        "asyncio rows: 120",
        "checks: True False",
    ]
    assert [(one.pipeline.uid, one.result, [event.uid for event in own_events(one)]) for one in box.runs()] == [
        ("blocking", "SUCCESS", ["loaded", "gate.passed"]),
        ("asyncio", "SUCCESS", ["loaded", "gate.passed"]),
    ]

    def adoc(*arguments, check=True):
        return run(tools / "adoc", *arguments, cwd=tmp_path, check=check)

    assert "120" in adoc("gate", "small-orders", "--day", "2027-01-01", "--date-column", "ordered_on")
    assert "small-orders" in adoc("policies", "list")
    assert "No such option" in adoc("gate", "--no-such-option", check=False)
    assert "Commands:" in adoc("policies", check=False)
    adoc("runs", "show", str(box.runs()[0].id), "--html", "run.html")
    assert "gate.passed" in (tmp_path / "run.html").read_text(encoding="utf-8")

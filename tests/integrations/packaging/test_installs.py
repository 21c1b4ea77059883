"""Installs the project as users do, outside the checkout, with new and with old dependencies."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.integrations.packaging.environments import ROOT, UV, install, run

pytestmark = pytest.mark.timeout(600)

USER_SCRIPT = """
from datetime import datetime
from typing import assert_type

import adoc_highlevel as adoc

client = adoc.AdocClient()
assert_type(client.get_pipeline("etl").uid, str)
assert_type(client.get_pipeline("etl").create_pipeline_run().create_span("root").started_at, datetime | None)
assert_type(next(client.list_all_policies()).latest_execution, adoc.Execution | None)
assert_type(client.get_policy(adoc.PolicyType.DATA_QUALITY, "orders"), adoc.Policy)
assert_type(client.execute_policy(adoc.PolicyType.DATA_QUALITY, 1, timeout=5).get_result().rows, int | None)
assert_type(adoc.GlueDataQuality().get_result("id").score, float | None)
with client.track("etl") as run, run.job("load", inputs=["lake.sales.orders"]) as job:
    assert_type(job.gate("orders"), adoc.QualityReport)
    run.gate("orders", minrows=3)  # type: ignore[call-arg]  # --strict fails if mypy accepts the misspelling.


@adoc.span("count")
def count(table: str) -> int:
    return len(table)


async def main() -> None:
    assert_type(count("orders"), int)
    async for policy in adoc.AsyncAdocClient().list_all_policies():
        assert_type((await policy.execute()).id, int)


client.get_pipeline("etl").no_such_field  # type: ignore[attr-defined]
client.execute_policy(adoc.PolicyType.DATA_QUALITY, 1, timeuot=5)  # type: ignore[call-arg]
adoc.NoSuchName  # type: ignore[attr-defined]
"""


def find_python(version):
    if python := shutil.which(f"python{version}"):
        # pyenv's shim is always there, and needs to be told which version to run.
        asked = subprocess.run(
            [python, "-c", "import sys; print(sys.executable)"],
            env=os.environ | {"PYENV_VERSION": version},
            capture_output=True,
            text=True,
        )
        if asked.returncode == 0:
            return asked.stdout.strip()
    return pytest.skip(f"python{version} is not on the PATH")


def test_the_core_works_without_any_extra(wheel, tmp_path, box):
    tools = install(tmp_path, sys.executable, wheel)
    installed = run(UV, "pip", "freeze", "-p", "env", cwd=tmp_path)
    assert not [
        name for name in ("click", "rich", "duckdb", "uvicorn", "botocore", "spark", "airflow") if name in installed
    ]
    for script in ("etl_extract.py", "etl_load.py"):
        run(tools / "python", ROOT / "docs/examples" / script, cwd=tmp_path)
    assert [one.result for one in box.runs()] == ["SUCCESS"]

    assert run(tools / "adoc", "demo", cwd=tmp_path, check=False).count("\n") == 1
    for extra, code in {
        "sandbox": "import adoc_sandbox; adoc_sandbox.Sandbox().start()",
        "glue": "import adoc_highlevel; adoc_highlevel.GlueDataQuality('us-east-1', 'http://127.0.0.1:1')",
        "airflow": "from adoc_highlevel.airflow import AdocHook",
    }.items():
        assert run(tools / "python", "-c", code, cwd=tmp_path, check=False).endswith(f'pip install ".[{extra}]"\n')


NEWEST = ["httpx>=0.29"]
#: Releases from 2024, which a platform that pins its packages may still have.
OLD = ["aiohttp==3.10.5", "attrs==24.2.0", "httpcore==1.0.5", "httpx==0.27.0", "orjson==3.10.7", "platformdirs==4.2.2"]


@pytest.mark.parametrize(("version", "pins"), [("3.11", OLD), ("3.13", NEWEST)], ids=["old", "newest"])
def test_the_demo_and_the_clients_tests_pass_on_the_wheel(wheel, tmp_path, version, pins):
    needs = [f"{wheel}[cli,sandbox,glue]", *pins, "gevent", "hypothesis", "pytest", "pytest-timeout", "trustme"]
    tools = install(tmp_path, find_python(version), *needs)
    assert "not_null(customer_id)" in run(tools / "adoc", "demo", cwd=tmp_path)

    for folder in ("tests", "docs"):
        shutil.copytree(ROOT / folder, tmp_path / folder, ignore=shutil.ignore_patterns("__pycache__"))
    chosen = [
        "tests/unit/client",
        *(f"tests/faults/test_{name}.py" for name in ("network", "keys", "host", "wire", "waiting")),
    ]
    assert " passed" in run(tools / "python", "-m", "pytest", "-q", "--import-mode=importlib", *chosen, cwd=tmp_path)


def test_the_demo_runs_from_a_git_url(tmp_path):
    tools = install(tmp_path, sys.executable, f"adoc-client[cli,sandbox] @ git+{ROOT.as_uri()}")
    assert "not_null(customer_id)" in run(tools / "adoc", "demo", cwd=tmp_path)


def test_mypy_sees_exact_types_in_a_users_script(wheel, tmp_path):
    tools = install(tmp_path, sys.executable, wheel, "mypy")
    (tmp_path / "job.py").write_text(USER_SCRIPT)
    assert "no issues" in run(tools / "mypy", "--strict", "job.py", cwd=tmp_path)

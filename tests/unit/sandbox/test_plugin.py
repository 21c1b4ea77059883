import os
import subprocess
import sys
from pathlib import Path

USERS_TESTS = """
import os, pathlib, sys
import pytest

def test_unused_it_loads_nothing():
    assert {name for name in sys.modules if name.startswith(("adoc_", "uvicorn", "duckdb"))} == {
        "adoc_sandbox", "adoc_sandbox.pytest_plugin"
    }

def test_the_client_finds_it(adoc_sandbox):
    from adoc_highlevel import AdocClient

    assert not any(pathlib.Path(os.environ["ADOC_JOURNAL_DIR"]).iterdir())
    with AdocClient() as adoc, adoc.track("etl"):
        pass
    assert [run.result for run in adoc_sandbox.runs("etl")] == ["SUCCESS"]

@pytest.mark.parametrize("adoc_sandbox_config", [{"datasources": {"pond": "data"}}])
def test_it_takes_a_config(adoc_sandbox):
    assert adoc_sandbox.runs() == []
    with adoc_sandbox.client() as adoc:
        assert adoc.get_asset("pond.fish").name == "fish"

def test_the_environment_is_put_back():
    assert os.environ["ADOC_URL"] == "http://127.0.0.1:1"
    assert os.environ["ADOC_DISABLED"] == "1"
"""


def run_pytest(tmp_path):
    mine = {"ADOC_URL": "http://127.0.0.1:1", "ADOC_DISABLED": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "adoc_sandbox.pytest_plugin", f"--basetemp={tmp_path / 'temp'}"]
    done = subprocess.run(command, cwd=tmp_path, env=os.environ | mine, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_fixture_in_a_users_project(tmp_path):
    (tmp_path / "test_mine.py").write_text(USERS_TESTS)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/fish.csv").write_text("id,name\n1,carp\n")
    assert "4 passed" in run_pytest(tmp_path)


def test_the_manuals_example(tmp_path):
    page = (Path(__file__).parents[3] / "docs/sandbox.md").read_text()
    (tmp_path / "test_mine.py").write_text(page.split("## With pytest")[1].split("```python")[1].split("```")[0])
    assert "1 passed" in run_pytest(tmp_path)

"""Each test runs the real generator on a copy of a spec, in a folder of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from generator import GenerationError, derive
from tests.support.scripted import scripted

ROOT = Path(__file__).parents[3]
TEXT = {"type": "string"}


def reference(name):
    return {"$ref": f"#/components/schemas/{name}"}


def operation(name, schema, **more):
    reply = {"description": "The answer.", "content": {"application/json": {"schema": schema}}}
    return {"get": {"operationId": name, "tags": ["new"], "x-retry-safe": True, "responses": {"200": reply}, **more}}


class Project:
    def __init__(self, root):
        self.root = root
        shutil.copytree(ROOT / "openapi", root / "openapi")
        self.spec = yaml.safe_load((root / "openapi/admin.yaml").read_text())
        self.schemas = self.spec["components"]["schemas"]

    def generate(self, *arguments, seed="0"):
        (self.root / "openapi/admin.yaml").write_text(yaml.safe_dump(self.spec, sort_keys=False))
        command = [sys.executable, "-m", "generator", "--root", self.root, "runtime", "admin", *arguments]
        return subprocess.run(
            command, cwd=ROOT, env={**os.environ, "PYTHONHASHSEED": seed}, capture_output=True, text=True
        )

    def output(self):
        return {path: path.read_bytes() for path in (self.root / "generated").rglob("*") if path.is_file()}


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_new_field_and_operation_need_only_a_spec_edit(project):
    hostile = 'Ends a docstring: """; raise SystemExit \\'
    project.schemas["BuildDetails"]["properties"] |= {
        "builtAt": {"type": "string", "format": "date-time", "description": hostile},
        "plugin": reference("Plugin"),
    }
    project.schemas["Plugin"] = {"type": "object", "properties": {"name": TEXT, "build": reference("BuildDetails")}}
    name = {"name": "name", "in": "path", "required": True, "schema": TEXT}
    project.spec["paths"]["/plugins/{name}"] = operation(
        "getPlugin", reference("Plugin"), parameters=[name], summary=hostile
    )
    assert project.generate().stderr == ""

    script = """
import sys, adoc_api.admin
plugin = adoc_api.admin.get_plugin.sync("a/b", client=adoc_api.Client(sys.argv[1]))
print(plugin.name, plugin.build.built_at.year)
"""
    with scripted(lambda _: {"name": "spark", "build": {"buildVersion": "1", "builtAt": 1798761600000}}) as server:
        done = subprocess.run(
            [sys.executable, "-c", script, server.url], cwd=project.root / "generated", capture_output=True, text=True
        )
    assert (done.stdout, done.stderr, server.seen[0][1]) == ("spark 2027\n", "", "/admin/api/plugins/a%2Fb")


def test_fields_after_the_positional_ones_take_keywords_only(project):
    secret = {"type": "string", "format": "password"}
    project.schemas["Login"] = {"type": "object", "x-positional": 1, "properties": {"user": TEXT, "password": secret}}
    project.spec["paths"]["/login"] = operation("getLogin", reference("Login"))
    assert project.generate().stderr == ""

    script = "from adoc_api.admin.models import Login; print(Login('ops', password='x')); Login('ops', 'x')"
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=project.root / "generated", capture_output=True, text=True
    )
    assert done.stdout == "Login(user='ops')\n"
    assert "takes from 1 to 2 positional arguments but 3 were given" in done.stderr


def test_a_twin_never_overwrites_a_hand_written_module(tmp_path):
    (tmp_path / "package").mkdir()
    for name in ("rows.py", "rows_async.py"):
        (tmp_path / "package" / name).write_text("ROWS = 1\n")
    with pytest.raises(GenerationError, match=r"rows\.py is hand-written"):
        derive.write_blocking_twins(tmp_path / "package", tmp_path / "stage")


def test_the_output_is_the_same_each_time_and_drift_is_found(project):
    project.generate(seed="1")
    assert project.generate("--check", seed="2").returncode == 0
    (project.root / "generated/adoc_api/admin/stray.py").write_text("")
    assert "stray.py" in project.generate("--check").stderr


def test_a_fault_fails_the_build_and_leaves_the_old_output(project):
    project.generate()
    before = project.output()
    upload = {"requestBody": {"content": {"application/x-unheard-of": {"schema": TEXT}}}}
    faults = {
        "Unsupported content type": operation("upload", TEXT, **upload),
        "x-rows must name a list of models": operation("rows", reference("BuildDetails"), **{"x-rows": "version"}),
        "no components/schemas/Absent": operation("getAbsent", reference("Absent")),
        "x-retry-safe": operation("getUnmarked", TEXT, **{"x-retry-safe": None}),
        "Give this schema a name": operation("getInline", {"type": "object", "properties": {"a": TEXT}}),
    }
    for cause, item in faults.items():
        project.spec["paths"]["/faulty"] = item
        done = project.generate()
        assert done.returncode == 1 and done.stderr.startswith("Nothing was changed") and cause in done.stderr
    assert before and project.output() == before

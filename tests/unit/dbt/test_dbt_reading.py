"""Artifacts that are refused, and what is kept of an error message."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import InvalidInputError
from adoc_highlevel.dbt import files
from adoc_highlevel.dbt.invocation import read_invocation
from adoc_highlevel.dbt.messages import summarise
from tests.support.dbt import INVOCATION, PRIVATE, Project

FILES = ["manifest.json", "run_results.json"]


def project(command="build"):
    made = Project(command)
    model = made.node("model.shop.orders", made.node("source.shop.web.raw"), status="error", result={"message": "x"})
    made.node("test.shop.unique.1", model, status="fail", attached_node=model, result={"failures": 1})
    return made


def refusal(folder):
    with pytest.raises(InvalidInputError) as caught:
        read_invocation(folder)
    assert PRIVATE not in str(caught.value)
    return str(caught.value)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: "[]", "not a dbt artifact"),
        (lambda text: '{"name": "a web app", "metadata": null}', "not a dbt artifact"),
        (lambda text: text.replace("manifest/", "catalog/").replace("run-results/", "catalog/"), "catalog artifact"),
        (lambda text: text.replace("v12.json", "v20.json").replace("v6.json", "v20.json"), "version 20 of"),
        (lambda text: text.replace("v12.json", "v3.json").replace("v6.json", "v3.json"), "dbt 1.6 or later"),
        (lambda text: text.replace(f'"{INVOCATION}"', "null"), "metadata/invocation_id"),
        (lambda text: text.replace(INVOCATION, "another"), "another"),
    ],
)
def test_an_unusable_file_is_named(tmp_path, name, change, words):
    path = project().write(tmp_path) / name
    path.write_text(change(path.read_text()))
    message = refusal(tmp_path)
    assert name in message and words in message


@pytest.mark.parametrize("name", FILES)
def test_a_missing_file_is_named(tmp_path, name):
    path = project().write(tmp_path) / name
    assert "is not a folder" in refusal(path)
    path.unlink()
    assert f"{name} does not exist" in refusal(tmp_path)
    path.mkdir()
    assert f"{name} cannot be read" in refusal(tmp_path)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (project().write(tmp_path) / "manifest.json").open("r+b") as file:
        file.truncate(files.MAX_FILE_BYTES + 1)
    assert refusal(tmp_path).endswith("manifest.json is larger than the limit of 1,024 MB")


@pytest.mark.parametrize(("which", "name"), [("compile", "compile"), ("generate", "docs generate"), ("show", "show")])
def test_a_command_that_builds_nothing_is_refused(tmp_path, which, name):
    assert f"'dbt {name}', which builds and tests nothing" in refusal(project(which).write(tmp_path))


def test_an_empty_selection_is_refused(tmp_path):
    assert "'dbt run' that ran nothing" in refusal(Project("run").write(tmp_path))


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"status": "reused"}, 'results/0/status: "reused"'),
        ({"unique_id": "model.shop.other"}, "model.shop.other, which manifest.json lacks"),
        ({"timing": [{"started_at": "02/01/2027"}]}, "'02/01/2027' where a recent time"),
        ({"timing": {"sql": PRIVATE}}, "results/0/timing"),
    ],
)
def test_a_result_that_cannot_be_understood_is_refused(tmp_path, fields, words):
    broken = project()
    broken.run_results["results"][0] |= fields
    assert words in refusal(broken.write(tmp_path))


def places(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from places(item)


@pytest.mark.parametrize("wrong", [None, -1.5, "", [[]], {}, float("nan")])
def test_no_wrong_value_anywhere_gives_another_kind_of_error(tmp_path, wrong):
    changed, refused = project(), 0
    for holder, key in [*places(changed.manifest), *places(changed.run_results)]:
        right, holder[key] = holder[key], wrong
        try:
            read_invocation(changed.write(tmp_path))
        except InvalidInputError:
            refused += 1
        holder[key] = right
    assert refused >= 20


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_that_another_tool_saved_read_the_same(tmp_path, encoding):
    odd = project()
    odd.manifest["nodes"]["model.shop.orders"] |= {"meta": {"limit": float("inf"), "id": 2**70}, "alias": "bücher"}
    expected = read_invocation(odd.write(tmp_path))
    for path in (tmp_path / name for name in FILES):
        text = json.dumps(json.loads(path.read_text()), indent=2, ensure_ascii=False)
        path.write_text(text, encoding=encoding, newline="\r\n")
    assert read_invocation(tmp_path) == expected


@pytest.mark.parametrize(
    ("message", "summary"),
    [
        (
            'Runtime Error in model orders (models/orders.sql)\n  Binder Error: Referenced column "tax" not found in '
            'FROM clause!\n  Candidate bindings: "id"\n  \n  LINE 3: select tax from orders\n    ^',
            "Runtime Error: Binder Error: Referenced column … not found in FROM clause!",
        ),
        (
            "Database Error in model a (a.sql)\n  002003 (42S02): SQL compilation error:\n  Object 'DB.RAW.T' does not "
            "exist or not authorized.\n  compiled code at target/run/a.sql",
            "Database Error: … SQL compilation error: Object … does not exist or not authorized.",
        ),
        (
            "Database Error in model a (a.sql)\n  Unrecognized name: tax at [3:8]",
            "Database Error: Unrecognized name: … at …",
        ),
        (
            'Database Error in test a (a.yml)\n  duplicate key value violates unique constraint "pk"\n'
            "  DETAIL:  Key (email)=(a@example.com) already exists.",
            "Database Error: duplicate key value violates unique constraint …",
        ),
        (
            "shop.on-run-end.0 failed, error:\n Conversion Error: Could not convert string 'it's not null' to INT32",
            "Conversion Error: Could not convert string … to …",
        ),
        ("Can't execute: select id from orders where id is null", "Can't execute: …"),
        ('syntax error at or near "select\nfrom where', "syntax error at or near …"),
        (
            "Compilation Error in model a (a.sql)\n\n  Required var 'x' not found in config:\n  Vars supplied to a = {",
            "Compilation Error: Required var … not found in config:",
        ),
        ("Skipping due to fail_fast", "Skipping due to fail_fast"),
    ],
)
def test_a_summary_keeps_the_gist(message, summary):
    assert summarise(message) == summary


@given(st.lists(st.sampled_from([PRIVATE, "'", '"', "`", " ", "\n", ":", "Error", " Error in ", ")", "column"])))
def test_a_summary_never_has_a_value_however_it_is_quoted(parts):
    assert "hush" not in summarise("".join(parts))

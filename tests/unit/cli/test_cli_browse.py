import os
import subprocess
import sys

import pytest

from adoc_highlevel import AdocClient, CreateJob, CreatePipeline
from tests.support.cli import BAD_DAY, HOSTILE, Terminal, adoc, finish, start


def record(box, uid="etl", span="copy"):
    run = box.client().create_pipeline(CreatePipeline(uid, uid)).create_pipeline_run(context_data={span: span})
    run.create_job(CreateJob("load", inputs=["lake.sales.orders"], outputs=["warehouse.sales.orders"]))
    run.create_span("root").create_child_span(span).failed()
    return run


def test_pipelines_and_runs(box):
    record(box)
    run = record(box)
    [row] = adoc("pipelines", "list").rows
    assert (row["Uid"], row["Runs"], row["Latest"]) == ("etl", "2", "RUNNING")
    assert "load  lake.sales.orders  warehouse.sales.orders" in adoc("pipelines", "show", row["Id"]).out
    assert adoc("pipelines", "show", "etl", "--json").json["latestRun"]["id"] == run.id
    assert [row["Id"] for row in adoc("runs", "list", "etl", "--limit", "1").rows] == [str(run.id)]
    assert adoc("runs", "list", "etl", "--json").json[0] == run.get_details().pipeline_run.to_dict()
    assert adoc("runs", "show", "etl") == adoc("runs", "show", run.id)


def test_a_pipeline_without_runs(box):
    box.client().create_pipeline(CreatePipeline("new", "New"))
    assert adoc("pipelines", "show", "new").status == 0
    assert adoc("runs", "list", "new").rows == []
    assert "no runs" in adoc("runs", "show", "new").error


def test_a_run_shows_its_waterfall_and_quality_results(box, tmp_path):
    record(box)
    adoc("gate", "orders-quality", *BAD_DAY)
    result = adoc("runs", "show", "etl", "--html", tmp_path / "run.html")
    assert result.status == 0 and result.out.isascii()
    assert "\n  copy  ERRORED" in result.out and "#|" in result.out
    assert "18 of 80 rows failed" in result.out
    assert "18 of 80 rows failed" in (tmp_path / "run.html").read_text()
    data = adoc("runs", "show", "etl", "--json").json
    assert ([span["uid"] for span in data["spans"]], len(data["edges"])) == (["root", "copy"], 2)
    assert data["concurrent"][0]["failed_rows"] == 18


def test_policies_and_executions(box):
    assert "adoc gate" in adoc("executions", "show", "orders-quality").error
    first = adoc("gate", "orders-quality", *BAD_DAY, "--json").json["checks"][0]
    assert {row["Name"]: row["Latest"] for row in adoc("policies", "list").rows}["orders-quality"] == "ERRORED"
    [listed] = adoc("policies", "list", "--asset", "warehouse.sales.orders", "--json").json
    assert (listed["name"], listed["latestExecution"]) == ("orders-reconciliation", None)
    assert "(?:SAVE[0-9]{2})" in adoc("policies", "show", "1").out
    assert len(adoc("policies", "show", "orders-quality", "--json").json["details"]["items"]) == 5
    assert [row["Status"] for row in adoc("executions", "list", "1").rows] == ["ERRORED"]
    assert "18 of 80 rows failed" in adoc("executions", "show", "orders-quality").out
    assert adoc("executions", "show", "1", first["execution_id"], "--json").json["check"] == first


def test_an_execution_under_way(box):
    box.faults.hold(on="startDataQualityExecution")
    running = box.client().execute_dq_rule("orders-quality")
    result = adoc("executions", "show", "orders-quality", running.id)
    assert result.out == f"orders-quality: {running.get_status()}, execution {running.id}\n"


def test_datasources_and_assets(box):
    record(box)
    box.client().get_asset("lake.sales.orders").add_labels({"tier": "gold"})
    assert [row["Name"] for row in adoc("datasources", "list").rows] == ["lake", "warehouse"]
    assert "HDFS" in adoc("datasources", "show", "lake").out
    assert adoc("datasources", "show", "lake", "--json").json["name"] == "lake"
    rows = adoc("assets", "list", "--pipeline", "etl").rows
    assert [row["Uid"] for row in rows] == ["lake.sales.orders", "warehouse.sales.orders"]
    assert adoc("assets", "list", "*.orders").rows == rows
    assert "tier=gold" in adoc("assets", "show", rows[0]["Id"]).out
    assert adoc("assets", "show", "lake.sales.orders", "--json").json["labels"][0]["value"] == "gold"


def test_a_crawl_finds_a_file_and_a_profile_counts_it(box):
    (box.state.config.datasources["lake"] / "sales/refunds.csv").write_text("id,amount\n1,5\n2,\n3,7\n")
    assert adoc("crawl", "lake")[:2] == (0, "Crawl of lake: COMPLETED\n")
    result = adoc("profile", "lake.sales.refunds")
    assert "SUCCESSFUL, 3 rows" in result.out
    assert result.out.splitlines()[-1].split() == ["amount", "BIGINT", "1", "2", "5", "7", "6.0"]
    assert adoc("profile", "lake.sales.orders", *BAD_DAY, "--json").json["rows"] == 80


def test_a_profile_that_times_out_is_cancelled(box):
    box.faults.hold(on="startProfile")
    assert adoc("profile", "lake.sales.orders", "--timeout", "0").status == 3
    assert box.client().get_asset("lake.sales.orders").get_latest_profile_status().status == "ABORTED"


def acts_on_a_terminal(text):
    return any(not char.isprintable() and char not in "\n\t" for char in text)


def test_server_text_stays_text(box):
    run = record(box, uid=HOSTILE, span=HOSTILE)
    for arguments in (["pipelines", "list"], ["pipelines", "show", run.pipeline_id], ["runs", "show", run.id]):
        plain, data = adoc(*arguments), adoc(*arguments, "--json")
        assert "[bold red]x[/] :smile: \\x1b]0;title" in plain.out
        assert not acts_on_a_terminal(plain.out + data.out)
    assert data.json["spans"][1]["uid"] == HOSTILE
    terminal = Terminal("runs", "show", run.id, columns=200)
    assert terminal.finish() == 0 and b"\x1b[31m" in terminal.raw
    assert terminal.text.count("[bold red]x[/] :smile: \\x1b]0;title") == 5
    assert "└─ " in terminal.text and not acts_on_a_terminal(terminal.text)
    box.faults.status(400, body={"errors": [{"message": f"{HOSTILE}\nsecond line"}]})
    assert not acts_on_a_terminal(adoc("pipelines", "list").error)


def test_bad_settings_say_what_to_do(box, monkeypatch):
    monkeypatch.setenv("ADOC_SECRET_KEY", "not-the-secret")
    refused = adoc("policies", "list")
    assert refused[:2] == (2, "") and "Check the keys" in refused.error and "not-the-secret" not in refused.err
    monkeypatch.delenv("ADOC_URL")
    assert "Set ADOC_URL" in adoc("policies", "list").error


def test_a_bug_is_never_taken_for_failed_data(box, monkeypatch):
    monkeypatch.setattr(AdocClient, "gate", lambda *_, **__: 1 / 0)
    result = adoc("gate", "orders-quality")
    assert result.status == 3 and "ADOC_DEBUG=1" in result.error


def test_a_closed_pipe_ends_quietly(box):
    reader, writer = os.pipe()
    os.close(reader)
    process = start("policies", "list", stdout=writer)
    os.close(writer)
    assert finish(process) == (141, None, "")


def run_main(arguments, *, before=""):
    code = f"import atexit, sys; {before}; from adoc_highlevel.cli import main; main()"
    return subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [(["--help"], {"rich", "httpx", "attrs", "orjson", "duckdb"}), (["runs", "show", "etl"], {"jinja2", "duckdb"})],
)
def test_only_what_is_used_is_imported(box, arguments, unwanted):
    record(box)
    done = run_main(arguments, before="atexit.register(lambda: print(*(n for n, m in sys.modules.items() if m)))")
    assert done.returncode == 0 and "click" in done.stdout
    assert unwanted.isdisjoint(done.stdout.splitlines()[-1].split())


@pytest.mark.parametrize(("module", "command", "extra"), [("click", "--help", "cli"), ("duckdb", "demo", "sandbox")])
def test_a_missing_extra_is_one_line(module, command, extra):
    done = run_main([command], before=f"sys.modules[{module!r}] = None")
    [line] = done.stderr.splitlines()
    assert done.returncode == 2 and f'pip install ".[{extra}]"' in line

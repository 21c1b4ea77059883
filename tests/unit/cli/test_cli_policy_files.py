"""`adoc policies pull`, `plan` and `apply`, and `adoc check`, as commands."""

import csv
import signal
import subprocess
import sys
import time

import pytest

from tests.support.cli import BAD_DAY, HOSTILE, Terminal, adoc, finish, start

NEW = "policies:\n  ids: {asset: lake.sales.orders, rules: [not_null: order_id]}\n"


@pytest.fixture
def file(tmp_path):
    (tmp_path / "policies.yaml").write_text(NEW)
    return tmp_path / "policies.yaml"


@pytest.fixture
def shop(tmp_path):
    (tmp_path / "shop.yaml").write_text("shop: true\n")
    return tmp_path / "shop.yaml"


def writes(box):
    return [request.operation for request in box.requests() if request.method != "GET"]


def test_from_a_tenant_to_a_file_and_back(box, tmp_path):
    file = tmp_path / "pulled.yaml"
    assert adoc("policies", "pull", "--to", file).out.endswith("2 added, 0 updated, 0 unchanged.\n")
    assert adoc("policies", "plan", file, "--exit-code") == (0, "No changes; 2 unchanged.\n", "")
    file.write_text(file.read_text().replace("min: 0", "min: -30"))
    planned = adoc("policies", "plan", file, "--exit-code")
    assert planned[:2] == (
        1,
        "~ orders-quality (update)\n"
        "    ~ rule range(amount): range.min: 0 -> -30\n"
        "        sends COALESCE(`amount` >= -30 AND NOT ISNAN(`amount`), `amount` IS NULL)\n\n"
        "1 to update; 1 unchanged.\n",
    )
    assert adoc("policies", "plan", file).status == 0
    assert adoc("policies", "plan", file, "--json").json["policies"][0]["fields"][0]["after"] == -30
    assert writes(box) == []
    applied = adoc("policies", "apply", file, "--yes")
    assert applied[:2] == (0, planned.out + "orders-quality: updated\n1 of 1 changes made.\n")
    assert adoc("gate", "orders-quality", *BAD_DAY, "--json").json["checks"][0]["failed_rows"] == 15


def test_apply_needs_yes_without_a_terminal(box, file):
    refused = adoc("policies", "apply", file)
    assert (refused.status, "needs --yes" in refused.error, box.requests()) == (2, True, [])


@pytest.mark.parametrize(("keys", "status", "written"), [(b"y\n", 0, ["createDataQualityPolicy"]), (b"\n", 1, [])])
def test_apply_asks_on_a_terminal(box, file, keys, status, written):
    terminal = Terminal("policies", "apply", file)
    terminal.wait_for(f"Apply this to {box.url}? [y/N]")
    assert ("+ ids (create)" in terminal.text, writes(box)) == (True, [])
    terminal.type(keys)
    assert (terminal.finish(), writes(box)) == (status, written)


def test_failures_and_mistakes_have_their_statuses(box, file):
    with box.faults.status(400, on="createDataQualityPolicy"):
        failed = adoc("policies", "apply", file, "--yes", "--prune", "--json")
    assert failed.status == 1
    assert [result["status"] for result in failed.json["results"]] == ["failed", "not_started", "not_started"]
    for arguments, cause in [
        (["--map", "lake"], "is not like lake=prod_lake"),
        (["--map", "lake=prod"], "policies.ids: the tenant has no asset 'prod.sales.orders'"),
        (["idz"], "unknown policy 'idz'"),
    ]:
        wrong = adoc("policies", "plan", file, *arguments)
        assert (wrong.status, cause in wrong.error) == (2, True)


def test_check_reports_as_the_gate_does(box, shop, tmp_path):
    def comparable(result):
        [check] = result.json["checks"]
        rules = [rule | {"id": None} for rule in check["rules"]]
        return result.status, check | {"execution_id": None, "seconds": None, "rules": rules}

    for day in ("2027-01-01", "2027-01-02", "2031-01-01"):
        options = ["orders-quality", "--day", day, "--date-column", "ordered_on", "--json"]
        assert comparable(adoc("check", shop, *options)) == comparable(adoc("gate", *options))
    assert adoc("check", shop, "orders-reconciliation", "--min-rows", 201).status == 1
    assert adoc("check", shop, "--incremental").status == 2


def test_check_shows_and_writes_failing_rows(shop, tmp_path):
    failed, junit = tmp_path / "out/failed.csv", tmp_path / "report.xml"
    result = adoc("check", shop, "--failed-rows", failed, "--junit", junit)
    assert result.status == 1
    shown = result.out.partition("orders-quality: range(amount) fails on rows such as\n")[2].splitlines()
    assert [line.split()[:2] for line in shown[:4]] == [
        ["amount", "order_id"],
        *(["-25.00", id] for id in ("127", "151", "196")),
    ]
    assert result.out.endswith(f"Wrote 18 failed rows to {failed}\n")
    with failed.open() as rows:
        assert sum(row["failed_rules"] == "range(amount)" for row in csv.DictReader(rows)) == 3
    quiet = adoc("check", shop, "--sample-rows", 0)
    assert "-25.00" not in quiet.out + quiet.err + result.err + junit.read_text() + adoc("check", shop, "--json").out


def test_check_shows_a_cell_as_text(tmp_path):
    (tmp_path / "t.csv").write_text(f'id,note\n1,"{HOSTILE}"\n')
    (tmp_path / "p.yaml").write_text("datasources: {d: .}\npolicies: {p: {asset: d.t, rules: [sql: id = 2]}}\n")
    shown = adoc("check", tmp_path / "p.yaml").out
    assert "[bold red]x[/]" in shown and "\x1b" not in shown


@pytest.mark.parametrize(
    ("arguments", "unwanted"),
    [
        (["check", "SHOP", "orders-reconciliation"], {"sqlglot", "httpx", "uvicorn", "jsonschema_rs", "pandas"}),
        (["policies", "plan", "FILE"], {"duckdb", "adoc_sandbox", "sqlglot"}),
    ],
)
def test_only_what_is_needed_is_imported(box, file, shop, arguments, unwanted):
    code = (
        "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from adoc_highlevel.cli import main; main()"
    )
    arguments = [{"SHOP": str(shop), "FILE": str(file)}.get(each, each) for each in arguments]
    done = subprocess.run([sys.executable, "-c", code, *arguments], capture_output=True, text=True, check=True)
    assert unwanted & set(done.stdout.splitlines()[-1].split()) == set()


def test_ctrl_c_stops_a_long_check(tmp_path):
    (tmp_path / "t.csv").write_text("id\n1\n")
    rule = "sql: '(SELECT max(hash(range)) FROM range(1000000000000)) > 0'"
    (tmp_path / "p.yaml").write_text(f"datasources: {{d: .}}\npolicies: {{p: {{asset: d.t, rules: [{rule}]}}}}\n")
    process = start("check", tmp_path / "p.yaml", "--timeout", 50)
    assert process.stderr.readline() == "p: RUNNING\n"
    time.sleep(0.3)  # the result is the same if the query has not begun
    process.send_signal(signal.SIGINT)
    assert finish(process).status == 130


def test_a_pruned_policy_is_listed_only_on_request(box, file):
    adoc("policies", "apply", file, "--yes", "--prune")
    assert {row["Name"] for row in adoc("policies", "list").rows} == {"ids", "orders-freshness"}
    archived = {row["Name"] for row in adoc("policies", "list", "--archived").rows if row["Archived"] == "yes"}
    assert archived == {"orders-quality", "orders-reconciliation"}
    assert "Archived     yes" in adoc("policies", "show", "orders-quality").out
    assert "Archived" not in adoc("policies", "show", "ids").out


def test_each_mistake_has_a_line_and_an_unknown_datasource_suggests_map(box, file):
    file.write_text(
        NEW
        + "  a: {asset: lake.sales.nope, rules: [unique: id]}\n  b: {asset: dev.sales.orders, rules: [unique: id]}\n"
    )
    assert adoc("policies", "plan", file).err.splitlines() == [
        f"error: {file}: policies.a: the tenant has no asset 'lake.sales.nope'",
        f"error: {file}: policies.b: the tenant has no asset 'dev.sales.orders'; "
        "if it has another name for that datasource, use --map dev=NAME",
    ]


def test_a_day_without_its_column_says_what_is_missing(shop):
    assert "--day needs --date-column" in adoc("check", shop, "--day", "2027-01-01").error

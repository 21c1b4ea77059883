"""`adoc dbt` on what real dbt Core leaves behind, with the DuckDB adapter and the project in this folder."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from datetime import datetime, timedelta
from functools import partial
from pathlib import Path

import pytest

from tests.support.cli import adoc
from tests.support.dbt import PRIVATE, all_sent, endings, lineage, recorded_tests
from tests.support.tracking import assert_orderly

ORDERS, REVENUE, REPORT = "model.shop.orders", "model.shop.revenue", "model.shop.report.daily"
CUSTOMERS = "wh.db.main.customers"
NO_TELEMETRY = {"DO_NOT_TRACK": "1", "DBT_SEND_ANONYMOUS_USAGE_STATS": "false"}
#: Parts of the project's SQL, of its variables and of a unit test's rows.
NEVER_SENT = [PRIVATE, "extra_marker_column", "select ", "700003"]


def start_dbt(project, *arguments):
    environment = os.environ | NO_TELEMETRY | {"PYTHONUNBUFFERED": "1"}
    command = [Path(sys.executable).with_name("dbt"), *arguments]
    hear_ctrl_c = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)  # A shell's background job ignores it.
    return subprocess.Popen(
        command, cwd=project, env=environment, stdout=subprocess.PIPE, text=True, preexec_fn=hear_ctrl_c
    )


def dbt(project, *arguments, status=0):
    process = start_dbt(project, *arguments)
    printed = process.communicate()[0]
    assert process.returncode == status, printed
    return printed


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    project = shutil.copytree(Path(__file__).with_name("project"), tmp_path_factory.mktemp("dbt") / "shop")
    dbt(project, "build")
    return project


@pytest.fixture
def project(built, tmp_path):
    """A copy of the project, after one `dbt build` that succeeded."""
    return shutil.copytree(built, tmp_path / "shop")


def record(box, project):
    result = adoc("dbt", project / "target", "--datasource", "wh")
    assert result.status == 0, result.err
    sent = all_sent(box)
    assert [text for text in NEVER_SENT if text in sent] == []
    assert_orderly(box.runs()[-1])
    return box.runs()[-1]


def by_name(run):
    """The tests' events, without the prefix and the hash of their ids."""
    return {unique_id.split(".")[2]: event for unique_id, event in recorded_tests(run).items()}


def error_of(run, uid):
    return run.spans_by_uid[uid].events[-1].context["error"]


def test_a_build(box, project):
    run = record(box, project)

    assert (run.pipeline.uid, run.status, run.wire["args"]["command"]) == ("shop", "COMPLETED", "dbt build")
    assert lineage(run) == {
        "seed.shop.customers": ([], [CUSTOMERS]),
        "snapshot.shop.customer_history": ([CUSTOMERS], ["wh.db.main.customer_history"]),
        "model.shop.people.v1": ([CUSTOMERS], ["wh.db.main.people_v1"]),
        "model.shop.people.v2": ([CUSTOMERS], ["wh.db.main.people_v2"]),
        "model.partner.orders": ([], ["wh.db.main_partner.orders"]),
        ORDERS: (["wh.db.raw.Web Orders"], ["wh.db.main.fact_orders"]),
        REVENUE: (["wh.db.main.fact_orders"], ["wh.db.main.revenue"]),
        REPORT: (["wh.db.main.revenue"], ["wh.db.main.it's.daily"]),
    }
    hooks = [f"operation.shop.shop-on-run-{name}" for name in ("start-0", "start-1", "end-0")]
    assert endings(run) == dict.fromkeys([*lineage(run), *hooks], "FINISHED")
    assert by_name(run) == {
        "source_unique_web_orders_id": ("shop.root", "test.passed", 0),
        "not_null_clean_orders_amount": ("shop.root", "test.passed", 0),
        "small_ids": ("shop.root", "test.passed", 0),
        "unique_people_v1_id": ("model.shop.people.v1", "test.passed", 0),
        "unique_people_v2_id": ("model.shop.people.v2", "test.passed", 0),
        "not_null_orders_id": (ORDERS, "test.passed", 0),
        "accepted_values_orders_amount__False___var_amounts_10_5_30_": (ORDERS, "test.passed", 0),
        "relationships_orders_customer_id__id__ref_customers_": (ORDERS, "test.warned", 1),
        "revenue": (REVENUE, "test.passed", None),
    }
    results = json.loads((project / "target/run_results.json").read_text())["results"]
    for entry in results:
        if span := run.spans_by_uid.get(entry["unique_id"]):
            theirs = entry["timing"][0]["started_at"], entry["timing"][-1]["completed_at"]
            for ours, real in zip((span.wire["startedAt"], span.wire["finishedAt"]), theirs, strict=True):
                assert abs(datetime.fromisoformat(ours) - datetime.fromisoformat(real)) <= timedelta(milliseconds=1)

    events = len(run.events)
    assert record(box, project) is run and len(run.events) == events


def test_errors_that_quote_sql_and_variables_and_then_a_retry(box, project):
    printed = dbt(project, "build", "--vars", f"{{extra: {PRIVATE}, closing: \"'{PRIVATE}'::int\"}}", status=1)
    assert f"{PRIVATE} as extra_marker_column" in printed
    run = record(box, project)

    hook = "operation.shop.shop-on-run-end-0"
    unfinished = {uid: ending for uid, ending in endings(run).items() if ending != "FINISHED"}
    assert unfinished == {ORDERS: "ERRORED", REVENUE: "SKIPPED", REPORT: "SKIPPED", hook: "ERRORED"}
    assert run.status == "FAILED" and by_name(run)["not_null_orders_id"] == (ORDERS, "test.skipped", None)
    assert error_of(run, ORDERS) == "Runtime Error: Binder Error: Referenced column … not found in FROM clause!"
    assert error_of(run, hook) == "Conversion Error: Could not convert string … to …"

    dbt(project, "retry", "--vars", "{extra: 1}")
    retried = record(box, project)
    assert [one.status for one in box.runs()] == ["FAILED", "COMPLETED"]
    assert set(lineage(retried)) == {ORDERS, REVENUE, REPORT}


def test_fail_fast(box, project):
    dbt(project, "build", "--fail-fast", "--vars", "{amounts: [10]}", status=1)
    run = record(box, project)

    [failed] = [uid for uid, ending in endings(run).items() if ending == "ERRORED"]
    assert (run.status, recorded_tests(run)[failed]) == ("FAILED", (ORDERS, "test.failed", 2))
    assert (endings(run)[ORDERS], endings(run)[REPORT]) == ("FINISHED", "SKIPPED")
    assert "model.shop.clean_orders" not in endings(run)


def test_tests_without_their_models(box, project):
    assert "700003" in dbt(project, "test", "--vars", "{factor: 2, largest_id: 0}", status=1)
    run = record(box, project)

    assert (run.status, lineage(run), len(recorded_tests(run))) == ("FAILED", {}, 9)
    assert {name: event for name, event in by_name(run).items() if event[1] == "test.failed"} == {
        "small_ids": ("shop.root", "test.failed", 2),
        "revenue": ("shop.root", "test.failed", None),
    }
    assert error_of(run, "unit_test.shop.revenue.adds_up") == "The result differs from what the test expects"


def test_a_run_whose_ephemeral_model_does_not_compile(box, project):
    dbt(project, "run", "--vars", "{divisor: 0}", status=1)
    run = record(box, project)

    assert (run.status, recorded_tests(run), endings(run)[ORDERS]) == ("FAILED", {}, "SKIPPED")
    assert "ephemeral model" in run.spans_by_uid[ORDERS].events[-1].context["reason"]


def test_a_microbatch_model_with_a_failed_batch(box, project):
    (project / "models/days.sql").write_text(
        "{{ config(materialized='incremental', incremental_strategy='microbatch', event_time='day', "
        "begin='2027-01-01', batch_size='day') }} select date '2027-01-01' as day, "
        "{{ 'missing' if model.batch and model.batch.id == '20270102' else 1 }} as amount"
    )
    dbt(project, "run", "-s", "days", "--event-time-start", "2027-01-01", "--event-time-end", "2027-01-03", status=1)
    run = record(box, project)
    assert (run.status, error_of(run, "model.shop.days")) == ("FAILED", "Some of its batches failed")


def test_a_clone(box, project, built):
    dbt(project, "clone", "--state", built / "target", "--select", "people")
    run = record(box, project)
    assert run.status == "COMPLETED" and set(lineage(run)) == {"model.shop.people.v1", "model.shop.people.v2"}


def test_an_operation(box, project):
    dbt(project, "run-operation", "tidy", "--args", f"value: {PRIVATE}", status=1)
    run = record(box, project)
    assert (run.status, endings(run)) == ("FAILED", {"macro.shop.tidy": "ERRORED"})


ENDLESS = "select max(hash(i)) from range(100000000000) t(i)"


def interrupt(process, during):
    try:
        next(line for line in process.stdout if "START" in line and during in line)
        with pytest.raises(subprocess.TimeoutExpired):  # Lets the query begin, so that dbt can cancel it.
            process.wait(2)
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=60)
    finally:
        process.kill()


@pytest.mark.parametrize("command", ["seed", "build"])
def test_ctrl_c_when_only_a_seed_has_finished(box, project, command):
    (project / "dbt_project.yml").write_text("name: shop\nprofile: shop\n")
    for folder in ("models", "snapshots", "tests"):
        shutil.rmtree(project / folder)
    (project / "models").mkdir()
    (project / "models/slow.sql").write_text(
        f"{{{{ config(materialized='table') }}}} {ENDLESS}, {{{{ ref('customers') }}}}"
    )
    if command == "seed":
        dbt(project, "seed")
    else:
        interrupt(start_dbt(project, "build"), during="slow")
    run = record(box, project)
    assert endings(run) == {"seed.shop.customers": "FINISHED"}
    assert run.status == {"seed": "COMPLETED", "build": "ABORTED"}[command]


def test_ctrl_c(box, project):
    interrupt(start_dbt(project, "run", "--vars", f"extra: ({ENDLESS})"), during="fact_orders")
    run = record(box, project)

    assert run.status == "ABORTED" and ORDERS not in endings(run)
    assert endings(run)["model.partner.orders"] == "FINISHED"


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["compile"], "'dbt compile', which builds and tests nothing"),
        (["docs", "generate", "--empty-catalog"], "'dbt docs generate', which builds and tests nothing"),
        (["ls"], "manifest.json is from the invocation"),
        (["run", "--select", "tag:none"], "'dbt run' that ran nothing"),
    ],
)
def test_a_later_command_that_ran_nothing(box, project, arguments, words):
    dbt(project, *arguments)
    result = adoc("dbt", project / "target", "--datasource", "wh")
    assert result.status == 2 and words in result.error
    assert box.requests() == []


def manual(language):
    page = (Path(__file__).parents[3] / "docs/dbt.md").read_text(encoding="utf-8")
    return re.findall(rf"```{language}\n(.*?)```", page, re.DOTALL)


def test_the_manuals_script_records_a_failure_and_keeps_dbts_status(box, project):
    (project / "models/broken.sql").write_text("select missing")
    environment = os.environ | NO_TELEMETRY | {"PATH": f"{Path(sys.executable).parent}:{os.environ['PATH']}"}
    done = subprocess.run(["sh", "-ec", manual("sh")[1]], cwd=project, env=environment, capture_output=True)
    assert (done.returncode, [run.status for run in box.runs("shop")]) == (1, ["FAILED"])


def test_the_manuals_python(box, project):
    printed = subprocess.check_output([sys.executable, "-c", manual("py")[0]], cwd=project, text=True)
    assert printed == f"{box.runs()[0].id} succeeded {{'pass': 8, 'warn': 1}}\n"

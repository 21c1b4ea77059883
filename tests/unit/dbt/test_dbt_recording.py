"""What a dbt invocation becomes. tests/integrations/dbt does the same with the artifacts of real dbt."""

import random
import re
from datetime import datetime

import pytest

from adoc_highlevel.dbt import record_invocation
from tests.support import cli
from tests.support.dbt import (
    INVOCATION,
    PRIVATE,
    Project,
    all_sent,
    endings,
    large_project,
    lineage,
    moment,
    recorded_tests,
)
from tests.support.tracking import assert_orderly


@pytest.fixture
def record(box, tmp_path):
    def record(project, **options):
        with box.client() as adoc:
            recording = record_invocation(adoc, project.write(tmp_path), datasource="wh", **options)
        [run] = box.runs()
        assert recording.run_id == run.id and recording.delivery[1:] == (0, 0)
        assert PRIVATE not in all_sent(box)
        return run

    return record


def times(wire):
    return [datetime.fromisoformat(wire[end]) for end in ("startedAt", "finishedAt")]


def at(*seconds):
    return [datetime.fromisoformat(moment(one)) for one in seconds]


def failed_build():
    project = Project()
    seed = project.node("seed.shop.rates", status="success", result={"adapter_response": {"rows_affected": 12}})
    project.node("test.shop.unique_rates.1", seed, status="fail", column_name="code", result={"failures": 3})
    message = f"Database Error in model orders (models/orders.sql)\n  division by zero\n  LINE 3: select {PRIVATE}"
    orders = project.node("model.shop.orders", status="error", result={"message": message})
    project.node("model.shop.revenue", orders, seed, status="skipped")
    project.node("test.shop.unique_orders.1", orders, status="skipped")
    return project


def test_nodes_become_jobs_with_their_real_times(record):
    project = Project()
    seed = project.node("seed.shop.rates", status="success", result={"adapter_response": {"rows_affected": 12.0}})
    model = project.node("model.shop.orders", seed, project.node("source.shop.web.raw"), status="success")
    project.node("snapshot.shop.history", model, status="success", result={"adapter_response": {"rows_affected": -1}})
    project.node("model.shop.unselected", model)
    project.result("exposure.shop.dashboard", "no-op")
    run = record(project)

    assert (run.pipeline.uid, run.continuation_id, run.status) == ("shop", INVOCATION, "COMPLETED")
    assert run.wire["args"] == {
        "command": "dbt build",
        "project": "shop",
        "dbt_version": "1.11.0",
        "adapter": "postgres",
    }
    assert times(run.wire) == at(0, 16)
    assert lineage(run) == {
        seed: ([], ["wh.db.main.rates"]),
        model: (["wh.db.main.rates", "wh.db.main.raw"], ["wh.db.main.orders"]),
        "snapshot.shop.history": (["wh.db.main.orders"], ["wh.db.main.history"]),
    }
    assert endings(run) == dict.fromkeys(lineage(run), "FINISHED")
    spans = [run.spans_by_uid[uid] for uid in (seed, model, "snapshot.shop.history")]
    assert [times(span.wire) for span in spans] == [at(10, 11), at(11, 12), at(12, 13)]
    assert [span.events[-1].context.get("rows_affected") for span in spans] == [12, None, None]
    assert all(span.job_uids == [span.uid] for span in spans)
    assert_orderly(run)


def test_failed_and_skipped_nodes_are_told_apart(record):
    run = record(failed_build())

    assert (run.status, run.result) == ("FAILED", "FAILURE")
    assert endings(run) == {
        "seed.shop.rates": "FINISHED",
        "test.shop.unique_rates.1": "ERRORED",
        "model.shop.orders": "ERRORED",
        "model.shop.revenue": "SKIPPED",
    }
    assert recorded_tests(run) == {
        "test.shop.unique_rates.1": ("seed.shop.rates", "test.failed", 3),
        "test.shop.unique_orders.1": ("model.shop.orders", "test.skipped", None),
    }
    assert times(run.spans_by_uid["model.shop.revenue"].wire) == at(13, 13)


@pytest.mark.parametrize(
    ("unique_id", "status", "ending", "outcome"),
    [
        ("model.shop.orders", "partial success", "ERRORED", "FAILED"),
        ("model.shop.orders", "skipped", "SKIPPED", "FAILED"),
        ("model.shop.orders", "no-op", "SKIPPED", "COMPLETED"),
        ("operation.shop.shop-on-run-end-0", "error", "ERRORED", "FAILED"),
        ("operation.shop.shop-on-run-start-0", "success", "FINISHED", "COMPLETED"),
        ("function.shop.tax", "success", "FINISHED", "COMPLETED"),
    ],
)
def test_other_statuses_and_kinds(record, unique_id, status, ending, outcome):
    project = Project()
    project.node(unique_id, status=status)
    run = record(project)
    assert (endings(run), run.status) == ({unique_id: ending}, outcome)
    assert list(lineage(run)) == ([unique_id] if unique_id.startswith("model") else [])


@pytest.mark.parametrize(
    ("status", "event", "level", "outcome"),
    [
        ("pass", "test.passed", "SUCCESS", "COMPLETED"),
        ("warn", "test.warned", "WARNING", "COMPLETED"),
        ("fail", "test.failed", "ERROR", "FAILED"),
        ("error", "test.errored", "ERROR", "FAILED"),
        ("skipped", "test.skipped", "SKIPPED", "FAILED"),
    ],
)
def test_each_status_of_a_test(record, status, event, level, outcome):
    project = Project("test")
    project.node("test.shop.unique.1", project.node("model.shop.orders"), status=status, column_name="id")
    run = record(project)

    [found] = [one for one in run.events if one.uid == event]
    assert (found.span.uid, found.wire["type"], run.status) == ("shop.root", level, outcome)
    assert found.context == {"test": "test.shop.unique.1", "depends_on": ["model.shop.orders"], "column": "id"}
    assert lineage(run) == {}


def test_each_test_is_recorded_once_where_it_belongs(record):
    project = Project()
    one, two = (project.node(f"model.shop.{name}", status="success") for name in ("one", "two"))
    project.node("test.shop.related.1", one, two, status="warn", attached_node=two, result={"failures": 5})
    project.node("test.shop.singular", one, two, status="pass", result={"failures": 0})
    project.node("test.shop.on_source.1", project.node("source.shop.web.raw"), status="pass", result={"failures": 0})
    project.node("unit_test.shop.one.adds", one, status="fail", result={"failures": 1, "message": f"+++,{PRIVATE}"})

    assert recorded_tests(record(project)) == {
        "test.shop.related.1": (two, "test.warned", 5),
        "test.shop.singular": ("shop.root", "test.passed", 0),
        "test.shop.on_source.1": ("shop.root", "test.passed", 0),
        "unit_test.shop.one.adds": (one, "test.failed", None),
    }


def test_lineage_passes_through_any_number_of_ephemeral_models(record):
    project = Project()
    layer = [project.node("source.shop.web.raw"), project.node("seed.shop.rates")]
    for depth in range(1500):  # Each layer doubles the number of paths.
        layer = [project.node(f"model.shop.{side}{depth}", *layer, materialized="ephemeral") for side in "ab"]
    project.node("model.shop.orders", *layer, "function.shop.tax", status="success")
    project.result(layer[0], "skipped")  # as after --fail-fast
    run = record(project)
    assert lineage(run) == {"model.shop.orders": (["wh.db.main.rates", "wh.db.main.raw"], ["wh.db.main.orders"])}
    assert list(endings(run)) == ["model.shop.orders"]


def test_lineage_of_a_random_project_equals_a_plain_recursion(record):
    chance, project, reads, expected = random.Random(14), Project(), {}, {}
    for number in range(60):
        parents = chance.sample(sorted(reads), min(len(reads), chance.randrange(4)))
        inputs = {asset for parent in parents for asset in reads[parent]}
        if chance.random() < 0.5:
            reads[project.node(f"model.shop.m{number}", *parents, materialized="ephemeral")] = inputs
        else:
            model = project.node(f"model.shop.m{number}", *parents, status="success")
            reads[model] = {f"wh.db.main.m{number}"}
            expected[model] = (sorted(inputs), list(reads[model]))
    assert lineage(record(project)) == expected


def test_names_that_could_be_confused_stay_apart(record):
    project = Project()
    aliases = {
        "model.shop.orders": "fact_orders",
        "model.partner.orders": "orders",
        "model.shop.people.v1": "people_v1",
        "model.shop.people.v2": "people_v2",
        'model.shop.a.b/"c" ü?': 'it\'s "a.b" ü',
    }
    for unique_id, alias in aliases.items():
        project.node(unique_id, status="success", alias=alias)
    run = record(project, pipeline="nightly/eu")

    assert lineage(run) == {unique_id: ([], [f"wh.db.main.{alias}"]) for unique_id, alias in aliases.items()}
    assert endings(run) == dict.fromkeys(aliases, "FINISHED")
    names = [run.pipeline.jobs[unique_id].wire["name"] for unique_id in aliases]
    assert names == ["orders", "partner.orders", "people.v1", "people.v2", 'a.b/"c" ü?']
    assert run.pipeline.uid == "nightly/eu"


@pytest.mark.parametrize(
    ("adapter", "fields", "include_database", "uid"),
    [
        ("postgres", {}, False, "wh.main.orders"),
        ("spark", {"database": None}, True, "wh.main.orders"),
        ("snowflake", {"relation_name": "db.main.orders"}, True, "wh.DB.MAIN.ORDERS"),
        ("snowflake", {"relation_name": 'db.main."orders"'}, True, "wh.DB.MAIN.orders"),
        ("snowflake", {"alias": '"Orders"', "relation_name": 'db.main."Orders"'}, True, "wh.DB.MAIN.Orders"),
    ],
)
def test_an_assets_uid_is_the_name_in_the_warehouse(record, adapter, fields, include_database, uid):
    project = Project(adapter=adapter)
    project.node("model.shop.orders", status="success", **fields)
    assert lineage(record(project, include_database=include_database)) == {"model.shop.orders": ([], [uid])}


def test_an_interrupted_invocation_is_aborted(record):
    project = Project()
    project.node("model.shop.orders", status="success", compiled=False)
    run = record(project)
    assert (run.status, endings(run)) == ("ABORTED", {"model.shop.orders": "FINISHED"})


@pytest.mark.parametrize(
    ("command", "build_path", "status"),
    [("build", None, "ABORTED"), ("build", "target/run/a.csv", "COMPLETED"), ("clone", None, "COMPLETED")],
)
def test_an_invocation_that_only_loaded_seeds(record, command, build_path, status):
    project = Project(command)
    project.node("seed.shop.a", status="success", build_path=build_path, result={"compiled": None})
    assert record(project).status == status


def test_older_artifacts_start_with_the_execution_and_are_in_utc(record):
    project = Project()
    project.node("model.shop.orders", status="success")
    del project.manifest["unit_tests"], project.run_results["metadata"]["invocation_started_at"]
    project.run_results["metadata"]["generated_at"] = moment(13).removesuffix("Z")
    assert times(record(project).wire) == at(8, 13)


def test_a_project_that_outlasts_a_blocks_wait_is_delivered_whole(box, record, monkeypatch):
    monkeypatch.setenv("ADOC_FLUSH_TIMEOUT", "1")
    box.faults.delay(0.1, on="upsertJob")
    run = record(large_project(15, "chain"))
    assert (run.status, len(recorded_tests(run))) == ("COMPLETED", 15)


# The command


def command(folder, *more):
    return "dbt", folder, "--datasource", "wh", *more


def assert_recorded_once(box):
    [run] = box.runs()
    assert (run.status, len(run.spans), len(run.events)) == ("FAILED", 5, 12)


def test_the_command_reports_and_a_repeat_sends_nothing(box, tmp_path):
    folder = failed_build().write(tmp_path)
    first, second = cli.adoc(*command(folder)), cli.adoc(*command(folder, "--json"))

    assert_recorded_once(box)
    assert (first.status, second.status) == (0, 0)
    assert "FAILED" in first.out and "1 error, 1 skipped, 1 success" in first.out
    expected = {"run_id": box.runs()[0].id, "outcome": "failed", "tests": {"fail": 1, "skipped": 1}}
    assert second.json.items() >= expected.items()


def test_runs_show_names_the_failures_and_not_what_was_skipped(box, tmp_path):
    cli.adoc(*command(failed_build().write(tmp_path)))
    shown = cli.adoc("runs", "show", "shop", "--html", tmp_path / "run.html").out

    assert [line for line in shown.splitlines() if "failed" in line or "Stopped" in line] == [
        "Stopped in model.shop.orders: Database Error: division by zero",
        "test.shop.unique_rates.1 failed: The test found 3 failures",
    ]
    assert re.search(r"model.shop.revenue +SKIPPED", shown)
    page = (tmp_path / "run.html").read_text(encoding="utf-8")
    assert '<span class="status">SKIPPED</span>' in page and page.count('class="event bad"') == 4


def test_two_recordings_at_once_make_one_run(box, tmp_path):
    folder = failed_build().write(tmp_path)
    box.faults.delay(0.2)
    processes = [cli.start(*command(folder)) for _ in range(2)]
    assert [cli.finish(process).status for process in processes] == [0, 0]
    assert_recorded_once(box)


@pytest.mark.parametrize("delivered_before", [False, True])
def test_recording_again_after_an_outage_makes_one_run(box, tmp_path, monkeypatch, delivered_before):
    folder = failed_build().write(tmp_path)
    with monkeypatch.context() as patch, box.faults.status(503, on="updateRun" if delivered_before else None):
        patch.setenv("ADOC_FLUSH_TIMEOUT", "1")
        result = cli.finish(cli.start(*command(folder)))
    assert result.status == 3 and "adoc flush" in result.error

    assert cli.finish(cli.start(*command(folder))).status == 0
    assert cli.finish(cli.start("flush")).status == 0
    assert_recorded_once(box)


def test_refused_records_are_not_called_a_success(box, tmp_path):
    box.faults.status(422, on="upsertJob")
    result = cli.finish(cli.start(*command(failed_build().write(tmp_path))))
    assert result.status == 1 and "incomplete" in result.error
    assert_recorded_once(box)


@pytest.mark.parametrize(
    ("options", "words"),
    [(["--datasource", " "], "datasource"), (["--pipeline", ""], "pipeline uid"), (["--pipeline", "12"], "an id")],
)
def test_unusable_names_are_refused(box, tmp_path, options, words):
    result = cli.adoc(*command(failed_build().write(tmp_path), *options))
    assert result.status == 2 and words in result.error
    assert box.requests() == []

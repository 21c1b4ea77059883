"""Real DAGs on a real Airflow. The tests wait for conditions and hold executions open, so none depends on timing."""

import json
import os
import signal
import sqlite3
from contextlib import closing

import pytest

from adoc_sandbox.policies.execution_handlers import Handlers
from tests.support.tracking import assert_orderly, own_events, statuses

pytestmark = pytest.mark.timeout(600)

STARTS = ["startDataQualityExecution", "startReconciliationExecution", "startFreshnessExecution"]


@pytest.fixture
def executions(adoc):
    """Gives those that were started during the test."""
    everything = adoc.state.part(Handlers).executions
    earlier = set(everything)
    return lambda: [one for number, one in everything.copy().items() if number not in earlier]


def tracked(adoc, run, count=1):
    """The newest ADOC run of a DAG run, once it has `count` and all have ended."""

    def ended():
        runs = [one for one in adoc.runs() if one.continuation_id == f"{run.dag_id}/{run.id}"]
        return len(runs) >= count and all(one.end_arrival for one in runs) and runs

    runs = run.cluster.until(ended, "the end of the ADOC run")
    assert len(runs) == count
    return runs[-1]


def wait_for_the_triggerer(adoc, run, executions):
    run.wait_for("check", "deferred")
    execution_id = str(executions()[0].id)
    run.cluster.until(
        lambda: any(
            one.operation.endswith("Result") and execution_id in one.path.split("/") for one in adoc.requests()
        ),
        "the triggerer's first poll",
    )


def ending(run, span_uid):
    return next(span for span in run.spans if span.uid == span_uid).events[-1].context


def assert_no_keys(adoc, airflow):
    """Not in a log or the database (XComs, rendered fields, state store, audit log)."""
    files = [path for path in airflow.home.rglob("*") if path.suffix in (".log", ".out")]
    with closing(sqlite3.connect(airflow.home / "airflow.db", timeout=60)) as database:
        rows = list(database.iterdump())
    text = "".join([*rows, *(path.read_text() for path in files)])
    assert adoc.access_key not in text and adoc.secret_key not in text


def test_the_example_defers_passes_and_is_tracked(airflow, adoc, executions):
    with adoc.faults.hold(on=STARTS):
        run = airflow.trigger("orders_etl")
        wait_for_the_triggerer(adoc, run, executions)
    assert run.outcome() == "success"

    report = run.returned("check")
    assert report["passed"] and [check["name"] for check in report["checks"]] == [
        "orders-quality",
        "orders-reconciliation",
    ]
    assert report["checks"][0]["rows"] == 120
    assert run.task("check")["rendered_fields"]["day"] == "2027-01-01"

    recorded = tracked(adoc, run)
    assert (recorded.pipeline.uid, recorded.status, recorded.result) == ("orders_etl", "COMPLETED", "SUCCESS")
    assert [one.pipeline_run_id for one in executions()] == [recorded.id] * 2
    assert_orderly(recorded)
    assert set(statuses(recorded).values()) == {"FINISHED"}
    tasks = [(span.job_uids, span.events[-1].context["state"]) for span in recorded.spans if span.job_uids]
    assert sorted(tasks) == [
        (["check"], "deferred"),
        (["check"], "success"),
        (["load"], "success"),
        (["publish"], "success"),
    ]
    assert [(event.span.uid, event.uid) for event in own_events(recorded)] == [
        ("load", "copied"),
        ("gate", "gate.passed"),
    ]
    load = recorded.pipeline.jobs["load"]
    assert [(end["source"], end["asset_uid"]) for end in load.inputs + load.outputs] == [
        ("lake", "sales.orders"),
        ("warehouse", "sales.orders"),
    ]
    assert_no_keys(adoc, airflow)


def test_a_deferred_gate_waits_for_a_busy_policy_and_checks_its_own_day(airflow, adoc, executions):
    with adoc.faults.hold(on="startDataQualityExecution", times=1):
        other = adoc.client().execute_dq_rule("orders-quality")
        run = airflow.trigger("orders_etl")
        run.wait_for("check", "deferred")
    assert run.outcome() == "success"
    quality, reconciliation = run.returned("check")["checks"]
    assert (quality["rows"], reconciliation["rows"], len(executions())) == (120, 120, 3)
    assert quality["execution_id"] != other.id


def test_bad_data_stops_the_example(airflow, adoc):
    run = airflow.trigger("orders_etl", day="2027-01-02")
    assert run.outcome() == "failed"
    assert run.task("publish")["state"] == "upstream_failed"
    assert "not_null(customer_id)" in run.log("check")
    recorded = tracked(adoc, run)
    assert (recorded.status, recorded.result) == ("FAILED", "FAILURE")
    assert "gate.failed" in [event.uid for event in recorded.events]
    assert_orderly(recorded)


def test_mapped_retried_and_skipped_tasks_share_one_run(airflow, adoc):
    run = airflow.trigger("recovering")
    assert run.outcome() == "success"
    recorded = tracked(adoc, run)
    assert (recorded.pipeline.uid, recorded.result) == ("recovering_pipeline", "SUCCESS")
    assert statuses(recorded) == {
        "recovering_pipeline.root": "FINISHED",
        "part[0]": "FINISHED",
        "part[1]": "FINISHED",
        "flaky": "ERRORED",
        "flaky (try 2)": "FINISHED",
        "needless": "ABORTED",
    }
    assert_orderly(recorded)
    assert ending(recorded, "flaky")["state"] == "up_for_retry"
    assert set(recorded.pipeline.jobs) == {"part", "flaky", "needless"}
    assert [end["asset_uid"] for end in recorded.pipeline.jobs["part"].outputs] == ["sales.orders"]
    assert (airflow.home / "recovering.ended").exists(), "The DAG's own callback still runs"
    assert_no_keys(adoc, airflow)


def test_failing_tasks_fail_the_run_and_clearing_starts_another(airflow, adoc):
    run = airflow.trigger("failing")
    assert run.outcome() == "failed"
    recorded = tracked(adoc, run)
    assert (recorded.status, recorded.result) == ("FAILED", "FAILURE")
    assert statuses(recorded) == {"failing.root": "ERRORED", "broken": "ERRORED", "bad_template": "ERRORED"}
    assert ending(recorded, "broken")["error"] == "ValueError: No login with ***"
    assert "scenarios.py" in ending(recorded, "broken")["traceback"]
    assert "correct-horse" not in json.dumps([event.wire for event in recorded.events])
    assert_orderly(recorded)

    run.clear()
    assert set(statuses(tracked(adoc, run, count=2))) == {"failing.root", "broken (try 2)", "bad_template (try 2)"}


def test_a_retry_after_a_crash_attaches(airflow, adoc, executions):
    with adoc.faults.hold(on=STARTS):
        run = airflow.trigger("crashing")
        airflow.until(lambda: "Waiting for" in run.log("check"), "the first try")
        os.kill(int((airflow.home / "crashing.pid").read_text()), signal.SIGKILL)
        airflow.until(lambda: run.log("check").count("Waiting for") == 2, "the second try")
    assert run.outcome() == "success"

    assert sorted(check["execution_id"] for check in run.returned("check")["checks"]) == [
        one.id for one in executions()
    ]
    assert run.returned("check")["checks"][0]["rows"] == 92
    recorded = tracked(adoc, run)
    assert recorded.result == "SUCCESS"
    assert (statuses(recorded)["check"], statuses(recorded)["check (try 2)"]) == ("ERRORED", "FINISHED")


def test_marking_a_run_failed_cancels_its_execution_and_ends_the_run(airflow, adoc, executions):
    adoc.faults.hold(on=STARTS)
    run = airflow.trigger("blocking")
    airflow.until(lambda: "Waiting for" in run.log("check"), "the execution")
    run.mark("failed")
    recorded = tracked(adoc, run)
    assert recorded.result == "FAILURE" and "manually" in ending(recorded, "blocking.root")["reason"]
    assert not {"STARTED", "FINISHED"} & set(statuses(recorded).values())
    airflow.until(lambda: [one.status for one in executions()] == ["ABORTED"], "the cancellation")
    assert_no_keys(adoc, airflow)


def test_a_marked_run_stays_open_for_its_teardown(airflow, adoc, executions):
    adoc.faults.hold(on=STARTS)
    run = airflow.trigger("tidy")
    wait_for_the_triggerer(adoc, run, executions)
    run.mark("failed")
    assert run.outcome() == "failed"
    recorded = tracked(adoc, run)
    assert (recorded.result, statuses(recorded)["clean_up"]) == ("FAILURE", "FINISHED")
    airflow.until(lambda: [one.status for one in executions()] == ["ABORTED"], "the cancellation")


def test_killing_a_deferred_gate_cancels_its_execution(airflow, adoc, executions):
    adoc.faults.hold(on=STARTS)
    run = airflow.trigger("deferring")
    wait_for_the_triggerer(adoc, run, executions)
    run.mark("failed")
    airflow.until(lambda: [one.status for one in executions()] == ["ABORTED"], "the cancellation")
    assert adoc.runs("deferring") == [], "A DAG is tracked only if it asks to be"


@pytest.mark.parametrize(("dag_id", "message"), [("impatient", "No verdict from"), ("overdue", "Timeout")])
def test_a_deferred_gate_that_times_out_cancels(airflow, adoc, executions, dag_id, message):
    adoc.faults.hold(on=STARTS)
    run = airflow.trigger(dag_id)
    assert run.outcome() == "failed"
    assert message in run.log("check")
    assert [one.status for one in executions()] == ["ABORTED"]


def test_a_retry_checks_bad_data_again_unless_incremental(airflow, executions):
    run = airflow.trigger("retrying")
    assert run.outcome() == "failed"
    assert sorted((one.policy.config.name, one.verdict) for one in executions()) == [
        ("full", "ERRORED"),
        ("full", "ERRORED"),
        ("incremental", "ERRORED"),
    ]
    assert (run.task("incremental")["state"], run.task("incremental")["try_number"]) == ("failed", 1)


def test_a_gate_can_be_mapped(airflow, executions):
    assert airflow.trigger("mapping").outcome() == "success"
    checked = {one.policy.config.name: one.outcome.rows for one in executions()}
    assert checked == {"orders-quality": 92, "full": 92}


def test_a_missing_connection_does_not_break_a_tracked_dag(airflow):
    run = airflow.trigger("unconnected")
    assert run.outcome() == "success"
    assert "ADOC tracking could not record this" in run.log("work")


def test_the_connection_form_names_the_fields(airflow):
    [form] = [one for one in airflow.call("GET", "../../ui/connections/hook_meta") if one["connection_type"] == "adoc"]
    assert form["standard_fields"]["password"]["title"] == "Secret key"
    assert set(form["extra_fields"]) == {"access_key", "verify_ssl", "ca_bundle", "timeout"}

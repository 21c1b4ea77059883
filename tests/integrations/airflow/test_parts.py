"""The hook, operator and trigger in this process, for cases that need no scheduler."""

import asyncio
import json
import os
import subprocess
import sys
import threading
import tomllib
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from airflow.sdk import DAG, Connection
from airflow.sdk._shared.secrets_masker import redact
from airflow.sdk.exceptions import TaskDeferred

from adoc_highlevel import AdocError, ConfigError, InvalidInputError, NotFoundError, QualityError, WaitTimeout
from adoc_highlevel.airflow import AdocGateOperator, AdocHook, support, track_dag, tracking
from adoc_highlevel.airflow.marker import build_marker
from adoc_highlevel.airflow.provider import get_provider_info
from adoc_sandbox import Sandbox
from adoc_sandbox.policies.execution_handlers import Handlers
from tests.support.tracking import eventually, statuses

ROOT = Path(__file__).parents[3]
CLEAN_ROWS = {"type": "bounds_id", "id_column_name": "order_id", "from_id": "9", "to_id": "100"}


class Store(dict):
    """Airflow's task state store, which keeps JSON."""

    delete = dict.pop

    def set(self, key, value):
        self[key] = json.loads(json.dumps(value))


@pytest.fixture
def connect(monkeypatch):
    def connect(box, **fields):
        keys = {"password": box.secret_key, "extra": {"access_key": box.access_key, **fields.pop("extra", {})}}
        connection = {"conn_type": "adoc", "host": box.url, **keys, **fields}
        monkeypatch.setenv("AIRFLOW_CONN_ADOC_DEFAULT", json.dumps(connection))

    return connect


@pytest.fixture
def box(box, connect):
    connect(box)
    return box


@pytest.fixture
def attempt():
    """Runs one try of a gate task. The tries of a test share a state store."""
    store = Store()

    def attempt(policies="orders-quality", max_tries=1, **options):
        gate = AdocGateOperator(task_id="check", policies=policies, **{"marker": CLEAN_ROWS, **options})
        return gate.execute({"task_state_store": store, "ti": SimpleNamespace(max_tries=max_tries)})

    return attempt


def executions(box):
    return list(box.state.part(Handlers).executions.values())


def defer(attempt, **options):
    with pytest.raises(TaskDeferred) as deferred:
        attempt(deferrable=True, **options)
    return deferred.value.trigger


def test_the_hook_is_found_by_type_and_its_keys_are_masked(box):
    hook = Connection.get("adoc_default").get_hook()
    assert isinstance(hook, AdocHook) and hook.test_connection() == (True, "ADOC accepted the keys")
    assert redact(f"{box.access_key} {box.secret_key}") == "*** ***"
    box.faults.refuse_keys()
    passed, message = hook.test_connection()
    assert not passed and "401" in message


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("adoc://:{}@adoc.example.com", "https://adoc.example.com"),
        ("adoc://:{}@adoc.example.com:5443/torch", "https://adoc.example.com:5443/torch"),
        ("adoc://http://:{}@127.0.0.1:8000", "http://127.0.0.1:8000"),
    ],
)
def test_a_connection_may_be_a_uri(monkeypatch, address, url):
    uri = address.format(quote("se/cr@t", safe="")) + "?access_key=someone&verify_ssl=false&timeout=7"
    monkeypatch.setenv("AIRFLOW_CONN_ADOC_DEFAULT", uri)
    api = AdocHook().get_conn().api
    assert (api.url, api.verify_ssl, api.timeout, api.redact("se/cr@t")) == (url, False, 7, "***")


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"password": ""}, "needs a host"), ({"host": None}, "needs a host"), ({"extra": {"timeout": "soon"}}, "timeout")],
)
def test_a_bad_connection_is_named_and_not_filled_from_the_environment(box, connect, fields, message):
    connect(box, **fields)
    with pytest.raises(ConfigError, match=f"'adoc_default'.* {message}"):
        AdocHook().get_conn()


def test_templated_text_is_read_as_the_builder_asks():
    assert (build_marker(CLEAN_ROWS).from_id, build_marker(CLEAN_ROWS).to_id) == (9, 100)
    day = {"type": "bounds_date_time", "date_column_name": "day", "time_zone_id": "Asia/Tokyo"}
    assert build_marker({**day, "from_date": "2027-01-01 00:00:00+00:00"}).from_date.startswith("2027-01-01 09:00")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"policies": []}, "at least one policy"),
        ({"marker": {"type": "bounds"}}, "bounds_id, bounds_date_time"),
        ({"marker": "order_id"}, "must be a dict"),
        ({"marker": {**CLEAN_ROWS, "to_id": "many"}}, "to_id: Input should be a valid integer"),
        ({"marker": {**CLEAN_ROWS, "to_id": "None"}}, "to_id is 'None'"),
        ({"marker": {**CLEAN_ROWS, "column": "x"}}, "column: Unexpected"),
        ({"marker": {**CLEAN_ROWS, "from_id": "101"}}, "reversed"),
        ({"day": "2027-01-01", "date_column": "ordered_on"}, "not both"),
        ({"marker": None, "day": "None", "date_column": "ordered_on"}, "must be a date"),
        ({"marker": None, "date_column": "ordered_on"}, "only to day"),
        ({"min_rows": "some"}, "min_rows"),
        ({"timeout": -1}, "timeout"),
    ],
)
def test_bad_arguments_start_nothing(box, attempt, options, message):
    with pytest.raises(InvalidInputError, match=message):
        attempt(**options)
    assert box.requests() == []


def test_a_mistyped_policy_starts_none(box, attempt):
    with pytest.raises(NotFoundError, match="orders-qality"):
        attempt(["orders-reconciliation", "orders-qality"])
    assert executions(box) == []


def test_a_start_that_fails_cancels_the_others(box, attempt):
    box.faults.hold(on="startDataQualityExecution")
    box.faults.delay(0.3, on="startReconciliationExecution")
    box.client().get_policy("orders-reconciliation").disable()
    with pytest.raises(AdocError, match="422"):
        attempt(["orders-quality", "orders-reconciliation"], marker=None)
    assert [one.status for one in executions(box)] == ["ABORTED"]


def test_templated_min_rows_applies(box, attempt):
    with pytest.raises(QualityError, match="92 rows, and min_rows is 93"):
        attempt(min_rows="93")


def test_a_day_without_rows_fails_unless_that_is_allowed(box, attempt):
    empty = {"marker": None, "day": "2026-01-01", "date_column": "ordered_on"}
    with pytest.raises(QualityError, match="0 rows for ordered_on from 2026-01-01"):
        attempt(**empty)
    assert attempt(**empty, min_rows="0")["passed"]


def test_a_busy_policy_is_waited_for_on_the_worker(box, attempt):
    hold = box.faults.hold(on="startDataQualityExecution", times=1)
    box.client().execute_dq_rule("orders-quality")
    with pytest.raises(WaitTimeout, match="another execution of 'orders-quality'"):
        attempt(timeout=0.2)
    threading.Timer(0.3, hold.clear).start()
    assert attempt()["checks"][0]["rows"] == 92
    assert [one.status for one in executions(box)] == ["SUCCESSFUL", "SUCCESSFUL"]


def test_a_deferred_gate_waits_for_its_turn_in_the_triggerer(box, attempt, monkeypatch):
    monkeypatch.setattr("adoc_highlevel.airflow.trigger.SHORTEST_TURN_WAIT", 0)
    hold = box.faults.hold(on="startDataQualityExecution", times=1)
    box.client().execute_dq_rule("orders-quality")
    trigger = defer(attempt)

    async def wait_for_turn():
        fired = asyncio.ensure_future(anext(type(trigger)(**trigger.serialize()[1]).run()))
        while len(box.requests("listDataQualityExecutions")) < 2:
            await asyncio.sleep(0.01)
        assert not fired.done()
        hold.clear()
        return await fired

    assert asyncio.run(wait_for_turn()).payload == {"error": None}
    assert [one.status for one in executions(box)] == ["SUCCESSFUL"]


def test_a_retry_after_a_timeout_restarts_only_what_was_cancelled(box, attempt):
    policies = ["orders-quality", "orders-reconciliation"]
    box.faults.hold(on="startReconciliationExecution", times=1)
    defer(attempt, policies=policies)
    eventually(lambda: any(one.finished_at for one in executions(box)), 60)
    with pytest.raises(WaitTimeout):
        attempt(policies, timeout=0)
    assert attempt(policies)["passed"]
    assert sorted((one.policy.config.name, one.status) for one in executions(box)) == [
        ("orders-quality", "SUCCESSFUL"),
        ("orders-reconciliation", "ABORTED"),
        ("orders-reconciliation", "SUCCESSFUL"),
    ]


@pytest.mark.parametrize(
    "change", [{"max_tries": 2}, {"marker": {**CLEAN_ROWS, "to_id": 50}}], ids=["cleared", "marker"]
)
def test_another_request_cancels_the_old_execution_and_starts_anew(box, attempt, change):
    box.faults.hold(on="startDataQualityExecution", times=1)
    defer(attempt)
    assert attempt(**change)["passed"]
    assert [one.status for one in executions(box)] == ["ABORTED", "SUCCESSFUL"]


def test_saved_ids_are_not_used_on_another_server(box, attempt, connect):
    attempt()
    with Sandbox() as other:
        connect(other)
        attempt()
        assert len(executions(other)) == 1 and other.requests("cancelExecution") == []


def test_a_triggerer_that_stops_leaves_the_execution_to_the_next(box, attempt):
    hold = box.faults.hold(on="startDataQualityExecution")
    trigger = defer(attempt)
    _, arguments = trigger.serialize()
    assert arguments.keys() == {"adoc_conn_id", "executions", "deadline"}
    assert box.access_key not in repr(trigger) and box.secret_key not in repr(trigger)

    async def restart():
        first = asyncio.ensure_future(anext(trigger.run()))
        while not box.requests("getDataQualityResult"):
            await asyncio.sleep(0.01)
        first.cancel()
        await asyncio.wait([first])
        hold.clear()
        return await anext(type(trigger)(**arguments).run())

    assert asyncio.run(restart()).payload == {"error": None}
    assert [one.status for one in executions(box)] == ["SUCCESSFUL"]


def test_the_end_of_a_run_aborts_the_span_of_a_lost_machine(box, monkeypatch):
    monkeypatch.setattr(tracking, "SPAN_END_TIMEOUT", 0)
    dag_run = tracking.DagRun.of(track_dag(DAG("etl")), "today")
    with box.client() as client:
        with client.track("etl", continuation_id="etl/today", finish="never") as run:
            run_id = run.wait_for_id(60)
        client.get_pipeline_run(run_id).get_root_span().create_child_span("load")
    dag_run.close("failed", "task_failure")
    [recorded] = box.runs()
    assert (recorded.result, statuses(recorded)) == ("FAILURE", {"etl.root": "ERRORED", "load": "ABORTED"})


def test_a_run_that_ends_in_an_outage_is_closed_later(box):
    with box.outage():
        tracking.DagRun.of(track_dag(DAG("etl")), "today").close("succeeded", "success")
    eventually(lambda: [run.result for run in box.runs()] == ["SUCCESS"], 60)


def test_tracking_twice_or_when_disabled_adds_nothing(monkeypatch):
    shared = {"retries": 2}
    dag = track_dag(track_dag(DAG("etl", default_args=shared, on_failure_callback=print)))
    assert (len(dag.on_success_callback), len(dag.on_failure_callback), shared) == (1, 2, {"retries": 2})
    monkeypatch.setenv("ADOC_DISABLED", "1")
    assert tracking.DagRun.of(dag, "today") is None


def test_parsing_a_dag_file_loads_no_client():
    script = f"""
import runpy, sys
from adoc_highlevel.airflow import track_dag  # Before Airflow itself, which imports our provider as it starts.
runpy.run_path({str(ROOT / "docs/examples/airflow/orders_dag.py")!r})
print(*sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], env=os.environ, capture_output=True, text=True, check=True)
    loaded = done.stdout.split()
    assert "adoc_highlevel.airflow.operator" in loaded
    assert not {"adoc_api.catalog", "adoc_api.pipeline", "adoc_highlevel.client", "aiohttp"} & set(loaded)


@pytest.mark.parametrize("version", ["3.3.1", "3.3.1rc1", "3.3.1+astro.2", "3.4.1", "3.10.0"])
def test_these_versions_are_supported(monkeypatch, version):
    monkeypatch.setattr("airflow.version.version", version)
    assert [one["connection-type"] for one in get_provider_info()["connection-types"]] == ["adoc"]


@pytest.mark.parametrize("version", ["2.9.2", "2.11.2", "3.0.6", "3.3.0", "4.0.0.dev0"])
def test_these_versions_are_refused(monkeypatch, version):
    monkeypatch.setattr("airflow.version.version", version)
    assert get_provider_info()["connection-types"] == []
    with pytest.raises(ImportError, match=f"this is Airflow {version}"):
        from adoc_highlevel.airflow import AdocHook  # noqa: F401


def test_the_extra_asks_for_the_supported_versions():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["optional-dependencies"]
    assert extras["airflow"] == [f"apache-airflow>={support.OLDEST_SUPPORTED},<{support.FIRST_UNSUPPORTED}"]


def test_the_manual_shows_the_example_as_it_is():
    page = (ROOT / "docs/airflow-spark.md").read_text()
    blocks = [block.partition("```")[0] for block in page.split("```py\n")[1:]]
    examples = "".join(path.read_text() for path in (ROOT / "docs/examples").glob("*/*.py"))
    assert blocks and all(block in examples for block in blocks)

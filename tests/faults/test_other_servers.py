"""Servers that are older or newer than the sandbox, or that follow another of the vendor's sources."""

import time
from contextlib import contextmanager, suppress
from datetime import timedelta

import pytest

from adoc_highlevel import (
    AdocError,
    CreatePipeline,
    PolicyExecutionInput,
    PolicyFilter,
    QualityError,
    RetryConfig,
    WaitTimeout,
)
from tests.support.scripted import scripted

PASSED = {"id": 7, "ruleName": "orders", "executionStatus": "SUCCESSFUL", "resultStatus": "SUCCESSFUL"}
RULE = {"ruleItemId": 1, "status": "SUCCESSFUL"}


@pytest.fixture
def serving(connect):
    """Gives a client of a server that answers each path by its ending."""

    @contextmanager
    def serve(answers):
        def script(request):
            path = request.path.partition("?")[0]
            answer = next((answer for ending, answer in answers.items() if path.endswith(ending)), 404)
            return request.reply(answer, {}) if isinstance(answer, int) else answer

        with scripted(script) as server:
            yield connect(server.url, "key", "secret")

    return serve


def one_execution(totals, measured=(), *, kind="DATA_QUALITY", items=(RULE,), execution=PASSED):
    return {
        "/rules/orders": {"id": 1, "name": "orders", "type": kind},
        "/1/executions": {"execution": execution},
        "/7/result": {"execution": execution, "result": totals, "items": items},
        "/executions/7": measured if isinstance(measured, int) else {"execution": execution, "items": measured},
    }


@pytest.mark.parametrize(
    ("kind", "totals", "measured", "rows"),
    [
        ("DATA_QUALITY", {"status": "SUCCESSFUL"}, [], None),
        ("DATA_QUALITY", {"status": "SUCCESSFUL"}, 404, None),
        ("DATA_QUALITY", {"status": "SUCCESSFUL"}, [{"rowsScanned": 0}, {"rowsScanned": 9}], 9),
        ("DATA_QUALITY", {"rows": 9}, 503, 9),
        ("EQUALITY", {"leftRowsScanned": 9, "rightRowsScanned": 9}, [], 9),
        ("EQUALITY", {"rows": 0, "leftRowsScanned": 9, "rightRowsScanned": 9}, [], 9),
        ("DATA_CADENCE", {"rows": 0}, [{"ruleItemId": 1, "rowsScanned": 0}], None),
    ],
)
def test_where_the_row_count_is_found(serving, kind, totals, measured, rows):
    with serving(one_execution(totals, measured, kind=kind)) as adoc:
        assert adoc.gate("orders").checks[0].rows == rows


@pytest.mark.parametrize(
    ("kind", "totals", "measured", "says"),
    [
        ("DATA_QUALITY", {"status": "SUCCESSFUL"}, [{"rowsScanned": 0}], "read 0 rows"),
        ("EQUALITY", {"leftRowsScanned": 0, "rightRowsScanned": 0}, [], "read 0 rows"),
        ("EQUALITY", {"leftRows": 9, "rightRows": 0}, [], "0 rows for the right side"),
    ],
)
def test_zero_rows_block_wherever_they_are_reported(serving, kind, totals, measured, says):
    with serving(one_execution(totals, measured, kind=kind)) as adoc, pytest.raises(QualityError, match=says):
        adoc.gate("orders")


def test_no_pass_while_the_only_row_count_cannot_be_read(serving):
    with serving(one_execution({"status": "SUCCESSFUL"}, 503)) as adoc, pytest.raises(WaitTimeout, match="503"):
        adoc.gate("orders", timeout=0.1)


def test_a_reconciliation_has_its_own_errors_and_counts(serving):
    pairs = [
        {"id": 11, "ruleItemId": 1, "status": "SUCCESSFUL", "columnMapping": {"leftColumnName": "id"}},
        {"id": 12, "ruleItemId": 1, "leftRowsFailed": 3, "columnMapping": {"leftColumnName": "amount"}},
    ]
    measured = [{"id": 5, "ruleItemId": 1, "leftRowsScanned": 9, "leftRowsFailed": 3, "rightError": "No such table"}]
    answers = one_execution({}, measured, kind="EQUALITY", items=pairs, execution=PASSED | {"resultStatus": "ERRORED"})
    with serving(answers) as adoc, pytest.raises(QualityError) as caught:
        adoc.gate("orders")
    [check] = caught.value.report.checks
    assert check.reason == "Right side: No such table"
    assert [(rule.column, rule.rows, rule.failed_rows) for rule in check.rules] == [("id", 9, None), ("amount", 9, 3)]


def test_a_wait_that_gives_up_names_the_last_status(serving):
    with serving(one_execution(None, execution={"id": 7, "executionStatus": "PAUSED"}) | {"/cancel": {}}) as adoc:
        with pytest.raises(WaitTimeout, match="execution 7, last status PAUSED"):
            adoc.gate("orders", timeout=0)
        assert "last status was PAUSED" in adoc.get_policy_execution_result("DATA_QUALITY", 7, timeout=0).error


def test_a_gate_keeps_its_timeout_while_headers_trickle(connect, monkeypatch):
    def trickle(request):
        with suppress(OSError):
            request.wfile.write(b"HTTP/1.1 200 OK\r\nX-Wait: ")
            for _ in range(600):
                request.wfile.write(b".")
                time.sleep(0.05)

    monkeypatch.setattr("adoc_highlevel._core.polling.LAST_POLL", 0.2)
    with scripted(trickle) as server:
        started = time.monotonic()
        with pytest.raises(WaitTimeout):
            connect(server.url, "key", "secret", retry=RetryConfig(1)).gate("orders", timeout=0.2)
        assert time.monotonic() - started < 15


@pytest.mark.parametrize(
    ("start", "engines"),
    [
        (lambda adoc: adoc.gate("orders"), ("JDBC_SQL", "POD")),
        (lambda adoc: adoc.execute_reconciliation_rule(1), ("JDBC_SQL", "POD")),
        (
            lambda adoc: adoc.execute_reconciliation_rule(1, PolicyExecutionInput("FULL", engine_type="SPARK")),
            ("SPARK", "POD"),
        ),
    ],
)
def test_a_start_keeps_the_policys_own_engines(connect, box, start, engines):
    policy = {"id": 1, "name": "orders", "type": "EQUALITY", "engineType": "JDBC_SQL", "rightEngineType": "POD"}
    box.faults.status(200, body=policy, on="getPolicy")
    box.faults.status(200, body={"rule": policy}, on="getReconciliationPolicy")
    box.faults.status(400, on="startReconciliationExecution")
    with pytest.raises(AdocError, match="400"):
        start(connect())
    body = box.requests("startReconciliationExecution")[0].body
    assert (body["engineType"], body["rightEngineType"]) == engines


def test_keys_that_cannot_read_a_policy_still_start_it(adoc, box):
    box.faults.status(403, on="getFreshnessPolicy")
    assert adoc.execute_freshness_rule(3).get_result().passed


def test_other_policies_executions_are_left_out(serving):
    rows = [{"execution": PASSED | {"id": number, "ruleId": number % 2}} for number in range(4)]
    with serving({"/rules/executions": {"executions": rows, "meta": {"count": 4}}}) as adoc:
        assert [one.id for one in adoc.policy_executions(1, "DATA_CADENCE")] == [1, 3]


@pytest.mark.parametrize(
    "wanted",
    [
        PolicyFilter(policy_type="RECONCILIATION"),
        PolicyFilter(enabled=True),
        PolicyFilter(active=True),
        PolicyFilter(assets=[5]),
        PolicyFilter(last_execution_result="SUCCESSFUL"),
        PolicyFilter(started_after=timedelta(days=1)),
    ],
)
def test_a_policy_filter_holds_though_the_server_ignores_it(serving, wanted):
    right = {"id": 1, "name": "a", "type": "EQUALITY", "enabled": True, "backingAssets": [{"tableAssetId": 5}]}
    wrong = {"id": 2, "name": "b", "type": "DATA_QUALITY", "enabled": False, "archived": True}
    old = PASSED | {"resultStatus": "ERRORED", "startedAt": "2020-01-01T00:00:00Z"}
    rules = [
        {"rule": right, "execution": PASSED},
        {"rule": wrong | {"backingAssets": [{"tableAssetId": 6}]}, "execution": old},
    ]
    with serving({"/rules": {"rules": rules}}) as adoc:
        assert [policy.id for policy in adoc.list_all_policies(wanted)] == [1]


def test_a_pipeline_list_without_uids_or_filters(serving):
    rows = [
        {"pipelineSummary": {"id": number, "name": "ETL", "meta": {"team": team}}}
        for number, team in [(1, "ops"), (2, "sales")]
    ]
    answers = {
        f"/pipelines/{number}": {"pipeline": {"id": number, "uid": f"a/{number}", "name": "ETL"}} for number in (1, 2)
    }
    with serving({"/summary": {"pipelines": rows, "meta": {"count": 2, "size": 250}}, **answers}) as adoc:
        assert [row.uid for row in adoc.get_pipelines()] == ["a/1", "a/2"]
        assert [row.id for row in adoc.get_pipelines(team=["sales"])] == [2]
        assert adoc.get_pipeline("a/2").id == adoc.create_pipeline(CreatePipeline("a/2", "ETL")).id == 2


@pytest.mark.parametrize("status", ["CREATED", "RUNNING", "STARTED", "QUEUED"])
def test_a_run_is_open_unless_it_has_ended(serving, status):
    run = {"pipelineId": 1, "continuationId": "day"}
    runs = [run | {"id": 3, "status": "COMPLETED"}, run | {"id": 2, "status": status}]
    with serving({"/runs": {"runs": runs}}) as adoc:
        assert adoc.get_pipeline_run(continuation_id="day", pipeline_id=1).id == 2

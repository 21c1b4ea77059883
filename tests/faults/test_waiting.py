import asyncio
import signal
import subprocess
import sys
import threading
import time

import pytest

from adoc_highlevel import (
    AdocClient,
    AsyncAdocClient,
    BadRequestError,
    Executor,
    FailureStrategy,
    QualityError,
    RetryConfig,
    ServerError,
    WaitTimeout,
)
from tests.support.scripted import scripted

PASSED = {"executionStatus": "SUCCESSFUL", "resultStatus": "SUCCESSFUL"}
FINISHED = {"finishedAt": "2027-01-01T00:00:00.000Z"}
RAISING = [FailureStrategy.FailOnError, FailureStrategy.FailOnWarning]


def reporting(*states, result=True):
    """A server whose one execution goes through these states, one at each poll."""
    polls = list(states)

    def script(request):
        if request.path.endswith("/rules/orders"):
            return {"id": 1, "name": "orders", "type": "DATA_QUALITY"}
        state = polls.pop(0) if request.path.endswith("/result") and len(polls) > 1 else polls[0]
        return {"execution": {"id": 7, "ruleName": "orders", **state}, "result": {"rows": 5} if result else None}

    return scripted(script)


def statuses(adoc):
    return [
        one.result_status for name in ("orders-quality", "orders-freshness") for one in adoc.policy_executions(name)
    ]


def test_a_fault_in_mid_poll_gives_a_pass_with_one_execution(adoc, box):
    box.faults.hold(0.15)
    fault = box.faults.html(502, on="getFreshnessResult", after=1, times=2)
    assert adoc.gate("orders-freshness").passed
    assert (fault.hits, len(box.requests("startFreshnessExecution"))) == (2, 1)


def test_a_gate_waits_out_an_outage_that_outlasts_the_retries(connect, box):
    adoc = connect(box.url, box.access_key, box.secret_key, retry=RetryConfig(1))
    fault = box.faults.html(502, on="getFreshnessResult", times=5)
    assert adoc.gate("orders-freshness").passed
    assert (fault.hits, len(box.requests("startFreshnessExecution"))) == (5, 1)


@pytest.mark.parametrize(("timeout", "raised"), [(0.5, WaitTimeout), (None, ServerError)])
def test_a_gate_gives_up_on_an_outage_that_does_not_end(connect, box, timeout, raised):
    adoc = connect(box.url, box.access_key, box.secret_key, retry=RetryConfig(1))
    box.faults.html(502, on="getFreshnessResult")
    with pytest.raises(raised):
        adoc.gate("orders-freshness", timeout=timeout)


def test_it_keeps_waiting_through_every_unfinished_status(connect):
    unfinished = [
        {"executionStatus": "STARTED"},
        {"executionStatus": "ANOMALY_DETECTION", "resultStatus": "SUCCESSFUL", **FINISHED},
        {"executionStatus": "EXECUTION_RESULT"},
        {"executionStatus": "MEDITATING", "resultStatus": "SUCCESSFUL"},
        {"executionStatus": "SUCCESSFUL", "resultStatus": "RUNNING"},
    ]
    seen = []
    with reporting(*unfinished, PASSED) as server:
        adoc = connect(server.url, "key", "secret")
        assert adoc.get_policy_execution_result("DATA_QUALITY", 7, sleep_interval=0, on_poll=seen.append).passed
    assert seen == ["STARTED", "ANOMALY_DETECTION", "EXECUTION_RESULT", "MEDITATING", "RUNNING", "SUCCESSFUL"]


@pytest.mark.parametrize(
    ("state", "result", "says"),
    [
        ({"executionStatus": "ERRORED", "executionError": "No such table"}, True, "No such table"),
        ({"executionStatus": "ABORTED", "resultStatus": "SUCCESSFUL"}, True, "ended ABORTED"),
        ({"executionStatus": "SKIPPED"}, True, "ended SKIPPED"),
        ({"executionStatus": "SUCCESSFUL", "resultStatus": "ERRORED"}, True, "Rules failed"),
        ({"executionStatus": "MEDITATING", "resultStatus": "SUCCESSFUL", **FINISHED}, True, "ended MEDITATING"),
        ({"executionStatus": "SUCCESSFUL", "resultStatus": "PARTIAL", **FINISHED}, True, "ended PARTIAL"),
        ({"executionStatus": "SUCCESSFUL"}, True, "without a result"),
        (PASSED, False, "without a result"),
    ],
)
def test_the_gate_blocks_and_says_why(connect, state, result, says):
    with reporting(state, result=result) as server, pytest.raises(QualityError, match=says) as caught:
        connect(server.url, "key", "secret").gate("orders")
    assert caught.value.execution_id == 7


def test_without_a_verdict_do_not_fail_gives_a_marked_error(adoc, box):
    with box.faults.status(503, on="getFreshnessResult"):
        executor = adoc.execute_policy("DATA_CADENCE", 3)
        result = executor.get_result()
        with pytest.raises(ServerError):
            executor.get_status()
    assert (result.status, result.synthetic, result.passed, result.execution_id) == (
        "ERRORED",
        True,
        False,
        executor.id,
    )
    assert "HTTP 503" in result.error
    assert executor.get_result().passed


@pytest.mark.parametrize("strategy", RAISING)
def test_without_a_verdict_the_other_strategies_raise_with_the_id(adoc, box, strategy):
    with box.faults.hold():
        executor = adoc.execute_policy("DATA_CADENCE", 3, sync=False, failure_strategy=strategy)
        with pytest.raises(WaitTimeout, match=f"id is {executor.id}") as caught:
            executor.get_result(sleep_interval=0, total_retries=2)
        assert (caught.value.execution_id, len(box.requests("getFreshnessResult"))) == (executor.id, 3)
        fault = box.faults.status(503)
        with pytest.raises(ServerError) as caught:
            executor.get_result(transient_retry=RetryConfig(1))
        assert (caught.value.execution_id, fault.hits) == (executor.id, 1)


def test_what_cannot_start_raises_under_any_strategy(adoc):
    adoc.get_policy(3).disable()
    with pytest.raises(BadRequestError):
        adoc.execute_policy("DATA_CADENCE", 3, failure_strategy=FailureStrategy.DoNotFail)


def test_a_stalled_poll_cannot_outlast_the_timeout_by_much(box):
    box.faults.stall(on="getFreshnessResult")
    started = time.monotonic()
    with pytest.raises(WaitTimeout):
        AdocClient().gate("orders-freshness", timeout=0.1)
    assert time.monotonic() - started < 10


def test_a_gate_that_times_out_cancels_what_it_started_and_only_that(adoc, box):
    box.faults.hold()
    attached = adoc.execute_policy("DATA_CADENCE", 3, sync=False)
    with pytest.raises(WaitTimeout, match="No verdict from 'orders-quality'"):
        adoc.gate("orders-quality", attached, timeout=0.05)
    assert statuses(adoc) == ["ABORTED", "RUNNING"]


def test_a_gate_whose_second_start_fails_cancels_the_first(adoc, box):
    box.faults.hold()
    box.faults.delay(0.1, on="startDataQualityExecution")
    box.faults.status(422, on="startFreshnessExecution")
    with pytest.raises(BadRequestError):
        adoc.gate("orders-quality", "orders-freshness")
    assert statuses(adoc) == ["ABORTED"]


def test_ctrl_c_cancels_the_gates_executions(box):
    box.faults.hold()
    script = (
        "from adoc_highlevel import AdocClient\nAdocClient().gate('orders-quality', 'orders-freshness', on_poll=print)"
    )
    restore = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    with subprocess.Popen(
        [sys.executable, "-uc", restore + script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as child:
        child.stdout.readline()
        child.send_signal(signal.SIGINT)
        assert b"KeyboardInterrupt" in child.communicate(timeout=30)[1]
    assert statuses(AdocClient()) == ["ABORTED", "ABORTED"]


def test_an_interrupted_gate_leaves_no_thread_or_task(box):
    def interrupt(_):
        raise KeyboardInterrupt

    async def cancel_one():
        polled = asyncio.Event()
        async with AsyncAdocClient() as adoc:
            gate = asyncio.create_task(adoc.gate("orders-freshness", on_poll=lambda _: polled.set()))
            await polled.wait()
            gate.cancel()
            await asyncio.wait([gate])
        return gate.cancelled(), len(asyncio.all_tasks())

    box.faults.hold()
    assert asyncio.run(cancel_one()) == (True, 1)
    with pytest.raises(KeyboardInterrupt):
        AdocClient().gate("orders-quality", on_poll=interrupt)
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("adoc-call")]
    assert statuses(AdocClient()) == ["ABORTED", "ABORTED"]


def test_another_process_attaches_to_a_saved_execution(box):
    script = (
        "import adoc_highlevel as a; one = a.AdocClient().execute_freshness_rule(3); print(one.policy_type, one.id)"
    )
    saved = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    adoc = AdocClient()
    assert adoc.gate(Executor(adoc, *saved)).checks[0].name == "orders-freshness"
    assert len(box.requests("startFreshnessExecution")) == 1


@pytest.mark.parametrize(("summary", "raised"), [("FAILED", QualityError), ("RUNNING", WaitTimeout)])
def test_no_pass_while_the_results_own_status_says_otherwise(connect, summary, raised):
    answer = {"id": 1, "name": "orders", "type": "DATA_QUALITY", "execution": {"id": 7, **PASSED, **FINISHED}}
    with (
        scripted(lambda _: {**answer, "result": {"status": summary}}) as server,
        pytest.raises(raised),
    ):
        connect(server.url, "key", "secret").gate("orders", timeout=0)


def test_a_gate_that_has_failed_starts_nothing_later(adoc, box):
    box.faults.status(429, retry_after="0.7", on="startDataQualityExecution", times=1)
    box.faults.delay(0.1, on="startFreshnessExecution")
    box.faults.status(422, on="startFreshnessExecution")
    with pytest.raises(BadRequestError):
        adoc.gate("orders-quality", "orders-freshness")
    assert len(box.requests("startDataQualityExecution")) == 1
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("adoc-call")]


def test_ctrl_c_ends_the_program_though_a_poll_has_stalled(box):
    box.faults.hold()
    stall = box.faults.stall(on="getFreshnessResult")
    script = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from adoc_highlevel import AdocClient\n"
        "from adoc_highlevel._core import concurrency\n"
        "concurrency.SHUTDOWN_SECONDS = 0.1\n"
        "AdocClient().gate('orders-freshness')"
    )
    with subprocess.Popen([sys.executable, "-c", script], stderr=subprocess.DEVNULL) as child:
        while not stall.hits:
            time.sleep(0.01)
        child.send_signal(signal.SIGINT)
        try:
            child.wait(10)
        finally:
            child.kill()
    assert statuses(AdocClient()) == ["ABORTED"]


def test_a_row_count_that_is_no_number_blocks_under_min_rows(connect):
    answer = {"id": 1, "name": "orders", "type": "DATA_QUALITY", "execution": {"id": 7, **PASSED}}
    with (
        scripted(lambda _: {**answer, "result": {"rows": "many", "failedRows": "few"}}) as server,
        pytest.raises(QualityError, match="no row count"),
    ):
        connect(server.url, "key", "secret").gate("orders", min_rows=1)


def test_the_asyncio_client_awaits_a_coroutine_given_as_on_poll(box):
    seen = asyncio.Queue()
    asyncio.run(AsyncAdocClient().gate("orders-freshness", on_poll=seen.put))
    assert not seen.empty()

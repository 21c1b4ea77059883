import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from adoc_sandbox import Sandbox
from tests.support.raw_api import RawApi, eventually

BUILD = "/admin/api/build-details"
PIPELINE = {"pipeline": {"uid": "etl", "name": "ETL"}}
DROPPED = (httpx.RemoteProtocolError, httpx.ReadError)


@pytest.fixture
def box(caplog):
    with Sandbox() as box:
        yield box
    assert caplog.get_records("call") + caplog.get_records("teardown") == []


@pytest.fixture
def api(box):
    with RawApi(box) as api:
        yield api


def statuses(api, count):
    return [api.http.get(BUILD).status_code for _ in range(count)]


def stored(api):
    return api.list_pipelines()["meta"]["count"]


def test_a_status_has_the_shape_of_an_error_and_no_effect(box, api):
    box.faults.status(429, retry_after=3, times=1)
    reply = api.http.put("/torch-pipeline/api/pipelines", json=PIPELINE)
    assert (reply.status_code, reply.headers["Retry-After"], reply.json()["errors"][0]["status"]) == (429, "3", 429)
    assert stored(api) == 0


def test_canned_bodies_redirects_pages_and_refused_keys(box, api):
    box.faults.status(200, body={"buildVersion": "1"}, times=1)
    box.faults.status(307, headers={"Location": "/elsewhere"}, times=1)
    box.faults.html(times=1)
    box.faults.refuse_keys(times=1)
    canned, redirect, page, refused, fine = (api.http.get(BUILD) for _ in range(5))
    assert canned.json() == {"buildVersion": "1"}
    assert (redirect.status_code, redirect.headers["Location"]) == (307, "/elsewhere")
    assert (page.status_code, page.headers["Content-Type"], page.text[:9]) == (502, "text/html", "<!DOCTYPE")
    assert (refused.status_code, fine.status_code) == (401, 200)


def test_a_fault_counts_only_its_own_operations(box, api):
    fault = box.faults.status(503, on=["get_build_details", "getRun"], after=1, times=2)
    assert stored(api) == 0
    assert statuses(api, 4) == [200, 503, 503, 200]
    assert fault.hits == 2


def test_a_fault_lasts_until_cleared(box, api):
    with box.faults.status(500):
        assert statuses(api, 3) == [500] * 3
    assert statuses(api, 1) == [200]
    box.faults.status(500)
    box.faults.clear()
    assert statuses(api, 1) == [200]


def test_a_rate_is_seeded(box, api):
    outcomes = []
    for seed in (1, 1, 2):
        with box.faults.status(503, rate=0.25, seed=seed):
            outcomes.append(statuses(api, 60))
    assert outcomes[0] == outcomes[1] != outcomes[2]
    assert 5 < outcomes[0].count(503) < 25


def test_a_drop_has_no_effect_but_a_lost_reply_has(box, api):
    with box.faults.drop(), pytest.raises(DROPPED):
        api.upsert_pipeline(PIPELINE)
    assert stored(api) == 0
    with box.faults.lose_reply(), pytest.raises(DROPPED):
        api.upsert_pipeline(PIPELINE)
    assert stored(api) == 1
    with box.faults.lose_reply(504):
        api.upsert_pipeline({"pipeline": {"uid": "other", "name": "Other"}}, status=504)
    assert stored(api) == 2
    assert [request.status for request in box.requests("upsertPipeline")] == [None, None, 504]


def test_delays_add_up_and_hold_up_no_other_request(box, api):
    box.faults.delay(0.1)
    box.faults.delay(0.1, on="getBuildDetails")
    start = time.monotonic()
    with ThreadPoolExecutor(30) as pool:
        assert all(pool.map(lambda _: api.get_build_details(), range(30)))
    assert 0.2 <= time.monotonic() - start < 30 * 0.1


def test_a_delayed_request_takes_effect_after_its_client_gave_up(box, api):
    box.faults.delay(0.15, on="upsertPipeline")
    with pytest.raises(httpx.ReadTimeout):
        api.http.put("/torch-pipeline/api/pipelines", json=PIPELINE, timeout=httpx.Timeout(5, read=0.02))
    assert eventually(lambda: stored(api)) == 1


@pytest.mark.parametrize("ending", ["seconds", "clear", "go_down", "stop"])
def test_a_stall_ends_in_a_dropped_connection(box, api, ending):
    fault = box.faults.stall(0.05 if ending == "seconds" else None)
    with ThreadPoolExecutor(1) as pool:
        waiting = pool.submit(api.upsert_pipeline, PIPELINE)
        eventually(lambda: fault.hits)
        if ending != "seconds":
            assert not waiting.done()
            getattr(fault if ending == "clear" else box, ending)()
        assert isinstance(waiting.exception(), DROPPED)


def test_a_held_execution_can_be_cancelled_or_let_go(box, api):
    def start():
        return api.start_data_quality_execution({"executionType": "FULL"}, policyId=1)["execution"]["id"]

    def verdict(execution_id):
        return api.get_data_quality_result(executionId=execution_id)["result"]["status"]

    with box.faults.hold(on="startDataQualityExecution"):
        cancelled = start()
        api.cancel_execution({}, executionId=cancelled)
        held = start()
        time.sleep(0.05)
        assert verdict(held) in ("WAITING", "RUNNING")
    eventually(lambda: verdict(held) == "ERRORED")
    assert verdict(cancelled) == "ABORTED"


def test_an_outage_refuses_connections_and_keeps_state(box, api):
    api.upsert_pipeline(PIPELINE)
    for _ in range(3):
        with box.outage():
            box.go_down()
            with pytest.raises(httpx.ConnectError):
                stored(api)
        box.come_back()
        assert stored(api) == 1


def test_outages_leave_no_busy_client_hanging(box, api):
    api.http.timeout = 10
    served = []

    def ask_until_done():
        while "done" not in served:
            try:
                served.append(api.http.get(BUILD, headers={"Connection": "close"}).status_code)
            except (httpx.NetworkError, httpx.RemoteProtocolError):
                time.sleep(0.001)

    with ThreadPoolExecutor(4) as pool:
        clients = [pool.submit(ask_until_done) for _ in range(4)]
        for _ in range(30):
            with box.outage():
                time.sleep(0.001)
            time.sleep(0.003)
        eventually(lambda: served)
        box.stop()
        served.append("done")
        assert [client.exception() for client in clients] == [None] * 4


@pytest.mark.parametrize(
    ("add", "message"),
    [
        (lambda faults: faults.drop(on="createSpn"), "similar: createSpan"),
        (lambda faults: faults.drop(on=[]), "no operation"),
        (lambda faults: faults.drop(time=1), "unexpected keyword argument 'time'"),
        (lambda faults: faults.drop(rate=25), "from 0 to 1"),
        (lambda faults: faults.delay(-1), "negative"),
        (lambda faults: faults.status(5003), "200 to 599"),
    ],
)
def test_a_mistaken_fault_is_refused(add, message):
    with pytest.raises((ValueError, TypeError), match=message):
        add(Sandbox().faults)

import gzip
import json
import os
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from email.utils import formatdate

import httpx
import pytest

from adoc_api import network
from adoc_highlevel import (
    AdocClient,
    AdocError,
    APIError,
    BadRequestError,
    CreatePipeline,
    RateLimitError,
    RequestTimeout,
    ResponseError,
    RetryConfig,
    ServerError,
    TransportError,
)
from tests.support.scripted import PIPELINE, scripted


@pytest.fixture
def pipeline(adoc):
    return adoc.create_pipeline(CreatePipeline("etl", "ETL"))


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503, 504, 520, None])
def test_a_repeatable_call_is_retried(adoc, box, status):
    fault = box.faults.status(status, times=2) if status else box.faults.drop(times=2)
    assert adoc.get_policy("orders-quality").id == 1
    assert fault.hits == 2


def test_retries_stop_at_the_count_and_the_error_says_everything(adoc, box):
    fault = box.faults.status(503, body={"errors": [{"message": "Down for repairs"}]})
    with pytest.raises(ServerError, match=r"getPolicy failed \(HTTP 503\): Down for repairs") as caught:
        adoc.get_policy(1)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (fault.hits, type(copy), copy.status, copy.operation, str(copy)) == (
        3,
        ServerError,
        503,
        "getPolicy",
        str(caught.value),
    )


def test_a_refusal_is_not_retried(adoc, box):
    fault = box.faults.status(422)
    with pytest.raises(BadRequestError):
        adoc.get_policy(1)
    assert fault.hits == 1


def test_retry_after_is_obeyed_or_ends_the_call(adoc, box):
    box.faults.status(429, retry_after="0.3", times=1)
    started = time.monotonic()
    adoc.get_policy(1)
    assert time.monotonic() - started >= 0.3
    fault = box.faults.status(429, retry_after=formatdate(time.time() + 3600, usegmt=True))
    with pytest.raises(RateLimitError) as caught:
        adoc.get_policy(1)
    assert fault.hits == 1 and 3500 < caught.value.retry_after <= 3600


def test_pauses_have_jitter_and_a_time_limit():
    def pause(started):
        return RetryConfig()._pause_after(TransportError("down"), attempt=3, started=started, retry_safe=True)

    pauses = {pause(time.monotonic()) for _ in range(50)}
    assert len(pauses) > 40 and all(1 <= one <= 2 for one in pauses)
    assert pause(time.monotonic() - 59.5) is None


@pytest.mark.parametrize("status", [None, 504])
def test_a_start_whose_reply_is_lost_is_never_repeated(adoc, box, pipeline, status):
    starts = {
        "startDataQualityExecution": lambda: adoc.execute_policy("DATA_QUALITY", 1),
        "createRun": pipeline.create_pipeline_run,
        "startProfile": adoc.get_asset("lake.sales.orders").start_profile,
    }
    for operation, start in starts.items():
        box.faults.lose_reply(status, on=operation)
        with pytest.raises(AdocError, match="may have started"):
            start()
        assert len(box.requests(operation)) == 1


def test_a_lost_run_or_span_is_adopted_where_that_is_certain(box, pipeline):
    box.faults.lose_reply(on=["createRun", "createSpan"], times=2)
    run = pipeline.create_pipeline_run(continuation_id="day-1")
    span = run.create_span("root")
    [recorded] = box.runs()
    assert (recorded.id, [(one.id, one.status) for one in recorded.spans]) == (run.id, [(span.id, "STARTED")])

    box.faults.drop(on="createSpan")
    with pytest.raises(TransportError, match="may have started"):
        run.create_span("root")


@pytest.mark.parametrize("status", [None, 504])
def test_a_delete_whose_reply_is_lost_succeeds(adoc, box, pipeline, status):
    box.faults.lose_reply(status, on="deletePipeline", times=1)
    pipeline.delete()
    assert [request.status for request in box.requests("deletePipeline")][1:] == [404]


def test_a_start_that_cannot_have_arrived_is_retried(box, connect):
    pipeline = connect(retry=RetryConfig(20, 0.02, 0.05)).create_pipeline(CreatePipeline("etl", "ETL"))
    box.faults.status(429, on="createRun", times=1)
    pipeline.create_pipeline_run()
    fresh = connect(retry=RetryConfig(50, 0.02, 0.05))
    box.go_down()
    threading.Timer(0.1, box.come_back).start()
    fresh.execute_policy("DATA_QUALITY", 1, sync=False)
    assert len(box.runs()) == len(box.requests("startDataQualityExecution")) == 1


def test_a_stall_ends_in_bounded_time(box, connect):
    box.faults.stall()
    with pytest.raises(RequestTimeout, match=r"getPolicy .* in 0.1 s"):
        connect(timeout=0.1).get_policy(1)


@pytest.mark.parametrize("through_proxy", [False, True])
@pytest.mark.parametrize(
    ("start", "drop"),
    [
        (b"HTTP/1.1 200 OK\r\nContent-Length: 10000\r\n\r\n", b" "),
        (b"HTTP/1.1 200 OK\r\nX-Wait: ", b"."),
        (b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1;", b"x"),
        (b"", b"HTTP/1.1 102 Processing\r\n\r\n"),
    ],
    ids=["body", "header", "chunk size", "interim answers"],
)
def test_an_answer_that_trickles_ends_at_the_timeout(connect, monkeypatch, start, drop, through_proxy):
    def trickle(request):
        request.wfile.write(start)
        for _ in range(1000):
            request.wfile.write(drop)
            time.sleep(0.02)

    with scripted(trickle) as server:
        if through_proxy:
            monkeypatch.setenv("HTTP_PROXY", server.url)
        started = time.monotonic()
        with pytest.raises(RequestTimeout):
            connect(server.url, "key", "secret", timeout=0.15, retry=RetryConfig(1)).get_pipeline(1)
        assert time.monotonic() - started < 10


@pytest.mark.parametrize(
    ("body", "from_service", "code"),
    [
        ({"errors": [{"message": "No", "status": 400}]}, True, None),
        ({"code": 6, "message": "No", "details": []}, True, 6),
        ({"message": "No"}, False, None),
        ({"code": 400, "message": "No"}, False, None),
        ({"errors": ["No"]}, False, None),
        (b"<html><h1>No</h1></html>", False, None),
        (b"No", False, None),
    ],
)
def test_an_error_tells_the_services_answer_from_a_gateways(connect, body, from_service, code):
    with scripted(lambda request: request.reply(400, body)) as server, pytest.raises(BadRequestError) as caught:
        connect(server.url, "key", "secret").get_pipeline(1)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.from_service, error.code, error.message) == (from_service, code, "No")


def test_a_gateways_404_is_not_taken_for_a_finished_delete(connect):
    def lose_then_refuse(request):
        if request.command == "GET":
            return PIPELINE
        return request.reply(504 if len(request.server.seen) == 2 else 404, b"<html>No route</html>")

    with scripted(lose_then_refuse) as server, pytest.raises(APIError, match="No route"):
        connect(server.url, "key", "secret").get_pipeline(1).delete()


@pytest.mark.parametrize(("status", "raised"), [(502, ServerError), (200, ResponseError)])
def test_a_web_page_gives_a_typed_error(adoc, box, pipeline, status, raised):
    box.faults.html(status)
    with pytest.raises(raised, match=rf"getPolicy .*HTTP {status}.*Error {status}"):
        adoc.get_policy(1)
    with pytest.raises(raised):
        pipeline.delete()


def test_a_cut_off_answer_is_retried(connect):
    def cut_once(request):
        if len(request.server.seen) > 1:
            return PIPELINE
        request.reply(200, b'{"pipe', Content_Length=100)
        request.close_connection = True
        return None

    with scripted(cut_once) as server:
        assert connect(server.url, "key", "secret").get_pipeline(1).uid == "etl"


@pytest.mark.parametrize(
    "answer",
    [
        {"body": b"", "Content_Length": 2**40},
        {"body": gzip.compress(b" " * 2**23), "Content_Encoding": "gzip"},
        {"body": b"[" * 100_000 + b"]" * 100_000},
    ],
    ids=["declared", "compressed", "nested"],
)
def test_an_answer_past_a_limit_is_refused(connect, monkeypatch, answer):
    monkeypatch.setattr(network, "MAX_RESPONSE_BYTES", 2**21)
    with (
        scripted(lambda request: request.reply(200, **answer)) as server,
        pytest.raises(ResponseError, match=r"limit|depth"),
    ):
        connect(server.url, "key", "secret").get_pipeline(1)


WIRE = json.dumps(PIPELINE).encode()


@pytest.mark.parametrize(
    ("encoding", "body"),
    [
        ("gzip", gzip.compress(WIRE)),
        ("GZIP", gzip.compress(WIRE)),
        ("x-gzip", gzip.compress(WIRE)),
        ("gzip", gzip.compress(WIRE[:20]) + gzip.compress(WIRE[20:])),
        ("identity", WIRE),
    ],
    ids=["gzip", "capitals", "x-gzip", "two members", "identity"],
)
def test_a_compressed_answer_is_read_on_one_connection(connect, encoding, body):
    with scripted(lambda request: request.reply(200, body, Content_Encoding=encoding)) as server:
        adoc = connect(server.url, "key", "secret")
        assert [adoc.get_pipeline(1).uid for _ in range(3)] == ["etl"] * 3
    assert len({address for *_, address in server.seen}) == 1
    assert server.seen[0][2].get_all("Accept-Encoding") == ["gzip"]


@pytest.mark.parametrize("body", [gzip.compress(WIRE)[:-4], WIRE], ids=["cut off", "not compressed"])
def test_broken_gzip_is_refused(connect, body):
    with (
        scripted(lambda request: request.reply(200, body, Content_Encoding="gzip")) as server,
        pytest.raises(ResponseError, match="unreadable"),
    ):
        connect(server.url, "key", "secret").get_pipeline(1)


def test_a_chunked_answer_is_read_whole_or_not_at_all(connect):
    def chunked(request):
        pieces = [b'{"pipeline": {"id": 1, ', b'"uid": "etl", "name": "ETL"}}', b""]
        request.close_connection = request.path.endswith("/2")
        request.wfile.write(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")
        for piece in pieces[:1] if request.close_connection else pieces:
            request.wfile.write(b"%x\r\n%s\r\n" % (len(piece), piece))

    with scripted(chunked) as server:
        adoc = connect(server.url, "key", "secret")
        assert [adoc.get_pipeline(1).uid for _ in range(2)] == ["etl", "etl"]
        assert len({address for *_, address in server.seen}) == 1
        with pytest.raises(TransportError, match="lost its connection"):
            adoc.get_pipeline(2)


def test_a_start_is_not_sent_on_a_connection_that_the_server_has_closed(box):
    with AdocClient(retry=RetryConfig(1)) as adoc:
        pipeline = adoc.create_pipeline(CreatePipeline("etl", "ETL"))
        with box.outage():
            time.sleep(0.05)
        assert pipeline.create_pipeline_run().id == box.runs()[0].id


def test_threads_share_one_client(box):
    with AdocClient() as adoc, ThreadPoolExecutor(16) as pool:
        assert list(pool.map(lambda number: adoc.get_policy(number % 3 + 1).id, range(150))) == [1, 2, 3] * 50


@pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")
def test_a_forked_child_opens_its_own_connection():
    with scripted(lambda _: PIPELINE) as server, AdocClient(server.url, "key", "secret") as adoc:
        adoc.get_pipeline(1)
        if not (child := os.fork()):
            try:
                adoc.get_pipeline(1)
                adoc.close()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        adoc.get_pipeline(1)
    before, in_child, after = (address for *_, address in server.seen)
    assert before == after != in_child


def test_a_failure_through_a_proxy_says_so(connect, monkeypatch):
    with scripted(lambda request: setattr(request, "close_connection", True)) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        with pytest.raises(TransportError, match=r"through the proxy 127\.0\.0\.1"):
            connect(proxy.url, "key", "secret").get_pipeline(1)


def test_any_httpx_transport_can_be_plugged_in(connect):
    transport = httpx.MockTransport(lambda _: httpx.Response(200, json=PIPELINE))
    assert connect("http://127.0.0.1:1", "key", "secret", transport=transport).get_pipeline("etl").id == 1


def hang_up(request):
    request.close_connection = True


def test_a_start_whose_reply_a_proxy_loses_is_never_repeated(connect, monkeypatch):
    with scripted(hang_up) as server, scripted(hang_up) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        with pytest.raises(TransportError, match="may have started"):
            connect(server.url, "key", "secret").request("POST", "/start")
    assert len(proxy.seen) == 1


def test_only_the_retry_settings_repeat_a_request(connect):
    with scripted(hang_up) as server, pytest.raises(TransportError):
        connect(server.url, "key", "secret", retry=RetryConfig(1)).get_pipeline(1)
    assert len(server.seen) == 1


def test_a_connection_is_not_kept_long_enough_to_be_dropped_in_silence(monkeypatch):
    monkeypatch.setattr("adoc_api.transport.IDLE_SECONDS", 0.1)
    with scripted(lambda _: PIPELINE) as server, AdocClient(server.url, "key", "secret") as adoc:
        adoc.get_pipeline(1)
        time.sleep(0.1)
        adoc.get_pipeline(1)
    assert len({address for *_, address in server.seen}) == 2


@pytest.mark.parametrize("interim", [b"100 Continue", b"102 Processing", b"103 Early Hints\r\nLink: </a.css>"])
def test_interim_answers_are_skipped(connect, interim):
    def hint_first(request):
        request.wfile.write(b"HTTP/1.1 %s\r\n\r\n" % interim * 2)
        time.sleep(0.02)
        return {"pipeline": {**PIPELINE["pipeline"], "id": int(request.path[-1])}}

    with scripted(hint_first) as server:
        adoc = connect(server.url, "key", "secret", retry=RetryConfig(1))
        assert [adoc.get_pipeline(number).id for number in (1, 2)] == [1, 2]


def test_a_long_header_is_read(connect):
    with scripted(lambda request: request.reply(200, PIPELINE, Content_Security_Policy="a" * 12_000)) as server:
        assert connect(server.url, "key", "secret").get_pipeline(1).uid == "etl"

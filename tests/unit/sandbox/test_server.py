import os
import socket
import ssl
import threading

import httpx
import pytest
import trustme

from adoc_highlevel import AdocClient
from adoc_sandbox import Sandbox, glue, request_log
from adoc_sandbox.app import MAX_BODY_BYTES
from adoc_sandbox.catalog import versions
from tests.support.raw_api import RawApi

PIPELINES = "/torch-pipeline/api/pipelines"
JSON = {"Content-Type": "application/json"}


@pytest.fixture
def api():
    with Sandbox() as box, RawApi(box) as api:
        yield api


def pipeline(uid="etl", **settings):
    return {"pipeline": {"uid": uid, "name": "ETL", **settings}}


def test_a_sandbox_leaves_no_thread_or_port_behind():
    before = set(threading.enumerate())
    with Sandbox() as box, RawApi(box) as api:
        api.find_assets(uid="lake.sales.orders.amount")
        assert box.env == {"ADOC_URL": box.url, "ADOC_ACCESS_KEY": box.access_key, "ADOC_SECRET_KEY": box.secret_key}
        box.stop()
        assert set(threading.enumerate()) <= before
        with pytest.raises(httpx.TransportError):
            api.get_build_details()
    with pytest.raises(RuntimeError, match="cannot start again"):
        box.start()


def test_it_must_be_started_first():
    with pytest.raises(RuntimeError, match="has not started"):
        _ = Sandbox().url
    with pytest.raises(RuntimeError, match="not running"):
        Sandbox().go_down()


@pytest.mark.parametrize("section", ["glue", "data_products"])
def test_a_mistake_in_a_services_section_shows_at_the_start(section):
    with pytest.raises(ValueError, match="colour"):
        Sandbox({section: {"colour": "red"}})


def test_a_fixed_port_can_be_used_again_at_once_but_not_twice():
    with Sandbox() as first, RawApi(first) as api:
        api.upsert_pipeline(pipeline())
        port = httpx.URL(first.url).port
        with pytest.raises(OSError, match=f"cannot use port {port}"):
            Sandbox(port=port).start()
    with Sandbox(port=port, access_key="a", secret_key="s") as second, RawApi(second) as api:
        assert (second.url, second.access_key) == (first.url, "a")
        api.get_pipeline(ref="etl", status=404)


def test_tls(tmp_path):
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    authority.configure_trust(context)
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with Sandbox(certfile=tmp_path / "server.pem") as box, RawApi(box, context) as api:
        assert box.url.startswith("https://")
        assert api.get_build_details()["buildVersion"]
        with box.faults.drop(), pytest.raises(httpx.TransportError):
            api.get_build_details()
        assert api.get_build_details()["buildVersion"]
        with box.outage(), pytest.raises(httpx.TransportError):
            api.get_build_details()
        assert api.get_build_details()["buildVersion"]


@pytest.mark.parametrize("header", ["accessKey", "secretKey"])
def test_keys_are_checked_before_anything_else_and_never_echoed(api, header):
    reply = api.http.put(PIPELINES, json={}, headers={header: "a-wrong-key"})
    assert reply.json() == {
        "errors": [{"message": reply.json()["errors"][0]["message"], "status": 401, "details": None}]
    }
    assert reply.status_code == 401
    for key in ("a-wrong-key", api.box.access_key, api.box.secret_key):
        assert key not in reply.text + repr(api.box.requests())


def test_all_but_the_admin_service_is_also_under_the_on_premises_prefix(api):
    assert api.http.get(f"/torch{PIPELINES}/summary").status_code == 200
    assert api.http.get("/torch/api/tags/v1/search").status_code == 200
    assert api.http.get("/torch/admin/api/build-details").status_code == 404


def test_a_literal_segment_wins_over_a_parameter(api):
    api.upsert_pipeline(pipeline("summary"))
    api.upsert_pipeline(pipeline("runs"))
    assert len(api.http.get(f"{PIPELINES}/summary").json()["pipelines"]) == 2
    assert api.http.get(f"{PIPELINES}/runs").json()["pipeline"]["uid"] == "runs"


@pytest.mark.parametrize("uid", ["a/b", "1/graph", "50%25", "a?b#c&d+e f", "größe/名"])
def test_an_escaped_segment_stays_one_parameter(api, uid):
    api.upsert_pipeline(pipeline(uid))
    assert api.get_pipeline(ref=uid)["pipeline"]["uid"] == uid


@pytest.mark.parametrize(
    ("method", "path", "options", "status", "message"),
    [
        ("GET", "/nowhere", {}, 404, "does not emulate GET /nowhere"),
        ("GET", f"{PIPELINES}/", {}, 404, "does not emulate"),
        ("POST", f"{PIPELINES}/etl", {}, 405, "takes DELETE, GET"),
        ("GET", f"{PIPELINES}/runs/seven", {}, 400, "path.runId"),
        ("GET", f"{PIPELINES}/runs/1.5", {}, 400, "path.runId"),
        ("GET", f"{PIPELINES}/runs/{'9' * 5000}", {}, 400, "path.runId"),
        ("GET", f"{PIPELINES}/summary?page=-1", {}, 400, "query.page"),
        ("GET", f"{PIPELINES}/summary?page=1&page=2", {}, 400, "query.page"),
        ("GET", f"{PIPELINES}/summary?pipelineIds=1,x", {}, 400, "query.pipelineIds.1"),
        ("GET", f"{PIPELINES}/runs/1/spans?onlyRootSpan=yes", {}, 400, "query.onlyRootSpan"),
        ("GET", "/catalog-server/api/tag-associations/entity/1", {}, 400, "entityType"),
        ("PUT", PIPELINES, {}, 400, "valid JSON"),
        ("PUT", PIPELINES, {"content": b'{"pipeline": NaN}', "headers": JSON}, 400, "valid JSON"),
        ("PUT", PIPELINES, {"content": b"{}", "headers": {"Content-Type": "text/plain"}}, 415, "application/json"),
        ("PUT", PIPELINES, {"json": {"pipeline": {"uid": "etl"}}}, 400, 'body.pipeline: "name" is a required'),
        ("PUT", PIPELINES, {"json": pipeline(createdAt="2027-01-01T00:00:00")}, 400, "body.pipeline.createdAt"),
        ("PUT", PIPELINES, {"content": b"[" * 300 + b"]" * 300, "headers": JSON}, 400, "nested"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_request_that_breaks_the_spec_is_refused_and_logged(api, method, path, options, status, message):
    reply = api.http.request(method, path, **options)
    assert reply.status_code == status
    assert message in reply.json()["errors"][0]["message"]
    assert len(reply.content) < 600
    [logged] = api.box.invalid_requests()
    assert (logged.status, logged.invalid) == (status, reply.json()["errors"][0]["message"])


def test_a_wrong_method_is_told_the_right_ones(api):
    assert api.http.patch(f"{PIPELINES}/etl").headers["Allow"] == "DELETE, GET"


def test_an_oversized_body_is_refused_and_the_connection_lives_on(api):
    reply = api.http.put(PIPELINES, content=(b" " * 2**20 for _ in range(2 * MAX_BODY_BYTES // 2**20)), headers=JSON)
    assert reply.status_code == 413
    assert api.box.requests()[0].content == b""
    assert api.list_pipelines()["pipelines"] == []


def test_a_request_cut_off_halfway_has_no_effect(api):
    url = httpx.URL(api.box.url)
    with socket.create_connection((url.host, url.port)) as connection:
        connection.sendall(f"PUT {PIPELINES} HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{{".encode())
    api.get_build_details()
    assert [request.operation for request in api.box.requests()] == ["getBuildDetails"]


def test_a_crash_in_a_handler_is_a_500_with_a_logged_traceback(api, monkeypatch, caplog):
    monkeypatch.setattr(versions.Handlers, "get_build_details", lambda self, request: 1 / 0)
    assert "ZeroDivisionError" in api.get_build_details(status=500)
    assert caplog.records[-1].exc_info[0] is ZeroDivisionError


def test_an_operation_without_a_handler_is_refused_by_name(api, monkeypatch):
    monkeypatch.delattr(versions.Handlers, "get_build_details")
    assert "does not emulate getBuildDetails" in api.get_build_details(status=422)
    assert Sandbox.operations("admin") == []


def test_the_log_shows_what_was_sent(api):
    api.upsert_pipeline(pipeline("a b"))
    api.get_pipeline(ref="no/such", status=404)
    api.list_pipelines(owner="x&y", unknown=1)
    put, get, listing = api.box.requests()
    assert (put.operation, put.method, put.body, put.status) == ("upsertPipeline", "PUT", pipeline("a b"), 200)
    assert (get.path, get.body, get.status) == (f"{PIPELINES}/no%2Fsuch", None, 404)
    assert listing.query == {"owner": "x&y", "unknown": "1"}
    assert api.box.requests("get_pipeline") == api.box.requests("getPipeline") == [get]
    assert api.box.invalid_requests() == []


def test_the_log_is_bounded_but_counts_and_invalid_requests_outlive_it(api, monkeypatch):
    monkeypatch.setattr(request_log, "MAX_REQUESTS", 3)
    monkeypatch.setattr(request_log, "MAX_BYTES", 1000)
    api.upsert_pipeline({}, status=400)
    for _ in range(5):
        api.get_build_details()
    assert len(api.box.requests()) == 3
    for _ in range(2):
        api.upsert_pipeline(pipeline(description="x" * 600))
    assert len(api.box.requests()) == 1
    assert api.box.request_counts() == {"upsertPipeline": 3, "getBuildDetails": 5}
    assert [request.body for request in api.box.invalid_requests()] == [{}]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
@pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")
def test_a_forked_child_keeps_neither_the_port_nor_connections_open(api):
    api.get_build_details()
    read_end, write_end = os.pipe()
    if (child := os.fork()) == 0:
        api.box.stop()
        os.read(read_end, 1)
        os._exit(0)
    try:
        with api.box.faults.drop(), pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
            api.get_build_details()
        with api.box.outage(), pytest.raises(httpx.ConnectError):
            api.get_build_details()
        assert api.get_build_details()["buildVersion"]
    finally:
        os.write(write_end, b"x")
        os.waitpid(child, 0)
        os.close(read_end)
        os.close(write_end)


def test_a_proxy_in_the_environment_does_not_hide_the_sandbox(monkeypatch):
    with Sandbox() as box, Sandbox() as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url)
        monkeypatch.setenv("NO_PROXY", ".corp.example")
        with box.client() as adoc:
            assert adoc.get_datasource("lake").name == "lake"
        assert box.env["no_proxy"] == glue.environ(box)["no_proxy"] == ".corp.example,127.0.0.1"
        for name, value in box.env.items():
            monkeypatch.setenv(name, value)
        with AdocClient() as adoc:
            assert adoc.get_datasource("lake").name == "lake"
        assert proxy.requests() == []

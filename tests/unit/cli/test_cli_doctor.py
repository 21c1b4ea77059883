import json
import time
from contextlib import contextmanager, suppress
from email.utils import formatdate

import httpx
import pytest
import trustme

from adoc_highlevel import QualityError
from adoc_highlevel.cli.doctor.shapes import Comparison
from adoc_sandbox import Sandbox
from tests.support.cli import adoc
from tests.support.scripted import scripted


def report():
    """The checks by name. Every problem must come with advice, and decide the exit status."""
    result = adoc("doctor", "--json")
    checks = {check["check"]: check for check in result.json["checks"]}
    assert all(bool(check["advice"]) == (check["status"] in ("warning", "failed")) for check in checks.values())
    assert result.status == int(not result.json["passed"]) == int(bool(having("failed", checks)))
    assert "127.0.0.1" not in result.out + result.err
    return checks


def having(status, checks):
    return [name for name, check in checks.items() if check["status"] == status]


@contextmanager
def rewritten(box, monkeypatch, change, **headers):
    """Puts a server in front of the sandbox that changes its replies."""

    def forward(request):
        reply = client.get(box.url + request.path, headers={"accessKey": box.access_key, "secretKey": box.secret_key})
        body = reply.json()
        change(request.path.partition("?")[0], body)
        request.date_time_string = lambda: headers.get("Date", formatdate(usegmt=True))
        request.reply(reply.status_code, body)

    with httpx.Client(verify=False) as client, scripted(forward) as server:
        monkeypatch.setenv("ADOC_URL", server.url)
        yield


def test_a_healthy_server_passes_every_reply_and_is_only_read(box, tmp_path, monkeypatch):
    client = box.client()
    client.request("PUT", "/torch-pipeline/api/pipelines", json={"pipeline": {"uid": "etl", "name": "ETL"}})
    client.get_pipeline("etl").create_pipeline_run().create_span("root")
    with suppress(QualityError):
        client.gate("orders-quality", "orders-reconciliation")
    monkeypatch.setenv("ADOC_JOURNAL_DIR", str(tmp_path / "journal"))
    before = len(box.requests())
    checks = report()
    assert set(checks) - set(having("ok", checks)) <= {"certificate", "clock"}
    assert {"quality result", "reconciliation result", "span events", "asset children", "tags"} <= set(checks)
    assert {request.method for request in box.requests()[before:]} == {"GET"} and not list(tmp_path.iterdir())


def test_differences_are_named_by_field_and_type_without_data(box, monkeypatch):
    def change(path, body):
        if path.endswith("/rules") and body["rules"]:
            body["rules"][0]["rule"] |= {"name": 5, "novel": "PRIVATE", "PRIVATE.table": 1, box.secret_key: 1}
        if path.endswith("/assemblies"):
            body["data"][0]["createdAt"] = "PRIVATE"
        if path.endswith("/summary"):
            body["rows"] = body.pop("pipelines")
        if path.endswith("/build-details"):
            body["buildVersion"] = "25.3.1-PRIVATE"

    with rewritten(box, monkeypatch, change, Date=formatdate(time.time() - 3600, usegmt=True)):
        checks, text = report(), adoc("doctor").out
    assert checks["policies"]["differences"] == ["rules[].rule.name should be string, but is integer"]
    assert checks["policies"]["unknown_fields"]["rules[].rule.novel"] == "string"
    assert checks["datasources"]["differences"] == ["data[].createdAt should be an ISO or epoch time, but is string"]
    assert checks["pipelines"]["differences"] == ["pipelines is required, but is missing or null"]
    assert having("warning", checks) == ["clock", "server version"] and "ahead of" in checks["clock"]["summary"]
    assert "rules[].rule.name should be string" in text and "To do:" in text
    for private in ("PRIVATE", "orders", "lake", box.secret_key, box.access_key):
        assert private not in text + json.dumps(checks)


def test_the_forms_that_the_client_reads_are_no_difference():
    row = {
        "required": ["id", "tags"],
        "x-wrapped-in": ["data"],
        "x-also": {"id": ["rowId"]},
        "properties": {
            "id": {"type": "integer"},
            "at": {"type": "string", "format": "date-time"},
            "score": {"type": "number"},
            "name": {"type": "string"},
            "tags": {"type": "array"},
            "kind": {"type": "string", "enum": ["A"]},
            "counts": {"type": "object", "additionalProperties": {"type": "integer"}},
        },
    }
    read = {"operationId": "get", "responses": {"200": {"content": {"application/json": {"schema": row}}}}}
    spec = {"paths": {"/": {"get": read}}}
    fine = Comparison(spec, "get", {"data": {"rowId": 1, "at": 1798761600000, "score": "NaN", "name": None}})
    assert (fine.mismatches, fine.new_values, fine.unknown_fields) == ({}, set(), {})
    odd = Comparison(spec, "get", {"id": True, "kind": "B", "counts": {"customer": "1"}})
    assert (list(odd.mismatches), odd.new_values) == (["id", "counts.*"], {"kind"})
    assert Comparison(spec, "get", {"customer": {"id": 1}}).unknown_fields == {}


@pytest.mark.parametrize(
    ("variable", "value", "failed"),
    [
        ("ADOC_URL", "", "settings"),
        ("ADOC_URL", "http://me:PRIVATE@127.0.0.1", "settings"),
        ("ADOC_SECRET_KEY", "PRIVATE\u00e9", "settings"),
        ("ADOC_SECRET_KEY", "PRIVATE", "keys"),
        ("HTTP_PROXY", "socks5://me:PRIVATE@127.0.0.1", "proxy"),
        ("ADOC_JOURNAL_DIR", f"{__file__}/PRIVATE", "journal"),
    ],
)
def test_a_bad_setting_fails_its_own_check(box, monkeypatch, variable, value, failed):
    monkeypatch.setenv(variable, value)
    checks = report()
    assert having("failed", checks) == [failed] and "PRIVATE" not in json.dumps(checks)


@pytest.mark.parametrize(
    ("status", "failed"), [(200, "connection"), (404, "connection"), (407, "proxy"), (401, "keys")]
)
def test_a_web_page_in_place_of_adoc_is_not_quoted(box, monkeypatch, status, failed):
    with scripted(lambda request: request.reply(status, b"<p>PRIVATE</p>", Content_Type="text/html")) as server:
        monkeypatch.setenv("ADOC_URL", server.url)
        checks = report()
    assert having("failed", checks) == [failed] and "PRIVATE" not in json.dumps(checks)


def test_a_server_or_a_proxy_that_is_down(box, monkeypatch):
    with box.outage():
        assert having("failed", report()) == ["connection"]
        monkeypatch.setenv("HTTP_PROXY", box.url)
        assert having("failed", report()) == ["proxy"]


def test_one_refused_read_leaves_the_others(box):
    box.faults.status(403, on="listDatasources")
    box.faults.status(404, on=["searchTags", "listPipelines"])
    checks = report()
    assert (having("warning", checks), having("failed", checks)) == (["datasources", "tags"], ["pipelines"])
    assert checks["policies"]["status"] == "ok"


@pytest.mark.parametrize(
    ("name", "bundle", "says"),
    [
        ("127.0.0.1", "ca.pem", "Trusted, by REQUESTS_CA_BUNDLE"),
        ("127.0.0.1", "other.pem", "not issued by a trusted CA"),
        ("127.0.0.1", "absent.pem", "cannot be read"),
        ("other.test", "ca.pem", "another name"),
    ],
)
def test_certificates(tmp_path, monkeypatch, name, bundle, says):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    trustme.CA().cert_pem.write_to_path(tmp_path / "other.pem")
    authority.issue_cert(name).private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with Sandbox(certfile=tmp_path / "server.pem", keyfile=tmp_path / "server.pem") as box:
        for variable, value in {**box.env, "REQUESTS_CA_BUNDLE": tmp_path / bundle}.items():
            monkeypatch.setenv(variable, str(value))
        assert says in report()["certificate"]["summary"]

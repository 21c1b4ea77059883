import json

import pytest
from httpx import URL, InvalidURL
from hypothesis import given
from hypothesis import strategies as st

from adoc_api import Client
from adoc_api.raw import build_call
from adoc_highlevel import AdocError, APIError, InvalidInputError, NotFoundError, ResponseError
from tests.support import cli
from tests.support.scripted import scripted

RULES, PIPELINES = "/catalog-server/api/rules", "/torch-pipeline/api/pipelines"


def test_a_read_has_the_clients_keys_retries_and_errors(adoc, box):
    fault = box.faults.status(503, times=2)
    page = adoc.request("get", f"{RULES}?page=0", params={"size": 1, "enabled": True, "sortBy": None})
    assert (len(page["rules"]), fault.hits) == (1, 2)
    with pytest.raises(NotFoundError, match=f"GET {RULES}/999 failed"):
        adoc.request("GET", f"{RULES}/999")


@pytest.mark.parametrize("status", [None, 504])
def test_a_write_that_may_have_arrived_is_not_repeated(adoc, box, status):
    made = adoc.request("PUT", PIPELINES, json={"pipeline": {"uid": "etl", "name": "ETL"}})["pipeline"]
    run = {"pipelineId": made["id"], "status": "STARTED"}
    box.faults.lose_reply(status, on="createRun")
    with pytest.raises(AdocError, match="may have started"):
        adoc.request("POST", f"{PIPELINES}/{made['id']}/runs", json={"run": run})
    assert len(box.requests("createRun")) == 1


def test_paths_lie_under_the_url_and_headers_replace_the_defaults(connect):
    with scripted(lambda _: {}) as server:
        adoc = connect(f"{server.url}/torch", "access", "secret")
        adoc.request("GET", "a b/é", params={"x&y": "1&2", "ids": [1, 2]})
        adoc.request("POST", f"{server.url}/admin", content=b"a,b", headers={"content-type": "text/csv"})
    assert [seen[1] for seen in server.seen] == ["/torch/a%20b/%C3%A9?x%26y=1%262&ids=1,2", "/admin"]
    assert server.seen[1][2].get_all("Content-Type") == ["text/csv"]


@pytest.mark.parametrize(
    ("body", "media_type", "answer"),
    [(b"", "application/json", None), (b"[1]", "text/plain", [1]), (b"a,b", "text/csv", b"a,b")],
)
def test_the_answer_is_json_bytes_or_none(connect, body, media_type, answer):
    with scripted(lambda request: request.reply(200, body, Content_Type=media_type)) as server:
        assert connect(server.url, "access", "secret").request("GET", "/x") == answer


@pytest.mark.parametrize(("body", "media_type"), [(b"<html>Log in</html>", "text/html"), (b"{", "application/json")])
def test_a_web_page_or_broken_json_is_an_error(connect, body, media_type):
    with (
        scripted(lambda request: request.reply(200, body, Content_Type=media_type)) as server,
        pytest.raises(ResponseError),
    ):
        connect(server.url, "access", "secret").request("GET", "/x")


def test_neither_a_path_nor_a_redirect_reaches_another_server(connect):
    with scripted(lambda _: {}) as other, scripted(lambda r: r.reply(307, Location=r.query["to"])) as server:
        adoc, address = connect(server.url, "access", "secret"), other.url.removeprefix("http://")
        for path in (other.url, f"//{address}/x", f"{server.url}@{address}/x", f"\\\\{address}", "/a\nb", "/a#b", ""):
            with pytest.raises(InvalidInputError):
                adoc.request("GET", path)
        assert server.seen == []
        for target in (other.url, f"//{address}"):
            with pytest.raises(APIError, match="redirects to"):
                adoc.request("POST", "/x", params={"to": target})
    assert other.seen == []


@given(st.lists(st.sampled_from(["/", "//", "..", "@", ":", "?", "%2f", " ", "x", "http:", "http://127.0.0.1:1"])))
def test_every_accepted_path_stays_on_the_origin(pieces):
    try:
        url = URL("http://127.0.0.1:1" + build_call(Client("http://127.0.0.1:1/torch"), "GET", "".join(pieces)).path)
    except (InvalidInputError, InvalidURL):
        return
    assert (url.scheme, url.netloc, url.userinfo) == ("http", b"127.0.0.1:1", b"")


@pytest.mark.parametrize(
    ("method", "options", "says"),
    [
        ("CONNECT", {}, "method must be"),
        ("GET", {"headers": {"Host": "other"}}, "sets the Host header"),
        ("GET", {"headers": {"X": "a\r\nb"}}, "one line"),
        ("GET", {"params": [("a", 1)]}, "mapping"),
        ("PUT", {"json": {}, "content": b""}, "together"),
        ("PUT", {"json": {"a": object()}}, "not JSON"),
    ],
)
def test_a_wrong_argument_is_named_before_any_request(adoc, box, method, options, says):
    with pytest.raises(InvalidInputError, match=says):
        adoc.request(method, RULES, **options)
    assert box.requests() == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_sends_a_file_and_prints_json(box, tmp_path, encoding):
    body = json.dumps({"pipeline": {"uid": "etl", "name": "Café"}}, ensure_ascii=False)
    (tmp_path / "body.json").write_text(body, encoding=encoding)
    assert cli.adoc("api", "PUT", PIPELINES, "--input", tmp_path / "body.json").json["pipeline"]["name"] == "Café"
    assert len(cli.adoc("api", "GET", RULES, "-p", "size=2", "-H", "X-Team: data").json["rules"]) == 2


def test_the_command_sends_numbers_as_they_were_written(box, monkeypatch):
    body = '{"a":123456789012345678901234567890,"b":0.10000000000000000001}'
    with scripted(lambda request: request.reply(200, b"a,b", Content_Type="text/csv")) as server:
        monkeypatch.setenv("ADOC_URL", server.url)
        assert cli.adoc("api", "POST", "/x", "-d", body).out == "a,b"
    assert int(server.seen[0][2]["Content-Length"]) == len(body)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [(["-d", "{"], "not JSON"), (["-d", "NaN"], "not JSON"), (["-d", ""], "not JSON"), (["-p", "a"], "NAME=VALUE")],
)
def test_the_command_refuses_bad_input(box, arguments, says):
    result = cli.adoc("api", "PUT", PIPELINES, *arguments)
    assert (result.status, box.requests()) == (2, []) and says in result.error

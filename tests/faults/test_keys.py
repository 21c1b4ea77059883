import copy
import logging
import pickle
import select
import socket
import ssl
import traceback

import httpx
import pytest
import trustme

from adoc_api import admin
from adoc_highlevel import (
    AdocClient,
    AdocError,
    APIError,
    AuthenticationError,
    CertificateError,
    ConfigError,
    RetryConfig,
)
from adoc_sandbox import Sandbox
from tests.support.scripted import PIPELINE, scripted

KEYS = ("ACCESS-1234", "SECRET-5678")


def test_arguments_come_first_then_adoc_then_torch_variables(monkeypatch):
    with scripted(lambda _: PIPELINE) as server:
        settings = {
            "TORCH_CATALOG_URL": server.url + "/",
            "TORCH_ACCESS_KEY": "torch",
            "ADOC_ACCESS_KEY": "adoc\n",
            "ADOC_SECRET_KEY": "adoc",
        }
        for name, value in settings.items():
            monkeypatch.setenv(name, value)
        AdocClient(secret_key="given").get_pipeline(1)
    [(_, path, headers, _)] = server.seen
    assert (path, headers["accessKey"], headers["secretKey"]) == ("/torch-pipeline/api/pipelines/1", "adoc", "given")


def test_missing_settings_are_named_at_once_or_with_tracking_off_at_the_first_call(monkeypatch):
    with pytest.raises(ConfigError, match="ADOC_URL, ADOC_SECRET_KEY"):
        AdocClient(access_key="key")
    monkeypatch.setenv("ADOC_DISABLED", "1")
    adoc = AdocClient()
    with pytest.raises(ConfigError, match="ADOC_URL"):
        adoc.gate("orders-quality")


@pytest.mark.parametrize(
    "url", ["localhost", "ftp://localhost", "http://", "http://localhost:x", "http://me:SECRET-5678@localhost"]
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(ConfigError, match="URL") as caught:
        AdocClient(url, *KEYS)
    assert "SECRET" not in str(caught.value)


@pytest.mark.parametrize(("suffix", "path"), [("/torch/", "/admin/api"), ("/torchlight", "/torchlight/admin/api")])
def test_only_the_admin_service_drops_the_torch_suffix(suffix, path):
    with scripted(lambda _: {"buildVersion": "26.10.0", **PIPELINE}) as server:
        adoc = AdocClient(server.url + suffix, *KEYS)
        admin.get_build_details.sync(client=adoc.api), adoc.get_pipeline(1)
    assert [seen[1] for seen in server.seen] == [
        f"{path}/build-details",
        f"{suffix.rstrip('/')}/torch-pipeline/api/pipelines/1",
    ]


def test_a_redirect_is_followed_only_on_the_same_origin(connect):
    with scripted(lambda _: PIPELINE) as elsewhere:

        def redirect(request):
            target = {"1": "/moved", "2": f"{elsewhere.url}/moved", "3": request.path}.get(request.path[-1])
            return request.reply(307, Location=target) if target else PIPELINE

        with scripted(redirect) as server:
            adoc = connect(server.url, *KEYS)
            assert adoc.get_pipeline(1).uid == "etl"
            for number in (2, 3):
                with pytest.raises(APIError, match="redirects to"):
                    adoc.get_pipeline(number)
    assert elsewhere.seen == []


def test_no_key_shows_even_when_the_server_echoes_it(connect, caplog):
    caplog.set_level(logging.DEBUG)
    with scripted(lambda request: request.reply(503, {"message": f"{request.headers}\x1b[2J"})) as server:
        adoc = connect(server.url, *KEYS)
        with pytest.raises(AdocError) as caught:
            adoc.get_pipeline(1)
    pickled = pickle.dumps((caught.value, adoc.api))
    shown = f"{adoc!r} {adoc.api!r} {caplog.text} {traceback.format_exception(caught.value)} {pickled}"
    assert "secretKey: ***" in shown and "\x1b" not in str(caught.value)
    assert not any(key in shown for key in KEYS)


@pytest.mark.parametrize("key", [b"SECRET", "SECRET\r\nX-Evil: 1", "SECRET\u00e9", "SECRET\0"])
def test_a_malformed_key_is_refused_without_being_shown(key):
    with pytest.raises(ConfigError, match=r"secretKey|secret_key") as caught:
        AdocClient("http://127.0.0.1:1", "access", key)
    assert "SECRET" not in str(caught.value)


def test_each_client_sends_its_own_keys(box, connect):
    right, wrong = connect(), connect(secret_key="another")
    assert right.get_policy(1).id == 1
    with pytest.raises(AuthenticationError):
        wrong.get_policy(1)
    assert right.get_policy(2).id == 2


def test_an_unpickled_handle_uses_local_keys_only_for_the_same_url(box, monkeypatch):
    saved = pickle.dumps(AdocClient().get_asset("lake.sales.orders"))
    assert box.secret_key.encode() not in saved and box.access_key.encode() not in saved
    assert pickle.loads(saved).get_labels() == []
    monkeypatch.setenv("ADOC_URL", "http://127.0.0.1:1")
    with pytest.raises(ConfigError, match="Keys do not travel"):
        pickle.loads(saved).get_labels()
    assert len(box.requests("listAssetLabels")) == 1


def answer_with_a_pipeline(request):
    return httpx.Response(200, json=PIPELINE)


def test_a_pickled_client_keeps_every_setting(box, tmp_path):
    settings = {"verify_ssl": str(tmp_path), "timeout": 7, "connect_timeout": 2, "retry": RetryConfig(9)}
    adoc = pickle.loads(pickle.dumps(AdocClient(transport=httpx.MockTransport(answer_with_a_pipeline), **settings)))
    assert {name: getattr(adoc.api, name) for name in settings} == settings
    assert adoc.get_pipeline(1).uid == "etl" and box.requests() == []


@pytest.mark.parametrize(
    ("name", "make"), [("transport", httpx.HTTPTransport), ("verify_ssl", ssl.create_default_context)]
)
def test_a_setting_that_cannot_be_pickled_is_named(box, name, make):
    adoc = AdocClient(**{name: make()})
    policy = pickle.loads(pickle.dumps(pickle.loads(pickle.dumps(adoc.get_policy(1)))))
    with pytest.raises(ConfigError, match=f"its {name} could not be"):
        policy.execute()
    assert policy.name == "orders-quality" and len(box.requests()) == 1
    assert getattr(copy.copy(adoc.api), name) is getattr(adoc.api, name)


@pytest.fixture
def secure(tmp_path, monkeypatch):
    for name in ("REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE"):
        monkeypatch.delenv(name, raising=False)
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with Sandbox(certfile=tmp_path / "server.pem", keyfile=tmp_path / "server.pem") as box:
        yield box.url, box.access_key, box.secret_key


def test_a_certificate_failure_is_not_retried_and_names_the_setting(secure, connect, caplog):
    caplog.set_level(logging.INFO, "adoc")
    with pytest.raises(CertificateError, match="REQUESTS_CA_BUNDLE"):
        connect(*secure).get_policy(1)
    assert "trying again" not in caplog.text


def test_the_ways_to_trust_a_private_ca(secure, connect, tmp_path, monkeypatch):
    for verify_ssl in (False, tmp_path / "ca.pem"):
        assert connect(*secure, verify_ssl=verify_ssl).get_policy(1).id == 1
    for name in ("SSL_CERT_FILE", "CURL_CA_BUNDLE", "REQUESTS_CA_BUNDLE"):
        with monkeypatch.context() as patch:
            patch.setenv(name, str(tmp_path / "ca.pem"))
            assert connect(*secure).get_policy(1).id == 1
            patch.setenv(name, str(tmp_path / "absent.pem"))
            with pytest.raises(ConfigError, match=name):
                connect(*secure).get_policy(1)


@pytest.mark.parametrize(
    ("no_proxy", "proxied"),
    [("", True), ("localhost", True), ("localhost, 127.0.0.1", False), ("127.0.0.0/8", False), ("*", False)],
)
def test_proxy_variables(connect, monkeypatch, no_proxy, proxied):
    with scripted(lambda _: PIPELINE) as server, scripted(lambda _: PIPELINE) as proxy:
        monkeypatch.setenv("HTTP_PROXY", proxy.url.replace("//", "//me:p%40ss@"))
        monkeypatch.setenv("NO_PROXY", no_proxy)
        connect(server.url, *KEYS).get_pipeline(1)
    assert (len(proxy.seen), len(server.seen)) == (proxied, not proxied)
    for _, path, headers, _ in proxy.seen:
        assert path.startswith(server.url) and headers["Proxy-Authorization"] == "Basic bWU6cEBzcw=="


def test_tls_connections_are_used_again(secure, connect, tmp_path):
    class CountingContext(ssl.SSLContext):
        handshakes = 0

        def wrap_socket(self, *args, **options):
            self.handshakes += 1
            return super().wrap_socket(*args, **options)

        def wrap_bio(self, *args, **options):
            self.handshakes += 1
            return super().wrap_bio(*args, **options)

    context = CountingContext(ssl.PROTOCOL_TLS_CLIENT)
    context.load_verify_locations(tmp_path / "ca.pem")
    adoc = connect(*secure, verify_ssl=context)
    assert [adoc.get_policy(1).id for _ in range(3)] == [1, 1, 1]
    assert context.handshakes == 1


def test_tls_through_a_proxy_hides_the_keys_from_it(secure, connect, tmp_path, monkeypatch):
    def tunnel(request):
        with socket.create_connection(("127.0.0.1", int(request.path.rpartition(":")[2]))) as upstream:
            request.wfile.write(b"HTTP/1.1 200 OK\r\n\r\n")
            other = {upstream: request.connection, request.connection: upstream}
            while (ready := select.select(list(other), [], [], 5)[0]) and (data := ready[0].recv(65536)):
                other[ready[0]].sendall(data)
        request.close_connection = True

    with scripted(tunnel) as proxy:
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        assert connect(*secure, verify_ssl=tmp_path / "ca.pem").get_policy(1).id == 1
    [(method, _, headers, _)] = proxy.seen
    assert method == "CONNECT" and "secretKey" not in headers


@pytest.mark.parametrize("proxy", ["socks5://", "http://me:SECRET#5678@"])
def test_an_unusable_proxy_is_named_without_its_password(connect, monkeypatch, proxy):
    with scripted(lambda _: PIPELINE) as server, pytest.raises(ConfigError, match="proxy") as caught:
        monkeypatch.setenv("ALL_PROXY", server.url.replace("http://", proxy))
        connect(server.url, *KEYS).get_pipeline(1)
    assert "SECRET" not in "".join(traceback.format_exception(caught.value))


@pytest.mark.parametrize(
    "setting",
    [
        {"timeout": None},
        {"timeout": float("inf")},
        {"connect_timeout": "5"},
        {"retry": 3},
        {"retry": RetryConfig(3, -1)},
    ],
)
def test_a_bad_setting_is_named_at_once(box, setting):
    with pytest.raises(ConfigError, match=r"timeout must|RetryConfig of"):
        AdocClient(**setting)


def test_a_transport_of_the_wrong_kind_is_named(box):
    with pytest.raises(ConfigError, match="AsyncHTTPTransport lacks"):
        AdocClient(transport=httpx.AsyncHTTPTransport()).get_policy(1)


def test_an_asyncio_call_can_use_a_blocking_transport(box, connect):
    assert connect(transport=httpx.HTTPTransport()).get_policy(1).id == 1


def test_clients_have_one_connection_key_only_if_they_connect_alike(box):
    others = [{"secret_key": "stale"}, {"timeout": 1}, {"verify_ssl": False}, {"transport": httpx.HTTPTransport()}]
    keys = {AdocClient(**settings).api.connection_key for settings in [{}, {}, *others]}
    assert len(keys) == 5 and box.secret_key not in repr(keys)


def test_a_copied_handle_keeps_the_keys_that_were_passed():
    with scripted(lambda _: PIPELINE) as server:
        copy.deepcopy(AdocClient(server.url, *KEYS).get_pipeline(1)).delete()
    assert server.seen[-1][2]["secretKey"] == KEYS[1]

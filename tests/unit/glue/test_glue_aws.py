"""The Glue client takes its region, endpoint, trust and keys from botocore."""

import asyncio
import json
import logging
import pickle
import socket
import subprocess
import sys
import time
from datetime import UTC, datetime, timedelta

import pytest
import trustme
from botocore.credentials import DeferredRefreshableCredentials
from botocore.exceptions import EndpointConnectionError

import adoc_highlevel as adoc
from adoc_highlevel import AsyncGlueDataQuality, ConfigError, GlueDataQuality
from adoc_sandbox import Sandbox
from tests.support.glue import point_at, result, warm_session

CONFIG = {"glue": {"results": [result("good", "PASS")]}}


@pytest.fixture
def adoc_sandbox_config():
    return CONFIG


@pytest.fixture(autouse=True)
def _pointed(box, monkeypatch):
    point_at(box, monkeypatch)


@pytest.fixture
def no_keys(monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")


def fetch(**options):
    with GlueDataQuality(**{"session": warm_session(), **options}) as glue:
        return glue.get_result("good").result_id


def refreshing(box, before=lambda: None):
    """A session whose keys are always about to expire, and get a new token each time."""
    tokens = iter(range(100))

    def refresh():
        before()
        expiry = (datetime.now(UTC) + timedelta(minutes=1)).isoformat()
        keys = {"access_key": box.access_key, "secret_key": box.secret_key, "token": f"token-{next(tokens)}"}
        return keys | {"expiry_time": expiry}

    session = warm_session()
    credentials = DeferredRefreshableCredentials(refresh, "test")
    session.get_credentials = lambda: credentials
    return session


@pytest.mark.parametrize(
    ("region", "variables", "url"),
    [
        (None, {}, "https://glue.us-east-1.amazonaws.com"),
        ("cn-north-1", {}, "https://glue.cn-north-1.amazonaws.com.cn"),
        ("us-west-2", {"AWS_USE_FIPS_ENDPOINT": "true"}, "https://glue-fips.us-west-2.amazonaws.com"),
        ("eu-west-1", {"AWS_USE_DUALSTACK_ENDPOINT": "true"}, "https://glue.eu-west-1.api.aws"),
        ("us-iso-east-1", {"AWS_USE_DUALSTACK_ENDPOINT": "true"}, "https://glue.us-iso-east-1.api.aws.ic.gov"),
        (None, {"AWS_ENDPOINT_URL": "http://127.0.0.1:1/"}, "http://127.0.0.1:1"),
    ],
)
def test_endpoints_are_worked_out_offline(monkeypatch, no_keys, region, variables, url):
    monkeypatch.delenv("AWS_ENDPOINT_URL_GLUE")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    session = warm_session()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("It reached for the network"))
    monkeypatch.setattr(session, "get_credentials", lambda: pytest.fail("It looked for keys"))
    assert GlueDataQuality(region, session=session).api.url == url


def test_a_profile_gives_the_region_and_runs_its_credential_process_once(box, monkeypatch, tmp_path):
    keys = {"Version": 1, "AccessKeyId": box.access_key, "SecretAccessKey": box.secret_key, "SessionToken": "abcd"}
    (tmp_path / "keys.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'a').write('x'); print({json.dumps(keys)!r})")
    profile = f"[profile dq]\nregion = eu-west-1\ncredential_process = '{sys.executable}' -S '{tmp_path / 'keys.py'}'\n"
    (tmp_path / "config").write_text(profile)
    monkeypatch.setenv("AWS_CONFIG_FILE", str(tmp_path / "config"))
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    with GlueDataQuality(profile="dq") as glue:
        assert not (tmp_path / "ran").exists()
        assert len(glue.batch_get_results(map(str, range(300))).not_found) == 300
    assert (tmp_path / "ran").read_text() == "x"
    headers = box.requests()[0].headers
    assert "/eu-west-1/glue/" in headers["authorization"] and headers["x-amz-security-token"] == "abcd"


def test_missing_settings_are_named(monkeypatch, no_keys):
    with pytest.raises(ConfigError, match="No AWS credentials"):
        fetch()
    with pytest.raises(ConfigError, match="nobody"):
        fetch(session=None, profile="nobody")
    with pytest.raises(ConfigError, match="not both"):
        fetch(profile="default")
    with pytest.raises(ConfigError, match="no such"):
        fetch(region="no such")
    for url in ("user:hunter2@", "http://user:hunter2@127.0.0.1:1"):
        with pytest.raises(ConfigError) as caught:
            fetch(endpoint_url=url)
        assert "hunter2" not in str(caught.value)
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    with pytest.raises(ConfigError, match="No AWS region"):
        fetch()


def test_a_trailing_newline_is_stripped_and_a_malformed_key_is_not_shown(box, monkeypatch):
    monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", box.secret_key + "\n")
    assert fetch() == "good"
    monkeypatch.setenv("AWS_SESSION_TOKEN", "hunter2\nX-Other: 1")
    with pytest.raises(ConfigError, match="token is empty, or holds a line break") as caught:
        fetch()
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("variable", "code"),
    [("AWS_ACCESS_KEY_ID", "UnrecognizedClientException"), ("AWS_SECRET_ACCESS_KEY", "InvalidSignatureException")],
)
def test_each_client_sends_its_own_keys(monkeypatch, variable, code):
    with GlueDataQuality(session=warm_session()) as first:
        first.get_result("good")
        monkeypatch.setenv(variable, "someone-else")
        with pytest.raises(adoc.AuthenticationError, match=code):
            fetch()
        assert first.get_result("good").result_id == "good"


def test_keys_stay_out_of_logs_errors_reprs_and_pickles(box, monkeypatch, caplog):
    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("AWS_SESSION_TOKEN", "hunter2")
    message = "The canonical string should have been\nx-amz-security-token:hunter2"
    box.faults.status(400, body={"__type": "InvalidSignatureException", "message": message})
    with GlueDataQuality(session=warm_session()) as glue:
        with pytest.raises(adoc.AuthenticationError, match=r"token:\*\*\*") as caught:
            glue.get_result("good")
        assert b"hunter2" not in pickle.dumps(caught.value)
        assert "CanonicalRequest" in caplog.text and "hunter2" not in caplog.text
        assert repr(glue) == f"GlueDataQuality('us-east-1', {box.url!r})"
        with pytest.raises(TypeError, match="cannot be pickled"):
            pickle.dumps(glue)


def test_a_refresh_does_not_block_the_event_loop(box):
    turns = []

    def wait_for_the_loop():
        seen, end = len(turns), time.monotonic() + 2
        while len(turns) < seen + 2:
            assert time.monotonic() < end, "The loop is blocked"
            time.sleep(0.001)

    async def main():
        async with AsyncGlueDataQuality(session=refreshing(box, wait_for_the_loop)) as glue:
            for _ in range(2):
                call = asyncio.create_task(glue.get_result("good"))
                while not call.done():
                    turns.append(await asyncio.sleep(0.001))
                await call

    asyncio.run(main())
    assert [request.headers["x-amz-security-token"] for request in box.requests()] == ["token-0", "token-1"]


@pytest.mark.parametrize(
    ("cause", "kind"),
    [(EndpointConnectionError(endpoint_url="sts"), adoc.TransportError), (OSError("sts"), ConfigError)],
)
def test_a_failed_refresh_is_a_typed_error(box, cause, kind):
    def fail():
        raise cause

    with pytest.raises(kind, match=r"credentials could not be.*sts"):
        fetch(session=refreshing(box, fail))


def test_the_ca_bundle_setting_is_used(monkeypatch, tmp_path):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(tmp_path / "server.pem")
    with Sandbox(CONFIG, certfile=tmp_path / "server.pem") as secure:
        point_at(secure, monkeypatch)
        with pytest.raises(adoc.CertificateError):
            fetch()
        monkeypatch.setenv("AWS_CA_BUNDLE", str(tmp_path / "ca.pem"))
        assert fetch() == "good"


def test_botocore_is_needed_only_by_the_glue_client():
    script = """
import sys
sys.modules["botocore"] = None
from adoc_highlevel import AdocClient
AdocClient()
assert not [name for name in sys.modules if "glue" in name]
from adoc_highlevel import GlueDataQuality
GlueDataQuality()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "MissingExtraError" in done.stderr and "'glue' extra" in done.stderr.splitlines()[-1]

"""Fixtures for all the tests. `adoc_sandbox` comes from the project's own pytest plugin."""

import asyncio
import os
import signal
from contextlib import ExitStack

import pytest
from hypothesis import settings

from adoc_highlevel import AdocClient, AsyncAdocClient, RetryConfig
from tests.support.blocking import Blocking

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell starts a background job with Ctrl-C ignored. The tests that press it, here or in a child, need it to arrive.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path_factory):
    """No test sees the developer's keys, proxies or journal."""
    for name in list(os.environ):
        if name.startswith(("ADOC_", "TORCH_", "AWS_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ADOC_JOURNAL_DIR", str(tmp_path_factory.mktemp("journal")))
    monkeypatch.setenv("DATA_PRODUCTS_BACKUP_DIR", str(tmp_path_factory.mktemp("builders")))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.fixture
def box(adoc_sandbox):
    """A fresh sandbox that fails the test if any request broke the spec."""
    yield adoc_sandbox
    assert adoc_sandbox.invalid_requests() == []


@pytest.fixture(params=["sync", "asyncio"])
def connect(request):
    """Makes clients with quick retries. A test that uses it runs twice: on the blocking client and on asyncio's."""
    with asyncio.Runner() as runner, ExitStack() as stack:

        def make(url=None, access_key=None, secret_key=None, **options):
            options.setdefault("retry", RetryConfig(max_attempts=3, initial_delay=0.01))
            if request.param == "sync":
                return stack.enter_context(AdocClient(url, access_key, secret_key, **options))
            return Blocking(AsyncAdocClient(url, access_key, secret_key, **options), runner)

        yield make


@pytest.fixture
def adoc(box, connect):
    return connect()

"""Data product clients for the tests in this folder."""

import asyncio
from contextlib import ExitStack

import pytest

from adoc_highlevel import AsyncDataProductClient, DataProductClient, RetryConfig
from tests.support.blocking import Blocking


@pytest.fixture(params=["sync", "asyncio"])
def make(request):
    """Makes clients with quick retries. A test that uses it runs twice: on the blocking client and on asyncio's."""
    with asyncio.Runner() as runner, ExitStack() as stack:

        def make(url, **settings):
            settings = {"org": "sandbox", "retry": RetryConfig(max_attempts=3, initial_delay=0.01), **settings}
            if request.param == "sync":
                return stack.enter_context(DataProductClient(url, **settings))
            client = Blocking(AsyncDataProductClient(url, **settings), runner)
            stack.callback(client.aclose)
            return client

        yield make


@pytest.fixture
def client(box, make):
    return make(box.url, token=box.secret_key)

"""Glue clients, blocking and on asyncio, pointed at the sandbox."""

import asyncio

import pytest

from adoc_highlevel import AsyncGlueDataQuality, GlueDataQuality, RetryConfig
from adoc_sandbox.glue import Handlers
from tests.support.blocking import Blocking
from tests.support.glue import point_at, warm_session

QUICK = RetryConfig(max_attempts=3, initial_delay=0.005)


@pytest.fixture
def served(box, monkeypatch):
    point_at(box, monkeypatch)
    return box.state.part(Handlers)


@pytest.fixture
def blocking(served):
    with GlueDataQuality(session=warm_session(), retry=QUICK) as client:
        yield client


@pytest.fixture(params=["sync", "asyncio"])
def glue(request, served):
    if request.param == "sync":
        yield request.getfixturevalue("blocking")
    else:
        with asyncio.Runner() as runner:
            client = AsyncGlueDataQuality(session=warm_session(), retry=QUICK)
            yield Blocking(client, runner)
            runner.run(client.aclose())

"""One Airflow and one sandbox serve all the tests, since Airflow is slow to start."""

import json
import os
import shutil
import tempfile
from pathlib import Path

import pytest

from adoc_sandbox import Sandbox
from tests.integrations.airflow.cluster import Cluster, environment

BAD_ORDERS = {"asset": "lake.sales.orders", "incremental": "order_id", "rules": [{"not_null": "customer_id"}]}
DATABASE_PASSWORD = "correct-horse-battery"

# Airflow reads its settings when it is imported, which is before any fixture runs.
_home = Path(tempfile.mkdtemp(prefix="airflow-"))
os.environ.update({name: value for name, value in environment(_home).items() if name.startswith("AIRFLOW")})


def pytest_unconfigure():
    shutil.rmtree(_home, ignore_errors=True)


@pytest.fixture(scope="module")
def _server():
    with Sandbox({"shop": True, "policies": {"full": BAD_ORDERS, "incremental": BAD_ORDERS}}) as box:
        yield box


@pytest.fixture
def adoc(_server):
    """The sandbox that `airflow` is connected to."""
    yield _server
    _server.faults.clear()
    assert _server.invalid_requests() == []


@pytest.fixture(scope="module")
def airflow(_server, tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("airflow")) as cluster:
        keys = {"extra": json.dumps({"access_key": _server.access_key}), "password": _server.secret_key}
        cluster.call("POST", "/connections", connection_id="adoc_default", conn_type="adoc", host=_server.url, **keys)
        cluster.call("POST", "/connections", connection_id="database", conn_type="generic", password=DATABASE_PASSWORD)
        yield cluster

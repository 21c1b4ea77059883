"""Fixtures for all the tests. `adoc_sandbox` comes from the project's own pytest plugin."""

import os

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _isolated(monkeypatch, tmp_path_factory):
    """No test sees the developer's keys, proxies or journal."""
    for name in list(os.environ):
        if name.startswith(("ADOC_", "TORCH_", "AWS_")) or name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("ADOC_JOURNAL_DIR", str(tmp_path_factory.mktemp("journal")))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")


@pytest.fixture
def box(adoc_sandbox):
    """A fresh sandbox that fails the test if any request broke the spec."""
    yield adoc_sandbox
    assert adoc_sandbox.invalid_requests() == []

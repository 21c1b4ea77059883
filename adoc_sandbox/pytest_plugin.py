"""The `adoc_sandbox` fixture. pytest loads this module at every start, so it imports nothing heavy."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from adoc_sandbox import Sandbox


@pytest.fixture
def adoc_sandbox_config() -> Any:
    """What `adoc_sandbox` serves: a dict, a YAML file or a data folder. Override or parametrize this fixture."""
    return None


@pytest.fixture
def adoc_sandbox(
    adoc_sandbox_config: Any, monkeypatch: pytest.MonkeyPatch, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Sandbox]:
    """A fresh, running sandbox. `AdocClient()` finds it, and tracking gets a journal folder of its own."""
    from adoc_sandbox import Sandbox

    with Sandbox(adoc_sandbox_config) as box:
        for name, value in box.env.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("ADOC_JOURNAL_DIR", str(tmp_path_factory.mktemp("adoc-journal")))
        monkeypatch.delenv("ADOC_DISABLED", raising=False)
        yield box

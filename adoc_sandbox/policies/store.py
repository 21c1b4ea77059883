"""What the sandbox remembers about policies and their executions."""

from __future__ import annotations

import asyncio
from dataclasses import dataclass, field
from datetime import UTC, datetime

from adoc_sandbox.config import Policy
from adoc_sandbox.engine import Outcome, Rule
from adoc_sandbox.service import Json


@dataclass(eq=False)
class StoredPolicy:
    id: int
    config: Policy
    rules: dict[int, Rule]
    created_at: str
    updated_at: str
    enabled: bool = True
    executions: list[Execution] = field(default_factory=list)
    positions: dict[str, list[object]] = field(default_factory=dict)
    """Where the next incremental run starts in each asset, for each choice of marker and variables."""
    starting: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def latest(self) -> Execution | None:
        return self.executions[-1] if self.executions else None


@dataclass(eq=False)
class Execution:
    id: int
    policy: StoredPolicy = field(repr=False)
    request: Json
    rules: dict[int, Rule] = field(repr=False)
    status: str = "RUNNING"
    """How far it has got. One that ran to its end is SUCCESSFUL here, whatever it found."""
    outcome: Outcome | None = None
    error: str | None = None
    started_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    finished_at: datetime | None = None
    task: asyncio.Task[None] | None = field(default=None, repr=False)

    @property
    def verdict(self) -> str:
        return self.outcome.status if self.outcome else self.status

    @property
    def pipeline_run_id(self) -> int | None:
        return self.request.get("pipelineRunId")

    def finish(self, status: str, *, outcome: Outcome | None = None, error: str | None = None) -> None:
        self.status, self.outcome, self.error, self.finished_at = status, outcome, error, datetime.now(UTC)

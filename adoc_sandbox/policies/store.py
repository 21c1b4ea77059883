"""What the sandbox remembers about policies and their executions."""

from __future__ import annotations

import asyncio
import copy
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cached_property

from adoc_highlevel.policies.files import from_wire, items
from adoc_highlevel.policies.files.body import Body, item_thresholds, marker_column, without
from adoc_highlevel.policies.files.document import FilePolicy
from adoc_highlevel.policies.files.rules import Rule, Thresholds, parse_rule
from adoc_highlevel.policies.files.tables import Table
from adoc_sandbox.engine import Outcome
from adoc_sandbox.service import Json, now

from .from_config import Original


@dataclass(eq=False)
class Version:
    """One version of a policy: its wire form, with the ids and defaults that a server adds.

    Attributes:
        number: Counted from 1.
        body: The wire form.
        original: For a policy from the config, what that said beyond the wire form.
        written_rules: The original's rules, by the id of their item and what it checks.
    """

    number: int
    body: Body
    original: Original | None = None
    written_rules: dict[Hashable, Rule] = field(default_factory=dict)

    @property
    def uids(self) -> list[str]:
        """The uid of each side's table."""
        return [self.body.rule[side.asset]["tableAssetUid"] for side in self.body.sides]

    @cached_property
    def runnable(self) -> FilePolicy:
        """The wire form, read as the engine needs it. What the engine cannot run is left in its wire form."""
        body, uids = self.body, self.uids
        tables, source = [Table(uid) for uid in uids], self.original.policy if self.original else None
        filters = [body.rule.get(side.filter) for side in body.sides]
        written_filter = source.filter if source and self.original and self.original.filters == filters else None
        if written_filter:
            body = replace(body, rule=without(body.rule, *(side.filter for side in body.sides)))
        entry = from_wire.settings_entry(body, tables)
        thresholds = Thresholds().updated(entry)
        return FilePolicy(
            body.rule["name"],
            uids[0],
            tuple(self._rule(item, tables, thresholds) for item in body.live_items),
            thresholds,
            compare_to=entry.get("compare_to"),
            incremental=marker_column(body.rule[body.sides[0].asset]),
            filter=written_filter or entry.get("filter"),
            variables=source.variables if source else {},
            min_duration=source.min_duration if source else 0,
            scoring=entry.get("scoring", "worst_rule"),
            wire=entry.get("wire", {}),
        )

    def _rule(self, item: Json, tables: list[Table], inherited: Thresholds) -> Rule:
        rule, thresholds = self.written_rules.get(written_key(item)), item_thresholds(item)
        if rule and thresholds and not from_wire.extra_settings(without(item, "value")):
            rule = replace(rule, thresholds=thresholds, weight=item["weightage"])
        else:
            rule = parse_rule(from_wire.rule_entry(item, self.body, tables, inherited), inherited)
        return replace(rule, name=item.get("name") or rule.name)


def written_key(item: Json) -> Hashable:
    """An item's key in `Version.written_rules`."""
    return item["id"], items.identity(item), repr(item.get("value") or None)


@dataclass(eq=False)
class StoredPolicy:
    """A policy, with all of its versions and executions."""

    id: int
    versions: list[Version]
    created_at: str = field(default_factory=now)
    updated_at: str = field(default_factory=now)
    archived: bool = False
    archival_reason: str | None = None
    executions: list[Execution] = field(default_factory=list)
    positions: dict[str, list[object]] = field(default_factory=dict)
    """Where the next incremental run starts in each asset, for each choice of marker and variables."""
    starting: asyncio.Lock = field(default_factory=asyncio.Lock)
    """Held while an execution starts, and while the policy is replaced."""

    @property
    def version(self) -> Version:
        """The latest version."""
        return self.versions[-1]

    @property
    def name(self) -> str:
        """The policy's name."""
        return str(self.version.body.rule["name"])

    @property
    def type(self) -> str:
        """DATA_QUALITY, RECONCILIATION or DATA_CADENCE."""
        return self.version.body.type

    @property
    def enabled(self) -> bool:
        """Whether it is switched on."""
        return bool(self.version.body.rule["enabled"])

    @property
    def config(self) -> FilePolicy:
        """The latest version, as the engine runs it."""
        return self.version.runnable

    @property
    def rules(self) -> dict[int, Rule]:
        """The latest version's rules, by id."""
        return {item["id"]: rule for item, rule in zip(self.version.body.live_items, self.config.rules, strict=True)}

    @property
    def latest(self) -> Execution | None:
        """The execution that started last."""
        return self.executions[-1] if self.executions else None

    def change_settings(self, **settings: object) -> None:
        """Change fields of the latest version that decide no verdict, without making a new one."""
        body = self.version.body
        self.version.body, self.updated_at = replace(body, rule=body.rule | settings), now()


@dataclass(eq=False)
class Execution:
    """One run of a policy. Its `policy` stays at the version that it ran."""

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

    def __post_init__(self) -> None:
        self.policy = copy.copy(self.policy)
        self.policy.versions = list(self.policy.versions)

    @property
    def verdict(self) -> str:
        """What it found, or its status if it has no outcome."""
        return self.outcome.status if self.outcome else self.status

    @property
    def pipeline_run_id(self) -> int | None:
        """The pipeline run that it belongs to, if any."""
        return self.request.get("pipelineRunId")

    def finish(self, status: str, *, outcome: Outcome | None = None, error: str | None = None) -> None:
        """Record how it ended."""
        self.status, self.outcome, self.error, self.finished_at = status, outcome, error, datetime.now(UTC)

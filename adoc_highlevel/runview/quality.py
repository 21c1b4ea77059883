"""Finds a run's quality results. The server lists no executions by run, so they are matched by asset and time."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from .._core.concurrency import map_concurrently
from ..policies.endpoints import RUNNABLE_TYPES
from ..policies.executor import Executor
from ..policies.inputs import PolicyFilter

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun

    from ..client import AdocClient
    from ..policies.policy import Policy
    from ..quality.checks import Check

MATCHED_BY = "asset and time"
MATCHED_NOTE = (
    f"Matched only by {MATCHED_BY}: these may be another run's executions, and a gate may judge them differently."
)


def checks_during(
    adoc: AdocClient, run: PipelineRun, asset_ids: Collection[int], known: Collection[object]
) -> list[Check]:
    """The verdicts of policies on these assets that started while the run was open, except the `known` executions."""
    if not asset_ids:
        return []
    on_assets = adoc.list_all_policies(PolicyFilter(assets=sorted(asset_ids)))
    policies = [policy for policy in on_assets if policy.type in RUNNABLE_TYPES]
    found = map_concurrently(lambda policy: list(_executions_during(policy, run)), policies)
    executors = [
        Executor(adoc, policy.type, execution_id)
        for policy, ids in zip(policies, found, strict=True)
        for execution_id in ids
        if execution_id not in known
    ]
    map_concurrently(Executor.poll, executors)
    return [one.result.check() for one in sorted(executors, key=lambda one: one.id) if one.result]


def _executions_during(policy: Policy, run: PipelineRun) -> Iterator[int]:
    if not (start := run.started_at):
        return
    for execution in policy.get_executions():  # The last to finish comes first.
        if execution.finished_at and execution.finished_at < start:
            return
        if execution.started_at and start <= execution.started_at <= (run.finished_at or execution.started_at):
            yield execution.id

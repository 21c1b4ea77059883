"""Finds a run's quality results. The server lists no executions by run, so they are matched by asset and time."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

import adoc_highlevel as public

from .._core.concurrency import map_concurrently

if TYPE_CHECKING:
    from adoc_api.pipeline.models import PipelineRun

_WITH_RESULTS = ("DATA_QUALITY", "RECONCILIATION", "EQUALITY", "DATA_CADENCE")


def checks_during(
    adoc: public.AdocClient, run: PipelineRun, asset_ids: Collection[int], known: Collection[object]
) -> list[public.Check]:
    """The verdicts of policies on these assets that started while the run was open, except the `known` executions."""
    if not asset_ids:
        return []
    on_assets = adoc.list_all_policies(public.PolicyFilter(assets=sorted(asset_ids)))
    policies = [policy for policy in on_assets if policy.type in _WITH_RESULTS]
    found = map_concurrently(lambda policy: list(_executions_during(policy, run)), policies)
    executors = [
        public.Executor(adoc, policy.type, execution_id)
        for policy, ids in zip(policies, found, strict=True)
        for execution_id in ids
        if execution_id not in known
    ]
    map_concurrently(public.Executor.poll, executors)
    return [one.result.check() for one in sorted(executors, key=lambda one: one.id) if one.result]


def _executions_during(policy: public.Policy, run: PipelineRun) -> Iterator[int]:
    if not (start := run.started_at):
        return
    for execution in policy.get_executions():  # The last to finish comes first.
        if execution.finished_at and execution.finished_at < start:
            return
        if execution.started_at and start <= execution.started_at <= (run.finished_at or execution.started_at):
            yield execution.id

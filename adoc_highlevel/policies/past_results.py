# Written by `make generate` from adoc_highlevel/policies/past_results_async.py. Do not edit.
"""Judges past executions as a gate does: for a policy's history, and to find the policies that have failed."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime

import attrs

from adoc_api import Client
from adoc_api.catalog import models
from adoc_api.errors import NotFoundError

from .._core.concurrency import map_concurrently
from ..quality.checks import Check
from ..quality.history import QualityHistory
from ..quality.history_entry import HistoryEntry
from .endpoints import RUNNABLE_TYPES
from .executor import Executor
from .history import started_since
from .listed_execution import listed_result
from .results import ExecutionResult, listed_status
from .slices import slice_of


def history_of(api: Client, policy: models.Policy, since: datetime | None) -> QualityHistory:
    """A policy's executions that started at or after `since`, each with its whole result."""
    rows = started_since(api, policy, since)
    checks = map_concurrently(lambda row: _check(api, policy, row), rows)
    slices = [slice_of(row.execution) for row in rows]
    has_several_columns = len({one.column for one in slices if one.column}) > 1
    entries = [
        HistoryEntry(
            check=check or _unfinished_check(policy, row.execution),
            time=row.execution.started_at,
            slice=f"{checked.text} ({checked.column})" if has_several_columns and checked.column else checked.text,
            slice_start=checked.start,
            finished=check is not None,
        )
        for row, check, checked in zip(rows, checks, slices, strict=True)
    ]
    return QualityHistory(policy.name, reversed(entries))


def executions_by_policy(api: Client, since: datetime) -> dict[int | None, list[models.ExecutionListing]]:
    """The executions of all policies that started at or after `since`, under each policy's id."""
    by_policy = defaultdict(list)
    for row in started_since(api, None, since):
        by_policy[row.execution.rule_id].append(row)
    return dict(by_policy)


def latest_failure(
    api: Client, policy: models.Policy, newest_first: Sequence[models.ExecutionListing]
) -> models.Execution | None:
    """The first of a policy's executions that a gate would block. Results are fetched where the list falls short."""
    for row in newest_first:
        listed = _listed_result(policy, row)
        has_verdict = row.execution.result_status or (row.result and row.result.status)
        is_enough = listed_status(row.execution)[1] and has_verdict and (listed.rows or not listed.check().passed)
        check = listed.check() if is_enough else _check(api, policy, row)
        if check and not check.passed:
            return row.execution
    return None


def _check(api: Client, policy: models.Policy, row: models.ExecutionListing) -> Check | None:
    """The gate's verdict, or None while the execution runs. The list's row stands in where no result can be had."""
    if policy.type in RUNNABLE_TYPES:
        with suppress(NotFoundError):
            executor = Executor(api, policy.type, row.execution.id)
            executor.poll()
            return attrs.evolve(executor.result, policy_name=policy.name).check() if executor.result else None
    return _listed_result(policy, row).check() if listed_status(row.execution)[1] else None


def _listed_result(policy: models.Policy, row: models.ExecutionListing) -> ExecutionResult:
    return attrs.evolve(listed_result(row, policy.type), policy_name=policy.name)


def _unfinished_check(policy: models.Policy, execution: models.Execution) -> Check:
    status, finished = listed_status(execution)
    word = "RUNNING" if finished else str(status)  # The list was ahead of the result.
    return Check(name=policy.name, status=word, passed=False, reason="It has not finished", execution_id=execution.id)

# Written by `make generate` from adoc_highlevel/policies/history_async.py. Do not edit.
"""Reads a policy's past and running executions."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import UTC, datetime

from adoc_api import Client, catalog
from adoc_api.catalog import models

from .._core.lazy_list import LazyList
from .._core.loops import paginate
from .._core.paging import PAGE_SIZE, Page, page_of_reply
from .flat_rows import EXECUTION
from .inputs import RECONCILIATION_TYPES
from .listed_execution import listed_execution
from .results import listed_status

#: A list is read no further once this many rows, all in the order asked for, were too old.
_OLD_ROWS_TO_STOP = 25
_UNKNOWN_START = datetime.max.replace(tzinfo=UTC)


def executions_of(api: Client, policy_type: str, policy_id: int) -> LazyList[models.Execution]:
    """A policy's executions, the last to finish first. Other policies' are left out, whatever the server sends."""

    rows = _rows(api, policy_type, policy_id, "finishedAt:DESC")
    executions = (listed_execution(row) for row in rows if row.execution.rule_id in (None, policy_id))
    return LazyList(executions, EXECUTION)


def started_since(api: Client, policy: models.Policy | None, since: datetime | None) -> list[models.ExecutionListing]:
    """The executions of one policy, or of all, that started at or after `since`, newest first.

    No list can be filtered by time, so reading stops where the rows get too old. If the server turns out to ignore the
    order that was asked for, the whole list is read.
    """
    found = []
    previous, is_in_order, too_old = _UNKNOWN_START, True, 0
    for row in _rows(api, policy.type if policy else None, policy.id if policy else None, "startedAt:DESC"):
        started = row.execution.started_at
        if since and started:
            is_in_order = is_in_order and started <= previous
            too_old += started < min(since, previous)
            previous = started
            if is_in_order and too_old >= _OLD_ROWS_TO_STOP:
                break
        if not (since and started and started < since) and (not policy or row.execution.rule_id in (None, policy.id)):
            found.append(row)
    return sorted(found, key=lambda row: (row.execution.started_at or _UNKNOWN_START, row.execution.id), reverse=True)


def is_running(api: Client, policy_type: str, policy_id: int) -> bool:
    """Whether the execution of a policy that started last is unfinished."""
    for row in (_page(api, policy_type, policy_id, 0, 1, "startedAt:DESC")).rows:
        if row.execution.rule_id in (None, policy_id):
            return not listed_status(row.execution)[1]
    return False


def _rows(api: Client, policy_type: str | None, policy_id: int | None, order: str) -> Iterator[models.ExecutionListing]:
    return paginate(
        lambda number: _page(api, policy_type, policy_id, number, PAGE_SIZE, order), lambda row: row.execution.id
    )


def _page(
    api: Client, policy_type: str | None, policy_id: int | None, number: int, size: int, order: str
) -> Page[models.ExecutionListing]:
    if policy_id is not None and policy_type == "DATA_QUALITY":
        reply = catalog.list_data_quality_executions.sync(policy_id, client=api, page=number, size=size, sort_by=order)
    elif policy_id is not None and policy_type in RECONCILIATION_TYPES:
        reply = catalog.list_reconciliation_executions.sync(
            policy_id, client=api, page=number, size=size, sort_by=order
        )
    else:
        reply = catalog.list_executions.sync(client=api, rule_id=policy_id, page=number, size=size, sort_by=order)
    return page_of_reply(reply.executions, reply)

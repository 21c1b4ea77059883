# Written by `make generate` from adoc_highlevel/policies/history_async.py. Do not edit.
"""Reads a policy's past and running executions."""

from __future__ import annotations

from adoc_api import Client, catalog
from adoc_api.catalog import models

from .._core.lazy_list import LazyList
from .._core.loops import paginate
from .._core.paging import PAGE_SIZE, Page, page_of
from .flat_rows import EXECUTION
from .inputs import RECONCILIATION_TYPES
from .results import listed_status


def executions_of(api: Client, policy_type: str, policy_id: int) -> LazyList[models.Execution]:
    """A policy's executions, the last to finish first. Other policies' are left out, whatever the server sends."""

    def fetch(number: int) -> Page[models.Execution]:
        return _page(api, policy_type, policy_id, number, PAGE_SIZE, "finishedAt:DESC")

    rows = paginate(fetch, lambda execution: execution.id)
    return LazyList((execution for execution in rows if execution.rule_id in (None, policy_id)), EXECUTION)


def is_running(api: Client, policy_type: str, policy_id: int) -> bool:
    """Whether the execution of a policy that started last is unfinished."""
    for execution in (_page(api, policy_type, policy_id, 0, 1, "startedAt:DESC")).rows:
        if execution.rule_id in (None, policy_id):
            return not listed_status(execution)[1]
    return False


def _page(api: Client, policy_type: str, policy_id: int, number: int, size: int, order: str) -> Page[models.Execution]:
    if policy_type == "DATA_QUALITY":
        reply = catalog.list_data_quality_executions.sync(policy_id, client=api, page=number, size=size, sort_by=order)
    elif policy_type in RECONCILIATION_TYPES:
        reply = catalog.list_reconciliation_executions.sync(
            policy_id, client=api, page=number, size=size, sort_by=order
        )
    else:
        reply = catalog.list_executions.sync(client=api, rule_id=policy_id, page=number, size=size, sort_by=order)
    return page_of([row.execution for row in reply.executions], reply.meta)

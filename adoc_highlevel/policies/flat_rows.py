"""The flat rows of policies and executions."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING, Any

from .._core.flat_rows import Column, FlatRow, joined
from .._core.times import seconds_between
from ..quality.checks import NO_ROWS
from .inputs import backing_assets
from .listed_execution import ListedExecution, listed_result
from .results import listed_status

if TYPE_CHECKING:
    from adoc_api.catalog import models


def _assets(policy: models.Policy) -> str | None:
    return joined(asset.table_asset_uid or asset.table_asset_id for asset in backing_assets(policy)) or None


def _latest_status(policy: Any) -> str | None:
    """The server's word, unless the filter for failures has found that this success read no rows."""
    if not (latest := policy.latest_execution):
        return None
    status = listed_status(latest)[0]
    is_blocked = policy.latest_failure and policy.latest_failure.id == latest.id
    return NO_ROWS if is_blocked and latest.result_status and status in ("SUCCESSFUL", "WARNING") else status


def _execution_status(execution: ListedExecution) -> str:
    """The server's word, unless the list shows that this success read no rows."""
    row, policy_type = execution.listing, execution.rule_type
    if row and policy_type and listed_result(row, policy_type).check().read_nothing:
        return NO_ROWS
    return listed_status(execution)[0]


POLICY: FlatRow[models.Policy] = FlatRow(
    id=Column(int),
    name=Column(str),
    type=Column(str),
    enabled=Column(bool),
    assets=Column(str, _assets),
    latest_status=Column(str, _latest_status),
    latest_execution_id=Column(int, lambda one: one.latest_execution and one.latest_execution.id),
    latest_started_at=Column(datetime, lambda one: one.latest_execution and one.latest_execution.started_at),
    latest_failure_id=Column(int, lambda one: one.latest_failure and one.latest_failure.id),
    latest_failure_at=Column(datetime, lambda one: one.latest_failure and one.latest_failure.started_at),
    archived=Column(bool),
    schedule=Column(str),
    tags=Column(str, lambda one: joined(tag.name for tag in one.tags or ()) or None),
    description=Column(str),
    created_at=Column(datetime),
    updated_at=Column(datetime),
)

EXECUTION: FlatRow[models.Execution] = FlatRow(
    id=Column(int),
    policy_id=Column(int, lambda one: one.rule_id),
    policy_name=Column(str, lambda one: one.rule_name),
    status=Column(str, _execution_status),
    execution_type=Column(str),
    started_at=Column(datetime),
    finished_at=Column(datetime),
    seconds=Column(float, lambda one: seconds_between(one.started_at, one.finished_at)),
    error=Column(str, lambda one: one.execution_error),
)

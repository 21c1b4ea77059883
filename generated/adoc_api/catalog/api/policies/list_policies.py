# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List policies.

GET /catalog-server/api/rules

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.execution_status import ExecutionStatus
from ...models.policy_page import PolicyPage
from ...models.policy_status_filter import PolicyStatusFilter
from ...models.policy_type import PolicyType

OPERATION = Operation(
    name="listPolicies",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyPage.from_dict(data, consume=True),
)


def _call(
    *,
    page: int | None,
    size: int | None,
    sort_by: str | None,
    with_latest_execution: bool | None,
    rule_status: PolicyStatusFilter | None,
    rule_type: list[PolicyType] | None,
    enabled: bool | None,
    result_status: ExecutionStatus | None,
    asset_ids: list[int] | None,
    assembly_ids: list[int] | None,
    started_after: int | None,
    finished_before: int | None,
) -> Call:
    return Call(
        OPERATION,
        "/rules",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
            "withLatestExecution": with_latest_execution,
            "ruleStatus": None if rule_status is None else str(rule_status),
            "ruleType": None if rule_type is None else [str(item) for item in rule_type],
            "enabled": enabled,
            "resultStatus": None if result_status is None else str(result_status),
            "assetIds": asset_ids,
            "assemblyIds": assembly_ids,
            "startedAfter": started_after,
            "finishedBefore": finished_before,
        },
    )


def sync(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    with_latest_execution: bool | None = None,
    rule_status: PolicyStatusFilter | None = None,
    rule_type: list[PolicyType] | None = None,
    enabled: bool | None = None,
    result_status: ExecutionStatus | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    started_after: int | None = None,
    finished_before: int | None = None,
) -> PolicyPage:
    """List policies.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        with_latest_execution: Whether to include each policy's latest execution.
        rule_status: ALL includes archived policies. One of ACTIVE, ALL.
        rule_type: For reconciliation, ask for RECONCILIATION and EQUALITY. Any of DATA_QUALITY, RECONCILIATION,
            EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        enabled: Whether it is switched on.
        result_status: The latest execution's verdict. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION,
            EXECUTION_RESULT, SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        asset_ids: Asset ids.
        assembly_ids: Datasource ids.
        started_after: Epoch milliseconds.
        finished_before: Epoch milliseconds.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyPage = client.send(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            with_latest_execution=with_latest_execution,
            rule_status=rule_status,
            rule_type=rule_type,
            enabled=enabled,
            result_status=result_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            started_after=started_after,
            finished_before=finished_before,
        )
    )
    return answer


def sync_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    with_latest_execution: bool | None = None,
    rule_status: PolicyStatusFilter | None = None,
    rule_type: list[PolicyType] | None = None,
    enabled: bool | None = None,
    result_status: ExecutionStatus | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    started_after: int | None = None,
    finished_before: int | None = None,
) -> Callable[[], PolicyPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyPage] = client.send(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            with_latest_execution=with_latest_execution,
            rule_status=rule_status,
            rule_type=rule_type,
            enabled=enabled,
            result_status=result_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            started_after=started_after,
            finished_before=finished_before,
        )._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    with_latest_execution: bool | None = None,
    rule_status: PolicyStatusFilter | None = None,
    rule_type: list[PolicyType] | None = None,
    enabled: bool | None = None,
    result_status: ExecutionStatus | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    started_after: int | None = None,
    finished_before: int | None = None,
) -> PolicyPage:
    """List policies.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        with_latest_execution: Whether to include each policy's latest execution.
        rule_status: ALL includes archived policies. One of ACTIVE, ALL.
        rule_type: For reconciliation, ask for RECONCILIATION and EQUALITY. Any of DATA_QUALITY, RECONCILIATION,
            EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT, PROFILE_ANOMALY, AUTO_ANOMALY.
        enabled: Whether it is switched on.
        result_status: The latest execution's verdict. One of STARTED, WAITING, RUNNING, ANOMALY_DETECTION,
            EXECUTION_RESULT, SUCCESSFUL, WARNING, ERRORED, ABORTED, SKIPPED.
        asset_ids: Asset ids.
        assembly_ids: Datasource ids.
        started_after: Epoch milliseconds.
        finished_before: Epoch milliseconds.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyPage = await client.asend(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            with_latest_execution=with_latest_execution,
            rule_status=rule_status,
            rule_type=rule_type,
            enabled=enabled,
            result_status=result_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            started_after=started_after,
            finished_before=finished_before,
        )
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    with_latest_execution: bool | None = None,
    rule_status: PolicyStatusFilter | None = None,
    rule_type: list[PolicyType] | None = None,
    enabled: bool | None = None,
    result_status: ExecutionStatus | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    started_after: int | None = None,
    finished_before: int | None = None,
) -> Callable[[], PolicyPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyPage] = await client.asend(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            with_latest_execution=with_latest_execution,
            rule_status=rule_status,
            rule_type=rule_type,
            enabled=enabled,
            result_status=result_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            started_after=started_after,
            finished_before=finished_before,
        )._replace(deferred=True)
    )
    return decode

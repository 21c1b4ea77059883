# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List executions across policies.

GET /catalog-server/api/rules/executions

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.execution_page import ExecutionPage
from ...models.policy_type import PolicyType

OPERATION = Operation(
    name="listExecutions",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionPage.from_dict(data, consume=True),
)


def _call(
    *,
    rule_id: int | None,
    rule_type: list[PolicyType] | None,
    execution_status: list[str] | None,
    asset_ids: list[int] | None,
    assembly_ids: list[int] | None,
    source_type_ids: list[int] | None,
    include_sub_policies: bool | None,
    page: int | None,
    size: int | None,
    sort_by: str | None,
) -> Call:
    return Call(
        OPERATION,
        "/rules/executions",
        query={
            "ruleId": rule_id,
            "ruleType": None if rule_type is None else [str(item) for item in rule_type],
            "executionStatus": execution_status,
            "assetIds": asset_ids,
            "assemblyIds": assembly_ids,
            "sourceTypeIds": source_type_ids,
            "includeSubPolicies": include_sub_policies,
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    *,
    client: Client,
    rule_id: int | None = None,
    rule_type: list[PolicyType] | None = None,
    execution_status: list[str] | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    source_type_ids: list[int] | None = None,
    include_sub_policies: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> ExecutionPage:
    """List executions across policies.

    Args:
        client: The client to send it with, such as `adoc.api`.
        rule_id: A policy's id. Only the vendor's SDK knows this filter, so check each row's ruleId.
        rule_type: Any of DATA_QUALITY, RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT,
            PROFILE_ANOMALY, AUTO_ANOMALY.
        execution_status: `executionStatus` on the wire.
        asset_ids: Asset ids.
        assembly_ids: Datasource ids.
        source_type_ids: Ids of datasource types.
        include_sub_policies: Whether assetIds also finds the parts of composite policies.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        One page of executions.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionPage = client.send(
        _call(
            rule_id=rule_id,
            rule_type=rule_type,
            execution_status=execution_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            source_type_ids=source_type_ids,
            include_sub_policies=include_sub_policies,
            page=page,
            size=size,
            sort_by=sort_by,
        )
    )
    return answer


def sync_deferred(
    *,
    client: Client,
    rule_id: int | None = None,
    rule_type: list[PolicyType] | None = None,
    execution_status: list[str] | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    source_type_ids: list[int] | None = None,
    include_sub_policies: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> Callable[[], ExecutionPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], ExecutionPage] = client.send(
        _call(
            rule_id=rule_id,
            rule_type=rule_type,
            execution_status=execution_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            source_type_ids=source_type_ids,
            include_sub_policies=include_sub_policies,
            page=page,
            size=size,
            sort_by=sort_by,
        )._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    rule_id: int | None = None,
    rule_type: list[PolicyType] | None = None,
    execution_status: list[str] | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    source_type_ids: list[int] | None = None,
    include_sub_policies: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> ExecutionPage:
    """List executions across policies.

    Args:
        client: The client to send it with, such as `adoc.api`.
        rule_id: A policy's id. Only the vendor's SDK knows this filter, so check each row's ruleId.
        rule_type: Any of DATA_QUALITY, RECONCILIATION, EQUALITY, DATA_CADENCE, DATA_DRIFT, SCHEMA_DRIFT,
            PROFILE_ANOMALY, AUTO_ANOMALY.
        execution_status: `executionStatus` on the wire.
        asset_ids: Asset ids.
        assembly_ids: Datasource ids.
        source_type_ids: Ids of datasource types.
        include_sub_policies: Whether assetIds also finds the parts of composite policies.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        One page of executions.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionPage = await client.asend(
        _call(
            rule_id=rule_id,
            rule_type=rule_type,
            execution_status=execution_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            source_type_ids=source_type_ids,
            include_sub_policies=include_sub_policies,
            page=page,
            size=size,
            sort_by=sort_by,
        )
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    rule_id: int | None = None,
    rule_type: list[PolicyType] | None = None,
    execution_status: list[str] | None = None,
    asset_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
    source_type_ids: list[int] | None = None,
    include_sub_policies: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> Callable[[], ExecutionPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], ExecutionPage] = await client.asend(
        _call(
            rule_id=rule_id,
            rule_type=rule_type,
            execution_status=execution_status,
            asset_ids=asset_ids,
            assembly_ids=assembly_ids,
            source_type_ids=source_type_ids,
            include_sub_policies=include_sub_policies,
            page=page,
            size=size,
            sort_by=sort_by,
        )._replace(deferred=True)
    )
    return decode

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""List pipelines with their latest runs.

GET /torch-pipeline/api/pipelines/summary

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.pipeline_page import PipelinePage

OPERATION = Operation(
    name="listPipelines",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: PipelinePage.from_dict(data, consume=True),
)


def _call(
    *,
    page: int | None,
    size: int | None,
    limit: int | None,
    offset: int | None,
    sort_by: str | None,
    name: str | None,
    description: str | None,
    pipeline_source: str | None,
    instrumented_by: str | None,
    run_status: str | None,
    run_result: list[str] | None,
    owner: list[str] | None,
    team: list[str] | None,
    data_source: list[str] | None,
    namespaces: list[str] | None,
    tag_key_ids: list[int] | None,
    tag_key_value_ids: list[int] | None,
    tags: list[int] | None,
    pipeline_ids: list[int] | None,
    adf_ids: list[int] | None,
) -> Call:
    return Call(
        OPERATION,
        "/pipelines/summary",
        query={
            "page": page,
            "size": size,
            "limit": limit,
            "offset": offset,
            "sortBy": sort_by,
            "name": name,
            "description": description,
            "pipelineSource": pipeline_source,
            "instrumentedBy": instrumented_by,
            "runStatus": run_status,
            "runResult": run_result,
            "owner": owner,
            "team": team,
            "dataSource": data_source,
            "namespaces": namespaces,
            "tagKeyIds": tag_key_ids,
            "tagKeyValueIds": tag_key_value_ids,
            "tags": tags,
            "pipelineIds": pipeline_ids,
            "adfIds": adf_ids,
        },
    )


def sync(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
    sort_by: str | None = None,
    name: str | None = None,
    description: str | None = None,
    pipeline_source: str | None = None,
    instrumented_by: str | None = None,
    run_status: str | None = None,
    run_result: list[str] | None = None,
    owner: list[str] | None = None,
    team: list[str] | None = None,
    data_source: list[str] | None = None,
    namespaces: list[str] | None = None,
    tag_key_ids: list[int] | None = None,
    tag_key_value_ids: list[int] | None = None,
    tags: list[int] | None = None,
    pipeline_ids: list[int] | None = None,
    adf_ids: list[int] | None = None,
) -> PipelinePage:
    """List pipelines with their latest runs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        limit: Rows in a page, for a server that pages as the vendor's guides show.
        offset: Rows to skip, with limit.
        sort_by: A field and a direction, such as updatedAt:DESC.
        name: Its name.
        description: Free text about it.
        pipeline_source: `pipelineSource` on the wire.
        instrumented_by: `instrumentedBy` on the wire.
        run_status: `runStatus` on the wire.
        run_result: `runResult` on the wire.
        owner: Who owns it.
        team: The team that owns it.
        data_source: `dataSource` on the wire.
        namespaces: `namespaces` on the wire.
        tag_key_ids: `tagKeyIds` on the wire.
        tag_key_value_ids: `tagKeyValueIds` on the wire.
        tags: Another name for tagKeyValueIds.
        pipeline_ids: Pipeline ids.
        adf_ids: Azure Data Factory ids.

    Returns:
        One page of pipelines.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelinePage = client.send(
        _call(
            page=page,
            size=size,
            limit=limit,
            offset=offset,
            sort_by=sort_by,
            name=name,
            description=description,
            pipeline_source=pipeline_source,
            instrumented_by=instrumented_by,
            run_status=run_status,
            run_result=run_result,
            owner=owner,
            team=team,
            data_source=data_source,
            namespaces=namespaces,
            tag_key_ids=tag_key_ids,
            tag_key_value_ids=tag_key_value_ids,
            tags=tags,
            pipeline_ids=pipeline_ids,
            adf_ids=adf_ids,
        )
    )
    return answer


def sync_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
    sort_by: str | None = None,
    name: str | None = None,
    description: str | None = None,
    pipeline_source: str | None = None,
    instrumented_by: str | None = None,
    run_status: str | None = None,
    run_result: list[str] | None = None,
    owner: list[str] | None = None,
    team: list[str] | None = None,
    data_source: list[str] | None = None,
    namespaces: list[str] | None = None,
    tag_key_ids: list[int] | None = None,
    tag_key_value_ids: list[int] | None = None,
    tags: list[int] | None = None,
    pipeline_ids: list[int] | None = None,
    adf_ids: list[int] | None = None,
) -> Callable[[], PipelinePage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PipelinePage] = client.send(
        _call(
            page=page,
            size=size,
            limit=limit,
            offset=offset,
            sort_by=sort_by,
            name=name,
            description=description,
            pipeline_source=pipeline_source,
            instrumented_by=instrumented_by,
            run_status=run_status,
            run_result=run_result,
            owner=owner,
            team=team,
            data_source=data_source,
            namespaces=namespaces,
            tag_key_ids=tag_key_ids,
            tag_key_value_ids=tag_key_value_ids,
            tags=tags,
            pipeline_ids=pipeline_ids,
            adf_ids=adf_ids,
        )._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
    sort_by: str | None = None,
    name: str | None = None,
    description: str | None = None,
    pipeline_source: str | None = None,
    instrumented_by: str | None = None,
    run_status: str | None = None,
    run_result: list[str] | None = None,
    owner: list[str] | None = None,
    team: list[str] | None = None,
    data_source: list[str] | None = None,
    namespaces: list[str] | None = None,
    tag_key_ids: list[int] | None = None,
    tag_key_value_ids: list[int] | None = None,
    tags: list[int] | None = None,
    pipeline_ids: list[int] | None = None,
    adf_ids: list[int] | None = None,
) -> PipelinePage:
    """List pipelines with their latest runs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        limit: Rows in a page, for a server that pages as the vendor's guides show.
        offset: Rows to skip, with limit.
        sort_by: A field and a direction, such as updatedAt:DESC.
        name: Its name.
        description: Free text about it.
        pipeline_source: `pipelineSource` on the wire.
        instrumented_by: `instrumentedBy` on the wire.
        run_status: `runStatus` on the wire.
        run_result: `runResult` on the wire.
        owner: Who owns it.
        team: The team that owns it.
        data_source: `dataSource` on the wire.
        namespaces: `namespaces` on the wire.
        tag_key_ids: `tagKeyIds` on the wire.
        tag_key_value_ids: `tagKeyValueIds` on the wire.
        tags: Another name for tagKeyValueIds.
        pipeline_ids: Pipeline ids.
        adf_ids: Azure Data Factory ids.

    Returns:
        One page of pipelines.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelinePage = await client.asend(
        _call(
            page=page,
            size=size,
            limit=limit,
            offset=offset,
            sort_by=sort_by,
            name=name,
            description=description,
            pipeline_source=pipeline_source,
            instrumented_by=instrumented_by,
            run_status=run_status,
            run_result=run_result,
            owner=owner,
            team=team,
            data_source=data_source,
            namespaces=namespaces,
            tag_key_ids=tag_key_ids,
            tag_key_value_ids=tag_key_value_ids,
            tags=tags,
            pipeline_ids=pipeline_ids,
            adf_ids=adf_ids,
        )
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
    sort_by: str | None = None,
    name: str | None = None,
    description: str | None = None,
    pipeline_source: str | None = None,
    instrumented_by: str | None = None,
    run_status: str | None = None,
    run_result: list[str] | None = None,
    owner: list[str] | None = None,
    team: list[str] | None = None,
    data_source: list[str] | None = None,
    namespaces: list[str] | None = None,
    tag_key_ids: list[int] | None = None,
    tag_key_value_ids: list[int] | None = None,
    tags: list[int] | None = None,
    pipeline_ids: list[int] | None = None,
    adf_ids: list[int] | None = None,
) -> Callable[[], PipelinePage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PipelinePage] = await client.asend(
        _call(
            page=page,
            size=size,
            limit=limit,
            offset=offset,
            sort_by=sort_by,
            name=name,
            description=description,
            pipeline_source=pipeline_source,
            instrumented_by=instrumented_by,
            run_status=run_status,
            run_result=run_result,
            owner=owner,
            team=team,
            data_source=data_source,
            namespaces=namespaces,
            tag_key_ids=tag_key_ids,
            tag_key_value_ids=tag_key_value_ids,
            tags=tags,
            pipeline_ids=pipeline_ids,
            adf_ids=adf_ids,
        )._replace(deferred=True)
    )
    return decode

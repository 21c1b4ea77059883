# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""List a pipeline's runs.

GET /torch-pipeline/api/pipelines/{pipelineId}/runs

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.run_page import RunPage

OPERATION = Operation(
    name="listRuns",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: RunPage.from_dict(data, consume=True),
)


def _call(
    pipeline_id: int,
    *,
    continuation_id: str | None,
    page: int | None,
    size: int | None,
    limit: int | None,
    offset: int | None,
) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/runs",
        query={
            "continuationId": continuation_id,
            "page": page,
            "size": size,
            "limit": limit,
            "offset": offset,
        },
    )


def sync(
    pipeline_id: int,
    *,
    client: Client,
    continuation_id: str | None = None,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
) -> RunPage:
    """List a pipeline's runs.

    Neither vendor SDK asks for pages here, so page and size are inferred from the reply's meta. The guides show
    limit and offset.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        continuation_id: Only the runs that were given this id.
        page: Counted from 0.
        size: Rows in a page.
        limit: Rows in a page, for a server that pages as the vendor's guides show.
        offset: Rows to skip, with limit.

    Returns:
        The runs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunPage = client.send(
        _call(pipeline_id, continuation_id=continuation_id, page=page, size=size, limit=limit, offset=offset)
    )
    return answer


def sync_deferred(
    pipeline_id: int,
    *,
    client: Client,
    continuation_id: str | None = None,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
) -> Callable[[], RunPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], RunPage] = client.send(
        _call(pipeline_id, continuation_id=continuation_id, page=page, size=size, limit=limit, offset=offset)._replace(
            deferred=True
        )
    )
    return decode


async def asyncio(
    pipeline_id: int,
    *,
    client: Client,
    continuation_id: str | None = None,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
) -> RunPage:
    """List a pipeline's runs.

    Neither vendor SDK asks for pages here, so page and size are inferred from the reply's meta. The guides show
    limit and offset.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        continuation_id: Only the runs that were given this id.
        page: Counted from 0.
        size: Rows in a page.
        limit: Rows in a page, for a server that pages as the vendor's guides show.
        offset: Rows to skip, with limit.

    Returns:
        The runs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunPage = await client.asend(
        _call(pipeline_id, continuation_id=continuation_id, page=page, size=size, limit=limit, offset=offset)
    )
    return answer


async def asyncio_deferred(
    pipeline_id: int,
    *,
    client: Client,
    continuation_id: str | None = None,
    page: int | None = None,
    size: int | None = None,
    limit: int | None = None,
    offset: int | None = None,
) -> Callable[[], RunPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], RunPage] = await client.asend(
        _call(pipeline_id, continuation_id=continuation_id, page=page, size=size, limit=limit, offset=offset)._replace(
            deferred=True
        )
    )
    return decode

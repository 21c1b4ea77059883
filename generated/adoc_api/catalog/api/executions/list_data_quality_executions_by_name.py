# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List a data-quality policy's executions, by the policy's name.

GET /catalog-server/api/rules/data-quality/byName/{name}/executions

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_page import ExecutionPage

OPERATION = Operation(
    name="listDataQualityExecutionsByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionPage.from_dict(data, consume=True),
)


def _call(name: str, *, page: int | None, size: int | None, sort_by: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/byName/" + segment("name", name) + "/executions",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> ExecutionPage:
    """List a data-quality policy's executions, by the policy's name.

    Args:
        name: The policy's name.
        client: The client to send it with, such as `adoc.api`.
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
    answer: ExecutionPage = client.send(_call(name, page=page, size=size, sort_by=sort_by))
    return answer


def sync_deferred(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> Callable[[], ExecutionPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], ExecutionPage] = client.send(
        _call(name, page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode


async def asyncio(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> ExecutionPage:
    """List a data-quality policy's executions, by the policy's name.

    Args:
        name: The policy's name.
        client: The client to send it with, such as `adoc.api`.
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
    answer: ExecutionPage = await client.asend(_call(name, page=page, size=size, sort_by=sort_by))
    return answer


async def asyncio_deferred(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> Callable[[], ExecutionPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], ExecutionPage] = await client.asend(
        _call(name, page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode

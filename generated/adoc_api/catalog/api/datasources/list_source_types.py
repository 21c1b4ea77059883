# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the kinds of datasource.

GET /catalog-server/api/source-types

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.source_type_list import SourceTypeList

OPERATION = Operation(
    name="listSourceTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SourceTypeList.from_dict(data, consume=True),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/source-types",
    )


def sync(*, client: Client) -> SourceTypeList:
    """List the kinds of datasource.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The source types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SourceTypeList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> SourceTypeList:
    """List the kinds of datasource.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The source types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SourceTypeList = await client.asend(_call())
    return answer

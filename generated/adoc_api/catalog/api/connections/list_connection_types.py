# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the kinds of connection.

GET /catalog-server/api/connection-types

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.connection_type_list import ConnectionTypeList

OPERATION = Operation(
    name="listConnectionTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ConnectionTypeList.from_dict(data, consume=True),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/connection-types",
    )


def sync(*, client: Client) -> ConnectionTypeList:
    """List the kinds of connection.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The connection types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ConnectionTypeList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> ConnectionTypeList:
    """List the kinds of connection.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The connection types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ConnectionTypeList = await client.asend(_call())
    return answer

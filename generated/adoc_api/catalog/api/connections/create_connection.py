# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a connection.

POST /catalog-server/api/connections

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.connection_form import ConnectionForm
from ...models.connection_response import ConnectionResponse

OPERATION = Operation(
    name="createConnection",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ConnectionResponse.from_dict(data, consume=True),
    content_type="multipart/form-data",
)


def _call(*, body: ConnectionForm) -> Call:
    return Call(
        OPERATION,
        "/connections",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ConnectionForm) -> ConnectionResponse:
    """Create a connection.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ConnectionForm`.

    Returns:
        The new connection.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ConnectionResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ConnectionForm) -> ConnectionResponse:
    """Create a connection.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ConnectionForm`.

    Returns:
        The new connection.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ConnectionResponse = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Try a connection's settings without saving them.

POST /catalog-server/api/connections/check

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.action_response import ActionResponse
from ...models.connection_form import ConnectionForm

OPERATION = Operation(
    name="checkConnection",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ActionResponse.from_dict(data, consume=True),
    content_type="multipart/form-data",
)


def _call(*, body: ConnectionForm) -> Call:
    return Call(
        OPERATION,
        "/connections/check",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ConnectionForm) -> ActionResponse:
    """Try a connection's settings without saving them.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ConnectionForm`.

    Returns:
        SUCCESS or FAILURE, with the reason.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ConnectionForm) -> ActionResponse:
    """Try a connection's settings without saving them.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ConnectionForm`.

    Returns:
        SUCCESS or FAILURE, with the reason.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = await client.asend(_call(body=body))
    return answer

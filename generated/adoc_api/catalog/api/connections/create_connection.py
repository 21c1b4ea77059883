# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: ConnectionResponse.from_dict(data),
    content_type="multipart/form-data",
)


def _call(*, body: ConnectionForm) -> Call:
    return Call(
        OPERATION,
        "/connections",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ConnectionForm) -> ConnectionResponse:
    """Create a connection."""
    answer: ConnectionResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ConnectionForm) -> ConnectionResponse:
    """Create a connection."""
    answer: ConnectionResponse = await client.asend(_call(body=body))
    return answer

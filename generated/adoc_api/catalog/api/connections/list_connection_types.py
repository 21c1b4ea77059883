# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.connection_type_list import ConnectionTypeList

OPERATION = Operation(
    name="listConnectionTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ConnectionTypeList.from_dict(data),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/connection-types",
    )


def sync(*, client: Client) -> ConnectionTypeList:
    """List the kinds of connection."""
    answer: ConnectionTypeList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> ConnectionTypeList:
    """List the kinds of connection."""
    answer: ConnectionTypeList = await client.asend(_call())
    return answer

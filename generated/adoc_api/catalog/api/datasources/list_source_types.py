# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.source_type_list import SourceTypeList

OPERATION = Operation(
    name="listSourceTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SourceTypeList.from_dict(data),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/source-types",
    )


def sync(*, client: Client) -> SourceTypeList:
    """List the kinds of datasource."""
    answer: SourceTypeList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> SourceTypeList:
    """List the kinds of datasource."""
    answer: SourceTypeList = await client.asend(_call())
    return answer

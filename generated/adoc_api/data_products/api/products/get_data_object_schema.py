# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.table_schema import TableSchema

OPERATION = Operation(
    name="getDataObjectSchema",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: TableSchema.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_object/schema",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> TableSchema:
    """Get the columns of a raw data object."""
    answer: TableSchema = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> TableSchema:
    """Get the columns of a raw data object."""
    answer: TableSchema = await client.asend(_call(identifier=identifier))
    return answer

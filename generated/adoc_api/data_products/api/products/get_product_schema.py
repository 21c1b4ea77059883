# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.table_schema import TableSchema

OPERATION = Operation(
    name="getProductSchema",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: TableSchema.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/schema",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> TableSchema:
    """Get the columns that a product's table must have.

    identifier: The product's id.
    """
    answer: TableSchema = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> TableSchema:
    """Get the columns that a product's table must have.

    identifier: The product's id.
    """
    answer: TableSchema = await client.asend(_call(identifier=identifier))
    return answer

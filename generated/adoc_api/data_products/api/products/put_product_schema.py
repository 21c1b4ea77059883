# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.schema_update import SchemaUpdate
from ...models.table_schema import TableSchema

OPERATION = Operation(
    name="putProductSchema",
    method="PUT",
    base_path="/api",
    retry_safe=True,
    read=lambda data: TableSchema.from_dict(data),
    drops_suffix="/api",
)


def _call(*, body: SchemaUpdate, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/schema",
        query={
            "identifier": identifier,
        },
        body=body.to_dict(),
    )


def sync(*, client: Client, body: SchemaUpdate, identifier: str) -> TableSchema:
    """Replace a product's schema.

    identifier: The product's id.
    """
    answer: TableSchema = client.send(_call(body=body, identifier=identifier))
    return answer


async def asyncio(*, client: Client, body: SchemaUpdate, identifier: str) -> TableSchema:
    """Replace a product's schema.

    identifier: The product's id.
    """
    answer: TableSchema = await client.asend(_call(body=body, identifier=identifier))
    return answer

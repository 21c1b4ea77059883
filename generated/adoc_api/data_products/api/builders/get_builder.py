# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.builder import Builder

OPERATION = Operation(
    name="getBuilder",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Builder.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Builder:
    """Get a product's builder.

    identifier: The product's id.
    """
    answer: Builder = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Builder:
    """Get a product's builder.

    identifier: The product's id.
    """
    answer: Builder = await client.asend(_call(identifier=identifier))
    return answer

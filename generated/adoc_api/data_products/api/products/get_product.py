# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.product import Product

OPERATION = Operation(
    name="getProduct",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Product.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Product:
    """Get a product, with the id of its job if it has one.

    identifier: The product's id.
    """
    answer: Product = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Product:
    """Get a product, with the id of its job if it has one.

    identifier: The product's id.
    """
    answer: Product = await client.asend(_call(identifier=identifier))
    return answer

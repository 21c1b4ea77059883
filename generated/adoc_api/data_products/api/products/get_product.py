# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Get a product, with the id of its job if it has one.

GET /api/data/data_product

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.product import Product

OPERATION = Operation(
    name="getProduct",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Product.from_dict(data, consume=True),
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

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The product's id.

    Returns:
        The product.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Product = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Product:
    """Get a product, with the id of its job if it has one.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The product's id.

    Returns:
        The product.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Product = await client.asend(_call(identifier=identifier))
    return answer

# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Replace a product's schema.

PUT /api/data/data_product/schema

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: TableSchema.from_dict(data, consume=True),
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

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SchemaUpdate`.
        identifier: The product's id.

    Returns:
        The schema.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TableSchema = client.send(_call(body=body, identifier=identifier))
    return answer


async def asyncio(*, client: Client, body: SchemaUpdate, identifier: str) -> TableSchema:
    """Replace a product's schema.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SchemaUpdate`.
        identifier: The product's id.

    Returns:
        The schema.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TableSchema = await client.asend(_call(body=body, identifier=identifier))
    return answer

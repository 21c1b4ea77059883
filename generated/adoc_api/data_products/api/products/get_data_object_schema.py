# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Get the columns of a raw data object.

GET /api/data/data_object/schema

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.table_schema import TableSchema

OPERATION = Operation(
    name="getDataObjectSchema",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: TableSchema.from_dict(data, consume=True),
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
    """Get the columns of a raw data object.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: A UUID.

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
    answer: TableSchema = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> TableSchema:
    """Get the columns of a raw data object.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: A UUID.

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
    answer: TableSchema = await client.asend(_call(identifier=identifier))
    return answer

# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Run the stored builder.

POST /api/data/data_product/compute/builder/run

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation

OPERATION = Operation(
    name="runBuilder",
    method="POST",
    base_path="/api",
    retry_safe=False,
    read=lambda data: data,
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder/run",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Any:
    """Run the stored builder.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The product's id.

    Returns:
        Accepted. The body has no known fields.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Any = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Any:
    """Run the stored builder.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The product's id.

    Returns:
        Accepted. The body has no known fields.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Any = await client.asend(_call(identifier=identifier))
    return answer

# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Replace a product's builder.

PUT /api/data/data_product/compute/builder

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation
from ...models.builder import Builder

OPERATION = Operation(
    name="putBuilder",
    method="PUT",
    base_path="/api",
    retry_safe=False,
    read=lambda data: data,
    drops_suffix="/api",
)


def _call(*, body: Builder, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder",
        query={
            "identifier": identifier,
        },
        body=body.to_dict(),
    )


def sync(*, client: Client, body: Builder, identifier: str) -> Any:
    """Replace a product's builder.

    The guide treats this call as the start of a job, so repeating it could append the same rows twice.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Builder`.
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
    answer: Any = client.send(_call(body=body, identifier=identifier))
    return answer


async def asyncio(*, client: Client, body: Builder, identifier: str) -> Any:
    """Replace a product's builder.

    The guide treats this call as the start of a job, so repeating it could append the same rows twice.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `Builder`.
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
    answer: Any = await client.asend(_call(body=body, identifier=identifier))
    return answer

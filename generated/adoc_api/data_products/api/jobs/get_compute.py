# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Get the status of a product's latest job.

GET /api/data/compute

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.compute import Compute

OPERATION = Operation(
    name="getCompute",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Compute.from_dict(data, consume=True),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/compute",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Compute:
    """Get the status of a product's latest job.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The compute id that the product names, not the product's own id.

    Returns:
        The job.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Compute = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Compute:
    """Get the status of a product's latest job.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The compute id that the product names, not the product's own id.

    Returns:
        The job.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Compute = await client.asend(_call(identifier=identifier))
    return answer

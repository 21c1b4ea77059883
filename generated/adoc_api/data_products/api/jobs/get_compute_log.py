# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""Get the log of a product's latest job.

GET /api/data/compute/log

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.compute_log import ComputeLog

OPERATION = Operation(
    name="getComputeLog",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: ComputeLog.from_dict(data, consume=True),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/compute/log",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> ComputeLog:
    """Get the log of a product's latest job.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The compute id that the product names, not the product's own id.

    Returns:
        The log.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ComputeLog = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> ComputeLog:
    """Get the log of a product's latest job.

    Args:
        client: The client to send it with, such as `adoc.api`.
        identifier: The compute id that the product names, not the product's own id.

    Returns:
        The log.

    Raises:
        AuthenticationError: The request was refused. (HTTP 401)
        NotFoundError: The request was refused. (HTTP 404)
        BadRequestError: The request was refused. (HTTP 422)
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ComputeLog = await client.asend(_call(identifier=identifier))
    return answer

# Written by `make generate` from the admin spec in openapi/. Do not edit.
"""Get the server's version.

GET /admin/api/build-details

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.build_details import BuildDetails

OPERATION = Operation(
    name="getBuildDetails",
    method="GET",
    base_path="/admin/api",
    retry_safe=True,
    read=lambda data: BuildDetails.from_dict(data, consume=True),
    drops_suffix="/torch",
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/build-details",
    )


def sync(*, client: Client) -> BuildDetails:
    """Get the server's version.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The version and its date.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BuildDetails = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> BuildDetails:
    """Get the server's version.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The version and its date.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BuildDetails = await client.asend(_call())
    return answer

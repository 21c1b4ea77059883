# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get the range of vendor SDK versions that the server supports.

GET /catalog-server/api/sdk/compatible-versions

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.compatible_versions_response import CompatibleVersionsResponse

OPERATION = Operation(
    name="getCompatibleVersions",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CompatibleVersionsResponse.from_dict(data, consume=True),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/sdk/compatible-versions",
    )


def sync(*, client: Client) -> CompatibleVersionsResponse:
    """Get the range of vendor SDK versions that the server supports.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The range.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CompatibleVersionsResponse = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> CompatibleVersionsResponse:
    """Get the range of vendor SDK versions that the server supports.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The range.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CompatibleVersionsResponse = await client.asend(_call())
    return answer

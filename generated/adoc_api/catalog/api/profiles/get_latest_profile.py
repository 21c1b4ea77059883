# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get the status of an asset's newest profile.

GET /catalog-server/api/assets/{assetId}/profile

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_response import ProfileResponse

OPERATION = Operation(
    name="getLatestProfile",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileResponse.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/profile",
    )


def sync(asset_id: int, *, client: Client) -> ProfileResponse:
    """Get the status of an asset's newest profile.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The profile, in brief.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ProfileResponse:
    """Get the status of an asset's newest profile.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The profile, in brief.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileResponse = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a profile.

GET /catalog-server/api/assets/{assetId}/profile/{profileId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_details_response import ProfileDetailsResponse

OPERATION = Operation(
    name="getProfile",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileDetailsResponse.from_dict(data, consume=True),
)


def _call(asset_id: int, profile_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/profile/" + segment("profile_id", profile_id),
    )


def sync(asset_id: int, profile_id: int, *, client: Client) -> ProfileDetailsResponse:
    """Get a profile.

    Args:
        asset_id: The asset's id.
        profile_id: The profile's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The profile.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileDetailsResponse = client.send(_call(asset_id, profile_id))
    return answer


async def asyncio(asset_id: int, profile_id: int, *, client: Client) -> ProfileDetailsResponse:
    """Get a profile.

    Args:
        asset_id: The asset's id.
        profile_id: The profile's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The profile.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileDetailsResponse = await client.asend(_call(asset_id, profile_id))
    return answer

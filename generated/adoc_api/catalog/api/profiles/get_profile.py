# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_details_response import ProfileDetailsResponse

OPERATION = Operation(
    name="getProfile",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileDetailsResponse.from_dict(data),
)


def _call(asset_id: int, profile_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/profile/" + segment("profile_id", profile_id),
    )


def sync(asset_id: int, profile_id: int, *, client: Client) -> ProfileDetailsResponse:
    """Get a profile."""
    answer: ProfileDetailsResponse = client.send(_call(asset_id, profile_id))
    return answer


async def asyncio(asset_id: int, profile_id: int, *, client: Client) -> ProfileDetailsResponse:
    """Get a profile."""
    answer: ProfileDetailsResponse = await client.asend(_call(asset_id, profile_id))
    return answer

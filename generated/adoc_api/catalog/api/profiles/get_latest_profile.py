# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_response import ProfileResponse

OPERATION = Operation(
    name="getLatestProfile",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileResponse.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/profile",
    )


def sync(asset_id: int, *, client: Client) -> ProfileResponse:
    """Get the status of an asset's newest profile."""
    answer: ProfileResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ProfileResponse:
    """Get the status of an asset's newest profile."""
    answer: ProfileResponse = await client.asend(_call(asset_id))
    return answer

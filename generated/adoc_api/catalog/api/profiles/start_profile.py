# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_request import ProfileRequest
from ...models.profile_response import ProfileResponse

OPERATION = Operation(
    name="startProfile",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ProfileResponse.from_dict(data),
)


def _call(asset_id: int, *, body: ProfileRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/profile",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: ProfileRequest) -> ProfileResponse:
    """Start profiling an asset.

    Refused while an earlier profile of the asset is unfinished.
    """
    answer: ProfileResponse = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: ProfileRequest) -> ProfileResponse:
    """Start profiling an asset.

    Refused while an earlier profile of the asset is unfinished.
    """
    answer: ProfileResponse = await client.asend(_call(asset_id, body=body))
    return answer

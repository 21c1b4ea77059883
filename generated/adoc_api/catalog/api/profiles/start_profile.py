# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Start profiling an asset.

POST /catalog-server/api/assets/{assetId}/profile

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: ProfileResponse.from_dict(data, consume=True),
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

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileRequest`.

    Returns:
        The profile, usually unfinished.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileResponse = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: ProfileRequest) -> ProfileResponse:
    """Start profiling an asset.

    Refused while an earlier profile of the asset is unfinished.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileRequest`.

    Returns:
        The profile, usually unfinished.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileResponse = await client.asend(_call(asset_id, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Take a plain tag off an asset.

DELETE /catalog-server/api/assets/{assetId}/tag/{tagId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="removeAssetTag",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: data,
)


def _call(asset_id: int, tag_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/tag/" + segment("tag_id", tag_id),
    )


def sync(asset_id: int, tag_id: int, *, client: Client) -> bool:
    """Take a plain tag off an asset.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        tag_id: The `tagId` of one of the asset's tags.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        True if the tag was removed.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: bool = client.send(_call(asset_id, tag_id))
    return answer


async def asyncio(asset_id: int, tag_id: int, *, client: Client) -> bool:
    """Take a plain tag off an asset.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        tag_id: The `tagId` of one of the asset's tags.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        True if the tag was removed.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: bool = await client.asend(_call(asset_id, tag_id))
    return answer

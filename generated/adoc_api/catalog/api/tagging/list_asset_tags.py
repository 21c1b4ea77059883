# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List an asset's plain tags.

GET /catalog-server/api/assets/{assetId}/tags

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_tag_list import AssetTagList

OPERATION = Operation(
    name="listAssetTags",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetTagList.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/tags",
    )


def sync(asset_id: int, *, client: Client) -> AssetTagList:
    """List an asset's plain tags.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTagList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetTagList:
    """List an asset's plain tags.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTagList = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the comments on an asset.

GET /catalog-server/api/assets/{assetId}/comments

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_comment_list import AssetCommentList

OPERATION = Operation(
    name="listAssetComments",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetCommentList.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/comments",
    )


def sync(asset_id: int, *, client: Client) -> AssetCommentList:
    """List the comments on an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The comments.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetCommentList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetCommentList:
    """List the comments on an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The comments.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetCommentList = await client.asend(_call(asset_id))
    return answer

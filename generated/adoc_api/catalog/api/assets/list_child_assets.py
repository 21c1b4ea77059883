# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the assets directly under an asset, such as a table's columns.

GET /catalog-server/api/assets/{assetId}/childAssets

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.child_asset_list import ChildAssetList

OPERATION = Operation(
    name="listChildAssets",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ChildAssetList.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/childAssets",
    )


def sync(asset_id: int, *, client: Client) -> ChildAssetList:
    """List the assets directly under an asset, such as a table's columns.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The children.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ChildAssetList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ChildAssetList:
    """List the assets directly under an asset, such as a table's columns.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The children.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ChildAssetList = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.child_asset_list import ChildAssetList

OPERATION = Operation(
    name="listChildAssets",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ChildAssetList.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/childAssets",
    )


def sync(asset_id: int, *, client: Client) -> ChildAssetList:
    """List the assets directly under an asset, such as a table's columns."""
    answer: ChildAssetList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ChildAssetList:
    """List the assets directly under an asset, such as a table's columns."""
    answer: ChildAssetList = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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

    tag_id: The `tagId` of one of the asset's tags.
    """
    answer: bool = client.send(_call(asset_id, tag_id))
    return answer


async def asyncio(asset_id: int, tag_id: int, *, client: Client) -> bool:
    """Take a plain tag off an asset.

    The vendor is replacing plain tags with tag associations.

    tag_id: The `tagId` of one of the asset's tags.
    """
    answer: bool = await client.asend(_call(asset_id, tag_id))
    return answer

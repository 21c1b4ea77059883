# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.label_list import LabelList

OPERATION = Operation(
    name="listAssetLabels",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: LabelList.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/labels",
    )


def sync(asset_id: int, *, client: Client) -> LabelList:
    """List an asset's labels."""
    answer: LabelList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> LabelList:
    """List an asset's labels."""
    answer: LabelList = await client.asend(_call(asset_id))
    return answer

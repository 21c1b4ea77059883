# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.label_list import LabelList
from ...models.label_request import LabelRequest

OPERATION = Operation(
    name="putAssetLabels",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: LabelList.from_dict(data),
)


def _call(asset_id: int, *, body: LabelRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/labels",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: LabelRequest) -> LabelList:
    """Write an asset's labels.

    It is not known whether the server merges or replaces, so send every label that should stay.
    """
    answer: LabelList = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: LabelRequest) -> LabelList:
    """Write an asset's labels.

    It is not known whether the server merges or replaces, so send every label that should stay.
    """
    answer: LabelList = await client.asend(_call(asset_id, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List an asset's relations.

GET /catalog-server/api/assets/{assetId}/relatedAssets

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_relation_list import AssetRelationList

OPERATION = Operation(
    name="listAssetRelations",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetRelationList.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/relatedAssets",
    )


def sync(asset_id: int, *, client: Client) -> AssetRelationList:
    """List an asset's relations.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The relations.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetRelationList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetRelationList:
    """List an asset's relations.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The relations.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetRelationList = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Put a plain tag on an asset.

POST /catalog-server/api/assets/{assetId}/tag

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_tag import AssetTag
from ...models.asset_tag_request import AssetTagRequest

OPERATION = Operation(
    name="addAssetTag",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssetTag.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: AssetTagRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/tag",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: AssetTagRequest) -> AssetTag:
    """Put a plain tag on an asset.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetTagRequest`.

    Returns:
        The tag as attached.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTag = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: AssetTagRequest) -> AssetTag:
    """Put a plain tag on an asset.

    The vendor is replacing plain tags with tag associations.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetTagRequest`.

    Returns:
        The tag as attached.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTag = await client.asend(_call(asset_id, body=body))
    return answer

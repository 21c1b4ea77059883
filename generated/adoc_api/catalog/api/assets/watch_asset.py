# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Ask to be told when an asset changes.

POST /catalog-server/api/assets/{assetId}/watch

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_watch_response import AssetWatchResponse

OPERATION = Operation(
    name="watchAsset",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssetWatchResponse.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/watch",
    )


def sync(asset_id: int, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes.

    An unknown asset gives 403.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The watch.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetWatchResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes.

    An unknown asset gives 403.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The watch.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetWatchResponse = await client.asend(_call(asset_id))
    return answer

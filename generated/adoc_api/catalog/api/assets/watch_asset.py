# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_watch_response import AssetWatchResponse

OPERATION = Operation(
    name="watchAsset",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssetWatchResponse.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/watch",
    )


def sync(asset_id: int, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes.

    An unknown asset gives 403.
    """
    answer: AssetWatchResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes.

    An unknown asset gives 403.
    """
    answer: AssetWatchResponse = await client.asend(_call(asset_id))
    return answer

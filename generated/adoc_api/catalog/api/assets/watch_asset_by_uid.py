# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_watch_response import AssetWatchResponse

OPERATION = Operation(
    name="watchAssetByUid",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssetWatchResponse.from_dict(data),
)


def _call(uid: str) -> Call:
    return Call(
        OPERATION,
        "/assets/byUid/" + segment("uid", uid) + "/watch",
    )


def sync(uid: str, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes, by its uid.

    An unknown asset gives 403.
    """
    answer: AssetWatchResponse = client.send(_call(uid))
    return answer


async def asyncio(uid: str, *, client: Client) -> AssetWatchResponse:
    """Ask to be told when an asset changes, by its uid.

    An unknown asset gives 403.
    """
    answer: AssetWatchResponse = await client.asend(_call(uid))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="unwatchAsset",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/watch",
    )


def sync(asset_id: int, *, client: Client) -> None:
    """Stop watching an asset."""
    answer: None = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> None:
    """Stop watching an asset."""
    answer: None = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="unwatchAssetByUid",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(uid: str) -> Call:
    return Call(
        OPERATION,
        "/assets/byUid/" + segment("uid", uid) + "/watch",
    )


def sync(uid: str, *, client: Client) -> None:
    """Stop watching an asset, by its uid."""
    answer: None = client.send(_call(uid))
    return answer


async def asyncio(uid: str, *, client: Client) -> None:
    """Stop watching an asset, by its uid."""
    answer: None = await client.asend(_call(uid))
    return answer

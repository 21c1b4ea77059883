# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Find assets by uid or by id.

GET /catalog-server/api/assets

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_list import AssetList

OPERATION = Operation(
    name="findAssets",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetList.from_dict(data, consume=True),
)


def _call(*, uid: str | None, ids: list[int] | None) -> Call:
    return Call(
        OPERATION,
        "/assets",
        query={
            "uid": uid,
            "ids": ids,
        },
    )


def sync(*, client: Client, uid: str | None = None, ids: list[int] | None = None) -> AssetList:
    """Find assets by uid or by id.

    No match is an empty list, not an error.

    Args:
        client: The client to send it with, such as `adoc.api`.
        uid: The text that identifies it.
        ids: The ids to select.

    Returns:
        The assets found.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetList = client.send(_call(uid=uid, ids=ids))
    return answer


async def asyncio(*, client: Client, uid: str | None = None, ids: list[int] | None = None) -> AssetList:
    """Find assets by uid or by id.

    No match is an empty list, not an error.

    Args:
        client: The client to send it with, such as `adoc.api`.
        uid: The text that identifies it.
        ids: The ids to select.

    Returns:
        The assets found.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetList = await client.asend(_call(uid=uid, ids=ids))
    return answer

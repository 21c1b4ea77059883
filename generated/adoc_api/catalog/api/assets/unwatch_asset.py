# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Stop watching an asset.

DELETE /catalog-server/api/assets/{assetId}/watch

Call `sync`, or await `asyncio`.
"""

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
    """Stop watching an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> None:
    """Stop watching an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List an asset's labels.

GET /catalog-server/api/assets/{assetId}/labels

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.label_list import LabelList

OPERATION = Operation(
    name="listAssetLabels",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: LabelList.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/labels",
    )


def sync(asset_id: int, *, client: Client) -> LabelList:
    """List an asset's labels.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The labels.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: LabelList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> LabelList:
    """List an asset's labels.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The labels.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: LabelList = await client.asend(_call(asset_id))
    return answer

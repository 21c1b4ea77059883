# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Write an asset's labels.

PUT /catalog-server/api/assets/{assetId}/labels

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.label_list import LabelList
from ...models.label_request import LabelRequest

OPERATION = Operation(
    name="putAssetLabels",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: LabelList.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: LabelRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/labels",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: LabelRequest) -> LabelList:
    """Write an asset's labels.

    This one call also removes labels, so send every label that should stay.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `LabelRequest`.

    Returns:
        The labels.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: LabelList = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: LabelRequest) -> LabelList:
    """Write an asset's labels.

    This one call also removes labels, so send every label that should stay.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `LabelRequest`.

    Returns:
        The labels.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: LabelList = await client.asend(_call(asset_id, body=body))
    return answer

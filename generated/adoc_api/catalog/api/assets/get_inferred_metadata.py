# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get the columns that the server inferred for a reference asset.

GET /catalog-server/api/assets/{assetId}/reference-assets/inferredMetadata

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.inferred_metadata import InferredMetadata

OPERATION = Operation(
    name="getInferredMetadata",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: InferredMetadata.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/reference-assets/inferredMetadata",
    )


def sync(asset_id: int, *, client: Client) -> InferredMetadata:
    """Get the columns that the server inferred for a reference asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The columns.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: InferredMetadata = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> InferredMetadata:
    """Get the columns that the server inferred for a reference asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The columns.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: InferredMetadata = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get an asset's metadata.

GET /catalog-server/api/assets/{assetId}/metadata

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.metadata_response import MetadataResponse

OPERATION = Operation(
    name="getAssetMetadata",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: MetadataResponse.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/metadata",
    )


def sync(asset_id: int, *, client: Client) -> MetadataResponse:
    """Get an asset's metadata.

    An asset that has none gives 404.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The metadata.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: MetadataResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> MetadataResponse:
    """Get an asset's metadata.

    An asset that has none gives 404.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The metadata.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: MetadataResponse = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Set metadata keys of your own.

POST /catalog-server/api/assets/{assetId}/metadata/custom

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.metadata_response import MetadataResponse

OPERATION = Operation(
    name="addCustomMetadata",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: MetadataResponse.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: dict[str, str]) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/metadata/custom",
        body=body,
    )


def sync(asset_id: int, *, client: Client, body: dict[str, str]) -> MetadataResponse:
    """Set metadata keys of your own.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, str]`.

    Returns:
        All of the asset's metadata.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: MetadataResponse = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: dict[str, str]) -> MetadataResponse:
    """Set metadata keys of your own.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, str]`.

    Returns:
        All of the asset's metadata.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: MetadataResponse = await client.asend(_call(asset_id, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Relate one asset to another.

PUT /catalog-server/api/asset-relations

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_relation_request import AssetRelationRequest
from ...models.asset_relation_response import AssetRelationResponse

OPERATION = Operation(
    name="upsertAssetRelation",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetRelationResponse.from_dict(data, consume=True),
)


def _call(*, body: AssetRelationRequest) -> Call:
    return Call(
        OPERATION,
        "/asset-relations",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: AssetRelationRequest) -> AssetRelationResponse:
    """Relate one asset to another.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetRelationRequest`.

    Returns:
        The stored relation.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetRelationResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssetRelationRequest) -> AssetRelationResponse:
    """Relate one asset to another.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetRelationRequest`.

    Returns:
        The stored relation.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetRelationResponse = await client.asend(_call(body=body))
    return answer

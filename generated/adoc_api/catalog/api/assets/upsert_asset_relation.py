# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: AssetRelationResponse.from_dict(data),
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
    """
    answer: AssetRelationResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssetRelationRequest) -> AssetRelationResponse:
    """Relate one asset to another.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
    """
    answer: AssetRelationResponse = await client.asend(_call(body=body))
    return answer

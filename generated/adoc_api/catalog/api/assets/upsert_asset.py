# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_request import AssetRequest
from ...models.asset_response import AssetResponse

OPERATION = Operation(
    name="upsertAsset",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetResponse.from_dict(data),
)


def _call(*, body: AssetRequest) -> Call:
    return Call(
        OPERATION,
        "/assets",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: AssetRequest) -> AssetResponse:
    """Create an asset, or replace the one with this uid.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
    """
    answer: AssetResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssetRequest) -> AssetResponse:
    """Create an asset, or replace the one with this uid.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
    """
    answer: AssetResponse = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_type_list import AssetTypeList

OPERATION = Operation(
    name="listAssetTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetTypeList.from_dict(data),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/asset-types",
    )


def sync(*, client: Client) -> AssetTypeList:
    """List the kinds of asset."""
    answer: AssetTypeList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> AssetTypeList:
    """List the kinds of asset."""
    answer: AssetTypeList = await client.asend(_call())
    return answer

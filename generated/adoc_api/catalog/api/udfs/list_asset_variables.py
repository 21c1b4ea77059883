# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_variable_list import AssetVariableList

OPERATION = Operation(
    name="listAssetVariables",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetVariableList.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/udf-variables",
    )


def sync(asset_id: int, *, client: Client) -> AssetVariableList:
    """List an asset's UDF variables."""
    answer: AssetVariableList = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetVariableList:
    """List an asset's UDF variables."""
    answer: AssetVariableList = await client.asend(_call(asset_id))
    return answer

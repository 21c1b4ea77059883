# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_variable import AssetVariable
from ...models.asset_variable_request import AssetVariableRequest

OPERATION = Operation(
    name="createAssetVariable",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssetVariable.from_dict(data),
)


def _call(asset_id: int, *, body: AssetVariableRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/udf-variables",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: AssetVariableRequest) -> AssetVariable:
    """Give a UDF variable a value on an asset."""
    answer: AssetVariable = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: AssetVariableRequest) -> AssetVariable:
    """Give a UDF variable a value on an asset."""
    answer: AssetVariable = await client.asend(_call(asset_id, body=body))
    return answer

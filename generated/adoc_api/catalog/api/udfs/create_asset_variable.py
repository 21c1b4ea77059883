# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Give a UDF variable a value on an asset.

POST /catalog-server/api/assets/{assetId}/udf-variables

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: AssetVariable.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: AssetVariableRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/udf-variables",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: AssetVariableRequest) -> AssetVariable:
    """Give a UDF variable a value on an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetVariableRequest`.

    Returns:
        The variable.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetVariable = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: AssetVariableRequest) -> AssetVariable:
    """Give a UDF variable a value on an asset.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetVariableRequest`.

    Returns:
        The variable.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetVariable = await client.asend(_call(asset_id, body=body))
    return answer

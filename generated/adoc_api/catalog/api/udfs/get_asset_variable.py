# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get one of an asset's UDF variables.

GET /catalog-server/api/assets/{assetId}/udf-variables/{variableId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_variable import AssetVariable

OPERATION = Operation(
    name="getAssetVariable",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetVariable.from_dict(data, consume=True),
)


def _call(asset_id: int, variable_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/udf-variables/" + segment("variable_id", variable_id),
    )


def sync(asset_id: int, variable_id: int, *, client: Client) -> AssetVariable:
    """Get one of an asset's UDF variables.

    Args:
        asset_id: The asset's id.
        variable_id: `variableId` on the wire.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The variable.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetVariable = client.send(_call(asset_id, variable_id))
    return answer


async def asyncio(asset_id: int, variable_id: int, *, client: Client) -> AssetVariable:
    """Get one of an asset's UDF variables.

    Args:
        asset_id: The asset's id.
        variable_id: `variableId` on the wire.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The variable.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetVariable = await client.asend(_call(asset_id, variable_id))
    return answer

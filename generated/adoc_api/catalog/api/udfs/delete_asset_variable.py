# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Delete one of an asset's UDF variables.

DELETE /catalog-server/api/assets/{assetId}/udf-variables/{variableId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deleteAssetVariable",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(asset_id: int, variable_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/udf-variables/" + segment("variable_id", variable_id),
    )


def sync(asset_id: int, variable_id: int, *, client: Client) -> None:
    """Delete one of an asset's UDF variables.

    Args:
        asset_id: The asset's id.
        variable_id: `variableId` on the wire.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(asset_id, variable_id))
    return answer


async def asyncio(asset_id: int, variable_id: int, *, client: Client) -> None:
    """Delete one of an asset's UDF variables.

    Args:
        asset_id: The asset's id.
        variable_id: `variableId` on the wire.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(asset_id, variable_id))
    return answer

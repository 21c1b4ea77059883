# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the ways in which a run can choose some of an asset's rows.

GET /catalog-server/api/assets/{assetId}/incremental-strategies

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.asset_strategies import AssetStrategies

OPERATION = Operation(
    name="listAssetStrategies",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetStrategies.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/incremental-strategies",
    )


def sync(asset_id: int, *, client: Client) -> AssetStrategies:
    """List the ways in which a run can choose some of an asset's rows.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The strategies for incremental runs, and for selective ones.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetStrategies = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> AssetStrategies:
    """List the ways in which a run can choose some of an asset's rows.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The strategies for incremental runs, and for selective ones.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetStrategies = await client.asend(_call(asset_id))
    return answer

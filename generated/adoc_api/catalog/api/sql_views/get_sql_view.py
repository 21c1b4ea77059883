# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a SQL view.

GET /catalog-server/api/custom-assets/sql-view/{assetId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.sql_view_response import SqlViewResponse

OPERATION = Operation(
    name="getSqlView",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SqlViewResponse.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/custom-assets/sql-view/" + segment("asset_id", asset_id),
    )


def sync(asset_id: int, *, client: Client) -> SqlViewResponse:
    """Get a SQL view.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The view.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SqlViewResponse = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> SqlViewResponse:
    """Get a SQL view.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The view.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SqlViewResponse = await client.asend(_call(asset_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a SQL view's query and columns.

PUT /catalog-server/api/custom-assets/sql-view/{assetId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.sql_view_request import SqlViewRequest
from ...models.sql_view_update_response import SqlViewUpdateResponse

OPERATION = Operation(
    name="updateSqlView",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SqlViewUpdateResponse.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: SqlViewRequest) -> Call:
    return Call(
        OPERATION,
        "/custom-assets/sql-view/" + segment("asset_id", asset_id),
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: SqlViewRequest) -> SqlViewUpdateResponse:
    """Replace a SQL view's query and columns.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SqlViewRequest`.

    Returns:
        The changed view.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SqlViewUpdateResponse = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: SqlViewRequest) -> SqlViewUpdateResponse:
    """Replace a SQL view's query and columns.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SqlViewRequest`.

    Returns:
        The changed view.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SqlViewUpdateResponse = await client.asend(_call(asset_id, body=body))
    return answer

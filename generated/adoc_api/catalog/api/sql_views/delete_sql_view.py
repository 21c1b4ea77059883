# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Delete a SQL view.

DELETE /catalog-server/api/custom-assets/sql-view/{assetId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deleteSqlView",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/custom-assets/sql-view/" + segment("asset_id", asset_id),
    )


def sync(asset_id: int, *, client: Client) -> None:
    """Delete a SQL view.

    A view that a policy uses gives 422.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> None:
    """Delete a SQL view.

    A view that a policy uses gives 422.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(asset_id))
    return answer

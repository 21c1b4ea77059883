# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    """
    answer: None = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> None:
    """Delete a SQL view.

    A view that a policy uses gives 422.
    """
    answer: None = await client.asend(_call(asset_id))
    return answer

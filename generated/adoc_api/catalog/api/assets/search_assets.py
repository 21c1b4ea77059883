# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Find assets by a part of their name, or by id.

GET /catalog-server/api/assets/search

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_search_result import AssetSearchResult

OPERATION = Operation(
    name="searchAssets",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetSearchResult.from_dict(data, consume=True),
)


def _call(*, name: str | None, ids: list[int] | None) -> Call:
    return Call(
        OPERATION,
        "/assets/search",
        query={
            "name": name,
            "ids": ids,
        },
    )


def sync(*, client: Client, name: str | None = None, ids: list[int] | None = None) -> AssetSearchResult:
    """Find assets by a part of their name, or by id.

    No paging is known, so a server may leave matches out. listAssets gives every asset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        name: Its name.
        ids: The ids to select.

    Returns:
        The assets found, and their datasources.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetSearchResult = client.send(_call(name=name, ids=ids))
    return answer


async def asyncio(*, client: Client, name: str | None = None, ids: list[int] | None = None) -> AssetSearchResult:
    """Find assets by a part of their name, or by id.

    No paging is known, so a server may leave matches out. listAssets gives every asset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        name: Its name.
        ids: The ids to select.

    Returns:
        The assets found, and their datasources.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetSearchResult = await client.asend(_call(name=name, ids=ids))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the catalog's assets.

GET /catalog-server/api/assets/list

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_page import AssetPage

OPERATION = Operation(
    name="listAssets",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetPage.from_dict(data, consume=True),
)


def _call(
    *,
    page: int | None,
    size: int | None,
    sort_by: str | None,
    asset_type_ids: list[int] | None,
    assembly_ids: list[int] | None,
) -> Call:
    return Call(
        OPERATION,
        "/assets/list",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
            "asset_type_ids": asset_type_ids,
            "assembly_ids": assembly_ids,
        },
    )


def sync(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    asset_type_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
) -> AssetPage:
    """List the catalog's assets.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        asset_type_ids: Ids of asset types.
        assembly_ids: Ids of datasources.

    Returns:
        One page of assets.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetPage = client.send(
        _call(page=page, size=size, sort_by=sort_by, asset_type_ids=asset_type_ids, assembly_ids=assembly_ids)
    )
    return answer


def sync_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    asset_type_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
) -> Callable[[], AssetPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], AssetPage] = client.send(
        _call(page=page, size=size, sort_by=sort_by, asset_type_ids=asset_type_ids, assembly_ids=assembly_ids)._replace(
            deferred=True
        )
    )
    return decode


async def asyncio(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    asset_type_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
) -> AssetPage:
    """List the catalog's assets.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        asset_type_ids: Ids of asset types.
        assembly_ids: Ids of datasources.

    Returns:
        One page of assets.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetPage = await client.asend(
        _call(page=page, size=size, sort_by=sort_by, asset_type_ids=asset_type_ids, assembly_ids=assembly_ids)
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    asset_type_ids: list[int] | None = None,
    assembly_ids: list[int] | None = None,
) -> Callable[[], AssetPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], AssetPage] = await client.asend(
        _call(page=page, size=size, sort_by=sort_by, asset_type_ids=asset_type_ids, assembly_ids=assembly_ids)._replace(
            deferred=True
        )
    )
    return decode

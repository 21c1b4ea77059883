# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the kinds of asset.

GET /catalog-server/api/asset-types

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_type_list import AssetTypeList

OPERATION = Operation(
    name="listAssetTypes",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetTypeList.from_dict(data, consume=True),
)


def _call(*, only_crawled_asset_types: bool | None) -> Call:
    return Call(
        OPERATION,
        "/asset-types",
        query={
            "onlyCrawledAssetTypes": only_crawled_asset_types,
        },
    )


def sync(*, client: Client, only_crawled_asset_types: bool | None = None) -> AssetTypeList:
    """List the kinds of asset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        only_crawled_asset_types: Only the kinds that a crawl has found.

    Returns:
        The asset types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTypeList = client.send(_call(only_crawled_asset_types=only_crawled_asset_types))
    return answer


async def asyncio(*, client: Client, only_crawled_asset_types: bool | None = None) -> AssetTypeList:
    """List the kinds of asset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        only_crawled_asset_types: Only the kinds that a crawl has found.

    Returns:
        The asset types.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetTypeList = await client.asend(_call(only_crawled_asset_types=only_crawled_asset_types))
    return answer

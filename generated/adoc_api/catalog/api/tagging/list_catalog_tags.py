# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.catalog_tag_list import CatalogTagList

OPERATION = Operation(
    name="listCatalogTags",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CatalogTagList.from_dict(data),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/assets/tags",
    )


def sync(*, client: Client) -> CatalogTagList:
    """List the tags that assets can carry."""
    answer: CatalogTagList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> CatalogTagList:
    """List the tags that assets can carry."""
    answer: CatalogTagList = await client.asend(_call())
    return answer

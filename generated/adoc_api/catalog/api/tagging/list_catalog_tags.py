# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the tags that assets can carry.

GET /catalog-server/api/assets/tags

Call `sync`, or await `asyncio`.
"""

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
    """List the tags that assets can carry.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CatalogTagList = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> CatalogTagList:
    """List the tags that assets can carry.

    Args:
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CatalogTagList = await client.asend(_call())
    return answer

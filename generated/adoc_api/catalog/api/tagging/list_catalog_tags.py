# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the plain tags that assets can carry.

GET /catalog-server/api/assets/tags

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.catalog_tag_list import CatalogTagList

OPERATION = Operation(
    name="listCatalogTags",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CatalogTagList.from_dict(data, consume=True),
)


def _call(*, page: int | None, size: int | None) -> Call:
    return Call(
        OPERATION,
        "/assets/tags",
        query={
            "page": page,
            "size": size,
        },
    )


def sync(*, client: Client, page: int | None = None, size: int | None = None) -> CatalogTagList:
    """List the plain tags that assets can carry.

    The reply is a page. That `page` and `size` choose it, as in the other lists, is our assumption.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CatalogTagList = client.send(_call(page=page, size=size))
    return answer


def sync_deferred(*, client: Client, page: int | None = None, size: int | None = None) -> Callable[[], CatalogTagList]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], CatalogTagList] = client.send(_call(page=page, size=size)._replace(deferred=True))
    return decode


async def asyncio(*, client: Client, page: int | None = None, size: int | None = None) -> CatalogTagList:
    """List the plain tags that assets can carry.

    The reply is a page. That `page` and `size` choose it, as in the other lists, is our assumption.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.

    Returns:
        The tags.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CatalogTagList = await client.asend(_call(page=page, size=size))
    return answer


async def asyncio_deferred(
    *, client: Client, page: int | None = None, size: int | None = None
) -> Callable[[], CatalogTagList]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], CatalogTagList] = await client.asend(_call(page=page, size=size)._replace(deferred=True))
    return decode

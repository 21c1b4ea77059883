# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List UDFs.

GET /catalog-server/api/udf/template

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.udf_template_list import UdfTemplateList

OPERATION = Operation(
    name="listUdfTemplates",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: UdfTemplateList.from_dict(data, consume=True),
)


def _call(*, is_paginated: bool | None, page: int | None, size: int | None, sort_by: str | None) -> Call:
    return Call(
        OPERATION,
        "/udf/template",
        query={
            "isPaginated": is_paginated,
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    *,
    client: Client,
    is_paginated: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> UdfTemplateList:
    """List UDFs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        is_paginated: Whether `page` and `size` apply. Leave it out to get every UDF.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        The UDFs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplateList = client.send(_call(is_paginated=is_paginated, page=page, size=size, sort_by=sort_by))
    return answer


def sync_deferred(
    *,
    client: Client,
    is_paginated: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> Callable[[], UdfTemplateList]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], UdfTemplateList] = client.send(
        _call(is_paginated=is_paginated, page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    is_paginated: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> UdfTemplateList:
    """List UDFs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        is_paginated: Whether `page` and `size` apply. Leave it out to get every UDF.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        The UDFs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplateList = await client.asend(
        _call(is_paginated=is_paginated, page=page, size=size, sort_by=sort_by)
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    is_paginated: bool | None = None,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
) -> Callable[[], UdfTemplateList]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], UdfTemplateList] = await client.asend(
        _call(is_paginated=is_paginated, page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List reconciliation policies with their rules.

GET /catalog-server/api/rules/reconciliation

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.policy_with_details_page import PolicyWithDetailsPage

OPERATION = Operation(
    name="listReconciliationPolicies",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyWithDetailsPage.from_dict(data, consume=True),
)


def _call(*, page: int | None, size: int | None, sort_by: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> PolicyWithDetailsPage:
    """List reconciliation policies with their rules.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetailsPage = client.send(_call(page=page, size=size, sort_by=sort_by))
    return answer


def sync_deferred(
    *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> Callable[[], PolicyWithDetailsPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyWithDetailsPage] = client.send(
        _call(page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode


async def asyncio(
    *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> PolicyWithDetailsPage:
    """List reconciliation policies with their rules.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetailsPage = await client.asend(_call(page=page, size=size, sort_by=sort_by))
    return answer


async def asyncio_deferred(
    *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> Callable[[], PolicyWithDetailsPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyWithDetailsPage] = await client.asend(
        _call(page=page, size=size, sort_by=sort_by)._replace(deferred=True)
    )
    return decode

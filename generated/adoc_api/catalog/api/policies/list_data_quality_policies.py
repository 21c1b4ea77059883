# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List data-quality policies with their rules.

GET /catalog-server/api/rules/data-quality

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.policy_status_filter import PolicyStatusFilter
from ...models.policy_with_details_page import PolicyWithDetailsPage

OPERATION = Operation(
    name="listDataQualityPolicies",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyWithDetailsPage.from_dict(data, consume=True),
)


def _call(*, page: int | None, size: int | None, sort_by: str | None, rule_status: PolicyStatusFilter | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
            "ruleStatus": None if rule_status is None else str(rule_status),
        },
    )


def sync(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    rule_status: PolicyStatusFilter | None = None,
) -> PolicyWithDetailsPage:
    """List data-quality policies with their rules.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        rule_status: ALL includes archived policies. One of ACTIVE, ALL.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetailsPage = client.send(_call(page=page, size=size, sort_by=sort_by, rule_status=rule_status))
    return answer


def sync_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    rule_status: PolicyStatusFilter | None = None,
) -> Callable[[], PolicyWithDetailsPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyWithDetailsPage] = client.send(
        _call(page=page, size=size, sort_by=sort_by, rule_status=rule_status)._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    rule_status: PolicyStatusFilter | None = None,
) -> PolicyWithDetailsPage:
    """List data-quality policies with their rules.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        rule_status: ALL includes archived policies. One of ACTIVE, ALL.

    Returns:
        One page of policies.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetailsPage = await client.asend(
        _call(page=page, size=size, sort_by=sort_by, rule_status=rule_status)
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    rule_status: PolicyStatusFilter | None = None,
) -> Callable[[], PolicyWithDetailsPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], PolicyWithDetailsPage] = await client.asend(
        _call(page=page, size=size, sort_by=sort_by, rule_status=rule_status)._replace(deferred=True)
    )
    return decode

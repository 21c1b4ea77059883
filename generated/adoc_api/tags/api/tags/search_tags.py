# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""Search keys and values.

GET /api/tags/v1/search

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Callable

from ....client import Client
from ....operation import Call, Operation
from ...models.tag_key_type import TagKeyType
from ...models.tag_page import TagPage
from ...models.tag_status import TagStatus

OPERATION = Operation(
    name="searchTags",
    method="GET",
    base_path="/api/tags",
    retry_safe=True,
    read=lambda data: TagPage.from_dict(data, consume=True),
)


def _call(
    *,
    page: int | None,
    size: int | None,
    sort_by: str | None,
    key_name: str | None,
    key_type: TagKeyType | None,
    key_status: TagStatus | None,
    key_ids: list[str] | None,
    key_created_by: str | None,
    value: str | None,
    value_status: TagStatus | None,
    key_value_ids: list[str] | None,
    value_created_by: str | None,
    data_protection: bool | None,
) -> Call:
    return Call(
        OPERATION,
        "/v1/search",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
            "keyName": key_name,
            "keyType": None if key_type is None else str(key_type),
            "keyStatus": None if key_status is None else str(key_status),
            "keyIds": key_ids,
            "keyCreatedBy": key_created_by,
            "value": value,
            "valueStatus": None if value_status is None else str(value_status),
            "keyValueIds": key_value_ids,
            "valueCreatedBy": value_created_by,
            "dataProtection": data_protection,
        },
    )


def sync(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    key_name: str | None = None,
    key_type: TagKeyType | None = None,
    key_status: TagStatus | None = None,
    key_ids: list[str] | None = None,
    key_created_by: str | None = None,
    value: str | None = None,
    value_status: TagStatus | None = None,
    key_value_ids: list[str] | None = None,
    value_created_by: str | None = None,
    data_protection: bool | None = None,
) -> TagPage:
    """Search keys and values.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        key_name: The name of the tag's key.
        key_type: One of UNSPECIFIED_TYPE, GOVERNED, USER.
        key_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        key_ids: Ids of tag keys.
        key_created_by: `keyCreatedBy` on the wire.
        value: The value.
        value_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        key_value_ids: Ids of tags, each a key and a value together.
        value_created_by: `valueCreatedBy` on the wire.
        data_protection: `dataProtection` on the wire.

    Returns:
        One page of key and value pairs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagPage = client.send(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            key_name=key_name,
            key_type=key_type,
            key_status=key_status,
            key_ids=key_ids,
            key_created_by=key_created_by,
            value=value,
            value_status=value_status,
            key_value_ids=key_value_ids,
            value_created_by=value_created_by,
            data_protection=data_protection,
        )
    )
    return answer


def sync_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    key_name: str | None = None,
    key_type: TagKeyType | None = None,
    key_status: TagStatus | None = None,
    key_ids: list[str] | None = None,
    key_created_by: str | None = None,
    value: str | None = None,
    value_status: TagStatus | None = None,
    key_value_ids: list[str] | None = None,
    value_created_by: str | None = None,
    data_protection: bool | None = None,
) -> Callable[[], TagPage]:
    """Fetch the page as `sync` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], TagPage] = client.send(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            key_name=key_name,
            key_type=key_type,
            key_status=key_status,
            key_ids=key_ids,
            key_created_by=key_created_by,
            value=value,
            value_status=value_status,
            key_value_ids=key_value_ids,
            value_created_by=value_created_by,
            data_protection=data_protection,
        )._replace(deferred=True)
    )
    return decode


async def asyncio(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    key_name: str | None = None,
    key_type: TagKeyType | None = None,
    key_status: TagStatus | None = None,
    key_ids: list[str] | None = None,
    key_created_by: str | None = None,
    value: str | None = None,
    value_status: TagStatus | None = None,
    key_value_ids: list[str] | None = None,
    value_created_by: str | None = None,
    data_protection: bool | None = None,
) -> TagPage:
    """Search keys and values.

    Args:
        client: The client to send it with, such as `adoc.api`.
        page: Counted from 0.
        size: Rows in a page.
        sort_by: A field and a direction, such as updatedAt:DESC.
        key_name: The name of the tag's key.
        key_type: One of UNSPECIFIED_TYPE, GOVERNED, USER.
        key_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        key_ids: Ids of tag keys.
        key_created_by: `keyCreatedBy` on the wire.
        value: The value.
        value_status: One of UNSPECIFIED_STATUS, ACTIVE, RETIRED, MERGED, DELETED.
        key_value_ids: Ids of tags, each a key and a value together.
        value_created_by: `valueCreatedBy` on the wire.
        data_protection: `dataProtection` on the wire.

    Returns:
        One page of key and value pairs.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagPage = await client.asend(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            key_name=key_name,
            key_type=key_type,
            key_status=key_status,
            key_ids=key_ids,
            key_created_by=key_created_by,
            value=value,
            value_status=value_status,
            key_value_ids=key_value_ids,
            value_created_by=value_created_by,
            data_protection=data_protection,
        )
    )
    return answer


async def asyncio_deferred(
    *,
    client: Client,
    page: int | None = None,
    size: int | None = None,
    sort_by: str | None = None,
    key_name: str | None = None,
    key_type: TagKeyType | None = None,
    key_status: TagStatus | None = None,
    key_ids: list[str] | None = None,
    key_created_by: str | None = None,
    value: str | None = None,
    value_status: TagStatus | None = None,
    key_value_ids: list[str] | None = None,
    value_created_by: str | None = None,
    data_protection: bool | None = None,
) -> Callable[[], TagPage]:
    """Fetch the page as `asyncio` does, and return a function that decodes it.

    Pages that are fetched ahead then wait as bytes, which cost far less memory and collector time than models.
    """
    decode: Callable[[], TagPage] = await client.asend(
        _call(
            page=page,
            size=size,
            sort_by=sort_by,
            key_name=key_name,
            key_type=key_type,
            key_status=key_status,
            key_ids=key_ids,
            key_created_by=key_created_by,
            value=value,
            value_status=value_status,
            key_value_ids=key_value_ids,
            value_created_by=value_created_by,
            data_protection=data_protection,
        )._replace(deferred=True)
    )
    return decode

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Attach values from the tag service to an entity.

POST /catalog-server/api/tag-associations

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.associate_tags_request import AssociateTagsRequest
from ...models.associate_tags_response import AssociateTagsResponse

OPERATION = Operation(
    name="associateTags",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: AssociateTagsResponse.from_dict(data, consume=True),
)


def _call(*, body: AssociateTagsRequest) -> Call:
    return Call(
        OPERATION,
        "/tag-associations",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: AssociateTagsRequest) -> AssociateTagsResponse:
    """Attach values from the tag service to an entity.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssociateTagsRequest`.

    Returns:
        What was attached, and what could not be.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssociateTagsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssociateTagsRequest) -> AssociateTagsResponse:
    """Attach values from the tag service to an entity.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssociateTagsRequest`.

    Returns:
        What was attached, and what could not be.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssociateTagsResponse = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""Create a key with its first values.

POST /api/tags/v1

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.create_tag_request import CreateTagRequest
from ...models.tag import Tag

OPERATION = Operation(
    name="createTag",
    method="POST",
    base_path="/api/tags",
    retry_safe=False,
    read=lambda data: Tag.from_dict(data, consume=True),
)


def _call(*, body: CreateTagRequest) -> Call:
    return Call(
        OPERATION,
        "/v1",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: CreateTagRequest) -> Tag:
    """Create a key with its first values.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `CreateTagRequest`.

    Returns:
        The key and its values.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Tag = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: CreateTagRequest) -> Tag:
    """Create a key with its first values.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `CreateTagRequest`.

    Returns:
        The key and its values.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Tag = await client.asend(_call(body=body))
    return answer

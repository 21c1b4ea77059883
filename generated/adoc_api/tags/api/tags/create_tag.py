# Written by `make generate` from the tags spec in openapi/. Do not edit.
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
    read=lambda data: Tag.from_dict(data),
)


def _call(*, body: CreateTagRequest) -> Call:
    return Call(
        OPERATION,
        "/v1",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: CreateTagRequest) -> Tag:
    """Create a key with its first values."""
    answer: Tag = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: CreateTagRequest) -> Tag:
    """Create a key with its first values."""
    answer: Tag = await client.asend(_call(body=body))
    return answer

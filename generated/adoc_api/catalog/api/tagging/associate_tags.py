# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: AssociateTagsResponse.from_dict(data),
)


def _call(*, body: AssociateTagsRequest) -> Call:
    return Call(
        OPERATION,
        "/tag-associations",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: AssociateTagsRequest) -> AssociateTagsResponse:
    """Attach values from the tag service to an entity."""
    answer: AssociateTagsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssociateTagsRequest) -> AssociateTagsResponse:
    """Attach values from the tag service to an entity."""
    answer: AssociateTagsResponse = await client.asend(_call(body=body))
    return answer

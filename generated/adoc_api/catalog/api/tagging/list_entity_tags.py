# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.tag_detail_list import TagDetailList
from ...models.tag_entity_type import TagEntityType

OPERATION = Operation(
    name="listEntityTags",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: TagDetailList.from_dict(data),
)


def _call(entity_id: int, *, entity_type: TagEntityType) -> Call:
    return Call(
        OPERATION,
        "/tag-associations/entity/" + segment("entity_id", entity_id),
        query={
            "entityType": str(entity_type),
        },
    )


def sync(entity_id: int, *, client: Client, entity_type: TagEntityType) -> TagDetailList:
    """List the values attached to an entity."""
    answer: TagDetailList = client.send(_call(entity_id, entity_type=entity_type))
    return answer


async def asyncio(entity_id: int, *, client: Client, entity_type: TagEntityType) -> TagDetailList:
    """List the values attached to an entity."""
    answer: TagDetailList = await client.asend(_call(entity_id, entity_type=entity_type))
    return answer

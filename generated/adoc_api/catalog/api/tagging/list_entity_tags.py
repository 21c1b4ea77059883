# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the values attached to an entity.

GET /catalog-server/api/tag-associations/entity/{entityId}

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: TagDetailList.from_dict(data, consume=True),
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
    """List the values attached to an entity.

    Args:
        entity_id: The id of the thing that is tagged.
        client: The client to send it with, such as `adoc.api`.
        entity_type: One of ASSET, POLICY, POLICY_RULE_ITEM, BULK_POLICY_RULE, BULK_POLICY_RULESET,
            RECONCILIATION_COLUMN_MAPPING, USER_DEFINED_FUNCTION, LABELER.

    Returns:
        The values.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagDetailList = client.send(_call(entity_id, entity_type=entity_type))
    return answer


async def asyncio(entity_id: int, *, client: Client, entity_type: TagEntityType) -> TagDetailList:
    """List the values attached to an entity.

    Args:
        entity_id: The id of the thing that is tagged.
        client: The client to send it with, such as `adoc.api`.
        entity_type: One of ASSET, POLICY, POLICY_RULE_ITEM, BULK_POLICY_RULE, BULK_POLICY_RULESET,
            RECONCILIATION_COLUMN_MAPPING, USER_DEFINED_FUNCTION, LABELER.

    Returns:
        The values.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagDetailList = await client.asend(_call(entity_id, entity_type=entity_type))
    return answer

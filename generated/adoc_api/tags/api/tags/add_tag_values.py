# Written by `make generate` from the tags spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.add_values_request import AddValuesRequest
from ...models.tag_value_list import TagValueList

OPERATION = Operation(
    name="addTagValues",
    method="POST",
    base_path="/api/tags",
    retry_safe=False,
    read=lambda data: TagValueList.from_dict(data),
)


def _call(key_id: str, *, body: AddValuesRequest) -> Call:
    return Call(
        OPERATION,
        "/v1/keys/" + segment("key_id", key_id) + "/values",
        body=body.to_dict(),
    )


def sync(key_id: str, *, client: Client, body: AddValuesRequest) -> TagValueList:
    """Add values to a key."""
    answer: TagValueList = client.send(_call(key_id, body=body))
    return answer


async def asyncio(key_id: str, *, client: Client, body: AddValuesRequest) -> TagValueList:
    """Add values to a key."""
    answer: TagValueList = await client.asend(_call(key_id, body=body))
    return answer

# Written by `make generate` from the tags spec in openapi/. Do not edit.
"""Add values to a key.

POST /api/tags/v1/keys/{keyId}/values

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: TagValueList.from_dict(data, consume=True),
)


def _call(key_id: str, *, body: AddValuesRequest) -> Call:
    return Call(
        OPERATION,
        "/v1/keys/" + segment("key_id", key_id) + "/values",
        body=body.to_dict(),
    )


def sync(key_id: str, *, client: Client, body: AddValuesRequest) -> TagValueList:
    """Add values to a key.

    Args:
        key_id: The id of the tag's key.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AddValuesRequest`.

    Returns:
        The values that are new.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagValueList = client.send(_call(key_id, body=body))
    return answer


async def asyncio(key_id: str, *, client: Client, body: AddValuesRequest) -> TagValueList:
    """Add values to a key.

    Args:
        key_id: The id of the tag's key.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AddValuesRequest`.

    Returns:
        The values that are new.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: TagValueList = await client.asend(_call(key_id, body=body))
    return answer

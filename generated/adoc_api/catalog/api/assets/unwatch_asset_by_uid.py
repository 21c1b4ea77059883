# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Stop watching an asset, by its uid.

DELETE /catalog-server/api/assets/byUid/{uid}/watch

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="unwatchAssetByUid",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(uid: str) -> Call:
    return Call(
        OPERATION,
        "/assets/byUid/" + segment("uid", uid) + "/watch",
    )


def sync(uid: str, *, client: Client) -> None:
    """Stop watching an asset, by its uid.

    Args:
        uid: The text that identifies it.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(uid))
    return answer


async def asyncio(uid: str, *, client: Client) -> None:
    """Stop watching an asset, by its uid.

    Args:
        uid: The text that identifies it.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(uid))
    return answer

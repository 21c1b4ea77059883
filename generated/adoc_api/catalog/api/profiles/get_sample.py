# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a sample's progress and rows.

GET /catalog-server/api/assets/sample/result/{requestId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.sample import Sample

OPERATION = Operation(
    name="getSample",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: Sample.from_dict(data, consume=True),
)


def _call(request_id: str) -> Call:
    return Call(
        OPERATION,
        "/assets/sample/result/" + segment("request_id", request_id),
    )


def sync(request_id: str, *, client: Client) -> Sample:
    """Get a sample's progress and rows.

    Args:
        request_id: The id of the request.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The sample so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Sample = client.send(_call(request_id))
    return answer


async def asyncio(request_id: str, *, client: Client) -> Sample:
    """Get a sample's progress and rows.

    Args:
        request_id: The id of the request.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The sample so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Sample = await client.asend(_call(request_id))
    return answer

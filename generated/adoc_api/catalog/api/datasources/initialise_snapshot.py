# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Begin a new version of a datasource's assets.

POST /catalog-server/api/snapshots/initialise

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.snapshot_request import SnapshotRequest
from ...models.snapshot_response import SnapshotResponse

OPERATION = Operation(
    name="initialiseSnapshot",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: SnapshotResponse.from_dict(data, consume=True),
)


def _call(*, body: SnapshotRequest) -> Call:
    return Call(
        OPERATION,
        "/snapshots/initialise",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: SnapshotRequest) -> SnapshotResponse:
    """Begin a new version of a datasource's assets.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SnapshotRequest`.

    Returns:
        The new snapshot.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SnapshotResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: SnapshotRequest) -> SnapshotResponse:
    """Begin a new version of a datasource's assets.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SnapshotRequest`.

    Returns:
        The new snapshot.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SnapshotResponse = await client.asend(_call(body=body))
    return answer

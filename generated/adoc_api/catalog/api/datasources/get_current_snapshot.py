# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a datasource's current snapshot.

GET /catalog-server/api/snapshots/{datasourceId}/version

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.snapshot import Snapshot

OPERATION = Operation(
    name="getCurrentSnapshot",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: Snapshot.from_dict(data, consume=True),
)


def _call(datasource_id: int) -> Call:
    return Call(
        OPERATION,
        "/snapshots/" + segment("datasource_id", datasource_id) + "/version",
    )


def sync(datasource_id: int, *, client: Client) -> Snapshot:
    """Get a datasource's current snapshot.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        datasource_id: The datasource's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The snapshot.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Snapshot = client.send(_call(datasource_id))
    return answer


async def asyncio(datasource_id: int, *, client: Client) -> Snapshot:
    """Get a datasource's current snapshot.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        datasource_id: The datasource's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The snapshot.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Snapshot = await client.asend(_call(datasource_id))
    return answer

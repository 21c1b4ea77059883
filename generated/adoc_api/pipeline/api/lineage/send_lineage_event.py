# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Record an OpenLineage run event.

POST /torch-pipeline/api/v1/lineage

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.lineage_event import LineageEvent

OPERATION = Operation(
    name="sendLineageEvent",
    method="POST",
    base_path="/torch-pipeline/api",
    retry_safe=False,
    read=None,
)


def _call(*, body: LineageEvent) -> Call:
    return Call(
        OPERATION,
        "/v1/lineage",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: LineageEvent) -> None:
    """Record an OpenLineage run event.

    The server makes pipelines from these events. The address and the headers are those of the vendor's adapter
    for Step Functions and of its guides for Trino. No source shows the reply, or what becomes of a repeated
    event.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `LineageEvent`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: LineageEvent) -> None:
    """Record an OpenLineage run event.

    The server makes pipelines from these events. The address and the headers are those of the vendor's adapter
    for Step Functions and of its guides for Trino. No source shows the reply, or what becomes of a repeated
    event.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `LineageEvent`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(body=body))
    return answer

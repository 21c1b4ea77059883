# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""List a span's events.

GET /torch-pipeline/api/pipelines/spans/{spanId}/events

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span_event_list import SpanEventList

OPERATION = Operation(
    name="listSpanEvents",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: SpanEventList.from_dict(data, consume=True),
)


def _call(span_id: int) -> Call:
    return Call(
        OPERATION,
        "/pipelines/spans/" + segment("span_id", span_id) + "/events",
    )


def sync(span_id: int, *, client: Client) -> SpanEventList:
    """List a span's events.

    Only the vendor's guides show this call, so a server may lack it.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The events.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanEventList = client.send(_call(span_id))
    return answer


async def asyncio(span_id: int, *, client: Client) -> SpanEventList:
    """List a span's events.

    Only the vendor's guides show this call, so a server may lack it.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The events.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanEventList = await client.asend(_call(span_id))
    return answer

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Record an event on a span.

POST /torch-pipeline/api/pipelines/spans/{spanId}/events

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span_event_request import SpanEventRequest
from ...models.span_event_response import SpanEventResponse

OPERATION = Operation(
    name="createSpanEvent",
    method="POST",
    base_path="/torch-pipeline/api",
    retry_safe=False,
    read=lambda data: SpanEventResponse.from_dict(data, consume=True),
)


def _call(span_id: int, *, body: SpanEventRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/spans/" + segment("span_id", span_id) + "/events",
        body=body.to_dict(),
    )


def sync(span_id: int, *, client: Client, body: SpanEventRequest) -> SpanEventResponse:
    """Record an event on a span.

    SPAN.START, SPAN.END, SPAN.FAILED and SPAN.ABORTED also move the span's status.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SpanEventRequest`.

    Returns:
        The stored event.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanEventResponse = client.send(_call(span_id, body=body))
    return answer


async def asyncio(span_id: int, *, client: Client, body: SpanEventRequest) -> SpanEventResponse:
    """Record an event on a span.

    SPAN.START, SPAN.END, SPAN.FAILED and SPAN.ABORTED also move the span's status.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SpanEventRequest`.

    Returns:
        The stored event.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanEventResponse = await client.asend(_call(span_id, body=body))
    return answer

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Create a span.

POST /torch-pipeline/api/pipelines/runs/{runId}/spans

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span_request import SpanRequest
from ...models.span_response import SpanResponse

OPERATION = Operation(
    name="createSpan",
    method="POST",
    base_path="/torch-pipeline/api",
    retry_safe=False,
    read=lambda data: SpanResponse.from_dict(data, consume=True),
)


def _call(run_id: int, *, body: SpanRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id) + "/spans",
        body=body.to_dict(),
    )


def sync(run_id: int, *, client: Client, body: SpanRequest) -> SpanResponse:
    """Create a span.

    The span stays INITIALIZED until it gets a SPAN.START event.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SpanRequest`.

    Returns:
        The new span.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanResponse = client.send(_call(run_id, body=body))
    return answer


async def asyncio(run_id: int, *, client: Client, body: SpanRequest) -> SpanResponse:
    """Create a span.

    The span stays INITIALIZED until it gets a SPAN.START event.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SpanRequest`.

    Returns:
        The new span.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanResponse = await client.asend(_call(run_id, body=body))
    return answer

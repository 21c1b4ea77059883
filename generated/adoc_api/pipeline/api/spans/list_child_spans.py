# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""List the spans directly under a span.

GET /torch-pipeline/api/pipelines/spans/{spanId}/childSpans

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.child_span_list import ChildSpanList

OPERATION = Operation(
    name="listChildSpans",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: ChildSpanList.from_dict(data, consume=True),
)


def _call(span_id: int) -> Call:
    return Call(
        OPERATION,
        "/pipelines/spans/" + segment("span_id", span_id) + "/childSpans",
    )


def sync(span_id: int, *, client: Client) -> ChildSpanList:
    """List the spans directly under a span.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The children.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ChildSpanList = client.send(_call(span_id))
    return answer


async def asyncio(span_id: int, *, client: Client) -> ChildSpanList:
    """List the spans directly under a span.

    Args:
        span_id: The span's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The children.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ChildSpanList = await client.asend(_call(span_id))
    return answer

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Get a span.

GET /torch-pipeline/api/pipelines/runs/{runId}/spans/{uid}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span_response import SpanResponse

OPERATION = Operation(
    name="getSpan",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: SpanResponse.from_dict(data, consume=True),
)


def _call(run_id: int, uid: str) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id) + "/spans/" + segment("uid", uid),
    )


def sync(run_id: int, uid: str, *, client: Client) -> SpanResponse:
    """Get a span.

    Args:
        run_id: The run's id.
        uid: The text that identifies it.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The span and the jobs that it times.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanResponse = client.send(_call(run_id, uid))
    return answer


async def asyncio(run_id: int, uid: str, *, client: Client) -> SpanResponse:
    """Get a span.

    Args:
        run_id: The run's id.
        uid: The text that identifies it.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The span and the jobs that it times.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanResponse = await client.asend(_call(run_id, uid))
    return answer

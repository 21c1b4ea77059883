# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span_response import SpanResponse

OPERATION = Operation(
    name="getSpan",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: SpanResponse.from_dict(data),
)


def _call(run_id: int, uid: str) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id) + "/spans/" + segment("uid", uid),
    )


def sync(run_id: int, uid: str, *, client: Client) -> SpanResponse:
    """Get a span."""
    answer: SpanResponse = client.send(_call(run_id, uid))
    return answer


async def asyncio(run_id: int, uid: str, *, client: Client) -> SpanResponse:
    """Get a span."""
    answer: SpanResponse = await client.asend(_call(run_id, uid))
    return answer

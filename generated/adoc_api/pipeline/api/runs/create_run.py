# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.run_request import RunRequest
from ...models.run_response import RunResponse

OPERATION = Operation(
    name="createRun",
    method="POST",
    base_path="/torch-pipeline/api",
    retry_safe=False,
    read=lambda data: RunResponse.from_dict(data),
)


def _call(pipeline_id: int, *, body: RunRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/runs",
        body=body.to_dict(),
    )


def sync(pipeline_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Start a run."""
    answer: RunResponse = client.send(_call(pipeline_id, body=body))
    return answer


async def asyncio(pipeline_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Start a run."""
    answer: RunResponse = await client.asend(_call(pipeline_id, body=body))
    return answer

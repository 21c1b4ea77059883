# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.pipeline_response import PipelineResponse

OPERATION = Operation(
    name="getPipeline",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: PipelineResponse.from_dict(data),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> PipelineResponse:
    """Get a pipeline.

    ref: The pipeline's id or uid.
    """
    answer: PipelineResponse = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> PipelineResponse:
    """Get a pipeline.

    ref: The pipeline's id or uid.
    """
    answer: PipelineResponse = await client.asend(_call(ref))
    return answer

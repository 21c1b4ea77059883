# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Create a pipeline, or replace the one with this uid.

PUT /torch-pipeline/api/pipelines

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.pipeline_request import PipelineRequest
from ...models.pipeline_response import PipelineResponse

OPERATION = Operation(
    name="upsertPipeline",
    method="PUT",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: PipelineResponse.from_dict(data, consume=True),
)


def _call(*, body: PipelineRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: PipelineRequest) -> PipelineResponse:
    """Create a pipeline, or replace the one with this uid.

    The body is the whole pipeline, so send back every setting that should stay.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PipelineRequest`.

    Returns:
        The stored pipeline.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: PipelineRequest) -> PipelineResponse:
    """Create a pipeline, or replace the one with this uid.

    The body is the whole pipeline, so send back every setting that should stay.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PipelineRequest`.

    Returns:
        The stored pipeline.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineResponse = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Get a pipeline.

GET /torch-pipeline/api/pipelines/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.pipeline_response import PipelineResponse

OPERATION = Operation(
    name="getPipeline",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: PipelineResponse.from_dict(data, consume=True),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> PipelineResponse:
    """Get a pipeline.

    Args:
        ref: The pipeline's id or uid.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The pipeline.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineResponse = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> PipelineResponse:
    """Get a pipeline.

    Args:
        ref: The pipeline's id or uid.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The pipeline.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineResponse = await client.asend(_call(ref))
    return answer

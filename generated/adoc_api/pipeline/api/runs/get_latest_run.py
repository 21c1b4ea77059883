# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Get a pipeline's newest run.

GET /torch-pipeline/api/pipelines/{pipelineId}/latestRun

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.run_response import RunResponse

OPERATION = Operation(
    name="getLatestRun",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: RunResponse.from_dict(data, consume=True),
)


def _call(pipeline_id: int) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/latestRun",
    )


def sync(pipeline_id: int, *, client: Client) -> RunResponse:
    """Get a pipeline's newest run.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = client.send(_call(pipeline_id))
    return answer


async def asyncio(pipeline_id: int, *, client: Client) -> RunResponse:
    """Get a pipeline's newest run.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = await client.asend(_call(pipeline_id))
    return answer

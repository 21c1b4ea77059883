# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Add a job to the lineage graph, or replace the one with this uid.

PUT /torch-pipeline/api/pipelines/{pipelineId}/jobs

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.job_request import JobRequest
from ...models.job_response import JobResponse

OPERATION = Operation(
    name="upsertJob",
    method="PUT",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: JobResponse.from_dict(data, consume=True),
)


def _call(pipeline_id: int, *, body: JobRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/jobs",
        body=body.to_dict(),
    )


def sync(pipeline_id: int, *, client: Client, body: JobRequest) -> JobResponse:
    """Add a job to the lineage graph, or replace the one with this uid.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `JobRequest`.

    Returns:
        The job's node.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: JobResponse = client.send(_call(pipeline_id, body=body))
    return answer


async def asyncio(pipeline_id: int, *, client: Client, body: JobRequest) -> JobResponse:
    """Add a job to the lineage graph, or replace the one with this uid.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `JobRequest`.

    Returns:
        The job's node.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: JobResponse = await client.asend(_call(pipeline_id, body=body))
    return answer

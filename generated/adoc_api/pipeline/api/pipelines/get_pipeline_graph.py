# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Get a pipeline's lineage graph.

GET /torch-pipeline/api/pipelines/{pipelineId}/graph

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.pipeline_graph_response import PipelineGraphResponse

OPERATION = Operation(
    name="getPipelineGraph",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: PipelineGraphResponse.from_dict(data, consume=True),
)


def _call(pipeline_id: int, *, version_id: int | None) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/graph",
        query={
            "versionId": version_id,
        },
    )


def sync(pipeline_id: int, *, client: Client, version_id: int | None = None) -> PipelineGraphResponse:
    """Get a pipeline's lineage graph.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        version_id: The version that a run used.

    Returns:
        Jobs and assets, and the edges between them.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineGraphResponse = client.send(_call(pipeline_id, version_id=version_id))
    return answer


async def asyncio(pipeline_id: int, *, client: Client, version_id: int | None = None) -> PipelineGraphResponse:
    """Get a pipeline's lineage graph.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        version_id: The version that a run used.

    Returns:
        Jobs and assets, and the edges between them.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PipelineGraphResponse = await client.asend(_call(pipeline_id, version_id=version_id))
    return answer

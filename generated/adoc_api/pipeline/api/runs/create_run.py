# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Start a run.

POST /torch-pipeline/api/pipelines/{pipelineId}/runs

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: RunResponse.from_dict(data, consume=True),
)


def _call(pipeline_id: int, *, body: RunRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("pipeline_id", pipeline_id) + "/runs",
        body=body.to_dict(),
    )


def sync(pipeline_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Start a run.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The new run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = client.send(_call(pipeline_id, body=body))
    return answer


async def asyncio(pipeline_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Start a run.

    Args:
        pipeline_id: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The new run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = await client.asend(_call(pipeline_id, body=body))
    return answer

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Change or finish a run.

PUT /torch-pipeline/api/pipelines/runs/{runId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.run_request import RunRequest
from ...models.run_response import RunResponse

OPERATION = Operation(
    name="updateRun",
    method="PUT",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: RunResponse.from_dict(data, consume=True),
)


def _call(run_id: int, *, body: RunRequest) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id),
        body=body.to_dict(),
    )


def sync(run_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Change or finish a run.

    Send both status and result, even when only one of them changes.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The changed run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = client.send(_call(run_id, body=body))
    return answer


async def asyncio(run_id: int, *, client: Client, body: RunRequest) -> RunResponse:
    """Change or finish a run.

    Send both status and result, even when only one of them changes.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The changed run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = await client.asend(_call(run_id, body=body))
    return answer

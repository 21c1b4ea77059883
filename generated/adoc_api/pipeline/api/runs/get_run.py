# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Get a run.

GET /torch-pipeline/api/pipelines/runs/{runId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.run_response import RunResponse

OPERATION = Operation(
    name="getRun",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: RunResponse.from_dict(data, consume=True),
)


def _call(run_id: int) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id),
    )


def sync(run_id: int, *, client: Client) -> RunResponse:
    """Get a run.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = client.send(_call(run_id))
    return answer


async def asyncio(run_id: int, *, client: Client) -> RunResponse:
    """Get a run.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The run.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RunResponse = await client.asend(_call(run_id))
    return answer

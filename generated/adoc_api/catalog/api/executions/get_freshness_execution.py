# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a freshness execution with each rule's measurements.

GET /catalog-server/api/rules/data-cadence/executions/{executionId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_details import ExecutionDetails

OPERATION = Operation(
    name="getFreshnessExecution",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionDetails.from_dict(data, consume=True),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-cadence/executions/" + segment("execution_id", execution_id),
    )


def sync(execution_id: int, *, client: Client) -> ExecutionDetails:
    """Get a freshness execution with each rule's measurements.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The execution.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionDetails = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> ExecutionDetails:
    """Get a freshness execution with each rule's measurements.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The execution.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionDetails = await client.asend(_call(execution_id))
    return answer

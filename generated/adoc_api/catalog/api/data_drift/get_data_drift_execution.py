# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a data-drift execution.

GET /catalog-server/api/rules/data-drift/executions/{executionId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_execution import DataDriftExecution

OPERATION = Operation(
    name="getDataDriftExecution",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftExecution.from_dict(data, consume=True),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/executions/" + segment("execution_id", execution_id),
    )


def sync(execution_id: int, *, client: Client) -> DataDriftExecution:
    """Get a data-drift execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The execution, with what each rule measured.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftExecution = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> DataDriftExecution:
    """Get a data-drift execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The execution, with what each rule measured.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftExecution = await client.asend(_call(execution_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_execution import DataDriftExecution

OPERATION = Operation(
    name="getDataDriftExecution",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftExecution.from_dict(data),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/executions/" + segment("execution_id", execution_id),
    )


def sync(execution_id: int, *, client: Client) -> DataDriftExecution:
    """Get a data-drift execution."""
    answer: DataDriftExecution = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> DataDriftExecution:
    """Get a data-drift execution."""
    answer: DataDriftExecution = await client.asend(_call(execution_id))
    return answer

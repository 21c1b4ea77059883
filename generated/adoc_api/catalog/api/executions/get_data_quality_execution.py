# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_details import ExecutionDetails

OPERATION = Operation(
    name="getDataQualityExecution",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionDetails.from_dict(data),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/executions/" + segment("execution_id", execution_id),
    )


def sync(execution_id: int, *, client: Client) -> ExecutionDetails:
    """Get a data-quality execution with each rule's measurements."""
    answer: ExecutionDetails = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> ExecutionDetails:
    """Get a data-quality execution with each rule's measurements."""
    answer: ExecutionDetails = await client.asend(_call(execution_id))
    return answer

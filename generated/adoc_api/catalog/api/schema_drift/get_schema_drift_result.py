# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_result import ExecutionResult

OPERATION = Operation(
    name="getSchemaDriftResult",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionResult.from_dict(data),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/executions/" + segment("execution_id", execution_id) + "/result",
    )


def sync(execution_id: int, *, client: Client) -> ExecutionResult:
    """Get the result of a schema-drift execution."""
    answer: ExecutionResult = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> ExecutionResult:
    """Get the result of a schema-drift execution."""
    answer: ExecutionResult = await client.asend(_call(execution_id))
    return answer

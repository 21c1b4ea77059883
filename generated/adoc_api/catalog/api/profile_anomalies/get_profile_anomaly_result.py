# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get the result of a profile-anomaly execution.

GET /catalog-server/api/rules/profile-anomaly/executions/{executionId}/result

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_result import ExecutionResult

OPERATION = Operation(
    name="getProfileAnomalyResult",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionResult.from_dict(data, consume=True),
)


def _call(execution_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly/executions/" + segment("execution_id", execution_id) + "/result",
    )


def sync(execution_id: int, *, client: Client) -> ExecutionResult:
    """Get the result of a profile-anomaly execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The verdict, overall and for each rule.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionResult = client.send(_call(execution_id))
    return answer


async def asyncio(execution_id: int, *, client: Client) -> ExecutionResult:
    """Get the result of a profile-anomaly execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The verdict, overall and for each rule.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionResult = await client.asend(_call(execution_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Cancel an execution.

PUT /catalog-server/api/rules/execution/{executionId}/cancel

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.action_response import ActionResponse

OPERATION = Operation(
    name="cancelExecution",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ActionResponse.from_dict(data, consume=True),
)


def _call(execution_id: int, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/rules/execution/" + segment("execution_id", execution_id) + "/cancel",
        body=body,
    )


def sync(execution_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel an execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        The server's answer.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = client.send(_call(execution_id, body=body))
    return answer


async def asyncio(execution_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel an execution.

    Args:
        execution_id: The execution's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        The server's answer.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = await client.asend(_call(execution_id, body=body))
    return answer

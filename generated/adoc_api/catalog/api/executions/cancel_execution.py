# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: ActionResponse.from_dict(data),
)


def _call(execution_id: int, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/rules/execution/" + segment("execution_id", execution_id) + "/cancel",
        body=body,
    )


def sync(execution_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel an execution."""
    answer: ActionResponse = client.send(_call(execution_id, body=body))
    return answer


async def asyncio(execution_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel an execution."""
    answer: ActionResponse = await client.asend(_call(execution_id, body=body))
    return answer

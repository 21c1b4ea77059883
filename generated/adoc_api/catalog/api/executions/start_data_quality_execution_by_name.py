# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_details import ExecutionDetails
from ...models.policy_execution_request import PolicyExecutionRequest

OPERATION = Operation(
    name="startDataQualityExecutionByName",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ExecutionDetails.from_dict(data),
)


def _call(name: str, *, body: PolicyExecutionRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/byName/" + segment("name", name) + "/executions",
        body=body.to_dict(),
    )


def sync(name: str, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a data-quality policy, by the policy's name.

    Refused with 422 while an earlier execution of the policy is unfinished.

    name: The policy's name.
    """
    answer: ExecutionDetails = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a data-quality policy, by the policy's name.

    Refused with 422 while an earlier execution of the policy is unfinished.

    name: The policy's name.
    """
    answer: ExecutionDetails = await client.asend(_call(name, body=body))
    return answer

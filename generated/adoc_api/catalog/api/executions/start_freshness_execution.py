# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_details import ExecutionDetails
from ...models.policy_execution_request import PolicyExecutionRequest

OPERATION = Operation(
    name="startFreshnessExecution",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ExecutionDetails.from_dict(data),
)


def _call(policy_id: int, *, body: PolicyExecutionRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-cadence/" + segment("policy_id", policy_id) + "/executions",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a freshness policy.

    Refused with 422 while an earlier execution of the policy is unfinished.
    """
    answer: ExecutionDetails = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a freshness policy.

    Refused with 422 while an earlier execution of the policy is unfinished.
    """
    answer: ExecutionDetails = await client.asend(_call(policy_id, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Start a reconciliation policy.

POST /catalog-server/api/rules/reconciliation/{policyId}/executions

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.execution_details import ExecutionDetails
from ...models.policy_execution_request import PolicyExecutionRequest

OPERATION = Operation(
    name="startReconciliationExecution",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ExecutionDetails.from_dict(data, consume=True),
)


def _call(policy_id: int, *, body: PolicyExecutionRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/" + segment("policy_id", policy_id) + "/executions",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a reconciliation policy.

    Refused with 422 while an earlier execution of the policy is unfinished.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PolicyExecutionRequest`.

    Returns:
        The execution, usually unfinished.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionDetails = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: PolicyExecutionRequest) -> ExecutionDetails:
    """Start a reconciliation policy.

    Refused with 422 while an earlier execution of the policy is unfinished.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PolicyExecutionRequest`.

    Returns:
        The execution, usually unfinished.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ExecutionDetails = await client.asend(_call(policy_id, body=body))
    return answer

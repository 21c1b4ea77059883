# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.policy_with_details import PolicyWithDetails
from ...models.reconciliation_policy_request import ReconciliationPolicyRequest

OPERATION = Operation(
    name="createReconciliationPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(*, body: ReconciliationPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Create a reconciliation policy."""
    answer: PolicyWithDetails = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Create a reconciliation policy."""
    answer: PolicyWithDetails = await client.asend(_call(body=body))
    return answer

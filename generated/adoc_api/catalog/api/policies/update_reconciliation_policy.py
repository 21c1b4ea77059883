# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails
from ...models.reconciliation_policy_request import ReconciliationPolicyRequest

OPERATION = Operation(
    name="updateReconciliationPolicy",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(ref: int, *, body: ReconciliationPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Replace a reconciliation policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    ref: The policy's id.
    """
    answer: PolicyWithDetails = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Replace a reconciliation policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    ref: The policy's id.
    """
    answer: PolicyWithDetails = await client.asend(_call(ref, body=body))
    return answer

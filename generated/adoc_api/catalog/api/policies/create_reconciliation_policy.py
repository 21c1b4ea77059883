# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a reconciliation policy.

POST /catalog-server/api/rules/reconciliation

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(*, body: ReconciliationPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Create a reconciliation policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ReconciliationPolicyRequest`.

    Returns:
        The new policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Create a reconciliation policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ReconciliationPolicyRequest`.

    Returns:
        The new policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a reconciliation policy by its name.

PUT /catalog-server/api/rules/reconciliation/byName/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails
from ...models.reconciliation_policy_request import ReconciliationPolicyRequest

OPERATION = Operation(
    name="updateReconciliationPolicyByName",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(name: str, *, body: ReconciliationPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/byName/" + segment("name", name),
        body=body.to_dict(),
    )


def sync(name: str, *, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Replace a reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ReconciliationPolicyRequest`.

    Returns:
        The new version.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: ReconciliationPolicyRequest) -> PolicyWithDetails:
    """Replace a reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ReconciliationPolicyRequest`.

    Returns:
        The new version.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(name, body=body))
    return answer

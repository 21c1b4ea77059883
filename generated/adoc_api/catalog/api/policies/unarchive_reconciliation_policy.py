# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.unarchive_result import UnarchiveResult

OPERATION = Operation(
    name="unarchiveReconciliationPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: UnarchiveResult.from_dict(data),
)


def _call(policy_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/" + segment("policy_id", policy_id) + "/unarchive",
    )


def sync(policy_id: int, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy."""
    answer: UnarchiveResult = client.send(_call(policy_id))
    return answer


async def asyncio(policy_id: int, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy."""
    answer: UnarchiveResult = await client.asend(_call(policy_id))
    return answer

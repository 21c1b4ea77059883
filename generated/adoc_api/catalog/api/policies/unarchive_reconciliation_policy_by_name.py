# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.unarchive_result import UnarchiveResult

OPERATION = Operation(
    name="unarchiveReconciliationPolicyByName",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: UnarchiveResult.from_dict(data),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/byName/" + segment("name", name) + "/unarchive",
    )


def sync(name: str, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy by its name."""
    answer: UnarchiveResult = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy by its name."""
    answer: UnarchiveResult = await client.asend(_call(name))
    return answer

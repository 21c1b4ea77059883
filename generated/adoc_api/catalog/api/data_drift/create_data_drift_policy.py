# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.data_drift_policy import DataDriftPolicy
from ...models.data_drift_policy_request import DataDriftPolicyRequest

OPERATION = Operation(
    name="createDataDriftPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: DataDriftPolicy.from_dict(data),
)


def _call(*, body: DataDriftPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Create a data-drift policy."""
    answer: DataDriftPolicy = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Create a data-drift policy."""
    answer: DataDriftPolicy = await client.asend(_call(body=body))
    return answer

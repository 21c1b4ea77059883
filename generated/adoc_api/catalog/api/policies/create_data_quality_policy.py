# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.data_quality_policy_request import DataQualityPolicyRequest
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="createDataQualityPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(*, body: DataQualityPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Create a data-quality policy."""
    answer: PolicyWithDetails = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Create a data-quality policy."""
    answer: PolicyWithDetails = await client.asend(_call(body=body))
    return answer

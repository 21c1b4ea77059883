# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_quality_policy_request import DataQualityPolicyRequest
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="updateDataQualityPolicyByName",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(name: str, *, body: DataQualityPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/byName/" + segment("name", name),
        body=body.to_dict(),
    )


def sync(name: str, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy by its name."""
    answer: PolicyWithDetails = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy by its name."""
    answer: PolicyWithDetails = await client.asend(_call(name, body=body))
    return answer

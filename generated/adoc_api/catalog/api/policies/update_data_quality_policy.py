# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_quality_policy_request import DataQualityPolicyRequest
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="updateDataQualityPolicy",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(ref: int, *, body: DataQualityPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    ref: The policy's id.
    """
    answer: PolicyWithDetails = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    ref: The policy's id.
    """
    answer: PolicyWithDetails = await client.asend(_call(ref, body=body))
    return answer

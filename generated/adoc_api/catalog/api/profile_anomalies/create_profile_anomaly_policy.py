# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy
from ...models.profile_anomaly_policy_request import ProfileAnomalyPolicyRequest

OPERATION = Operation(
    name="createProfileAnomalyPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data),
)


def _call(*, body: ProfileAnomalyPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Create a profile-anomaly policy."""
    answer: ProfileAnomalyPolicy = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Create a profile-anomaly policy."""
    answer: ProfileAnomalyPolicy = await client.asend(_call(body=body))
    return answer

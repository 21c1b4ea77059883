# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_configuration import PolicyConfiguration

OPERATION = Operation(
    name="getPolicyConfiguration",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyConfiguration.from_dict(data),
)


def _call(policy_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("policy_id", policy_id) + "/configuration",
    )


def sync(policy_id: int, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows."""
    answer: PolicyConfiguration = client.send(_call(policy_id))
    return answer


async def asyncio(policy_id: int, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows."""
    answer: PolicyConfiguration = await client.asend(_call(policy_id))
    return answer

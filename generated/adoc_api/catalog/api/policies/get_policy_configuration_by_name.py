# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_configuration import PolicyConfiguration

OPERATION = Operation(
    name="getPolicyConfigurationByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyConfiguration.from_dict(data),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/rules/byName/" + segment("name", name) + "/configuration",
    )


def sync(name: str, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows, by its name."""
    answer: PolicyConfiguration = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> PolicyConfiguration:
    """Get how a policy stores its rows, by its name."""
    answer: PolicyConfiguration = await client.asend(_call(name))
    return answer

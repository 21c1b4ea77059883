# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.enable_request import EnableRequest
from ...models.policy_response import PolicyResponse

OPERATION = Operation(
    name="setPolicyEnabled",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyResponse.from_dict(data),
)


def _call(policy_id: int, *, body: EnableRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("policy_id", policy_id) + "/enable",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: EnableRequest) -> PolicyResponse:
    """Switch a policy on or off."""
    answer: PolicyResponse = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: EnableRequest) -> PolicyResponse:
    """Switch a policy on or off."""
    answer: PolicyResponse = await client.asend(_call(policy_id, body=body))
    return answer

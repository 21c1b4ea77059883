# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Switch a policy on or off.

PUT /catalog-server/api/rules/{policyId}/enable

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: PolicyResponse.from_dict(data, consume=True),
)


def _call(policy_id: int, *, body: EnableRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("policy_id", policy_id) + "/enable",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: EnableRequest) -> PolicyResponse:
    """Switch a policy on or off.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `EnableRequest`.

    Returns:
        The changed policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyResponse = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: EnableRequest) -> PolicyResponse:
    """Switch a policy on or off.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `EnableRequest`.

    Returns:
        The changed policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyResponse = await client.asend(_call(policy_id, body=body))
    return answer

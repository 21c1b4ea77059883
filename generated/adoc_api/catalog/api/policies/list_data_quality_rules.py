# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the rules of a data-quality policy.

GET /catalog-server/api/rules/data-quality/{policyId}/items

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_rule_list import PolicyRuleList

OPERATION = Operation(
    name="listDataQualityRules",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyRuleList.from_dict(data, consume=True),
)


def _call(policy_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/" + segment("policy_id", policy_id) + "/items",
    )


def sync(policy_id: int, *, client: Client) -> PolicyRuleList:
    """List the rules of a data-quality policy.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyRuleList = client.send(_call(policy_id))
    return answer


async def asyncio(policy_id: int, *, client: Client) -> PolicyRuleList:
    """List the rules of a data-quality policy.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyRuleList = await client.asend(_call(policy_id))
    return answer

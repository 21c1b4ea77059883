# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List the rules of a data-quality policy by its name.

GET /catalog-server/api/rules/data-quality/byName/{name}/items

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_rule_list import PolicyRuleList

OPERATION = Operation(
    name="listDataQualityRulesByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyRuleList.from_dict(data, consume=True),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/byName/" + segment("name", name) + "/items",
    )


def sync(name: str, *, client: Client) -> PolicyRuleList:
    """List the rules of a data-quality policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyRuleList = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> PolicyRuleList:
    """List the rules of a data-quality policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyRuleList = await client.asend(_call(name))
    return answer

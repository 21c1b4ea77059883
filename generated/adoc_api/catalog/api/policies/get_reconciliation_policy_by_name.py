# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a reconciliation policy by its name.

GET /catalog-server/api/rules/reconciliation/byName/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="getReconciliationPolicyByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(name: str, *, version: int | None, only_executed_version: bool | None) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/byName/" + segment("name", name),
        query={
            "version": version,
            "onlyExecutedVersion": only_executed_version,
        },
    )


def sync(
    name: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> PolicyWithDetails:
    """Get a reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.
        only_executed_version: The version that last ran, unless `version` is given.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(name, version=version, only_executed_version=only_executed_version))
    return answer


async def asyncio(
    name: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> PolicyWithDetails:
    """Get a reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.
        only_executed_version: The version that last ran, unless `version` is given.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(
        _call(name, version=version, only_executed_version=only_executed_version)
    )
    return answer

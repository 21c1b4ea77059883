# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a freshness policy with its rules.

GET /catalog-server/api/rules/data-cadence/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="getFreshnessPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(ref: str, *, version: int | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-cadence/" + segment("ref", ref),
        query={
            "version": version,
        },
    )


def sync(ref: str, *, client: Client, version: int | None = None) -> PolicyWithDetails:
    """Get a freshness policy with its rules.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(ref, version=version))
    return answer


async def asyncio(ref: str, *, client: Client, version: int | None = None) -> PolicyWithDetails:
    """Get a freshness policy with its rules.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(ref, version=version))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a policy of any type.

GET /catalog-server/api/rules/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy import Policy

OPERATION = Operation(
    name="getPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: Policy.from_dict(data, consume=True),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> Policy:
    """Get a policy of any type.

    Needs ADOC 2.12 or later.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The policy, without its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Policy = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> Policy:
    """Get a policy of any type.

    Needs ADOC 2.12 or later.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The policy, without its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Policy = await client.asend(_call(ref))
    return answer

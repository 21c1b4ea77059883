# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy import Policy

OPERATION = Operation(
    name="getPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: Policy.from_dict(data),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> Policy:
    """Get a policy of any type.

    Needs ADOC 2.12 or later.

    ref: The policy's id or name.
    """
    answer: Policy = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> Policy:
    """Get a policy of any type.

    Needs ADOC 2.12 or later.

    ref: The policy's id or name.
    """
    answer: Policy = await client.asend(_call(ref))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="archiveSchemaDriftPolicy",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(ref: int, *, message: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/" + segment("ref", ref),
        query={
            "message": message,
        },
    )


def sync(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a schema-drift policy.

    ref: The policy's id.
    message: Why the policy is archived.
    """
    answer: None = client.send(_call(ref, message=message))
    return answer


async def asyncio(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a schema-drift policy.

    ref: The policy's id.
    message: Why the policy is archived.
    """
    answer: None = await client.asend(_call(ref, message=message))
    return answer

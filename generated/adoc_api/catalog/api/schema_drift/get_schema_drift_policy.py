# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.schema_drift_policy import SchemaDriftPolicy

OPERATION = Operation(
    name="getSchemaDriftPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SchemaDriftPolicy.from_dict(data),
)


def _call(ref: int, *, version: int | None) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/" + segment("ref", ref),
        query={
            "version": version,
        },
    )


def sync(ref: int, *, client: Client, version: int | None = None) -> SchemaDriftPolicy:
    """Get a schema-drift policy.

    ref: The policy's id.
    version: An earlier version. One that does not exist is ignored.
    """
    answer: SchemaDriftPolicy = client.send(_call(ref, version=version))
    return answer


async def asyncio(ref: int, *, client: Client, version: int | None = None) -> SchemaDriftPolicy:
    """Get a schema-drift policy.

    ref: The policy's id.
    version: An earlier version. One that does not exist is ignored.
    """
    answer: SchemaDriftPolicy = await client.asend(_call(ref, version=version))
    return answer

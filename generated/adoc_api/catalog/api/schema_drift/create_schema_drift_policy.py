# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.schema_drift_policy import SchemaDriftPolicy
from ...models.schema_drift_policy_request import SchemaDriftPolicyRequest

OPERATION = Operation(
    name="createSchemaDriftPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: SchemaDriftPolicy.from_dict(data),
)


def _call(*, body: SchemaDriftPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: SchemaDriftPolicyRequest) -> SchemaDriftPolicy:
    """Create a schema-drift policy."""
    answer: SchemaDriftPolicy = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: SchemaDriftPolicyRequest) -> SchemaDriftPolicy:
    """Create a schema-drift policy."""
    answer: SchemaDriftPolicy = await client.asend(_call(body=body))
    return answer

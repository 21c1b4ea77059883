# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a schema-drift policy, by its name.

PUT /catalog-server/api/rules/schema-drift/byName/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.schema_drift_policy import SchemaDriftPolicy
from ...models.schema_drift_policy_request import SchemaDriftPolicyRequest

OPERATION = Operation(
    name="updateSchemaDriftPolicyByName",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SchemaDriftPolicy.from_dict(data, consume=True),
)


def _call(name: str, *, body: SchemaDriftPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/byName/" + segment("name", name),
        body=body.to_dict(),
    )


def sync(name: str, *, client: Client, body: SchemaDriftPolicyRequest) -> SchemaDriftPolicy:
    """Replace a schema-drift policy, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SchemaDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: SchemaDriftPolicyRequest) -> SchemaDriftPolicy:
    """Replace a schema-drift policy, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SchemaDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = await client.asend(_call(name, body=body))
    return answer

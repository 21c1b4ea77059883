# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a schema-drift policy by its name.

GET /catalog-server/api/rules/schema-drift/byName/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.schema_drift_policy import SchemaDriftPolicy

OPERATION = Operation(
    name="getSchemaDriftPolicyByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SchemaDriftPolicy.from_dict(data, consume=True),
)


def _call(name: str, *, version: int | None) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/byName/" + segment("name", name),
        query={
            "version": version,
        },
    )


def sync(name: str, *, client: Client, version: int | None = None) -> SchemaDriftPolicy:
    """Get a schema-drift policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = client.send(_call(name, version=version))
    return answer


async def asyncio(name: str, *, client: Client, version: int | None = None) -> SchemaDriftPolicy:
    """Get a schema-drift policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = await client.asend(_call(name, version=version))
    return answer

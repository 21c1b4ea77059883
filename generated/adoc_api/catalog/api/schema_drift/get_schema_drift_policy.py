# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a schema-drift policy.

GET /catalog-server/api/rules/schema-drift/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.schema_drift_policy import SchemaDriftPolicy

OPERATION = Operation(
    name="getSchemaDriftPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: SchemaDriftPolicy.from_dict(data, consume=True),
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

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = client.send(_call(ref, version=version))
    return answer


async def asyncio(ref: int, *, client: Client, version: int | None = None) -> SchemaDriftPolicy:
    """Get a schema-drift policy.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SchemaDriftPolicy = await client.asend(_call(ref, version=version))
    return answer

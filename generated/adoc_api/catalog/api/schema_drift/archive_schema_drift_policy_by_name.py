# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Archive a schema-drift policy, by its name.

DELETE /catalog-server/api/rules/schema-drift/byName/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="archiveSchemaDriftPolicyByName",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(name: str, *, message: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/schema-drift/byName/" + segment("name", name),
        query={
            "message": message,
        },
    )


def sync(name: str, *, client: Client, message: str | None = None) -> None:
    """Archive a schema-drift policy, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(name, message=message))
    return answer


async def asyncio(name: str, *, client: Client, message: str | None = None) -> None:
    """Archive a schema-drift policy, by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(name, message=message))
    return answer

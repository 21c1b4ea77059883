# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Archive a data-drift policy.

DELETE /catalog-server/api/rules/data-drift/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="archiveDataDriftPolicy",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(ref: int, *, message: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/" + segment("ref", ref),
        query={
            "message": message,
        },
    )


def sync(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a data-drift policy.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(ref, message=message))
    return answer


async def asyncio(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a data-drift policy.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(ref, message=message))
    return answer

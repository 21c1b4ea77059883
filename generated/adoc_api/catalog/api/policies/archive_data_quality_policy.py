# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Archive a data-quality policy.

DELETE /catalog-server/api/rules/data-quality/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="archiveDataQualityPolicy",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=None,
)


def _call(ref: int, *, message: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/" + segment("ref", ref),
        query={
            "message": message,
        },
    )


def sync(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a data-quality policy.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(ref, message=message))
    return answer


async def asyncio(ref: int, *, client: Client, message: str | None = None) -> None:
    """Archive a data-quality policy.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        message: Why the policy is archived.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(ref, message=message))
    return answer

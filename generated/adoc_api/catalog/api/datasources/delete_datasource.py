# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Delete a datasource.

DELETE /catalog-server/api/assemblies/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deleteDatasource",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(ref: int) -> Call:
    return Call(
        OPERATION,
        "/assemblies/" + segment("ref", ref),
    )


def sync(ref: int, *, client: Client) -> None:
    """Delete a datasource.

    Args:
        ref: The datasource's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(ref))
    return answer


async def asyncio(ref: int, *, client: Client) -> None:
    """Delete a datasource.

    Args:
        ref: The datasource's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(ref))
    return answer

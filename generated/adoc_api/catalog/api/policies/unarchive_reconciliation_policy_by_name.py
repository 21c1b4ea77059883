# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Restore an archived reconciliation policy by its name.

POST /catalog-server/api/rules/reconciliation/byName/{name}/unarchive

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.unarchive_result import UnarchiveResult

OPERATION = Operation(
    name="unarchiveReconciliationPolicyByName",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: UnarchiveResult.from_dict(data, consume=True),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/rules/reconciliation/byName/" + segment("name", name) + "/unarchive",
    )


def sync(name: str, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        Whether it was restored. A failure comes with this status too.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UnarchiveResult = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> UnarchiveResult:
    """Restore an archived reconciliation policy by its name.

    Args:
        name: Its name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        Whether it was restored. A failure comes with this status too.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UnarchiveResult = await client.asend(_call(name))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a data-drift policy.

POST /catalog-server/api/rules/data-drift

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.data_drift_policy import DataDriftPolicy
from ...models.data_drift_policy_request import DataDriftPolicyRequest

OPERATION = Operation(
    name="createDataDriftPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: DataDriftPolicy.from_dict(data, consume=True),
)


def _call(*, body: DataDriftPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Create a data-drift policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Create a data-drift policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a data-drift policy.

PUT /catalog-server/api/rules/data-drift/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_policy import DataDriftPolicy
from ...models.data_drift_policy_request import DataDriftPolicyRequest

OPERATION = Operation(
    name="updateDataDriftPolicy",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftPolicy.from_dict(data, consume=True),
)


def _call(ref: int, *, body: DataDriftPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Replace a data-drift policy.

    The body takes the place of the whole policy, so send back what you read. A body without items is refused.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: DataDriftPolicyRequest) -> DataDriftPolicy:
    """Replace a data-drift policy.

    The body takes the place of the whole policy, so send back what you read. A body without items is refused.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataDriftPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = await client.asend(_call(ref, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a data-quality policy.

POST /catalog-server/api/rules/data-quality

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.data_quality_policy_request import DataQualityPolicyRequest
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="createDataQualityPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(*, body: DataQualityPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Create a data-quality policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataQualityPolicyRequest`.

    Returns:
        The new policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Create a data-quality policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataQualityPolicyRequest`.

    Returns:
        The new policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(body=body))
    return answer

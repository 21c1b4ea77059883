# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a data-quality policy.

PUT /catalog-server/api/rules/data-quality/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_quality_policy_request import DataQualityPolicyRequest
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="updateDataQualityPolicy",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(ref: int, *, body: DataQualityPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataQualityPolicyRequest`.

    Returns:
        The new version.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: DataQualityPolicyRequest) -> PolicyWithDetails:
    """Replace a data-quality policy.

    The body holds the whole policy, and becomes its next version. A rule that carries its id keeps it.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DataQualityPolicyRequest`.

    Returns:
        The new version.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(ref, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a profile-anomaly policy.

POST /catalog-server/api/rules/profile-anomaly

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy
from ...models.profile_anomaly_policy_request import ProfileAnomalyPolicyRequest

OPERATION = Operation(
    name="createProfileAnomalyPolicy",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data, consume=True),
)


def _call(*, body: ProfileAnomalyPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Create a profile-anomaly policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileAnomalyPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Create a profile-anomaly policy.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileAnomalyPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(body=body))
    return answer

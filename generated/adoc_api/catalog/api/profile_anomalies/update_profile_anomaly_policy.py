# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a profile-anomaly policy.

PUT /catalog-server/api/rules/profile-anomaly/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy
from ...models.profile_anomaly_policy_request import ProfileAnomalyPolicyRequest

OPERATION = Operation(
    name="updateProfileAnomalyPolicy",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data, consume=True),
)


def _call(ref: int, *, body: ProfileAnomalyPolicyRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Replace a profile-anomaly policy.

    The body takes the place of the whole policy, so send back what you read.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileAnomalyPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: ProfileAnomalyPolicyRequest) -> ProfileAnomalyPolicy:
    """Replace a profile-anomaly policy.

    The body takes the place of the whole policy, so send back what you read.

    Args:
        ref: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ProfileAnomalyPolicyRequest`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(ref, body=body))
    return answer

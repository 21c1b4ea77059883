# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a profile-anomaly policy.

GET /catalog-server/api/rules/profile-anomaly/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy

OPERATION = Operation(
    name="getProfileAnomalyPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data, consume=True),
)


def _call(ref: str, *, version: int | None) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly/" + segment("ref", ref),
        query={
            "version": version,
        },
    )


def sync(ref: str, *, client: Client, version: int | None = None) -> ProfileAnomalyPolicy:
    """Get a profile-anomaly policy.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist gives 404.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(ref, version=version))
    return answer


async def asyncio(ref: str, *, client: Client, version: int | None = None) -> ProfileAnomalyPolicy:
    """Get a profile-anomaly policy.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist gives 404.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(ref, version=version))
    return answer

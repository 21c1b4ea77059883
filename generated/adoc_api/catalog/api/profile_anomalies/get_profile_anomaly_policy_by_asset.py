# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get an asset's profile-anomaly policy.

GET /catalog-server/api/rules/profile-anomaly/byAsset/{assetId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy

OPERATION = Operation(
    name="getProfileAnomalyPolicyByAsset",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly/byAsset/" + segment("asset_id", asset_id),
    )


def sync(asset_id: int, *, client: Client) -> ProfileAnomalyPolicy:
    """Get an asset's profile-anomaly policy.

    A 404 can also mean that the keys may not see it.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ProfileAnomalyPolicy:
    """Get an asset's profile-anomaly policy.

    A 404 can also mean that the keys may not see it.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(asset_id))
    return answer

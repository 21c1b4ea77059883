# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy

OPERATION = Operation(
    name="getProfileAnomalyPolicyByAsset",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/profile-anomaly/byAsset/" + segment("asset_id", asset_id),
    )


def sync(asset_id: int, *, client: Client) -> ProfileAnomalyPolicy:
    """Get an asset's profile-anomaly policy.

    A 404 can also mean that the keys may not see it.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> ProfileAnomalyPolicy:
    """Get an asset's profile-anomaly policy.

    A 404 can also mean that the keys may not see it.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(asset_id))
    return answer

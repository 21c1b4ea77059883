# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.profile_anomaly_policy import ProfileAnomalyPolicy

OPERATION = Operation(
    name="getProfileAnomalyPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ProfileAnomalyPolicy.from_dict(data),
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

    ref: The policy's id or name.
    version: An earlier version. One that does not exist gives 404.
    """
    answer: ProfileAnomalyPolicy = client.send(_call(ref, version=version))
    return answer


async def asyncio(ref: str, *, client: Client, version: int | None = None) -> ProfileAnomalyPolicy:
    """Get a profile-anomaly policy.

    ref: The policy's id or name.
    version: An earlier version. One that does not exist gives 404.
    """
    answer: ProfileAnomalyPolicy = await client.asend(_call(ref, version=version))
    return answer

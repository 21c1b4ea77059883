# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get an asset's freshness policy.

GET /catalog-server/api/rules/data-cadence/byAsset/{assetId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails

OPERATION = Operation(
    name="getFreshnessPolicyByAsset",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(asset_id: int) -> Call:
    return Call(
        OPERATION,
        "/rules/data-cadence/byAsset/" + segment("asset_id", asset_id),
    )


def sync(asset_id: int, *, client: Client) -> PolicyWithDetails:
    """Get an asset's freshness policy.

    An asset with several gives only the first.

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
    answer: PolicyWithDetails = client.send(_call(asset_id))
    return answer


async def asyncio(asset_id: int, *, client: Client) -> PolicyWithDetails:
    """Get an asset's freshness policy.

    An asset with several gives only the first.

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
    answer: PolicyWithDetails = await client.asend(_call(asset_id))
    return answer

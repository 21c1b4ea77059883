# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create an asset, or replace the one with this uid.

PUT /catalog-server/api/assets

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.asset_request import AssetRequest
from ...models.asset_response import AssetResponse

OPERATION = Operation(
    name="upsertAsset",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AssetResponse.from_dict(data, consume=True),
)


def _call(*, body: AssetRequest) -> Call:
    return Call(
        OPERATION,
        "/assets",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: AssetRequest) -> AssetResponse:
    """Create an asset, or replace the one with this uid.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetRequest`.

    Returns:
        The stored asset.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: AssetRequest) -> AssetResponse:
    """Create an asset, or replace the one with this uid.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `AssetRequest`.

    Returns:
        The stored asset.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AssetResponse = await client.asend(_call(body=body))
    return answer

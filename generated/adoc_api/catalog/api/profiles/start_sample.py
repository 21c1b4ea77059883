# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Ask for some of an asset's rows.

POST /catalog-server/api/assets/{assetId}/sample/async

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.sample import Sample
from ...models.sample_request import SampleRequest

OPERATION = Operation(
    name="startSample",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: Sample.from_dict(data, consume=True),
)


def _call(asset_id: int, *, body: SampleRequest) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/sample/async",
        body=body.to_dict(),
    )


def sync(asset_id: int, *, client: Client, body: SampleRequest) -> Sample:
    """Ask for some of an asset's rows.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SampleRequest`.

    Returns:
        Up to 100 rows from the cache, or a requestId to ask for new ones by.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Sample = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: SampleRequest) -> Sample:
    """Ask for some of an asset's rows.

    Args:
        asset_id: The asset's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `SampleRequest`.

    Returns:
        Up to 100 rows from the cache, or a requestId to ask for new ones by.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Sample = await client.asend(_call(asset_id, body=body))
    return answer

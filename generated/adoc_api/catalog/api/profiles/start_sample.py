# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.sample import Sample

OPERATION = Operation(
    name="startSample",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: Sample.from_dict(data),
)


def _call(asset_id: int, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/sample/async",
        body=body,
    )


def sync(asset_id: int, *, client: Client, body: dict[str, Any]) -> Sample:
    """Ask for some of an asset's rows."""
    answer: Sample = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: dict[str, Any]) -> Sample:
    """Ask for some of an asset's rows."""
    answer: Sample = await client.asend(_call(asset_id, body=body))
    return answer

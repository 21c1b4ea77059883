# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.metadata_response import MetadataResponse

OPERATION = Operation(
    name="addCustomMetadata",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: MetadataResponse.from_dict(data),
)


def _call(asset_id: int, *, body: dict[str, str]) -> Call:
    return Call(
        OPERATION,
        "/assets/" + segment("asset_id", asset_id) + "/metadata/custom",
        body=body,
    )


def sync(asset_id: int, *, client: Client, body: dict[str, str]) -> MetadataResponse:
    """Set metadata keys of your own."""
    answer: MetadataResponse = client.send(_call(asset_id, body=body))
    return answer


async def asyncio(asset_id: int, *, client: Client, body: dict[str, str]) -> MetadataResponse:
    """Set metadata keys of your own."""
    answer: MetadataResponse = await client.asend(_call(asset_id, body=body))
    return answer

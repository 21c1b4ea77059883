# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.compatible_versions_response import CompatibleVersionsResponse

OPERATION = Operation(
    name="getCompatibleVersions",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CompatibleVersionsResponse.from_dict(data),
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/sdk/compatible-versions",
    )


def sync(*, client: Client) -> CompatibleVersionsResponse:
    """Get the range of vendor SDK versions that the server supports."""
    answer: CompatibleVersionsResponse = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> CompatibleVersionsResponse:
    """Get the range of vendor SDK versions that the server supports."""
    answer: CompatibleVersionsResponse = await client.asend(_call())
    return answer

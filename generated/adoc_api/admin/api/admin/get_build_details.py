# Written by `make generate` from the admin spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.build_details import BuildDetails

OPERATION = Operation(
    name="getBuildDetails",
    method="GET",
    base_path="/admin/api",
    retry_safe=True,
    read=lambda data: BuildDetails.from_dict(data),
    drops_suffix="/torch",
)


def _call() -> Call:
    return Call(
        OPERATION,
        "/build-details",
    )


def sync(*, client: Client) -> BuildDetails:
    """Get the server's version."""
    answer: BuildDetails = client.send(_call())
    return answer


async def asyncio(*, client: Client) -> BuildDetails:
    """Get the server's version."""
    answer: BuildDetails = await client.asend(_call())
    return answer

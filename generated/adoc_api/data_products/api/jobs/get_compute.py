# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.compute import Compute

OPERATION = Operation(
    name="getCompute",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Compute.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/compute",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Compute:
    """Get the status of a product's latest job.

    identifier: The compute id that the product names, not the product's own id.
    """
    answer: Compute = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Compute:
    """Get the status of a product's latest job.

    identifier: The compute id that the product names, not the product's own id.
    """
    answer: Compute = await client.asend(_call(identifier=identifier))
    return answer

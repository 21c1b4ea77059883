# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation

OPERATION = Operation(
    name="runBuilder",
    method="POST",
    base_path="/api",
    retry_safe=False,
    read=lambda data: data,
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder/run",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Any:
    """Run the stored builder.

    identifier: The product's id.
    """
    answer: Any = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Any:
    """Run the stored builder.

    identifier: The product's id.
    """
    answer: Any = await client.asend(_call(identifier=identifier))
    return answer

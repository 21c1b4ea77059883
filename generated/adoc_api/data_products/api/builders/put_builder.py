# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation
from ...models.builder import Builder

OPERATION = Operation(
    name="putBuilder",
    method="PUT",
    base_path="/api",
    retry_safe=False,
    read=lambda data: data,
    drops_suffix="/api",
)


def _call(*, body: Builder, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder",
        query={
            "identifier": identifier,
        },
        body=body.to_dict(),
    )


def sync(*, client: Client, body: Builder, identifier: str) -> Any:
    """Replace a product's builder.

    The guide treats this call as the start of a job, so repeating it could append the same rows twice.

    identifier: The product's id.
    """
    answer: Any = client.send(_call(body=body, identifier=identifier))
    return answer


async def asyncio(*, client: Client, body: Builder, identifier: str) -> Any:
    """Replace a product's builder.

    The guide treats this call as the start of a job, so repeating it could append the same rows twice.

    identifier: The product's id.
    """
    answer: Any = await client.asend(_call(body=body, identifier=identifier))
    return answer

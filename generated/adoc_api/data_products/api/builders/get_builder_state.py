# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.builder_state import BuilderState

OPERATION = Operation(
    name="getBuilderState",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: BuilderState.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/compute/builder/state",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> BuilderState:
    """Get each step's schema, row count or error.

    identifier: The product's id.
    """
    answer: BuilderState = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> BuilderState:
    """Get each step's schema, row count or error.

    identifier: The product's id.
    """
    answer: BuilderState = await client.asend(_call(identifier=identifier))
    return answer

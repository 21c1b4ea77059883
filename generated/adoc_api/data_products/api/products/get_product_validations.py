# Written by `make generate` from the data_products spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.validations import Validations

OPERATION = Operation(
    name="getProductValidations",
    method="GET",
    base_path="/api",
    retry_safe=True,
    read=lambda data: Validations.from_dict(data),
    drops_suffix="/api",
)


def _call(*, identifier: str) -> Call:
    return Call(
        OPERATION,
        "/data/data_product/quality/validations",
        query={
            "identifier": identifier,
        },
    )


def sync(*, client: Client, identifier: str) -> Validations:
    """Get the outcome of a product's quality checks.

    identifier: The product's id.
    """
    answer: Validations = client.send(_call(identifier=identifier))
    return answer


async def asyncio(*, client: Client, identifier: str) -> Validations:
    """Get the outcome of a product's quality checks.

    identifier: The product's id.
    """
    answer: Validations = await client.asend(_call(identifier=identifier))
    return answer

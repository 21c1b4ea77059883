# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deleteDatasource",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(ref: int) -> Call:
    return Call(
        OPERATION,
        "/assemblies/" + segment("ref", ref),
    )


def sync(ref: int, *, client: Client) -> None:
    """Delete a datasource.

    ref: The datasource's id.
    """
    answer: None = client.send(_call(ref))
    return answer


async def asyncio(ref: int, *, client: Client) -> None:
    """Delete a datasource.

    ref: The datasource's id.
    """
    answer: None = await client.asend(_call(ref))
    return answer

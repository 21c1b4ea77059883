# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deleteUdfTemplate",
    method="DELETE",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=None,
)


def _call(template_id: int) -> Call:
    return Call(
        OPERATION,
        "/udf/template/" + segment("template_id", template_id),
    )


def sync(template_id: int, *, client: Client) -> None:
    """Delete a UDF.

    template_id: The UDF's id.
    """
    answer: None = client.send(_call(template_id))
    return answer


async def asyncio(template_id: int, *, client: Client) -> None:
    """Delete a UDF.

    template_id: The UDF's id.
    """
    answer: None = await client.asend(_call(template_id))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.udf_validation import UdfValidation

OPERATION = Operation(
    name="getUdfValidation",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: UdfValidation.from_dict(data),
)


def _call(request_id: str) -> Call:
    return Call(
        OPERATION,
        "/udf/template/validate/result/" + segment("request_id", request_id),
    )


def sync(request_id: str, *, client: Client) -> UdfValidation:
    """Get the progress and result of a UDF's trial."""
    answer: UdfValidation = client.send(_call(request_id))
    return answer


async def asyncio(request_id: str, *, client: Client) -> UdfValidation:
    """Get the progress and result of a UDF's trial."""
    answer: UdfValidation = await client.asend(_call(request_id))
    return answer

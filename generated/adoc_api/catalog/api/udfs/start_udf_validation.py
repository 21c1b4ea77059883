# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.udf_validation import UdfValidation
from ...models.udf_validation_request import UdfValidationRequest

OPERATION = Operation(
    name="startUdfValidation",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: UdfValidation.from_dict(data),
)


def _call(template_id: int, *, body: UdfValidationRequest) -> Call:
    return Call(
        OPERATION,
        "/udf/template/" + segment("template_id", template_id) + "/validate/async",
        body=body.to_dict(),
    )


def sync(template_id: int, *, client: Client, body: UdfValidationRequest) -> UdfValidation:
    """Try a UDF on an asset or on test data.

    template_id: The UDF's id.
    """
    answer: UdfValidation = client.send(_call(template_id, body=body))
    return answer


async def asyncio(template_id: int, *, client: Client, body: UdfValidationRequest) -> UdfValidation:
    """Try a UDF on an asset or on test data.

    template_id: The UDF's id.
    """
    answer: UdfValidation = await client.asend(_call(template_id, body=body))
    return answer

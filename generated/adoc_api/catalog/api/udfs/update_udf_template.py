# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.udf_template import UdfTemplate
from ...models.udf_template_request import UdfTemplateRequest

OPERATION = Operation(
    name="updateUdfTemplate",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: UdfTemplate.from_dict(data),
)


def _call(template_id: int, *, body: UdfTemplateRequest) -> Call:
    return Call(
        OPERATION,
        "/udf/template/" + segment("template_id", template_id),
        body=body.to_dict(),
    )


def sync(template_id: int, *, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Change a UDF.

    template_id: The UDF's id.
    """
    answer: UdfTemplate = client.send(_call(template_id, body=body))
    return answer


async def asyncio(template_id: int, *, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Change a UDF.

    template_id: The UDF's id.
    """
    answer: UdfTemplate = await client.asend(_call(template_id, body=body))
    return answer

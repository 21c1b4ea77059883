# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Change a UDF.

PUT /catalog-server/api/udf/template/{templateId}

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: UdfTemplate.from_dict(data, consume=True),
)


def _call(template_id: int, *, body: UdfTemplateRequest) -> Call:
    return Call(
        OPERATION,
        "/udf/template/" + segment("template_id", template_id),
        body=body.to_dict(),
    )


def sync(template_id: int, *, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Change a UDF.

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfTemplateRequest`.

    Returns:
        The UDF.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplate = client.send(_call(template_id, body=body))
    return answer


async def asyncio(template_id: int, *, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Change a UDF.

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfTemplateRequest`.

    Returns:
        The UDF.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplate = await client.asend(_call(template_id, body=body))
    return answer

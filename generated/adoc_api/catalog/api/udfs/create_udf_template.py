# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a UDF.

POST /catalog-server/api/udf/template

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.udf_template import UdfTemplate
from ...models.udf_template_request import UdfTemplateRequest

OPERATION = Operation(
    name="createUdfTemplate",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: UdfTemplate.from_dict(data, consume=True),
)


def _call(*, body: UdfTemplateRequest) -> Call:
    return Call(
        OPERATION,
        "/udf/template",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Create a UDF.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfTemplateRequest`.

    Returns:
        The UDF.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplate = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: UdfTemplateRequest) -> UdfTemplate:
    """Create a UDF.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfTemplateRequest`.

    Returns:
        The UDF.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfTemplate = await client.asend(_call(body=body))
    return answer

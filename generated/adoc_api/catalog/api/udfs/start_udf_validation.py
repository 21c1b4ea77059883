# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Try a UDF on an asset or on test data.

POST /catalog-server/api/udf/template/{templateId}/validate/async

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: UdfValidation.from_dict(data, consume=True),
)


def _call(template_id: int, *, body: UdfValidationRequest) -> Call:
    return Call(
        OPERATION,
        "/udf/template/" + segment("template_id", template_id) + "/validate/async",
        body=body.to_dict(),
    )


def sync(template_id: int, *, client: Client, body: UdfValidationRequest) -> UdfValidation:
    """Try a UDF on an asset or on test data.

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfValidationRequest`.

    Returns:
        The trial so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfValidation = client.send(_call(template_id, body=body))
    return answer


async def asyncio(template_id: int, *, client: Client, body: UdfValidationRequest) -> UdfValidation:
    """Try a UDF on an asset or on test data.

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UdfValidationRequest`.

    Returns:
        The trial so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfValidation = await client.asend(_call(template_id, body=body))
    return answer

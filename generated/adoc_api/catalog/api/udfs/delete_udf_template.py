# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Delete a UDF.

DELETE /catalog-server/api/udf/template/{templateId}

Call `sync`, or await `asyncio`.
"""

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

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(template_id))
    return answer


async def asyncio(template_id: int, *, client: Client) -> None:
    """Delete a UDF.

    Args:
        template_id: The UDF's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(template_id))
    return answer

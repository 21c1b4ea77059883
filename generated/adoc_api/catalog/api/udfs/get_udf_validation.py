# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get the progress and result of a UDF's trial.

GET /catalog-server/api/udf/template/validate/result/{requestId}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.udf_validation import UdfValidation

OPERATION = Operation(
    name="getUdfValidation",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: UdfValidation.from_dict(data, consume=True),
)


def _call(request_id: str) -> Call:
    return Call(
        OPERATION,
        "/udf/template/validate/result/" + segment("request_id", request_id),
    )


def sync(request_id: str, *, client: Client) -> UdfValidation:
    """Get the progress and result of a UDF's trial.

    Args:
        request_id: The id of the request.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The trial so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfValidation = client.send(_call(request_id))
    return answer


async def asyncio(request_id: str, *, client: Client) -> UdfValidation:
    """Get the progress and result of a UDF's trial.

    Args:
        request_id: The id of the request.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The trial so far.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: UdfValidation = await client.asend(_call(request_id))
    return answer

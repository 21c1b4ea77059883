# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Get one result.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.data_quality_result import DataQualityResult
from ...models.get_result_request import GetResultRequest

OPERATION = Operation(
    name="getGlueDataQualityResult",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: DataQualityResult.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: GetResultRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.GetDataQualityResult",
        },
    )


def sync(*, client: Client, body: GetResultRequest) -> DataQualityResult:
    """Get one result.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `GetResultRequest`.

    Returns:
        The result.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataQualityResult = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: GetResultRequest) -> DataQualityResult:
    """Get one result.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `GetResultRequest`.

    Returns:
        The result.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataQualityResult = await client.asend(_call(body=body))
    return answer

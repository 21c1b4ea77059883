# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Get up to 100 results.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.batch_get_results_request import BatchGetResultsRequest
from ...models.batch_get_results_response import BatchGetResultsResponse

OPERATION = Operation(
    name="batchGetDataQualityResult",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: BatchGetResultsResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: BatchGetResultsRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.BatchGetDataQualityResult",
        },
    )


def sync(*, client: Client, body: BatchGetResultsRequest) -> BatchGetResultsResponse:
    """Get up to 100 results.

    An unknown id is no error. The order of the results is not promised.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `BatchGetResultsRequest`.

    Returns:
        The results that exist, and the ids of those that do not.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BatchGetResultsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: BatchGetResultsRequest) -> BatchGetResultsResponse:
    """Get up to 100 results.

    An unknown id is no error. The order of the results is not promised.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `BatchGetResultsRequest`.

    Returns:
        The results that exist, and the ids of those that do not.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BatchGetResultsResponse = await client.asend(_call(body=body))
    return answer

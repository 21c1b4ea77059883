# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Get up to 100 evaluation runs.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.batch_get_runs_request import BatchGetRunsRequest
from ...models.batch_get_runs_response import BatchGetRunsResponse

OPERATION = Operation(
    name="batchGetDataQualityRulesetEvaluationRun",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: BatchGetRunsResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: BatchGetRunsRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.BatchGetDataQualityRulesetEvaluationRun",
        },
    )


def sync(*, client: Client, body: BatchGetRunsRequest) -> BatchGetRunsResponse:
    """Get up to 100 evaluation runs.

    An unknown id is no error. The order of the runs is not promised.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `BatchGetRunsRequest`.

    Returns:
        The runs that exist, and the ids of those that do not.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BatchGetRunsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: BatchGetRunsRequest) -> BatchGetRunsResponse:
    """Get up to 100 evaluation runs.

    An unknown id is no error. The order of the runs is not promised.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `BatchGetRunsRequest`.

    Returns:
        The runs that exist, and the ids of those that do not.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: BatchGetRunsResponse = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""List one page of evaluation runs.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.list_runs_request import ListRunsRequest
from ...models.list_runs_response import ListRunsResponse

OPERATION = Operation(
    name="listDataQualityRulesetEvaluationRuns",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: ListRunsResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: ListRunsRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.ListDataQualityRulesetEvaluationRuns",
        },
    )


def sync(*, client: Client, body: ListRunsRequest) -> ListRunsResponse:
    """List one page of evaluation runs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListRunsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListRunsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ListRunsRequest) -> ListRunsResponse:
    """List one page of evaluation runs.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListRunsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListRunsResponse = await client.asend(_call(body=body))
    return answer

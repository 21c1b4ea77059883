# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""List one page of results.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.list_results_request import ListResultsRequest
from ...models.list_results_response import ListResultsResponse

OPERATION = Operation(
    name="listDataQualityResults",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: ListResultsResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: ListResultsRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.ListDataQualityResults",
        },
    )


def sync(*, client: Client, body: ListResultsRequest) -> ListResultsResponse:
    """List one page of results.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListResultsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListResultsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ListResultsRequest) -> ListResultsResponse:
    """List one page of results.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListResultsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListResultsResponse = await client.asend(_call(body=body))
    return answer

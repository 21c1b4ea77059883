# Written by `make generate` from the glue spec in openapi/. Do not edit.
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
    read=lambda data: ListResultsResponse.from_dict(data),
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
    """List one page of results."""
    answer: ListResultsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ListResultsRequest) -> ListResultsResponse:
    """List one page of results."""
    answer: ListResultsResponse = await client.asend(_call(body=body))
    return answer

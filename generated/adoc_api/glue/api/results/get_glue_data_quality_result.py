# Written by `make generate` from the glue spec in openapi/. Do not edit.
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
    read=lambda data: DataQualityResult.from_dict(data),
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
    """Get one result."""
    answer: DataQualityResult = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: GetResultRequest) -> DataQualityResult:
    """Get one result."""
    answer: DataQualityResult = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the glue spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.evaluation_run import EvaluationRun
from ...models.run_request import RunRequest

OPERATION = Operation(
    name="getDataQualityRulesetEvaluationRun",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: EvaluationRun.from_dict(data),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: RunRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.GetDataQualityRulesetEvaluationRun",
        },
    )


def sync(*, client: Client, body: RunRequest) -> EvaluationRun:
    """Get an evaluation run."""
    answer: EvaluationRun = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: RunRequest) -> EvaluationRun:
    """Get an evaluation run."""
    answer: EvaluationRun = await client.asend(_call(body=body))
    return answer

# Written by `make generate` from the glue spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.start_run_request import StartRunRequest
from ...models.start_run_response import StartRunResponse

OPERATION = Operation(
    name="startDataQualityRulesetEvaluationRun",
    method="POST",
    base_path="",
    retry_safe=False,
    read=lambda data: StartRunResponse.from_dict(data),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: StartRunRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.StartDataQualityRulesetEvaluationRun",
        },
    )


def sync(*, client: Client, body: StartRunRequest) -> StartRunResponse:
    """Start evaluating rulesets on a table.

    Safe to repeat only with a ClientToken.
    """
    answer: StartRunResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: StartRunRequest) -> StartRunResponse:
    """Start evaluating rulesets on a table.

    Safe to repeat only with a ClientToken.
    """
    answer: StartRunResponse = await client.asend(_call(body=body))
    return answer

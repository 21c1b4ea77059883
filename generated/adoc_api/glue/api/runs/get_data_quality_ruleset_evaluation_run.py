# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Get an evaluation run.

POST /

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: EvaluationRun.from_dict(data, consume=True),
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
    """Get an evaluation run.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The run as it stands.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: EvaluationRun = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: RunRequest) -> EvaluationRun:
    """Get an evaluation run.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Returns:
        The run as it stands.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: EvaluationRun = await client.asend(_call(body=body))
    return answer

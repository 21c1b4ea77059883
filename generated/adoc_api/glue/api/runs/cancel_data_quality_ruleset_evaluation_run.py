# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Stop an evaluation run.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.run_request import RunRequest

OPERATION = Operation(
    name="cancelDataQualityRulesetEvaluationRun",
    method="POST",
    base_path="",
    retry_safe=True,
    read=None,
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: RunRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.CancelDataQualityRulesetEvaluationRun",
        },
    )


def sync(*, client: Client, body: RunRequest) -> None:
    """Stop an evaluation run.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: RunRequest) -> None:
    """Stop an evaluation run.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RunRequest`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(body=body))
    return answer

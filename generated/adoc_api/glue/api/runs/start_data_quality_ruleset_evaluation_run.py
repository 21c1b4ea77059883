# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Start evaluating rulesets on a table.

POST /

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: StartRunResponse.from_dict(data, consume=True),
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

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `StartRunRequest`.

    Returns:
        The run has been accepted.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: StartRunResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: StartRunRequest) -> StartRunResponse:
    """Start evaluating rulesets on a table.

    Safe to repeat only with a ClientToken.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `StartRunRequest`.

    Returns:
        The run has been accepted.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: StartRunResponse = await client.asend(_call(body=body))
    return answer

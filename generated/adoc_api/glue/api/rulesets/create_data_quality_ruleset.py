# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Create a ruleset.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.create_ruleset_request import CreateRulesetRequest
from ...models.create_ruleset_response import CreateRulesetResponse

OPERATION = Operation(
    name="createDataQualityRuleset",
    method="POST",
    base_path="",
    retry_safe=False,
    read=lambda data: CreateRulesetResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: CreateRulesetRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.CreateDataQualityRuleset",
        },
    )


def sync(*, client: Client, body: CreateRulesetRequest) -> CreateRulesetResponse:
    """Create a ruleset.

    Safe to repeat only with a ClientToken.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `CreateRulesetRequest`.

    Returns:
        The ruleset has been created.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CreateRulesetResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: CreateRulesetRequest) -> CreateRulesetResponse:
    """Create a ruleset.

    Safe to repeat only with a ClientToken.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `CreateRulesetRequest`.

    Returns:
        The ruleset has been created.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CreateRulesetResponse = await client.asend(_call(body=body))
    return answer

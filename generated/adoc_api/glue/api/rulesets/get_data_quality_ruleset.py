# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Get a ruleset.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.ruleset import Ruleset
from ...models.ruleset_request import RulesetRequest

OPERATION = Operation(
    name="getDataQualityRuleset",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: Ruleset.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: RulesetRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.GetDataQualityRuleset",
        },
    )


def sync(*, client: Client, body: RulesetRequest) -> Ruleset:
    """Get a ruleset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RulesetRequest`.

    Returns:
        The ruleset, with its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Ruleset = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: RulesetRequest) -> Ruleset:
    """Get a ruleset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RulesetRequest`.

    Returns:
        The ruleset, with its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: Ruleset = await client.asend(_call(body=body))
    return answer

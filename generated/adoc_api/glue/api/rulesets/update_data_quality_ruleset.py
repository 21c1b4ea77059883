# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Change a ruleset's rules or description.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.ruleset_text import RulesetText
from ...models.update_ruleset_request import UpdateRulesetRequest

OPERATION = Operation(
    name="updateDataQualityRuleset",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: RulesetText.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: UpdateRulesetRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.UpdateDataQualityRuleset",
        },
    )


def sync(*, client: Client, body: UpdateRulesetRequest) -> RulesetText:
    """Change a ruleset's rules or description.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UpdateRulesetRequest`.

    Returns:
        The ruleset after the change.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RulesetText = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: UpdateRulesetRequest) -> RulesetText:
    """Change a ruleset's rules or description.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `UpdateRulesetRequest`.

    Returns:
        The ruleset after the change.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: RulesetText = await client.asend(_call(body=body))
    return answer

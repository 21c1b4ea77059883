# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""Delete a ruleset.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.ruleset_request import RulesetRequest

OPERATION = Operation(
    name="deleteDataQualityRuleset",
    method="POST",
    base_path="",
    retry_safe=False,
    read=None,
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: RulesetRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.DeleteDataQualityRuleset",
        },
    )


def sync(*, client: Client, body: RulesetRequest) -> None:
    """Delete a ruleset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RulesetRequest`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: RulesetRequest) -> None:
    """Delete a ruleset.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `RulesetRequest`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(body=body))
    return answer

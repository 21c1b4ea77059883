# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""List one page of rulesets.

POST /

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.list_rulesets_request import ListRulesetsRequest
from ...models.list_rulesets_response import ListRulesetsResponse

OPERATION = Operation(
    name="listDataQualityRulesets",
    method="POST",
    base_path="",
    retry_safe=True,
    read=lambda data: ListRulesetsResponse.from_dict(data, consume=True),
    content_type="application/x-amz-json-1.1",
)


def _call(*, body: ListRulesetsRequest) -> Call:
    return Call(
        OPERATION,
        "/",
        body=body.to_dict(),
        headers={
            "X-Amz-Target": "AWSGlue.ListDataQualityRulesets",
        },
    )


def sync(*, client: Client, body: ListRulesetsRequest) -> ListRulesetsResponse:
    """List one page of rulesets.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListRulesetsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListRulesetsResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: ListRulesetsRequest) -> ListRulesetsResponse:
    """List one page of rulesets.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ListRulesetsRequest`.

    Returns:
        The page, with a token if another follows.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ListRulesetsResponse = await client.asend(_call(body=body))
    return answer

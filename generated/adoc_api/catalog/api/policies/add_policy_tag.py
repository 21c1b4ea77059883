# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Tag a policy.

POST /catalog-server/api/rules/{policyId}/tag

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_tag import PolicyTag
from ...models.policy_tag_request import PolicyTagRequest

OPERATION = Operation(
    name="addPolicyTag",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyTag.from_dict(data, consume=True),
)


def _call(policy_id: int, *, body: PolicyTagRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("policy_id", policy_id) + "/tag",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: PolicyTagRequest) -> PolicyTag:
    """Tag a policy.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PolicyTagRequest`.

    Returns:
        The tag.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyTag = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: PolicyTagRequest) -> PolicyTag:
    """Tag a policy.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `PolicyTagRequest`.

    Returns:
        The tag.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyTag = await client.asend(_call(policy_id, body=body))
    return answer

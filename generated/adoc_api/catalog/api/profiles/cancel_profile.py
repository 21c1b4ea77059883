# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Cancel a profile.

PUT /catalog-server/api/assets/profile/{profileId}/cancel

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.action_response import ActionResponse

OPERATION = Operation(
    name="cancelProfile",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ActionResponse.from_dict(data, consume=True),
)


def _call(profile_id: int, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/assets/profile/" + segment("profile_id", profile_id) + "/cancel",
        body=body,
    )


def sync(profile_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel a profile.

    A finished profile gives 405, with \"already finished\" or \"cannot be cancelled\" in the message.

    Args:
        profile_id: The profile's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        The server's answer.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = client.send(_call(profile_id, body=body))
    return answer


async def asyncio(profile_id: int, *, client: Client, body: dict[str, Any]) -> ActionResponse:
    """Cancel a profile.

    A finished profile gives 405, with \"already finished\" or \"cannot be cancelled\" in the message.

    Args:
        profile_id: The profile's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        The server's answer.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: ActionResponse = await client.asend(_call(profile_id, body=body))
    return answer

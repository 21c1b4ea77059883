# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Set the schedule of a policy of any type.

PUT /catalog-server/api/rules/{policyId}/schedule

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_schedule import PolicySchedule
from ...models.schedule_request import ScheduleRequest

OPERATION = Operation(
    name="setPolicySchedule",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicySchedule.from_dict(data, consume=True),
)


def _call(policy_id: int, *, body: ScheduleRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/" + segment("policy_id", policy_id) + "/schedule",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: ScheduleRequest) -> PolicySchedule:
    """Set the schedule of a policy of any type.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ScheduleRequest`.

    Returns:
        The schedule as it now is.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicySchedule = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: ScheduleRequest) -> PolicySchedule:
    """Set the schedule of a policy of any type.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ScheduleRequest`.

    Returns:
        The schedule as it now is.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicySchedule = await client.asend(_call(policy_id, body=body))
    return answer

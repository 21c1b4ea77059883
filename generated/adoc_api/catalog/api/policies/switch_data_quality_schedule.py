# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Switch a data-quality policy's schedule on or off.

PUT /catalog-server/api/rules/data-quality/{policyId}/schedule

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails
from ...models.schedule_request import ScheduleRequest

OPERATION = Operation(
    name="switchDataQualitySchedule",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data, consume=True),
)


def _call(policy_id: int, *, body: ScheduleRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/" + segment("policy_id", policy_id) + "/schedule",
        body=body.to_dict(),
    )


def sync(policy_id: int, *, client: Client, body: ScheduleRequest) -> PolicyWithDetails:
    """Switch a data-quality policy's schedule on or off.

    Only `scheduled` counts. A policy that has no cron expression, or is already in that state, gives 422.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ScheduleRequest`.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: ScheduleRequest) -> PolicyWithDetails:
    """Switch a data-quality policy's schedule on or off.

    Only `scheduled` counts. A policy that has no cron expression, or is already in that state, gives 422.

    Args:
        policy_id: The policy's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `ScheduleRequest`.

    Returns:
        The policy.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: PolicyWithDetails = await client.asend(_call(policy_id, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: PolicyWithDetails.from_dict(data),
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
    """
    answer: PolicyWithDetails = client.send(_call(policy_id, body=body))
    return answer


async def asyncio(policy_id: int, *, client: Client, body: ScheduleRequest) -> PolicyWithDetails:
    """Switch a data-quality policy's schedule on or off.

    Only `scheduled` counts. A policy that has no cron expression, or is already in that state, gives 422.
    """
    answer: PolicyWithDetails = await client.asend(_call(policy_id, body=body))
    return answer

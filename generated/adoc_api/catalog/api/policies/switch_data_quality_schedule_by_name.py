# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.policy_with_details import PolicyWithDetails
from ...models.schedule_request import ScheduleRequest

OPERATION = Operation(
    name="switchDataQualityScheduleByName",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: PolicyWithDetails.from_dict(data),
)


def _call(name: str, *, body: ScheduleRequest) -> Call:
    return Call(
        OPERATION,
        "/rules/data-quality/byName/" + segment("name", name) + "/schedule",
        body=body.to_dict(),
    )


def sync(name: str, *, client: Client, body: ScheduleRequest) -> PolicyWithDetails:
    """Switch a data-quality policy's schedule on or off by its name."""
    answer: PolicyWithDetails = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: ScheduleRequest) -> PolicyWithDetails:
    """Switch a data-quality policy's schedule on or off by its name."""
    answer: PolicyWithDetails = await client.asend(_call(name, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_policy import DataDriftPolicy

OPERATION = Operation(
    name="getDataDriftPolicyByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftPolicy.from_dict(data),
)


def _call(name: str, *, version: int | None, only_executed_version: bool | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/byName/" + segment("name", name),
        query={
            "version": version,
            "onlyExecutedVersion": only_executed_version,
        },
    )


def sync(
    name: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> DataDriftPolicy:
    """Get a data-drift policy by its name.

    version: An earlier version. One that does not exist is ignored.
    only_executed_version: The version that last ran, unless `version` is given.
    """
    answer: DataDriftPolicy = client.send(_call(name, version=version, only_executed_version=only_executed_version))
    return answer


async def asyncio(
    name: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> DataDriftPolicy:
    """Get a data-drift policy by its name.

    version: An earlier version. One that does not exist is ignored.
    only_executed_version: The version that last ran, unless `version` is given.
    """
    answer: DataDriftPolicy = await client.asend(
        _call(name, version=version, only_executed_version=only_executed_version)
    )
    return answer

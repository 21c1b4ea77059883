# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a data-drift policy.

GET /catalog-server/api/rules/data-drift/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_policy import DataDriftPolicy

OPERATION = Operation(
    name="getDataDriftPolicy",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftPolicy.from_dict(data, consume=True),
)


def _call(ref: str, *, version: int | None, only_executed_version: bool | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/" + segment("ref", ref),
        query={
            "version": version,
            "onlyExecutedVersion": only_executed_version,
        },
    )


def sync(
    ref: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> DataDriftPolicy:
    """Get a data-drift policy.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.
        only_executed_version: The version that last ran, unless `version` is given.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = client.send(_call(ref, version=version, only_executed_version=only_executed_version))
    return answer


async def asyncio(
    ref: str, *, client: Client, version: int | None = None, only_executed_version: bool | None = None
) -> DataDriftPolicy:
    """Get a data-drift policy.

    Args:
        ref: The policy's id or name.
        client: The client to send it with, such as `adoc.api`.
        version: An earlier version. One that does not exist is ignored.
        only_executed_version: The version that last ran, unless `version` is given.

    Returns:
        The policy and its rules.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DataDriftPolicy = await client.asend(
        _call(ref, version=version, only_executed_version=only_executed_version)
    )
    return answer

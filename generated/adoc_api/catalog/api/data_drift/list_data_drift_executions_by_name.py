# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.data_drift_execution_page import DataDriftExecutionPage

OPERATION = Operation(
    name="listDataDriftExecutionsByName",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DataDriftExecutionPage.from_dict(data),
)


def _call(name: str, *, page: int | None, size: int | None, sort_by: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/data-drift/byName/" + segment("name", name) + "/executions",
        query={
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> DataDriftExecutionPage:
    """List a data-drift policy's executions, by its name.

    page: Counted from 0.
    size: Rows in a page.
    sort_by: A field and a direction, such as updatedAt:DESC.
    """
    answer: DataDriftExecutionPage = client.send(_call(name, page=page, size=size, sort_by=sort_by))
    return answer


async def asyncio(
    name: str, *, client: Client, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> DataDriftExecutionPage:
    """List a data-drift policy's executions, by its name.

    page: Counted from 0.
    size: Rows in a page.
    sort_by: A field and a direction, such as updatedAt:DESC.
    """
    answer: DataDriftExecutionPage = await client.asend(_call(name, page=page, size=size, sort_by=sort_by))
    return answer

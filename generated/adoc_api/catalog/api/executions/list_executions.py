# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.execution_page import ExecutionPage

OPERATION = Operation(
    name="listExecutions",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: ExecutionPage.from_dict(data),
)


def _call(*, rule_id: int, page: int | None, size: int | None, sort_by: str | None) -> Call:
    return Call(
        OPERATION,
        "/rules/executions",
        query={
            "ruleId": rule_id,
            "page": page,
            "size": size,
            "sortBy": sort_by,
        },
    )


def sync(
    *, client: Client, rule_id: int, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> ExecutionPage:
    """List the executions of a policy of any other type.

    page: Counted from 0.
    size: Rows in a page.
    sort_by: A field and a direction, such as updatedAt:DESC.
    """
    answer: ExecutionPage = client.send(_call(rule_id=rule_id, page=page, size=size, sort_by=sort_by))
    return answer


async def asyncio(
    *, client: Client, rule_id: int, page: int | None = None, size: int | None = None, sort_by: str | None = None
) -> ExecutionPage:
    """List the executions of a policy of any other type.

    page: Counted from 0.
    size: Rows in a page.
    sort_by: A field and a direction, such as updatedAt:DESC.
    """
    answer: ExecutionPage = await client.asend(_call(rule_id=rule_id, page=page, size=size, sort_by=sort_by))
    return answer

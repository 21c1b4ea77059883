# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.datasource_list import DatasourceList

OPERATION = Operation(
    name="listDatasources",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DatasourceList.from_dict(data),
)


def _call(*, source_type: str | None, name: str | None) -> Call:
    return Call(
        OPERATION,
        "/assemblies",
        query={
            "sourceType": source_type,
            "name": name,
        },
    )


def sync(*, client: Client, source_type: str | None = None, name: str | None = None) -> DatasourceList:
    """List datasources.

    source_type: A source type's name.
    name: Sent only by torch-sdk 0.1.2.
    """
    answer: DatasourceList = client.send(_call(source_type=source_type, name=name))
    return answer


async def asyncio(*, client: Client, source_type: str | None = None, name: str | None = None) -> DatasourceList:
    """List datasources.

    source_type: A source type's name.
    name: Sent only by torch-sdk 0.1.2.
    """
    answer: DatasourceList = await client.asend(_call(source_type=source_type, name=name))
    return answer

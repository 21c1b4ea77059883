# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""List datasources.

GET /catalog-server/api/assemblies

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.datasource_list import DatasourceList

OPERATION = Operation(
    name="listDatasources",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DatasourceList.from_dict(data, consume=True),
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

    Args:
        client: The client to send it with, such as `adoc.api`.
        source_type: A source type's name.
        name: Sent only by torch-sdk 0.1.2.

    Returns:
        The datasources.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceList = client.send(_call(source_type=source_type, name=name))
    return answer


async def asyncio(*, client: Client, source_type: str | None = None, name: str | None = None) -> DatasourceList:
    """List datasources.

    Args:
        client: The client to send it with, such as `adoc.api`.
        source_type: A source type's name.
        name: Sent only by torch-sdk 0.1.2.

    Returns:
        The datasources.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceList = await client.asend(_call(source_type=source_type, name=name))
    return answer

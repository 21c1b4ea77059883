# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a datasource.

GET /catalog-server/api/assemblies/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.datasource_response import DatasourceResponse

OPERATION = Operation(
    name="getDatasource",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DatasourceResponse.from_dict(data, consume=True),
)


def _call(ref: str, *, properties: bool | None) -> Call:
    return Call(
        OPERATION,
        "/assemblies/" + segment("ref", ref),
        query={
            "properties": properties,
        },
    )


def sync(ref: str, *, client: Client, properties: bool | None = None) -> DatasourceResponse:
    """Get a datasource.

    Args:
        ref: The datasource's id or name.
        client: The client to send it with, such as `adoc.api`.
        properties: Whether to include its settings.

    Returns:
        The datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = client.send(_call(ref, properties=properties))
    return answer


async def asyncio(ref: str, *, client: Client, properties: bool | None = None) -> DatasourceResponse:
    """Get a datasource.

    Args:
        ref: The datasource's id or name.
        client: The client to send it with, such as `adoc.api`.
        properties: Whether to include its settings.

    Returns:
        The datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = await client.asend(_call(ref, properties=properties))
    return answer

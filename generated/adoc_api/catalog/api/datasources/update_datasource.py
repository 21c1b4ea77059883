# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Replace a datasource's settings.

PUT /catalog-server/api/assemblies/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.datasource_request import DatasourceRequest
from ...models.datasource_response import DatasourceResponse

OPERATION = Operation(
    name="updateDatasource",
    method="PUT",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: DatasourceResponse.from_dict(data, consume=True),
)


def _call(ref: int, *, body: DatasourceRequest) -> Call:
    return Call(
        OPERATION,
        "/assemblies/" + segment("ref", ref),
        body=body.to_dict(),
    )


def sync(ref: int, *, client: Client, body: DatasourceRequest) -> DatasourceResponse:
    """Replace a datasource's settings.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        ref: The datasource's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DatasourceRequest`.

    Returns:
        The changed datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = client.send(_call(ref, body=body))
    return answer


async def asyncio(ref: int, *, client: Client, body: DatasourceRequest) -> DatasourceResponse:
    """Replace a datasource's settings.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        ref: The datasource's id.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DatasourceRequest`.

    Returns:
        The changed datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = await client.asend(_call(ref, body=body))
    return answer

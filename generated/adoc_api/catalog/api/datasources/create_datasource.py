# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Create a datasource.

POST /catalog-server/api/assemblies

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation
from ...models.datasource_request import DatasourceRequest
from ...models.datasource_response import DatasourceResponse

OPERATION = Operation(
    name="createDatasource",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: DatasourceResponse.from_dict(data, consume=True),
)


def _call(*, body: DatasourceRequest) -> Call:
    return Call(
        OPERATION,
        "/assemblies",
        body=body.to_dict(),
    )


def sync(*, client: Client, body: DatasourceRequest) -> DatasourceResponse:
    """Create a datasource.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DatasourceRequest`.

    Returns:
        The new datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DatasourceRequest) -> DatasourceResponse:
    """Create a datasource.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.

    Args:
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `DatasourceRequest`.

    Returns:
        The new datasource.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: DatasourceResponse = await client.asend(_call(body=body))
    return answer

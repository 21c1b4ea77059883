# Written by `make generate` from the catalog spec in openapi/. Do not edit.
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
    read=lambda data: DatasourceResponse.from_dict(data),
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
    """
    answer: DatasourceResponse = client.send(_call(body=body))
    return answer


async def asyncio(*, client: Client, body: DatasourceRequest) -> DatasourceResponse:
    """Create a datasource.

    Known only from torch-sdk 0.1.2 (2021), so a current server may differ.
    """
    answer: DatasourceResponse = await client.asend(_call(body=body))
    return answer

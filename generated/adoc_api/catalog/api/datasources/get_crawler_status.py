# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.crawler_status_response import CrawlerStatusResponse

OPERATION = Operation(
    name="getCrawlerStatus",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CrawlerStatusResponse.from_dict(data),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/crawler/" + segment("name", name),
    )


def sync(name: str, *, client: Client) -> CrawlerStatusResponse:
    """Get a crawler's status.

    name: The datasource's name.
    """
    answer: CrawlerStatusResponse = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> CrawlerStatusResponse:
    """Get a crawler's status.

    name: The datasource's name.
    """
    answer: CrawlerStatusResponse = await client.asend(_call(name))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from typing import Any

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.crawler_start_response import CrawlerStartResponse

OPERATION = Operation(
    name="startCrawler",
    method="POST",
    base_path="/catalog-server/api",
    retry_safe=False,
    read=lambda data: CrawlerStartResponse.from_dict(data),
)


def _call(name: str, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/crawler/" + segment("name", name),
        body=body,
    )


def sync(name: str, *, client: Client, body: dict[str, Any]) -> CrawlerStartResponse:
    """Start looking for a datasource's assets.

    name: The datasource's name.
    """
    answer: CrawlerStartResponse = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: dict[str, Any]) -> CrawlerStartResponse:
    """Start looking for a datasource's assets.

    name: The datasource's name.
    """
    answer: CrawlerStartResponse = await client.asend(_call(name, body=body))
    return answer

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Start looking for a datasource's assets.

POST /catalog-server/api/crawler/{name}

Call `sync`, or await `asyncio`.
"""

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
    read=lambda data: CrawlerStartResponse.from_dict(data, consume=True),
)


def _call(name: str, *, body: dict[str, Any]) -> Call:
    return Call(
        OPERATION,
        "/crawler/" + segment("name", name),
        body=body,
    )


def sync(name: str, *, client: Client, body: dict[str, Any]) -> CrawlerStartResponse:
    """Start looking for a datasource's assets.

    Args:
        name: The datasource's name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        Whether the crawler started.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CrawlerStartResponse = client.send(_call(name, body=body))
    return answer


async def asyncio(name: str, *, client: Client, body: dict[str, Any]) -> CrawlerStartResponse:
    """Start looking for a datasource's assets.

    Args:
        name: The datasource's name.
        client: The client to send it with, such as `adoc.api`.
        body: What to send, as `dict[str, Any]`.

    Returns:
        Whether the crawler started.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was
            not sent again.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CrawlerStartResponse = await client.asend(_call(name, body=body))
    return answer

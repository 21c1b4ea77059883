# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a crawler's status.

GET /catalog-server/api/crawler/{name}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.crawler_status_response import CrawlerStatusResponse

OPERATION = Operation(
    name="getCrawlerStatus",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: CrawlerStatusResponse.from_dict(data, consume=True),
)


def _call(name: str) -> Call:
    return Call(
        OPERATION,
        "/crawler/" + segment("name", name),
    )


def sync(name: str, *, client: Client) -> CrawlerStatusResponse:
    """Get a crawler's status.

    Args:
        name: The datasource's name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The status.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CrawlerStatusResponse = client.send(_call(name))
    return answer


async def asyncio(name: str, *, client: Client) -> CrawlerStatusResponse:
    """Get a crawler's status.

    Args:
        name: The datasource's name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The status.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: CrawlerStatusResponse = await client.asend(_call(name))
    return answer

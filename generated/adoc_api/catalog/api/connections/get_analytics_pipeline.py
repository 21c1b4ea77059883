# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""Get a data plane.

GET /catalog-server/api/analytics-pipelines/{ref}

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.analytics_pipeline_response import AnalyticsPipelineResponse

OPERATION = Operation(
    name="getAnalyticsPipeline",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AnalyticsPipelineResponse.from_dict(data, consume=True),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/analytics-pipelines/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> AnalyticsPipelineResponse:
    """Get a data plane.

    Args:
        ref: The data plane's id or name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The data plane.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AnalyticsPipelineResponse = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> AnalyticsPipelineResponse:
    """Get a data plane.

    Args:
        ref: The data plane's id or name.
        client: The client to send it with, such as `adoc.api`.

    Returns:
        The data plane.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: AnalyticsPipelineResponse = await client.asend(_call(ref))
    return answer

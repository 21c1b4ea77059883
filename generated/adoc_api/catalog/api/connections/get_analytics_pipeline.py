# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.analytics_pipeline_response import AnalyticsPipelineResponse

OPERATION = Operation(
    name="getAnalyticsPipeline",
    method="GET",
    base_path="/catalog-server/api",
    retry_safe=True,
    read=lambda data: AnalyticsPipelineResponse.from_dict(data),
)


def _call(ref: str) -> Call:
    return Call(
        OPERATION,
        "/analytics-pipelines/" + segment("ref", ref),
    )


def sync(ref: str, *, client: Client) -> AnalyticsPipelineResponse:
    """Get a data plane.

    ref: The data plane's id or name.
    """
    answer: AnalyticsPipelineResponse = client.send(_call(ref))
    return answer


async def asyncio(ref: str, *, client: Client) -> AnalyticsPipelineResponse:
    """Get a data plane.

    ref: The data plane's id or name.
    """
    answer: AnalyticsPipelineResponse = await client.asend(_call(ref))
    return answer

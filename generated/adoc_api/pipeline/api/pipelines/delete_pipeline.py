# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
from __future__ import annotations

from ....client import Client
from ....operation import Call, Operation, segment

OPERATION = Operation(
    name="deletePipeline",
    method="DELETE",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=None,
)


def _call(ref: int) -> Call:
    return Call(
        OPERATION,
        "/pipelines/" + segment("ref", ref),
    )


def sync(ref: int, *, client: Client) -> None:
    """Delete a pipeline.

    ref: The pipeline's id.
    """
    answer: None = client.send(_call(ref))
    return answer


async def asyncio(ref: int, *, client: Client) -> None:
    """Delete a pipeline.

    ref: The pipeline's id.
    """
    answer: None = await client.asend(_call(ref))
    return answer

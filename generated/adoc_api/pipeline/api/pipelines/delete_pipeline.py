# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""Delete a pipeline.

DELETE /torch-pipeline/api/pipelines/{ref}

Call `sync`, or await `asyncio`.
"""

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

    Args:
        ref: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = client.send(_call(ref))
    return answer


async def asyncio(ref: int, *, client: Client) -> None:
    """Delete a pipeline.

    Args:
        ref: The pipeline's id.
        client: The client to send it with, such as `adoc.api`.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: None = await client.asend(_call(ref))
    return answer

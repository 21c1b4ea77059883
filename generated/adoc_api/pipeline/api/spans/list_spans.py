# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""List a run's spans.

GET /torch-pipeline/api/pipelines/runs/{runId}/spans

Call `sync`, or await `asyncio`.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import TypeVar

from ....client import Client
from ....operation import Call, Operation, segment
from ...models.span import Span
from ...models.span_list import SpanList

OPERATION = Operation(
    name="listSpans",
    method="GET",
    base_path="/torch-pipeline/api",
    retry_safe=True,
    read=lambda data: SpanList.from_dict(data, consume=True),
)
Row = TypeVar("Row", bound=Span)


def _call(run_id: int, *, only_root_span: bool | None) -> Call:
    return Call(
        OPERATION,
        "/pipelines/runs/" + segment("run_id", run_id) + "/spans",
        query={
            "onlyRootSpan": only_root_span,
        },
    )


def sync(run_id: int, *, client: Client, only_root_span: bool | None = None) -> SpanList:
    """List a run's spans.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        only_root_span: May give nothing although the run has a span without a parent.

    Returns:
        The spans.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanList = client.send(_call(run_id, only_root_span=only_root_span))
    return answer


def sync_rows(row_type: type[Row], run_id: int, *, client: Client, only_root_span: bool | None = None) -> Iterator[Row]:
    """Fetch as `sync` does, and return `spans`, each decoded as `row_type` when it is reached.

    Rows that are dropped as they are read cost the garbage collector nothing.
    """
    call = _call(run_id, only_root_span=only_root_span)._replace(rows=("spans", row_type.from_dict))
    rows: Iterator[Row] = client.send(call)
    return rows


async def asyncio(run_id: int, *, client: Client, only_root_span: bool | None = None) -> SpanList:
    """List a run's spans.

    Args:
        run_id: The run's id.
        client: The client to send it with, such as `adoc.api`.
        only_root_span: May give nothing although the run has a span without a parent.

    Returns:
        The spans.

    Raises:
        APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.
        TransportError: No whole answer came, even after retries.
        ResponseError: The answer is not what this operation returns.
    """
    answer: SpanList = await client.asend(_call(run_id, only_root_span=only_root_span))
    return answer


async def asyncio_rows(
    row_type: type[Row], run_id: int, *, client: Client, only_root_span: bool | None = None
) -> Iterator[Row]:
    """Fetch as `asyncio` does, and return `spans`, each decoded as `row_type` when it is reached.

    Rows that are dropped as they are read cost the garbage collector nothing.
    """
    call = _call(run_id, only_root_span=only_root_span)._replace(rows=("spans", row_type.from_dict))
    rows: Iterator[Row] = await client.asend(call)
    return rows

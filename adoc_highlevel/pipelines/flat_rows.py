"""The flat rows of pipelines, runs, spans and events."""

from __future__ import annotations

from datetime import datetime
from typing import TYPE_CHECKING

import orjson

from .._core.flat_rows import Column, FlatRow
from .._core.times import seconds_between
from .status import run_outcome

if TYPE_CHECKING:
    from adoc_api.pipeline import models

_TIMES = {
    "started_at": Column(datetime),
    "finished_at": Column(datetime),
    "seconds": Column(float, lambda one: seconds_between(one.started_at, one.finished_at)),
}
_EVENT_COUNTS = {"success_events": Column(int), "warning_events": Column(int), "error_events": Column(int)}

PIPELINE: FlatRow[models.PipelineListing] = FlatRow(
    id=Column(int),
    uid=Column(str),
    name=Column(str),
    owner=Column(str, lambda one: one.meta and one.meta.owner),
    team=Column(str, lambda one: one.meta and one.meta.team),
    source_type=Column(str),
    total_runs_count=Column(int),
    latest_run_id=Column(int),
    latest_run_result=Column(str),
    latest_run_started_at=Column(datetime),
    latest_run_finished_at=Column(datetime),
)

RUN: FlatRow[models.PipelineRun] = FlatRow(
    id=Column(int),
    pipeline_id=Column(int),
    continuation_id=Column(str),
    status=Column(str, run_outcome),
    result=Column(str),
    **_TIMES,
    **_EVENT_COUNTS,
)

SPAN: FlatRow[models.Span] = FlatRow(
    id=Column(int),
    uid=Column(str),
    pipeline_run_id=Column(int),
    parent_span_id=Column(int),
    status=Column(str),
    **_TIMES,
    **_EVENT_COUNTS,
)

EVENT: FlatRow[models.ListedSpanEvent] = FlatRow(
    id=Column(int),
    span_id=Column(int),
    event_uid=Column(str),
    type=Column(str),
    created_at=Column(datetime),
    context_data=Column(str, lambda one: orjson.dumps(one.context_data).decode() if one.context_data else None),
    log_data=Column(str),
)

# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.lineage import send_lineage_event
    from .api.pipelines import (
        delete_pipeline,
        get_pipeline,
        get_pipeline_graph,
        list_pipelines,
        upsert_job,
        upsert_pipeline,
    )
    from .api.runs import create_run, get_latest_run, get_run, list_runs, update_run
    from .api.spans import create_span, create_span_event, get_span, list_child_spans, list_span_events, list_spans
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "create_run": ".api.runs.create_run",
            "create_span": ".api.spans.create_span",
            "create_span_event": ".api.spans.create_span_event",
            "delete_pipeline": ".api.pipelines.delete_pipeline",
            "get_latest_run": ".api.runs.get_latest_run",
            "get_pipeline": ".api.pipelines.get_pipeline",
            "get_pipeline_graph": ".api.pipelines.get_pipeline_graph",
            "get_run": ".api.runs.get_run",
            "get_span": ".api.spans.get_span",
            "list_child_spans": ".api.spans.list_child_spans",
            "list_pipelines": ".api.pipelines.list_pipelines",
            "list_runs": ".api.runs.list_runs",
            "list_span_events": ".api.spans.list_span_events",
            "list_spans": ".api.spans.list_spans",
            "models": ".models",
            "send_lineage_event": ".api.lineage.send_lineage_event",
            "update_run": ".api.runs.update_run",
            "upsert_job": ".api.pipelines.upsert_job",
            "upsert_pipeline": ".api.pipelines.upsert_pipeline",
        },
    )

__all__ = [
    "create_run",
    "create_span",
    "create_span_event",
    "delete_pipeline",
    "get_latest_run",
    "get_pipeline",
    "get_pipeline_graph",
    "get_run",
    "get_span",
    "list_child_spans",
    "list_pipelines",
    "list_runs",
    "list_span_events",
    "list_spans",
    "models",
    "send_lineage_event",
    "update_run",
    "upsert_job",
    "upsert_pipeline",
]

"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from adoc_api.pipeline.models import (
    CreatePipeline,
    PipelineMetadata,
    PipelineRunResult,
    PipelineRunStatus,
    PipelineSourceType,
    PipelineTag,
    SpanEventType,
    SpanStatus,
)

from .inputs import CreateJob, Dataset, GenericEvent, LogEvent, Node
from .pipeline import Pipeline, PipelineSummary
from .pipeline_async import AsyncPipeline, AsyncPipelineSummary
from .run import Job, PipelineRun
from .run_async import AsyncJob, AsyncPipelineRun
from .span import Span
from .span_async import AsyncSpan

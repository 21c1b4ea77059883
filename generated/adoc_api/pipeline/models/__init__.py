# Written by `make generate` from the pipeline spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .child_span_list import ChildSpanList
    from .create_pipeline import CreatePipeline
    from .create_span import CreateSpan
    from .create_span_event import CreateSpanEvent
    from .error_detail import ErrorDetail
    from .error_response import ErrorResponse
    from .graph_edge import GraphEdge
    from .graph_node import GraphNode
    from .job_request import JobRequest
    from .job_response import JobResponse
    from .lineage_dataset import LineageDataset
    from .lineage_event import LineageEvent
    from .lineage_event_type import LineageEventType
    from .lineage_job import LineageJob
    from .lineage_run import LineageRun
    from .listed_span_event import ListedSpanEvent
    from .node_reference import NodeReference
    from .node_status import NodeStatus
    from .node_type import NodeType
    from .page_info import PageInfo
    from .pipeline import Pipeline
    from .pipeline_details import PipelineDetails
    from .pipeline_graph_response import PipelineGraphResponse
    from .pipeline_listing import PipelineListing
    from .pipeline_metadata import PipelineMetadata
    from .pipeline_metric import PipelineMetric
    from .pipeline_page import PipelinePage
    from .pipeline_request import PipelineRequest
    from .pipeline_response import PipelineResponse
    from .pipeline_run import PipelineRun
    from .pipeline_run_result import PipelineRunResult
    from .pipeline_run_status import PipelineRunStatus
    from .pipeline_source_type import PipelineSourceType
    from .pipeline_summary import PipelineSummary
    from .pipeline_tag import PipelineTag
    from .run_input import RunInput
    from .run_page import RunPage
    from .run_request import RunRequest
    from .run_response import RunResponse
    from .scheduler_type import SchedulerType
    from .span import Span
    from .span_event import SpanEvent
    from .span_event_list import SpanEventList
    from .span_event_request import SpanEventRequest
    from .span_event_response import SpanEventResponse
    from .span_event_type import SpanEventType
    from .span_list import SpanList
    from .span_request import SpanRequest
    from .span_response import SpanResponse
    from .span_status import SpanStatus
    from .tag_detail import TagDetail
    from .tag_write_mode import TagWriteMode
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "ChildSpanList": ".child_span_list:ChildSpanList",
            "CreatePipeline": ".create_pipeline:CreatePipeline",
            "CreateSpan": ".create_span:CreateSpan",
            "CreateSpanEvent": ".create_span_event:CreateSpanEvent",
            "ErrorDetail": ".error_detail:ErrorDetail",
            "ErrorResponse": ".error_response:ErrorResponse",
            "GraphEdge": ".graph_edge:GraphEdge",
            "GraphNode": ".graph_node:GraphNode",
            "JobRequest": ".job_request:JobRequest",
            "JobResponse": ".job_response:JobResponse",
            "LineageDataset": ".lineage_dataset:LineageDataset",
            "LineageEvent": ".lineage_event:LineageEvent",
            "LineageEventType": ".lineage_event_type:LineageEventType",
            "LineageJob": ".lineage_job:LineageJob",
            "LineageRun": ".lineage_run:LineageRun",
            "ListedSpanEvent": ".listed_span_event:ListedSpanEvent",
            "NodeReference": ".node_reference:NodeReference",
            "NodeStatus": ".node_status:NodeStatus",
            "NodeType": ".node_type:NodeType",
            "PageInfo": ".page_info:PageInfo",
            "Pipeline": ".pipeline:Pipeline",
            "PipelineDetails": ".pipeline_details:PipelineDetails",
            "PipelineGraphResponse": ".pipeline_graph_response:PipelineGraphResponse",
            "PipelineListing": ".pipeline_listing:PipelineListing",
            "PipelineMetadata": ".pipeline_metadata:PipelineMetadata",
            "PipelineMetric": ".pipeline_metric:PipelineMetric",
            "PipelinePage": ".pipeline_page:PipelinePage",
            "PipelineRequest": ".pipeline_request:PipelineRequest",
            "PipelineResponse": ".pipeline_response:PipelineResponse",
            "PipelineRun": ".pipeline_run:PipelineRun",
            "PipelineRunResult": ".pipeline_run_result:PipelineRunResult",
            "PipelineRunStatus": ".pipeline_run_status:PipelineRunStatus",
            "PipelineSourceType": ".pipeline_source_type:PipelineSourceType",
            "PipelineSummary": ".pipeline_summary:PipelineSummary",
            "PipelineTag": ".pipeline_tag:PipelineTag",
            "RunInput": ".run_input:RunInput",
            "RunPage": ".run_page:RunPage",
            "RunRequest": ".run_request:RunRequest",
            "RunResponse": ".run_response:RunResponse",
            "SchedulerType": ".scheduler_type:SchedulerType",
            "Span": ".span:Span",
            "SpanEvent": ".span_event:SpanEvent",
            "SpanEventList": ".span_event_list:SpanEventList",
            "SpanEventRequest": ".span_event_request:SpanEventRequest",
            "SpanEventResponse": ".span_event_response:SpanEventResponse",
            "SpanEventType": ".span_event_type:SpanEventType",
            "SpanList": ".span_list:SpanList",
            "SpanRequest": ".span_request:SpanRequest",
            "SpanResponse": ".span_response:SpanResponse",
            "SpanStatus": ".span_status:SpanStatus",
            "TagDetail": ".tag_detail:TagDetail",
            "TagWriteMode": ".tag_write_mode:TagWriteMode",
        },
    )

__all__ = [
    "ChildSpanList",
    "CreatePipeline",
    "CreateSpan",
    "CreateSpanEvent",
    "ErrorDetail",
    "ErrorResponse",
    "GraphEdge",
    "GraphNode",
    "JobRequest",
    "JobResponse",
    "LineageDataset",
    "LineageEvent",
    "LineageEventType",
    "LineageJob",
    "LineageRun",
    "ListedSpanEvent",
    "NodeReference",
    "NodeStatus",
    "NodeType",
    "PageInfo",
    "Pipeline",
    "PipelineDetails",
    "PipelineGraphResponse",
    "PipelineListing",
    "PipelineMetadata",
    "PipelineMetric",
    "PipelinePage",
    "PipelineRequest",
    "PipelineResponse",
    "PipelineRun",
    "PipelineRunResult",
    "PipelineRunStatus",
    "PipelineSourceType",
    "PipelineSummary",
    "PipelineTag",
    "RunInput",
    "RunPage",
    "RunRequest",
    "RunResponse",
    "SchedulerType",
    "Span",
    "SpanEvent",
    "SpanEventList",
    "SpanEventRequest",
    "SpanEventResponse",
    "SpanEventType",
    "SpanList",
    "SpanRequest",
    "SpanResponse",
    "SpanStatus",
    "TagDetail",
    "TagWriteMode",
]

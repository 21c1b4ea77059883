"""An SDK for Acceldata ADOC, AWS Glue Data Quality and data product transformations. Each name loads on first use."""

# This file is never imported. `make generate` turns it into the package's lazy `__init__.py`.

from adoc_api import RetryConfig, UnknownVariant
from adoc_api.catalog.models import (
    AssetMetadata,
    BoundsDateTimeMarkerConfig,
    BoundsFileEventMarkerConfig,
    BoundsIdMarkerConfig,
    ColumnVariable,
    ConfigProperty,
    CreateConnection,
    CreateDataSource,
    DataBricksSparkResourceConfig,
    DataprocSparkResourceConfig,
    DateBasedPartitionMarkerConfig,
    DatePartitioningMarkerConfig,
    DateTimeMarkerConfig,
    DayMonthYearBasedPartitionMarkerConfig,
    Execution,
    ExecutionStatus,
    FileMarkerConfig,
    IdMarkerConfig,
    Label,
    LivySparkResourceConfig,
    Mapping,
    MarkerConfig,
    OffsetBasedMarkerConfig,
    PartitionMarkerConfig,
    PolicyExecutionMarkerConfig,
    PolicyExecutionType,
    PolicyType,
    ProfilingType,
    PubSubLookbackMarkerConfig,
    PubSubTimestampMarkerConfig,
    RelationType,
    RuleSparkSQLDynamicFilterVariableMapping,
    SourceType,
    SparkResourceConfig,
    TagEntityType,
    TimestampBasedMarkerConfig,
    YunikornSparkResourceConfig,
)
from adoc_api.errors import (
    AdocError,
    APIError,
    AuthenticationError,
    BadRequestError,
    CertificateError,
    ConfigError,
    ConflictError,
    InvalidInputError,
    MissingExtraError,
    NotFoundError,
    RateLimitError,
    RequestTimeout,
    ResponseError,
    ServerError,
    TransportError,
)
from adoc_api.glue.models import DataQualityGlueTable, GlueTable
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
from adoc_api.tags.models import TagKeyType, TagStatus

from ._async.asset import AsyncAsset
from ._async.client import AsyncAdocClient
from ._async.data_products import AsyncDataProductClient
from ._async.datasource import AsyncDatasource
from ._async.executor import AsyncExecutor
from ._async.glue import AsyncGlueDataQuality
from ._async.pipeline import AsyncPipeline, AsyncPipelineSummary
from ._async.policy import AsyncPolicy
from ._async.profile import AsyncProfile
from ._async.run import AsyncJob, AsyncPipelineRun
from ._async.span import AsyncSpan
from ._sync.asset import Asset
from ._sync.client import AdocClient
from ._sync.data_products import DataProductClient
from ._sync.datasource import Datasource
from ._sync.executor import Executor
from ._sync.glue import GlueDataQuality
from ._sync.pipeline import Pipeline, PipelineSummary
from ._sync.policy import Policy
from ._sync.profile import Profile
from ._sync.run import Job, PipelineRun
from ._sync.span import Span
from .errors import (
    JobFailedError,
    PolicyExecutionCompletedWithErrorResultError,
    PolicyExecutionCompletedWithWarningError,
    QualityError,
    WaitTimeout,
)
from .glue.listing import ResultBatch
from .markers import (
    API_TYPE_BY_MARKER_CLASS,
    bounds_date_time_marker_config,
    bounds_file_event_marker_config,
    bounds_id_marker_config,
    date_based_partition_marker_config,
    date_partitioning_marker_config,
    date_time_marker_config,
    day_month_year_based_partition_marker_config,
    file_marker_config,
    id_marker_config,
    marker_type_for,
    offset_based_marker_config,
    partition_marker_config,
    pub_sub_lookback_marker_config,
    pub_sub_timestamp_marker_config,
    timestamp_based_marker_config,
)
from .pipeline_inputs import CreateJob, Dataset, GenericEvent, LogEvent, Node
from .policy_inputs import PolicyExecutionInput, PolicyFilter, StartProfilingRequest
from .report import Check, QualityReport, RuleOutcome
from .results import ExecutionResult, FailureStrategy
from .tracking import Delivery, TrackedRun, TrackedSpan, current_span, event, job, log, span
from .transforms import CheckReport, Preview, Transformation, TransformationError
from .transforms.jobs import ProductJob, TransformationFailedError

"""The names that `adoc_highlevel` exports from this folder. Only `make generate` reads this file."""

from adoc_api.catalog.models import (
    BoundsDateTimeMarkerConfig,
    BoundsFileEventMarkerConfig,
    BoundsIdMarkerConfig,
    ColumnVariable,
    DataBricksSparkResourceConfig,
    DataprocSparkResourceConfig,
    DateBasedPartitionMarkerConfig,
    DatePartitioningMarkerConfig,
    DateTimeMarkerConfig,
    DayMonthYearBasedPartitionMarkerConfig,
    EngineType,
    Execution,
    ExecutionStatus,
    FileMarkerConfig,
    IdMarkerConfig,
    LivySparkResourceConfig,
    Mapping,
    MarkerConfig,
    OffsetBasedMarkerConfig,
    PartitionMarkerConfig,
    PolicyExecutionMarkerConfig,
    PolicyExecutionType,
    PolicyType,
    PubSubLookbackMarkerConfig,
    PubSubTimestampMarkerConfig,
    RuleSparkSQLDynamicFilterVariableMapping,
    SparkResourceConfig,
    TimestampBasedMarkerConfig,
    YunikornSparkResourceConfig,
)

from .executor import Executor
from .executor_async import AsyncExecutor
from .incremental_markers import (
    date_based_partition_marker_config,
    date_partitioning_marker_config,
    date_time_marker_config,
    day_month_year_based_partition_marker_config,
    file_marker_config,
    id_marker_config,
    offset_based_marker_config,
    partition_marker_config,
)
from .inputs import PolicyExecutionInput, PolicyFilter
from .markers import (
    API_TYPE_BY_MARKER_CLASS,
    bounds_date_time_marker_config,
    bounds_file_event_marker_config,
    bounds_id_marker_config,
    marker_type_for,
    pub_sub_lookback_marker_config,
    pub_sub_timestamp_marker_config,
    timestamp_based_marker_config,
)
from .policy import Policy
from .policy_async import AsyncPolicy
from .results import ExecutionResult, FailureStrategy

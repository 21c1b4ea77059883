# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .action_response import ActionResponse
    from .action_result import ActionResult
    from .analysis_job import AnalysisJob
    from .analytics_pipeline import AnalyticsPipeline
    from .analytics_pipeline_response import AnalyticsPipelineResponse
    from .asset import Asset
    from .asset_activity import AssetActivity
    from .asset_comment import AssetComment
    from .asset_comment_list import AssetCommentList
    from .asset_list import AssetList
    from .asset_listing import AssetListing
    from .asset_metadata import AssetMetadata
    from .asset_page import AssetPage
    from .asset_relation import AssetRelation
    from .asset_relation_list import AssetRelationList
    from .asset_relation_request import AssetRelationRequest
    from .asset_relation_response import AssetRelationResponse
    from .asset_request import AssetRequest
    from .asset_response import AssetResponse
    from .asset_search_result import AssetSearchResult
    from .asset_strategies import AssetStrategies
    from .asset_tag import AssetTag
    from .asset_tag_list import AssetTagList
    from .asset_tag_request import AssetTagRequest
    from .asset_type import AssetType
    from .asset_type_list import AssetTypeList
    from .asset_variable import AssetVariable
    from .asset_variable_list import AssetVariableList
    from .asset_variable_request import AssetVariableRequest
    from .asset_watch import AssetWatch
    from .asset_watch_response import AssetWatchResponse
    from .associate_tags_request import AssociateTagsRequest
    from .associate_tags_response import AssociateTagsResponse
    from .associated_item_type import AssociatedItemType
    from .backing_asset import BackingAsset
    from .bounds_date_time_marker_config import BoundsDateTimeMarkerConfig
    from .bounds_file_event_marker_config import BoundsFileEventMarkerConfig
    from .bounds_id_marker_config import BoundsIdMarkerConfig
    from .catalog_tag import CatalogTag
    from .catalog_tag_list import CatalogTagList
    from .child_asset import ChildAsset
    from .child_asset_list import ChildAssetList
    from .cloning_details import CloningDetails
    from .column_mapping import ColumnMapping
    from .column_variable import ColumnVariable
    from .compatible_versions import CompatibleVersions
    from .compatible_versions_response import CompatibleVersionsResponse
    from .config_property import ConfigProperty
    from .connection import Connection
    from .connection_form import ConnectionForm
    from .connection_request import ConnectionRequest
    from .connection_response import ConnectionResponse
    from .connection_type import ConnectionType
    from .connection_type_list import ConnectionTypeList
    from .crawler_start import CrawlerStart
    from .crawler_start_response import CrawlerStartResponse
    from .crawler_status import CrawlerStatus
    from .crawler_status_response import CrawlerStatusResponse
    from .create_asset import CreateAsset
    from .create_asset_relation import CreateAssetRelation
    from .create_connection import CreateConnection
    from .create_data_source import CreateDataSource
    from .create_profile import CreateProfile
    from .create_snapshot import CreateSnapshot
    from .custom_sql_config import CustomSqlConfig
    from .data_bricks_spark_resource_config import DataBricksSparkResourceConfig
    from .data_drift_definition import DataDriftDefinition
    from .data_drift_details import DataDriftDetails
    from .data_drift_execution import DataDriftExecution
    from .data_drift_execution_page import DataDriftExecutionPage
    from .data_drift_measurement import DataDriftMeasurement
    from .data_drift_policy import DataDriftPolicy
    from .data_drift_policy_request import DataDriftPolicyRequest
    from .data_drift_rule import DataDriftRule
    from .data_quality_definition import DataQualityDefinition
    from .data_quality_policy_request import DataQualityPolicyRequest
    from .data_type_family import DataTypeFamily
    from .dataproc_spark_resource_config import DataprocSparkResourceConfig
    from .datasource import Datasource
    from .datasource_list import DatasourceList
    from .datasource_request import DatasourceRequest
    from .datasource_response import DatasourceResponse
    from .date_based_partition_marker_config import DateBasedPartitionMarkerConfig
    from .date_partitioning_marker_config import DatePartitioningMarkerConfig
    from .date_partitioning_type import DatePartitioningType
    from .date_time_marker_config import DateTimeMarkerConfig
    from .day_month_year_based_partition_marker_config import DayMonthYearBasedPartitionMarkerConfig
    from .dimension_score import DimensionScore
    from .drift_metric import DriftMetric
    from .enable_request import EnableRequest
    from .engine_type import EngineType
    from .error_detail import ErrorDetail
    from .error_response import ErrorResponse
    from .execution import Execution
    from .execution_details import ExecutionDetails
    from .execution_listing import ExecutionListing
    from .execution_mode import ExecutionMode
    from .execution_page import ExecutionPage
    from .execution_result import ExecutionResult
    from .execution_status import ExecutionStatus
    from .execution_summary import ExecutionSummary
    from .file_marker_config import FileMarkerConfig
    from .frequency import Frequency
    from .id_marker_config import IdMarkerConfig
    from .inferred_metadata import InferredMetadata
    from .invalid_tag import InvalidTag
    from .job_schedule import JobSchedule
    from .job_status import JobStatus
    from .label import Label
    from .label_list import LabelList
    from .label_request import LabelRequest
    from .livy_spark_resource_config import LivySparkResourceConfig
    from .look_back_window import LookBackWindow
    from .lookback_unit import LookbackUnit
    from .mapping import Mapping
    from .marker_config import MarkerConfig
    from .metadata import Metadata
    from .metadata_response import MetadataResponse
    from .monitor_definition import MonitorDefinition
    from .notification_settings import NotificationSettings
    from .offset_based_marker_config import OffsetBasedMarkerConfig
    from .page_info import PageInfo
    from .partition_marker_config import PartitionMarkerConfig
    from .policy import Policy
    from .policy_configuration import PolicyConfiguration
    from .policy_definition import PolicyDefinition
    from .policy_details import PolicyDetails
    from .policy_execution_marker_config import PolicyExecutionMarkerConfig
    from .policy_execution_request import PolicyExecutionRequest
    from .policy_execution_type import PolicyExecutionType
    from .policy_group import PolicyGroup
    from .policy_listing import PolicyListing
    from .policy_page import PolicyPage
    from .policy_response import PolicyResponse
    from .policy_rule import PolicyRule
    from .policy_rule_list import PolicyRuleList
    from .policy_schedule import PolicySchedule
    from .policy_segment import PolicySegment
    from .policy_status_filter import PolicyStatusFilter
    from .policy_tag import PolicyTag
    from .policy_tag_list import PolicyTagList
    from .policy_tag_request import PolicyTagRequest
    from .policy_type import PolicyType
    from .policy_with_details import PolicyWithDetails
    from .policy_with_details_page import PolicyWithDetailsPage
    from .profile import Profile
    from .profile_anomaly_definition import ProfileAnomalyDefinition
    from .profile_anomaly_details import ProfileAnomalyDetails
    from .profile_anomaly_policy import ProfileAnomalyPolicy
    from .profile_anomaly_policy_request import ProfileAnomalyPolicyRequest
    from .profile_anomaly_rule import ProfileAnomalyRule
    from .profile_details_response import ProfileDetailsResponse
    from .profile_request import ProfileRequest
    from .profile_response import ProfileResponse
    from .profiling_type import ProfilingType
    from .pub_sub_lookback_marker_config import PubSubLookbackMarkerConfig
    from .pub_sub_timestamp_marker_config import PubSubTimestampMarkerConfig
    from .query_column import QueryColumn
    from .reconciliation_definition import ReconciliationDefinition
    from .reconciliation_policy_request import ReconciliationPolicyRequest
    from .reference_asset import ReferenceAsset
    from .relation_type import RelationType
    from .resource_strategy_type import ResourceStrategyType
    from .row_location import RowLocation
    from .row_locations import RowLocations
    from .row_storage import RowStorage
    from .rule_measurement import RuleMeasurement
    from .rule_result import RuleResult
    from .rule_spark_sql_dynamic_filter_variable_mapping import RuleSparkSQLDynamicFilterVariableMapping
    from .sample import Sample
    from .sample_request import SampleRequest
    from .schedule_request import ScheduleRequest
    from .schema_changes import SchemaChanges
    from .schema_drift_definition import SchemaDriftDefinition
    from .schema_drift_details import SchemaDriftDetails
    from .schema_drift_execution import SchemaDriftExecution
    from .schema_drift_execution_page import SchemaDriftExecutionPage
    from .schema_drift_measurement import SchemaDriftMeasurement
    from .schema_drift_policy import SchemaDriftPolicy
    from .schema_drift_policy_request import SchemaDriftPolicyRequest
    from .schema_drift_rule import SchemaDriftRule
    from .snapshot import Snapshot
    from .snapshot_request import SnapshotRequest
    from .snapshot_response import SnapshotResponse
    from .snapshot_status import SnapshotStatus
    from .source_type import SourceType
    from .source_type_list import SourceTypeList
    from .spark_resource_config import SparkResourceConfig
    from .sql_view import SqlView
    from .sql_view_column import SqlViewColumn
    from .sql_view_query import SqlViewQuery
    from .sql_view_query_type import SqlViewQueryType
    from .sql_view_request import SqlViewRequest
    from .sql_view_response import SqlViewResponse
    from .sql_view_update import SqlViewUpdate
    from .sql_view_update_response import SqlViewUpdateResponse
    from .stored_rows import StoredRows
    from .stored_rows_choice import StoredRowsChoice
    from .strategy import Strategy
    from .strategy_list import StrategyList
    from .tag_detail import TagDetail
    from .tag_detail_list import TagDetailList
    from .tag_entity_type import TagEntityType
    from .threshold import Threshold
    from .threshold_baseline import ThresholdBaseline
    from .threshold_breach import ThresholdBreach
    from .threshold_config import ThresholdConfig
    from .timestamp_based_marker_config import TimestampBasedMarkerConfig
    from .transform_udf import TransformUdf
    from .udf_data_type import UdfDataType
    from .udf_definition import UdfDefinition
    from .udf_language import UdfLanguage
    from .udf_package import UdfPackage
    from .udf_parameter import UdfParameter
    from .udf_template import UdfTemplate
    from .udf_template_list import UdfTemplateList
    from .udf_template_request import UdfTemplateRequest
    from .udf_type import UdfType
    from .udf_use import UdfUse
    from .udf_validation import UdfValidation
    from .udf_validation_request import UdfValidationRequest
    from .unarchive_result import UnarchiveResult
    from .unarchive_status import UnarchiveStatus
    from .watched_changes import WatchedChanges
    from .yunikorn_spark_resource_config import YunikornSparkResourceConfig
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "ActionResponse": ".action_response:ActionResponse",
            "ActionResult": ".action_result:ActionResult",
            "AnalysisJob": ".analysis_job:AnalysisJob",
            "AnalyticsPipeline": ".analytics_pipeline:AnalyticsPipeline",
            "AnalyticsPipelineResponse": ".analytics_pipeline_response:AnalyticsPipelineResponse",
            "Asset": ".asset:Asset",
            "AssetActivity": ".asset_activity:AssetActivity",
            "AssetComment": ".asset_comment:AssetComment",
            "AssetCommentList": ".asset_comment_list:AssetCommentList",
            "AssetList": ".asset_list:AssetList",
            "AssetListing": ".asset_listing:AssetListing",
            "AssetMetadata": ".asset_metadata:AssetMetadata",
            "AssetPage": ".asset_page:AssetPage",
            "AssetRelation": ".asset_relation:AssetRelation",
            "AssetRelationList": ".asset_relation_list:AssetRelationList",
            "AssetRelationRequest": ".asset_relation_request:AssetRelationRequest",
            "AssetRelationResponse": ".asset_relation_response:AssetRelationResponse",
            "AssetRequest": ".asset_request:AssetRequest",
            "AssetResponse": ".asset_response:AssetResponse",
            "AssetSearchResult": ".asset_search_result:AssetSearchResult",
            "AssetStrategies": ".asset_strategies:AssetStrategies",
            "AssetTag": ".asset_tag:AssetTag",
            "AssetTagList": ".asset_tag_list:AssetTagList",
            "AssetTagRequest": ".asset_tag_request:AssetTagRequest",
            "AssetType": ".asset_type:AssetType",
            "AssetTypeList": ".asset_type_list:AssetTypeList",
            "AssetVariable": ".asset_variable:AssetVariable",
            "AssetVariableList": ".asset_variable_list:AssetVariableList",
            "AssetVariableRequest": ".asset_variable_request:AssetVariableRequest",
            "AssetWatch": ".asset_watch:AssetWatch",
            "AssetWatchResponse": ".asset_watch_response:AssetWatchResponse",
            "AssociatedItemType": ".associated_item_type:AssociatedItemType",
            "AssociateTagsRequest": ".associate_tags_request:AssociateTagsRequest",
            "AssociateTagsResponse": ".associate_tags_response:AssociateTagsResponse",
            "BackingAsset": ".backing_asset:BackingAsset",
            "BoundsDateTimeMarkerConfig": ".bounds_date_time_marker_config:BoundsDateTimeMarkerConfig",
            "BoundsFileEventMarkerConfig": ".bounds_file_event_marker_config:BoundsFileEventMarkerConfig",
            "BoundsIdMarkerConfig": ".bounds_id_marker_config:BoundsIdMarkerConfig",
            "CatalogTag": ".catalog_tag:CatalogTag",
            "CatalogTagList": ".catalog_tag_list:CatalogTagList",
            "ChildAsset": ".child_asset:ChildAsset",
            "ChildAssetList": ".child_asset_list:ChildAssetList",
            "CloningDetails": ".cloning_details:CloningDetails",
            "ColumnMapping": ".column_mapping:ColumnMapping",
            "ColumnVariable": ".column_variable:ColumnVariable",
            "CompatibleVersions": ".compatible_versions:CompatibleVersions",
            "CompatibleVersionsResponse": ".compatible_versions_response:CompatibleVersionsResponse",
            "ConfigProperty": ".config_property:ConfigProperty",
            "Connection": ".connection:Connection",
            "ConnectionForm": ".connection_form:ConnectionForm",
            "ConnectionRequest": ".connection_request:ConnectionRequest",
            "ConnectionResponse": ".connection_response:ConnectionResponse",
            "ConnectionType": ".connection_type:ConnectionType",
            "ConnectionTypeList": ".connection_type_list:ConnectionTypeList",
            "CrawlerStart": ".crawler_start:CrawlerStart",
            "CrawlerStartResponse": ".crawler_start_response:CrawlerStartResponse",
            "CrawlerStatus": ".crawler_status:CrawlerStatus",
            "CrawlerStatusResponse": ".crawler_status_response:CrawlerStatusResponse",
            "CreateAsset": ".create_asset:CreateAsset",
            "CreateAssetRelation": ".create_asset_relation:CreateAssetRelation",
            "CreateConnection": ".create_connection:CreateConnection",
            "CreateDataSource": ".create_data_source:CreateDataSource",
            "CreateProfile": ".create_profile:CreateProfile",
            "CreateSnapshot": ".create_snapshot:CreateSnapshot",
            "CustomSqlConfig": ".custom_sql_config:CustomSqlConfig",
            "DataBricksSparkResourceConfig": ".data_bricks_spark_resource_config:DataBricksSparkResourceConfig",
            "DataDriftDefinition": ".data_drift_definition:DataDriftDefinition",
            "DataDriftDetails": ".data_drift_details:DataDriftDetails",
            "DataDriftExecution": ".data_drift_execution:DataDriftExecution",
            "DataDriftExecutionPage": ".data_drift_execution_page:DataDriftExecutionPage",
            "DataDriftMeasurement": ".data_drift_measurement:DataDriftMeasurement",
            "DataDriftPolicy": ".data_drift_policy:DataDriftPolicy",
            "DataDriftPolicyRequest": ".data_drift_policy_request:DataDriftPolicyRequest",
            "DataDriftRule": ".data_drift_rule:DataDriftRule",
            "DataprocSparkResourceConfig": ".dataproc_spark_resource_config:DataprocSparkResourceConfig",
            "DataQualityDefinition": ".data_quality_definition:DataQualityDefinition",
            "DataQualityPolicyRequest": ".data_quality_policy_request:DataQualityPolicyRequest",
            "Datasource": ".datasource:Datasource",
            "DatasourceList": ".datasource_list:DatasourceList",
            "DatasourceRequest": ".datasource_request:DatasourceRequest",
            "DatasourceResponse": ".datasource_response:DatasourceResponse",
            "DataTypeFamily": ".data_type_family:DataTypeFamily",
            "DateBasedPartitionMarkerConfig": ".date_based_partition_marker_config:DateBasedPartitionMarkerConfig",
            "DatePartitioningMarkerConfig": ".date_partitioning_marker_config:DatePartitioningMarkerConfig",
            "DatePartitioningType": ".date_partitioning_type:DatePartitioningType",
            "DateTimeMarkerConfig": ".date_time_marker_config:DateTimeMarkerConfig",
            "DayMonthYearBasedPartitionMarkerConfig": ".day_month_year_based_partition_marker_config:DayMonthYearBasedPartitionMarkerConfig",
            "DimensionScore": ".dimension_score:DimensionScore",
            "DriftMetric": ".drift_metric:DriftMetric",
            "EnableRequest": ".enable_request:EnableRequest",
            "EngineType": ".engine_type:EngineType",
            "ErrorDetail": ".error_detail:ErrorDetail",
            "ErrorResponse": ".error_response:ErrorResponse",
            "Execution": ".execution:Execution",
            "ExecutionDetails": ".execution_details:ExecutionDetails",
            "ExecutionListing": ".execution_listing:ExecutionListing",
            "ExecutionMode": ".execution_mode:ExecutionMode",
            "ExecutionPage": ".execution_page:ExecutionPage",
            "ExecutionResult": ".execution_result:ExecutionResult",
            "ExecutionStatus": ".execution_status:ExecutionStatus",
            "ExecutionSummary": ".execution_summary:ExecutionSummary",
            "FileMarkerConfig": ".file_marker_config:FileMarkerConfig",
            "Frequency": ".frequency:Frequency",
            "IdMarkerConfig": ".id_marker_config:IdMarkerConfig",
            "InferredMetadata": ".inferred_metadata:InferredMetadata",
            "InvalidTag": ".invalid_tag:InvalidTag",
            "JobSchedule": ".job_schedule:JobSchedule",
            "JobStatus": ".job_status:JobStatus",
            "Label": ".label:Label",
            "LabelList": ".label_list:LabelList",
            "LabelRequest": ".label_request:LabelRequest",
            "LivySparkResourceConfig": ".livy_spark_resource_config:LivySparkResourceConfig",
            "LookbackUnit": ".lookback_unit:LookbackUnit",
            "LookBackWindow": ".look_back_window:LookBackWindow",
            "Mapping": ".mapping:Mapping",
            "MarkerConfig": ".marker_config:MarkerConfig",
            "Metadata": ".metadata:Metadata",
            "MetadataResponse": ".metadata_response:MetadataResponse",
            "MonitorDefinition": ".monitor_definition:MonitorDefinition",
            "NotificationSettings": ".notification_settings:NotificationSettings",
            "OffsetBasedMarkerConfig": ".offset_based_marker_config:OffsetBasedMarkerConfig",
            "PageInfo": ".page_info:PageInfo",
            "PartitionMarkerConfig": ".partition_marker_config:PartitionMarkerConfig",
            "Policy": ".policy:Policy",
            "PolicyConfiguration": ".policy_configuration:PolicyConfiguration",
            "PolicyDefinition": ".policy_definition:PolicyDefinition",
            "PolicyDetails": ".policy_details:PolicyDetails",
            "PolicyExecutionMarkerConfig": ".policy_execution_marker_config:PolicyExecutionMarkerConfig",
            "PolicyExecutionRequest": ".policy_execution_request:PolicyExecutionRequest",
            "PolicyExecutionType": ".policy_execution_type:PolicyExecutionType",
            "PolicyGroup": ".policy_group:PolicyGroup",
            "PolicyListing": ".policy_listing:PolicyListing",
            "PolicyPage": ".policy_page:PolicyPage",
            "PolicyResponse": ".policy_response:PolicyResponse",
            "PolicyRule": ".policy_rule:PolicyRule",
            "PolicyRuleList": ".policy_rule_list:PolicyRuleList",
            "PolicySchedule": ".policy_schedule:PolicySchedule",
            "PolicySegment": ".policy_segment:PolicySegment",
            "PolicyStatusFilter": ".policy_status_filter:PolicyStatusFilter",
            "PolicyTag": ".policy_tag:PolicyTag",
            "PolicyTagList": ".policy_tag_list:PolicyTagList",
            "PolicyTagRequest": ".policy_tag_request:PolicyTagRequest",
            "PolicyType": ".policy_type:PolicyType",
            "PolicyWithDetails": ".policy_with_details:PolicyWithDetails",
            "PolicyWithDetailsPage": ".policy_with_details_page:PolicyWithDetailsPage",
            "Profile": ".profile:Profile",
            "ProfileAnomalyDefinition": ".profile_anomaly_definition:ProfileAnomalyDefinition",
            "ProfileAnomalyDetails": ".profile_anomaly_details:ProfileAnomalyDetails",
            "ProfileAnomalyPolicy": ".profile_anomaly_policy:ProfileAnomalyPolicy",
            "ProfileAnomalyPolicyRequest": ".profile_anomaly_policy_request:ProfileAnomalyPolicyRequest",
            "ProfileAnomalyRule": ".profile_anomaly_rule:ProfileAnomalyRule",
            "ProfileDetailsResponse": ".profile_details_response:ProfileDetailsResponse",
            "ProfileRequest": ".profile_request:ProfileRequest",
            "ProfileResponse": ".profile_response:ProfileResponse",
            "ProfilingType": ".profiling_type:ProfilingType",
            "PubSubLookbackMarkerConfig": ".pub_sub_lookback_marker_config:PubSubLookbackMarkerConfig",
            "PubSubTimestampMarkerConfig": ".pub_sub_timestamp_marker_config:PubSubTimestampMarkerConfig",
            "QueryColumn": ".query_column:QueryColumn",
            "ReconciliationDefinition": ".reconciliation_definition:ReconciliationDefinition",
            "ReconciliationPolicyRequest": ".reconciliation_policy_request:ReconciliationPolicyRequest",
            "ReferenceAsset": ".reference_asset:ReferenceAsset",
            "RelationType": ".relation_type:RelationType",
            "ResourceStrategyType": ".resource_strategy_type:ResourceStrategyType",
            "RowLocation": ".row_location:RowLocation",
            "RowLocations": ".row_locations:RowLocations",
            "RowStorage": ".row_storage:RowStorage",
            "RuleMeasurement": ".rule_measurement:RuleMeasurement",
            "RuleResult": ".rule_result:RuleResult",
            "RuleSparkSQLDynamicFilterVariableMapping": ".rule_spark_sql_dynamic_filter_variable_mapping:RuleSparkSQLDynamicFilterVariableMapping",
            "Sample": ".sample:Sample",
            "SampleRequest": ".sample_request:SampleRequest",
            "ScheduleRequest": ".schedule_request:ScheduleRequest",
            "SchemaChanges": ".schema_changes:SchemaChanges",
            "SchemaDriftDefinition": ".schema_drift_definition:SchemaDriftDefinition",
            "SchemaDriftDetails": ".schema_drift_details:SchemaDriftDetails",
            "SchemaDriftExecution": ".schema_drift_execution:SchemaDriftExecution",
            "SchemaDriftExecutionPage": ".schema_drift_execution_page:SchemaDriftExecutionPage",
            "SchemaDriftMeasurement": ".schema_drift_measurement:SchemaDriftMeasurement",
            "SchemaDriftPolicy": ".schema_drift_policy:SchemaDriftPolicy",
            "SchemaDriftPolicyRequest": ".schema_drift_policy_request:SchemaDriftPolicyRequest",
            "SchemaDriftRule": ".schema_drift_rule:SchemaDriftRule",
            "Snapshot": ".snapshot:Snapshot",
            "SnapshotRequest": ".snapshot_request:SnapshotRequest",
            "SnapshotResponse": ".snapshot_response:SnapshotResponse",
            "SnapshotStatus": ".snapshot_status:SnapshotStatus",
            "SourceType": ".source_type:SourceType",
            "SourceTypeList": ".source_type_list:SourceTypeList",
            "SparkResourceConfig": ".spark_resource_config:SparkResourceConfig",
            "SqlView": ".sql_view:SqlView",
            "SqlViewColumn": ".sql_view_column:SqlViewColumn",
            "SqlViewQuery": ".sql_view_query:SqlViewQuery",
            "SqlViewQueryType": ".sql_view_query_type:SqlViewQueryType",
            "SqlViewRequest": ".sql_view_request:SqlViewRequest",
            "SqlViewResponse": ".sql_view_response:SqlViewResponse",
            "SqlViewUpdate": ".sql_view_update:SqlViewUpdate",
            "SqlViewUpdateResponse": ".sql_view_update_response:SqlViewUpdateResponse",
            "StoredRows": ".stored_rows:StoredRows",
            "StoredRowsChoice": ".stored_rows_choice:StoredRowsChoice",
            "Strategy": ".strategy:Strategy",
            "StrategyList": ".strategy_list:StrategyList",
            "TagDetail": ".tag_detail:TagDetail",
            "TagDetailList": ".tag_detail_list:TagDetailList",
            "TagEntityType": ".tag_entity_type:TagEntityType",
            "Threshold": ".threshold:Threshold",
            "ThresholdBaseline": ".threshold_baseline:ThresholdBaseline",
            "ThresholdBreach": ".threshold_breach:ThresholdBreach",
            "ThresholdConfig": ".threshold_config:ThresholdConfig",
            "TimestampBasedMarkerConfig": ".timestamp_based_marker_config:TimestampBasedMarkerConfig",
            "TransformUdf": ".transform_udf:TransformUdf",
            "UdfDataType": ".udf_data_type:UdfDataType",
            "UdfDefinition": ".udf_definition:UdfDefinition",
            "UdfLanguage": ".udf_language:UdfLanguage",
            "UdfPackage": ".udf_package:UdfPackage",
            "UdfParameter": ".udf_parameter:UdfParameter",
            "UdfTemplate": ".udf_template:UdfTemplate",
            "UdfTemplateList": ".udf_template_list:UdfTemplateList",
            "UdfTemplateRequest": ".udf_template_request:UdfTemplateRequest",
            "UdfType": ".udf_type:UdfType",
            "UdfUse": ".udf_use:UdfUse",
            "UdfValidation": ".udf_validation:UdfValidation",
            "UdfValidationRequest": ".udf_validation_request:UdfValidationRequest",
            "UnarchiveResult": ".unarchive_result:UnarchiveResult",
            "UnarchiveStatus": ".unarchive_status:UnarchiveStatus",
            "WatchedChanges": ".watched_changes:WatchedChanges",
            "YunikornSparkResourceConfig": ".yunikorn_spark_resource_config:YunikornSparkResourceConfig",
        },
    )

__all__ = [
    "ActionResponse",
    "ActionResult",
    "AnalysisJob",
    "AnalyticsPipeline",
    "AnalyticsPipelineResponse",
    "Asset",
    "AssetActivity",
    "AssetComment",
    "AssetCommentList",
    "AssetList",
    "AssetListing",
    "AssetMetadata",
    "AssetPage",
    "AssetRelation",
    "AssetRelationList",
    "AssetRelationRequest",
    "AssetRelationResponse",
    "AssetRequest",
    "AssetResponse",
    "AssetSearchResult",
    "AssetStrategies",
    "AssetTag",
    "AssetTagList",
    "AssetTagRequest",
    "AssetType",
    "AssetTypeList",
    "AssetVariable",
    "AssetVariableList",
    "AssetVariableRequest",
    "AssetWatch",
    "AssetWatchResponse",
    "AssociateTagsRequest",
    "AssociateTagsResponse",
    "AssociatedItemType",
    "BackingAsset",
    "BoundsDateTimeMarkerConfig",
    "BoundsFileEventMarkerConfig",
    "BoundsIdMarkerConfig",
    "CatalogTag",
    "CatalogTagList",
    "ChildAsset",
    "ChildAssetList",
    "CloningDetails",
    "ColumnMapping",
    "ColumnVariable",
    "CompatibleVersions",
    "CompatibleVersionsResponse",
    "ConfigProperty",
    "Connection",
    "ConnectionForm",
    "ConnectionRequest",
    "ConnectionResponse",
    "ConnectionType",
    "ConnectionTypeList",
    "CrawlerStart",
    "CrawlerStartResponse",
    "CrawlerStatus",
    "CrawlerStatusResponse",
    "CreateAsset",
    "CreateAssetRelation",
    "CreateConnection",
    "CreateDataSource",
    "CreateProfile",
    "CreateSnapshot",
    "CustomSqlConfig",
    "DataBricksSparkResourceConfig",
    "DataDriftDefinition",
    "DataDriftDetails",
    "DataDriftExecution",
    "DataDriftExecutionPage",
    "DataDriftMeasurement",
    "DataDriftPolicy",
    "DataDriftPolicyRequest",
    "DataDriftRule",
    "DataQualityDefinition",
    "DataQualityPolicyRequest",
    "DataTypeFamily",
    "DataprocSparkResourceConfig",
    "Datasource",
    "DatasourceList",
    "DatasourceRequest",
    "DatasourceResponse",
    "DateBasedPartitionMarkerConfig",
    "DatePartitioningMarkerConfig",
    "DatePartitioningType",
    "DateTimeMarkerConfig",
    "DayMonthYearBasedPartitionMarkerConfig",
    "DimensionScore",
    "DriftMetric",
    "EnableRequest",
    "EngineType",
    "ErrorDetail",
    "ErrorResponse",
    "Execution",
    "ExecutionDetails",
    "ExecutionListing",
    "ExecutionMode",
    "ExecutionPage",
    "ExecutionResult",
    "ExecutionStatus",
    "ExecutionSummary",
    "FileMarkerConfig",
    "Frequency",
    "IdMarkerConfig",
    "InferredMetadata",
    "InvalidTag",
    "JobSchedule",
    "JobStatus",
    "Label",
    "LabelList",
    "LabelRequest",
    "LivySparkResourceConfig",
    "LookBackWindow",
    "LookbackUnit",
    "Mapping",
    "MarkerConfig",
    "Metadata",
    "MetadataResponse",
    "MonitorDefinition",
    "NotificationSettings",
    "OffsetBasedMarkerConfig",
    "PageInfo",
    "PartitionMarkerConfig",
    "Policy",
    "PolicyConfiguration",
    "PolicyDefinition",
    "PolicyDetails",
    "PolicyExecutionMarkerConfig",
    "PolicyExecutionRequest",
    "PolicyExecutionType",
    "PolicyGroup",
    "PolicyListing",
    "PolicyPage",
    "PolicyResponse",
    "PolicyRule",
    "PolicyRuleList",
    "PolicySchedule",
    "PolicySegment",
    "PolicyStatusFilter",
    "PolicyTag",
    "PolicyTagList",
    "PolicyTagRequest",
    "PolicyType",
    "PolicyWithDetails",
    "PolicyWithDetailsPage",
    "Profile",
    "ProfileAnomalyDefinition",
    "ProfileAnomalyDetails",
    "ProfileAnomalyPolicy",
    "ProfileAnomalyPolicyRequest",
    "ProfileAnomalyRule",
    "ProfileDetailsResponse",
    "ProfileRequest",
    "ProfileResponse",
    "ProfilingType",
    "PubSubLookbackMarkerConfig",
    "PubSubTimestampMarkerConfig",
    "QueryColumn",
    "ReconciliationDefinition",
    "ReconciliationPolicyRequest",
    "ReferenceAsset",
    "RelationType",
    "ResourceStrategyType",
    "RowLocation",
    "RowLocations",
    "RowStorage",
    "RuleMeasurement",
    "RuleResult",
    "RuleSparkSQLDynamicFilterVariableMapping",
    "Sample",
    "SampleRequest",
    "ScheduleRequest",
    "SchemaChanges",
    "SchemaDriftDefinition",
    "SchemaDriftDetails",
    "SchemaDriftExecution",
    "SchemaDriftExecutionPage",
    "SchemaDriftMeasurement",
    "SchemaDriftPolicy",
    "SchemaDriftPolicyRequest",
    "SchemaDriftRule",
    "Snapshot",
    "SnapshotRequest",
    "SnapshotResponse",
    "SnapshotStatus",
    "SourceType",
    "SourceTypeList",
    "SparkResourceConfig",
    "SqlView",
    "SqlViewColumn",
    "SqlViewQuery",
    "SqlViewQueryType",
    "SqlViewRequest",
    "SqlViewResponse",
    "SqlViewUpdate",
    "SqlViewUpdateResponse",
    "StoredRows",
    "StoredRowsChoice",
    "Strategy",
    "StrategyList",
    "TagDetail",
    "TagDetailList",
    "TagEntityType",
    "Threshold",
    "ThresholdBaseline",
    "ThresholdBreach",
    "ThresholdConfig",
    "TimestampBasedMarkerConfig",
    "TransformUdf",
    "UdfDataType",
    "UdfDefinition",
    "UdfLanguage",
    "UdfPackage",
    "UdfParameter",
    "UdfTemplate",
    "UdfTemplateList",
    "UdfTemplateRequest",
    "UdfType",
    "UdfUse",
    "UdfValidation",
    "UdfValidationRequest",
    "UnarchiveResult",
    "UnarchiveStatus",
    "WatchedChanges",
    "YunikornSparkResourceConfig",
]

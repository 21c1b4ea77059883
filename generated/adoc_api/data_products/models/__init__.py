# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .add_current_timestamp_step import AddCurrentTimestampStep
    from .aggregate_function import AggregateFunction
    from .aggregation import Aggregation
    from .builder import Builder
    from .builder_input import BuilderInput
    from .builder_state import BuilderState
    from .cast_change import CastChange
    from .cast_step import CastStep
    from .cast_type import CastType
    from .chain_union_step import ChainUnionStep
    from .coalesce_change import CoalesceChange
    from .coalesce_partitions_step import CoalescePartitionsStep
    from .coalesce_step import CoalesceStep
    from .column_type import ColumnType
    from .compute import Compute
    from .compute_link import ComputeLink
    from .compute_log import ComputeLog
    from .compute_status import ComputeStatus
    from .concatenate_step import ConcatenateStep
    from .custom_python_step import CustomPythonStep
    from .deduplicate_step import DeduplicateStep
    from .deduplicate_with_keep_step import DeduplicateWithKeepStep
    from .field_type import FieldType
    from .filter_step import FilterStep
    from .finalisers import Finalisers
    from .forecast_granularity import ForecastGranularity
    from .forecast_method import ForecastMethod
    from .group_by_step import GroupByStep
    from .input_type import InputType
    from .job_status import JobStatus
    from .join_condition import JoinCondition
    from .join_operator import JoinOperator
    from .join_step import JoinStep
    from .join_type import JoinType
    from .limit_rows_step import LimitRowsStep
    from .login import Login
    from .mask_characters import MaskCharacters
    from .mask_rule import MaskRule
    from .mask_values_step import MaskValuesStep
    from .merge_action import MergeAction
    from .merge_comparison import MergeComparison
    from .merge_rule import MergeRule
    from .null_if_change import NullIfChange
    from .null_if_expression_step import NullIfExpressionStep
    from .other_step import OtherStep
    from .persist_step import PersistStep
    from .pivot_step import PivotStep
    from .plain_join_step import PlainJoinStep
    from .problem import Problem
    from .product import Product
    from .product_entity import ProductEntity
    from .product_type import ProductType
    from .refresh import Refresh
    from .regression_prediction_lstm_step import RegressionPredictionLstmStep
    from .regression_prediction_step import RegressionPredictionStep
    from .regression_training_lstm_step import RegressionTrainingLstmStep
    from .regression_training_step import RegressionTrainingStep
    from .rename_column_step import RenameColumnStep
    from .repartition_step import RepartitionStep
    from .replace_chain_step import ReplaceChainStep
    from .replace_change import ReplaceChange
    from .replace_step import ReplaceStep
    from .replacement import Replacement
    from .resources import Resources
    from .row_to_keep import RowToKeep
    from .run_sql_step import RunSqlStep
    from .schema_details import SchemaDetails
    from .schema_field import SchemaField
    from .schema_update import SchemaUpdate
    from .search_type import SearchType
    from .select_columns_step import SelectColumnsStep
    from .select_expression_step import SelectExpressionStep
    from .sort_direction import SortDirection
    from .sort_step import SortStep
    from .step import Step
    from .step_base import StepBase
    from .step_state import StepState
    from .storage_level import StorageLevel
    from .table_schema import TableSchema
    from .timestamp_to_unixtime_change import TimestampToUnixtimeChange
    from .timestamp_to_unixtime_step import TimestampToUnixtimeStep
    from .to_json_step import ToJsonStep
    from .to_json_struct_step import ToJsonStructStep
    from .to_struct_step import ToStructStep
    from .tokens import Tokens
    from .union_step import UnionStep
    from .unixtime_to_timestamp_change import UnixtimeToTimestampChange
    from .unixtime_to_timestamp_step import UnixtimeToTimestampStep
    from .unpivot_step import UnpivotStep
    from .validation import Validation
    from .validations import Validations
    from .write_config import WriteConfig
    from .write_mode import WriteMode
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "AddCurrentTimestampStep": ".add_current_timestamp_step:AddCurrentTimestampStep",
            "AggregateFunction": ".aggregate_function:AggregateFunction",
            "Aggregation": ".aggregation:Aggregation",
            "Builder": ".builder:Builder",
            "BuilderInput": ".builder_input:BuilderInput",
            "BuilderState": ".builder_state:BuilderState",
            "CastChange": ".cast_change:CastChange",
            "CastStep": ".cast_step:CastStep",
            "CastType": ".cast_type:CastType",
            "ChainUnionStep": ".chain_union_step:ChainUnionStep",
            "CoalesceChange": ".coalesce_change:CoalesceChange",
            "CoalescePartitionsStep": ".coalesce_partitions_step:CoalescePartitionsStep",
            "CoalesceStep": ".coalesce_step:CoalesceStep",
            "ColumnType": ".column_type:ColumnType",
            "Compute": ".compute:Compute",
            "ComputeLink": ".compute_link:ComputeLink",
            "ComputeLog": ".compute_log:ComputeLog",
            "ComputeStatus": ".compute_status:ComputeStatus",
            "ConcatenateStep": ".concatenate_step:ConcatenateStep",
            "CustomPythonStep": ".custom_python_step:CustomPythonStep",
            "DeduplicateStep": ".deduplicate_step:DeduplicateStep",
            "DeduplicateWithKeepStep": ".deduplicate_with_keep_step:DeduplicateWithKeepStep",
            "FieldType": ".field_type:FieldType",
            "FilterStep": ".filter_step:FilterStep",
            "Finalisers": ".finalisers:Finalisers",
            "ForecastGranularity": ".forecast_granularity:ForecastGranularity",
            "ForecastMethod": ".forecast_method:ForecastMethod",
            "GroupByStep": ".group_by_step:GroupByStep",
            "InputType": ".input_type:InputType",
            "JobStatus": ".job_status:JobStatus",
            "JoinCondition": ".join_condition:JoinCondition",
            "JoinOperator": ".join_operator:JoinOperator",
            "JoinStep": ".join_step:JoinStep",
            "JoinType": ".join_type:JoinType",
            "LimitRowsStep": ".limit_rows_step:LimitRowsStep",
            "Login": ".login:Login",
            "MaskCharacters": ".mask_characters:MaskCharacters",
            "MaskRule": ".mask_rule:MaskRule",
            "MaskValuesStep": ".mask_values_step:MaskValuesStep",
            "MergeAction": ".merge_action:MergeAction",
            "MergeComparison": ".merge_comparison:MergeComparison",
            "MergeRule": ".merge_rule:MergeRule",
            "NullIfChange": ".null_if_change:NullIfChange",
            "NullIfExpressionStep": ".null_if_expression_step:NullIfExpressionStep",
            "OtherStep": ".other_step:OtherStep",
            "PersistStep": ".persist_step:PersistStep",
            "PivotStep": ".pivot_step:PivotStep",
            "PlainJoinStep": ".plain_join_step:PlainJoinStep",
            "Problem": ".problem:Problem",
            "Product": ".product:Product",
            "ProductEntity": ".product_entity:ProductEntity",
            "ProductType": ".product_type:ProductType",
            "Refresh": ".refresh:Refresh",
            "RegressionPredictionLstmStep": ".regression_prediction_lstm_step:RegressionPredictionLstmStep",
            "RegressionPredictionStep": ".regression_prediction_step:RegressionPredictionStep",
            "RegressionTrainingLstmStep": ".regression_training_lstm_step:RegressionTrainingLstmStep",
            "RegressionTrainingStep": ".regression_training_step:RegressionTrainingStep",
            "RenameColumnStep": ".rename_column_step:RenameColumnStep",
            "RepartitionStep": ".repartition_step:RepartitionStep",
            "ReplaceChainStep": ".replace_chain_step:ReplaceChainStep",
            "ReplaceChange": ".replace_change:ReplaceChange",
            "Replacement": ".replacement:Replacement",
            "ReplaceStep": ".replace_step:ReplaceStep",
            "Resources": ".resources:Resources",
            "RowToKeep": ".row_to_keep:RowToKeep",
            "RunSqlStep": ".run_sql_step:RunSqlStep",
            "SchemaDetails": ".schema_details:SchemaDetails",
            "SchemaField": ".schema_field:SchemaField",
            "SchemaUpdate": ".schema_update:SchemaUpdate",
            "SearchType": ".search_type:SearchType",
            "SelectColumnsStep": ".select_columns_step:SelectColumnsStep",
            "SelectExpressionStep": ".select_expression_step:SelectExpressionStep",
            "SortDirection": ".sort_direction:SortDirection",
            "SortStep": ".sort_step:SortStep",
            "Step": ".step:Step",
            "StepBase": ".step_base:StepBase",
            "StepState": ".step_state:StepState",
            "StorageLevel": ".storage_level:StorageLevel",
            "TableSchema": ".table_schema:TableSchema",
            "TimestampToUnixtimeChange": ".timestamp_to_unixtime_change:TimestampToUnixtimeChange",
            "TimestampToUnixtimeStep": ".timestamp_to_unixtime_step:TimestampToUnixtimeStep",
            "ToJsonStep": ".to_json_step:ToJsonStep",
            "ToJsonStructStep": ".to_json_struct_step:ToJsonStructStep",
            "Tokens": ".tokens:Tokens",
            "ToStructStep": ".to_struct_step:ToStructStep",
            "UnionStep": ".union_step:UnionStep",
            "UnixtimeToTimestampChange": ".unixtime_to_timestamp_change:UnixtimeToTimestampChange",
            "UnixtimeToTimestampStep": ".unixtime_to_timestamp_step:UnixtimeToTimestampStep",
            "UnpivotStep": ".unpivot_step:UnpivotStep",
            "Validation": ".validation:Validation",
            "Validations": ".validations:Validations",
            "WriteConfig": ".write_config:WriteConfig",
            "WriteMode": ".write_mode:WriteMode",
        },
    )

__all__ = [
    "AddCurrentTimestampStep",
    "AggregateFunction",
    "Aggregation",
    "Builder",
    "BuilderInput",
    "BuilderState",
    "CastChange",
    "CastStep",
    "CastType",
    "ChainUnionStep",
    "CoalesceChange",
    "CoalescePartitionsStep",
    "CoalesceStep",
    "ColumnType",
    "Compute",
    "ComputeLink",
    "ComputeLog",
    "ComputeStatus",
    "ConcatenateStep",
    "CustomPythonStep",
    "DeduplicateStep",
    "DeduplicateWithKeepStep",
    "FieldType",
    "FilterStep",
    "Finalisers",
    "ForecastGranularity",
    "ForecastMethod",
    "GroupByStep",
    "InputType",
    "JobStatus",
    "JoinCondition",
    "JoinOperator",
    "JoinStep",
    "JoinType",
    "LimitRowsStep",
    "Login",
    "MaskCharacters",
    "MaskRule",
    "MaskValuesStep",
    "MergeAction",
    "MergeComparison",
    "MergeRule",
    "NullIfChange",
    "NullIfExpressionStep",
    "OtherStep",
    "PersistStep",
    "PivotStep",
    "PlainJoinStep",
    "Problem",
    "Product",
    "ProductEntity",
    "ProductType",
    "Refresh",
    "RegressionPredictionLstmStep",
    "RegressionPredictionStep",
    "RegressionTrainingLstmStep",
    "RegressionTrainingStep",
    "RenameColumnStep",
    "RepartitionStep",
    "ReplaceChainStep",
    "ReplaceChange",
    "ReplaceStep",
    "Replacement",
    "Resources",
    "RowToKeep",
    "RunSqlStep",
    "SchemaDetails",
    "SchemaField",
    "SchemaUpdate",
    "SearchType",
    "SelectColumnsStep",
    "SelectExpressionStep",
    "SortDirection",
    "SortStep",
    "Step",
    "StepBase",
    "StepState",
    "StorageLevel",
    "TableSchema",
    "TimestampToUnixtimeChange",
    "TimestampToUnixtimeStep",
    "ToJsonStep",
    "ToJsonStructStep",
    "ToStructStep",
    "Tokens",
    "UnionStep",
    "UnixtimeToTimestampChange",
    "UnixtimeToTimestampStep",
    "UnpivotStep",
    "Validation",
    "Validations",
    "WriteConfig",
    "WriteMode",
]

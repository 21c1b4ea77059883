# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .aggregate_function import AggregateFunction
    from .aggregation import Aggregation
    from .builder import Builder
    from .builder_input import BuilderInput
    from .builder_state import BuilderState
    from .cast_change import CastChange
    from .cast_step import CastStep
    from .cast_type import CastType
    from .column_type import ColumnType
    from .compute import Compute
    from .compute_link import ComputeLink
    from .compute_log import ComputeLog
    from .compute_status import ComputeStatus
    from .field_type import FieldType
    from .filter_step import FilterStep
    from .finalisers import Finalisers
    from .group_by_step import GroupByStep
    from .input_type import InputType
    from .job_status import JobStatus
    from .join_condition import JoinCondition
    from .join_operator import JoinOperator
    from .join_step import JoinStep
    from .join_type import JoinType
    from .login import Login
    from .merge_action import MergeAction
    from .merge_comparison import MergeComparison
    from .merge_rule import MergeRule
    from .other_step import OtherStep
    from .problem import Problem
    from .product import Product
    from .product_entity import ProductEntity
    from .product_type import ProductType
    from .refresh import Refresh
    from .resources import Resources
    from .schema_details import SchemaDetails
    from .schema_field import SchemaField
    from .schema_update import SchemaUpdate
    from .select_columns_step import SelectColumnsStep
    from .select_expression_step import SelectExpressionStep
    from .step import Step
    from .step_base import StepBase
    from .step_state import StepState
    from .table_schema import TableSchema
    from .tokens import Tokens
    from .validation import Validation
    from .validations import Validations
    from .write_config import WriteConfig
    from .write_mode import WriteMode
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "AggregateFunction": ".aggregate_function:AggregateFunction",
            "Aggregation": ".aggregation:Aggregation",
            "Builder": ".builder:Builder",
            "BuilderInput": ".builder_input:BuilderInput",
            "BuilderState": ".builder_state:BuilderState",
            "CastChange": ".cast_change:CastChange",
            "CastStep": ".cast_step:CastStep",
            "CastType": ".cast_type:CastType",
            "ColumnType": ".column_type:ColumnType",
            "Compute": ".compute:Compute",
            "ComputeLink": ".compute_link:ComputeLink",
            "ComputeLog": ".compute_log:ComputeLog",
            "ComputeStatus": ".compute_status:ComputeStatus",
            "FieldType": ".field_type:FieldType",
            "FilterStep": ".filter_step:FilterStep",
            "Finalisers": ".finalisers:Finalisers",
            "GroupByStep": ".group_by_step:GroupByStep",
            "InputType": ".input_type:InputType",
            "JobStatus": ".job_status:JobStatus",
            "JoinCondition": ".join_condition:JoinCondition",
            "JoinOperator": ".join_operator:JoinOperator",
            "JoinStep": ".join_step:JoinStep",
            "JoinType": ".join_type:JoinType",
            "Login": ".login:Login",
            "MergeAction": ".merge_action:MergeAction",
            "MergeComparison": ".merge_comparison:MergeComparison",
            "MergeRule": ".merge_rule:MergeRule",
            "OtherStep": ".other_step:OtherStep",
            "Problem": ".problem:Problem",
            "Product": ".product:Product",
            "ProductEntity": ".product_entity:ProductEntity",
            "ProductType": ".product_type:ProductType",
            "Refresh": ".refresh:Refresh",
            "Resources": ".resources:Resources",
            "SchemaDetails": ".schema_details:SchemaDetails",
            "SchemaField": ".schema_field:SchemaField",
            "SchemaUpdate": ".schema_update:SchemaUpdate",
            "SelectColumnsStep": ".select_columns_step:SelectColumnsStep",
            "SelectExpressionStep": ".select_expression_step:SelectExpressionStep",
            "Step": ".step:Step",
            "StepBase": ".step_base:StepBase",
            "StepState": ".step_state:StepState",
            "TableSchema": ".table_schema:TableSchema",
            "Tokens": ".tokens:Tokens",
            "Validation": ".validation:Validation",
            "Validations": ".validations:Validations",
            "WriteConfig": ".write_config:WriteConfig",
            "WriteMode": ".write_mode:WriteMode",
        },
    )

__all__ = [
    "AggregateFunction",
    "Aggregation",
    "Builder",
    "BuilderInput",
    "BuilderState",
    "CastChange",
    "CastStep",
    "CastType",
    "ColumnType",
    "Compute",
    "ComputeLink",
    "ComputeLog",
    "ComputeStatus",
    "FieldType",
    "FilterStep",
    "Finalisers",
    "GroupByStep",
    "InputType",
    "JobStatus",
    "JoinCondition",
    "JoinOperator",
    "JoinStep",
    "JoinType",
    "Login",
    "MergeAction",
    "MergeComparison",
    "MergeRule",
    "OtherStep",
    "Problem",
    "Product",
    "ProductEntity",
    "ProductType",
    "Refresh",
    "Resources",
    "SchemaDetails",
    "SchemaField",
    "SchemaUpdate",
    "SelectColumnsStep",
    "SelectExpressionStep",
    "Step",
    "StepBase",
    "StepState",
    "TableSchema",
    "Tokens",
    "Validation",
    "Validations",
    "WriteConfig",
    "WriteMode",
]

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `PolicyExecutionRequest` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .column_variable import ColumnVariable
from .engine_type import EngineType, read_engine_type
from .policy_execution_marker_config import PolicyExecutionMarkerConfig
from .policy_execution_type import PolicyExecutionType, read_policy_execution_type
from .resource_strategy_type import ResourceStrategyType, read_resource_strategy_type
from .rule_spark_sql_dynamic_filter_variable_mapping import RuleSparkSQLDynamicFilterVariableMapping
from .spark_resource_config import SparkResourceConfig


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class PolicyExecutionRequest(Model):
    """The request body of `start_data_quality_execution`, `start_data_quality_execution_by_name`,
    `start_reconciliation_execution` and others.

    Attributes:
        execution_type: Every row, the rows since the last incremental run, or the rows that a marker selects.
            One of FULL, INCREMENTAL, SELECTIVE.
        marker_configs: Needed for SELECTIVE.
        rule_item_selections: Run only the rules with these ids.
        include_in_quality_score: `includeInQualityScore` on the wire.
        pipeline_run_id: The pipeline run that this execution belongs to.
        column_variables: `columnVariables` on the wire.
        spark_sql_dynamic_filter_variable_mapping: `sparkSQLDynamicFilterVariableMapping` on the wire.
        spark_filter_selected_columns: `sparkFilterSelectedColumns` on the wire.
        spark_resource_config: The compute to run on. Fill in the part for your kind of cluster.
        resource_strategy_type: A size from the tenant's inventory, or the request's own sparkResourceConfig.
            One of INVENTORY, CUSTOM.
        engine_type: One of SPARK, JDBC_SQL, POD.
        right_engine_type: The engine for a reconciliation's right side. One of SPARK, JDBC_SQL, POD.
        right_spark_sql_dynamic_filter_variable_mapping: `rightSparkSQLDynamicFilterVariableMapping` on the
            wire.
        right_spark_filter_selected_columns: `rightSparkFilterSelectedColumns` on the wire.
        analytics_pipeline_id: The data plane that runs a reconciliation.
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    execution_type: PolicyExecutionType
    marker_configs: list[PolicyExecutionMarkerConfig] | None = None
    """Needed for SELECTIVE."""
    rule_item_selections: list[int] | None = None
    """Run only the rules with these ids."""
    include_in_quality_score: bool | None = None
    pipeline_run_id: int | None = None
    """The pipeline run that this execution belongs to."""
    column_variables: list[ColumnVariable] | None = None
    spark_sql_dynamic_filter_variable_mapping: list[RuleSparkSQLDynamicFilterVariableMapping] | None = None
    spark_filter_selected_columns: list[str] | None = None
    spark_resource_config: SparkResourceConfig | None = None
    resource_strategy_type: ResourceStrategyType | None = None
    engine_type: EngineType | None = None
    right_engine_type: EngineType | None = None
    """The engine for a reconciliation's right side."""
    right_spark_sql_dynamic_filter_variable_mapping: list[RuleSparkSQLDynamicFilterVariableMapping] | None = None
    right_spark_filter_selected_columns: list[str] | None = None
    analytics_pipeline_id: int | None = None
    """The data plane that runs a reconciliation."""
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.execution_type = (
            missing("PolicyExecutionRequest.executionType")
            if (value := rest.pop("executionType", None)) is None
            else read_policy_execution_type(value)
        )
        self.marker_configs = (
            None
            if (value := rest.pop("markerConfigs", None)) is None
            else [PolicyExecutionMarkerConfig.from_dict(item, consume) for item in value]
        )
        self.rule_item_selections = rest.pop("ruleItemSelections", None)
        self.include_in_quality_score = rest.pop("includeInQualityScore", None)
        self.pipeline_run_id = rest.pop("pipelineRunId", None)
        self.column_variables = (
            None
            if (value := rest.pop("columnVariables", None)) is None
            else [ColumnVariable.from_dict(item, consume) for item in value]
        )
        self.spark_sql_dynamic_filter_variable_mapping = (
            None
            if (value := rest.pop("sparkSQLDynamicFilterVariableMapping", None)) is None
            else [RuleSparkSQLDynamicFilterVariableMapping.from_dict(item, consume) for item in value]
        )
        self.spark_filter_selected_columns = rest.pop("sparkFilterSelectedColumns", None)
        self.spark_resource_config = (
            None
            if (value := rest.pop("sparkResourceConfig", None)) is None
            else SparkResourceConfig.from_dict(value, consume)
        )
        self.resource_strategy_type = (
            None if (value := rest.pop("resourceStrategyType", None)) is None else read_resource_strategy_type(value)
        )
        self.engine_type = None if (value := rest.pop("engineType", None)) is None else read_engine_type(value)
        self.right_engine_type = (
            None if (value := rest.pop("rightEngineType", None)) is None else read_engine_type(value)
        )
        self.right_spark_sql_dynamic_filter_variable_mapping = (
            None
            if (value := rest.pop("rightSparkSQLDynamicFilterVariableMapping", None)) is None
            else [RuleSparkSQLDynamicFilterVariableMapping.from_dict(item, consume) for item in value]
        )
        self.right_spark_filter_selected_columns = rest.pop("rightSparkFilterSelectedColumns", None)
        self.analytics_pipeline_id = rest.pop("analyticsPipelineId", None)
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["executionType"] = str(self.execution_type)
            if self.marker_configs is not None:
                wire["markerConfigs"] = [item.to_dict() for item in self.marker_configs]
            if self.rule_item_selections is not None:
                wire["ruleItemSelections"] = self.rule_item_selections
            if self.include_in_quality_score is not None:
                wire["includeInQualityScore"] = self.include_in_quality_score
            if self.pipeline_run_id is not None:
                wire["pipelineRunId"] = self.pipeline_run_id
            if self.column_variables is not None:
                wire["columnVariables"] = [item.to_dict() for item in self.column_variables]
            if self.spark_sql_dynamic_filter_variable_mapping is not None:
                wire["sparkSQLDynamicFilterVariableMapping"] = [
                    item.to_dict() for item in self.spark_sql_dynamic_filter_variable_mapping
                ]
            if self.spark_filter_selected_columns is not None:
                wire["sparkFilterSelectedColumns"] = self.spark_filter_selected_columns
            if self.spark_resource_config is not None:
                wire["sparkResourceConfig"] = self.spark_resource_config.to_dict()
            if self.resource_strategy_type is not None:
                wire["resourceStrategyType"] = str(self.resource_strategy_type)
            if self.engine_type is not None:
                wire["engineType"] = str(self.engine_type)
            if self.right_engine_type is not None:
                wire["rightEngineType"] = str(self.right_engine_type)
            if self.right_spark_sql_dynamic_filter_variable_mapping is not None:
                wire["rightSparkSQLDynamicFilterVariableMapping"] = [
                    item.to_dict() for item in self.right_spark_sql_dynamic_filter_variable_mapping
                ]
            if self.right_spark_filter_selected_columns is not None:
                wire["rightSparkFilterSelectedColumns"] = self.right_spark_filter_selected_columns
            if self.analytics_pipeline_id is not None:
                wire["analyticsPipelineId"] = self.analytics_pipeline_id
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.execution_type = self.execution_type
        other.marker_configs = self.marker_configs
        other.rule_item_selections = self.rule_item_selections
        other.include_in_quality_score = self.include_in_quality_score
        other.pipeline_run_id = self.pipeline_run_id
        other.column_variables = self.column_variables
        other.spark_sql_dynamic_filter_variable_mapping = self.spark_sql_dynamic_filter_variable_mapping
        other.spark_filter_selected_columns = self.spark_filter_selected_columns
        other.spark_resource_config = self.spark_resource_config
        other.resource_strategy_type = self.resource_strategy_type
        other.engine_type = self.engine_type
        other.right_engine_type = self.right_engine_type
        other.right_spark_sql_dynamic_filter_variable_mapping = self.right_spark_sql_dynamic_filter_variable_mapping
        other.right_spark_filter_selected_columns = self.right_spark_filter_selected_columns
        other.analytics_pipeline_id = self.analytics_pipeline_id
        other.additional_properties = self.additional_properties

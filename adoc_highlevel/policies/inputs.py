"""What callers pass to the policy verbs, and the requests that it becomes."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import attrs

from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref, as_list, id_of, require_type
from .._core.times import Since

RECONCILIATION_TYPES = (models.PolicyType.RECONCILIATION, models.PolicyType.EQUALITY)


@attrs.frozen
class PolicyExecutionInput:
    """How to run a policy.

    Attributes:
        execution_type: FULL reads every row, INCREMENTAL the new ones, and SELECTIVE those that the markers select.
        marker_configs: A marker for each asset to bound. SELECTIVE needs one.
        rule_item_selections: The ids of the rules to run. None runs all.
        include_in_quality_score: Whether the result counts towards the asset's score.
        pipeline_run_id: The pipeline run to link the execution to.
        spark_sql_dynamic_filter_variable_mapping: Values for the variables in the policy's SQL filter.
        spark_resource_config: The compute to run on, in place of a size from the tenant's inventory.
        column_variables: Values for the policy's column variables.
        spark_filter_selected_columns: The columns that the policy's SQL filter selects.
        engine_type: The engine to run on. By default it is the policy's own.
        right_engine_type: The same for a reconciliation's right side.
        right_spark_sql_dynamic_filter_variable_mapping: Values for the variables in the right side's filter.
        right_spark_filter_selected_columns: The columns that the right side's filter selects.
        analytics_pipeline_id: The data plane that runs a reconciliation.

    Raises:
        InvalidInputError: The type and the markers do not go together, or no rule is selected.
    """

    execution_type: models.PolicyExecutionType
    marker_configs: Sequence[models.PolicyExecutionMarkerConfig] = attrs.field(default=(), kw_only=True)
    rule_item_selections: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    include_in_quality_score: bool = attrs.field(default=True, kw_only=True)
    pipeline_run_id: Ref | None = attrs.field(default=None, kw_only=True)
    spark_sql_dynamic_filter_variable_mapping: Sequence[models.RuleSparkSQLDynamicFilterVariableMapping] = attrs.field(
        default=(), kw_only=True
    )
    spark_resource_config: models.SparkResourceConfig | None = attrs.field(default=None, kw_only=True)
    column_variables: Sequence[models.ColumnVariable] = attrs.field(default=(), kw_only=True)
    spark_filter_selected_columns: Sequence[str] = attrs.field(default=(), kw_only=True)
    engine_type: models.EngineType | None = attrs.field(default=None, kw_only=True)
    right_engine_type: models.EngineType | None = attrs.field(default=None, kw_only=True)
    right_spark_sql_dynamic_filter_variable_mapping: Sequence[models.RuleSparkSQLDynamicFilterVariableMapping] = (
        attrs.field(default=(), kw_only=True)
    )
    right_spark_filter_selected_columns: Sequence[str] = attrs.field(default=(), kw_only=True)
    analytics_pipeline_id: int | None = attrs.field(default=None, kw_only=True)

    def __attrs_post_init__(self) -> None:
        for name in ("marker_configs", "rule_item_selections"):  # The checks below would use up a generator.
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, as_list(value))
        if not models.PolicyExecutionType(self.execution_type).is_known:
            raise InvalidInputError(
                f"execution_type must be FULL, INCREMENTAL or SELECTIVE, not {self.execution_type!r}"
            )
        if self.execution_type == "SELECTIVE" and not self.marker_configs:
            raise InvalidInputError("A SELECTIVE run needs a marker that says which rows to read")
        if self.execution_type == "FULL" and self.marker_configs:
            raise InvalidInputError("A FULL run reads every row, so it cannot take a marker. Make it SELECTIVE")
        if not all(isinstance(marker, models.PolicyExecutionMarkerConfig) for marker in self.marker_configs or ()):
            raise InvalidInputError("Each of marker_configs must be PolicyExecutionMarkerConfig(asset_id, marker)")
        if self.rule_item_selections is not None and not self.rule_item_selections:
            raise InvalidInputError("rule_item_selections is empty, so no rule would run. Leave it out to run all")


def execution_body(
    policy_type: str, request: PolicyExecutionInput | None, *, incremental: bool, pipeline_run_id: Ref | None
) -> models.PolicyExecutionRequest:
    """The request that starts a policy of this type. Arguments that contradict each other are refused."""
    kinds, strategies = models.PolicyExecutionType, models.ResourceStrategyType
    if request is None:
        request = PolicyExecutionInput(kinds.INCREMENTAL if incremental else kinds.FULL)
    require_type("request", request, PolicyExecutionInput)
    if incremental and request.execution_type != kinds.INCREMENTAL:
        raise InvalidInputError(f"incremental=True contradicts a request of type {request.execution_type}")
    run_ids = {id_of("run", run) for run in (pipeline_run_id, request.pipeline_run_id) if run is not None}
    if len(run_ids) > 1:
        raise InvalidInputError("pipeline_run_id and the request name different runs")
    variables = _filter_variables(request.spark_sql_dynamic_filter_variable_mapping)
    right_variables = _filter_variables(request.right_spark_sql_dynamic_filter_variable_mapping)
    right_columns = as_list(request.right_spark_filter_selected_columns)
    if policy_type not in RECONCILIATION_TYPES and (right_variables or right_columns or request.right_engine_type):
        raise InvalidInputError(f"Only a reconciliation has a right side, and this policy is {policy_type}")
    return models.PolicyExecutionRequest(
        execution_type=request.execution_type,
        marker_configs=as_list(request.marker_configs) or None,
        rule_item_selections=as_list(request.rule_item_selections) or None,
        include_in_quality_score=request.include_in_quality_score,
        pipeline_run_id=run_ids.pop() if run_ids else None,
        column_variables=as_list(request.column_variables),
        spark_sql_dynamic_filter_variable_mapping=variables or None,
        spark_filter_selected_columns=as_list(request.spark_filter_selected_columns) or None,
        spark_resource_config=request.spark_resource_config,
        resource_strategy_type=strategies.INVENTORY if request.spark_resource_config is None else strategies.CUSTOM,
        engine_type=request.engine_type,
        right_engine_type=request.right_engine_type,
        right_spark_sql_dynamic_filter_variable_mapping=right_variables or None,
        right_spark_filter_selected_columns=right_columns or None,
        analytics_pipeline_id=request.analytics_pipeline_id,
    )


def _filter_variables(
    given: Sequence[models.RuleSparkSQLDynamicFilterVariableMapping],
) -> list[models.RuleSparkSQLDynamicFilterVariableMapping]:
    """The variables of a SQL filter. The vendor's `Mapping` has a switch where ours has the value."""
    filters = as_list(given)
    for one in filters:
        require_type("A filter's variables", one, models.RuleSparkSQLDynamicFilterVariableMapping)
        for variable in as_list(one.mapping):
            require_type("A filter's variable", variable, models.Mapping)
            if isinstance(variable.value, bool):
                raise InvalidInputError(
                    f"The value of the variable {variable.key!r} must be text. Pass is_column_variable by keyword"
                )
    return filters


def backing_assets(policy: models.Policy) -> list[models.BackingAsset]:
    """A policy's assets, the left one first. Which fields hold them depends on the call that gave the policy."""
    sides = (policy.backing_asset, policy.left_backing_asset, policy.right_backing_asset)
    return [side for side in sides if side] or policy.backing_assets or []


@attrs.frozen(kw_only=True)
class PolicyFilter:
    """Which policies to list. A policy must match every field that is given.

    Attributes:
        policy_type: The policy's type.
        enabled: Whether it is enabled.
        active: True leaves out archived policies.
        last_execution_result: The verdict of its latest execution.
        assets: Assets, of which it must check one: uids, ids or the assets themselves.
        data_sources: Datasources, in one of which it must check an asset.
        started_after: The earliest start of its latest execution. A `timedelta` counts back from now.
        finished_before: The latest finish of its latest execution.
        failed: True keeps the policies whose latest execution a gate would block.
        failed_since: Keeps the policies with such an execution since this time, even if they have passed after it. It
            is a `date`, a `datetime`, a `timedelta`, or text such as `"7d"`.
    """

    policy_type: models.PolicyType | None = None
    enabled: bool | None = None
    active: bool = False
    last_execution_result: models.ExecutionStatus | None = None
    assets: Sequence[Ref] | None = None
    data_sources: Sequence[Ref] | None = None
    started_after: datetime | timedelta | None = None
    finished_before: datetime | timedelta | None = None
    failed: bool = False
    failed_since: Since | None = None


def policy_types(wanted: PolicyFilter) -> list[models.PolicyType] | None:
    """The types that a filter asks for. The server has two names for reconciliation."""
    if wanted.policy_type in RECONCILIATION_TYPES:
        return list(RECONCILIATION_TYPES)
    return [wanted.policy_type] if wanted.policy_type else None


def epoch_milliseconds(time: datetime | timedelta | None) -> int | None:
    """A filter's time as the server takes it. A `timedelta` counts back from now."""
    if time is None:
        return None
    require_type("A filter's time", time, datetime, timedelta)
    return round((datetime.now(UTC) - time if isinstance(time, timedelta) else time).timestamp() * 1000)

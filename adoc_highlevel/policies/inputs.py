"""What callers pass to the policy verbs, and the requests that it becomes."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

import attrs

from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref, as_list, id_of, require_type

_SELECTIVE_NEEDS_MARKER = "A SELECTIVE run needs a marker that says which rows to read"


@attrs.frozen
class PolicyExecutionInput:
    """How to run a policy."""

    execution_type: models.PolicyExecutionType
    marker_configs: Sequence[models.PolicyExecutionMarkerConfig] = attrs.field(default=(), kw_only=True)
    #: The ids of the rules to run. None runs all.
    rule_item_selections: Sequence[int] | None = attrs.field(default=None, kw_only=True)
    include_in_quality_score: bool = attrs.field(default=True, kw_only=True)
    pipeline_run_id: Ref | None = attrs.field(default=None, kw_only=True)
    spark_sql_dynamic_filter_variable_mapping: Sequence[models.RuleSparkSQLDynamicFilterVariableMapping] = attrs.field(
        default=(), kw_only=True
    )
    spark_resource_config: models.SparkResourceConfig | None = attrs.field(default=None, kw_only=True)
    column_variables: Sequence[models.ColumnVariable] = attrs.field(default=(), kw_only=True)
    spark_filter_selected_columns: Sequence[str] = attrs.field(default=(), kw_only=True)

    def __attrs_post_init__(self) -> None:
        for name in ("marker_configs", "rule_item_selections"):  # The checks below would use up a generator.
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, as_list(value))
        if not models.PolicyExecutionType(self.execution_type).is_known:
            raise InvalidInputError(
                f"execution_type must be FULL, INCREMENTAL or SELECTIVE, not {self.execution_type!r}"
            )
        if self.execution_type == "SELECTIVE" and not self.marker_configs:
            raise InvalidInputError(_SELECTIVE_NEEDS_MARKER)
        if not all(isinstance(marker, models.PolicyExecutionMarkerConfig) for marker in self.marker_configs or ()):
            raise InvalidInputError("Each of marker_configs must be PolicyExecutionMarkerConfig(asset_id, marker)")
        if self.rule_item_selections is not None and not self.rule_item_selections:
            raise InvalidInputError("rule_item_selections is empty, so no rule would run. Leave it out to run all")


def execution_body(
    request: PolicyExecutionInput | None, *, incremental: bool, pipeline_run_id: Ref | None
) -> models.PolicyExecutionRequest:
    kinds = models.PolicyExecutionType
    request = request or PolicyExecutionInput(kinds.INCREMENTAL if incremental else kinds.FULL)
    require_type("request", request, PolicyExecutionInput)
    run = pipeline_run_id or request.pipeline_run_id
    if incremental and request.execution_type != kinds.INCREMENTAL:
        raise InvalidInputError(f"incremental=True contradicts a request of type {request.execution_type}")
    return models.PolicyExecutionRequest(
        execution_type=request.execution_type,
        marker_configs=as_list(request.marker_configs) or None,
        rule_item_selections=as_list(request.rule_item_selections) or None,
        include_in_quality_score=request.include_in_quality_score,
        pipeline_run_id=id_of("run", run) if run else None,
        column_variables=as_list(request.column_variables),
        spark_sql_dynamic_filter_variable_mapping=as_list(request.spark_sql_dynamic_filter_variable_mapping) or None,
        spark_filter_selected_columns=as_list(request.spark_filter_selected_columns) or None,
        spark_resource_config=request.spark_resource_config,
        resource_strategy_type=models.ResourceStrategyType.INVENTORY,
        engine_type=models.EngineType.SPARK,
    )


@attrs.frozen(kw_only=True)
class PolicyFilter:
    """Which policies to list. The times apply to the latest execution; a `timedelta` counts back from now."""

    policy_type: models.PolicyType | None = None
    enabled: bool | None = None
    #: True leaves out archived policies.
    active: bool = False
    last_execution_result: models.ExecutionStatus | None = None
    assets: Sequence[Ref] | None = None
    data_sources: Sequence[Ref] | None = None
    started_after: datetime | timedelta | None = None
    finished_before: datetime | timedelta | None = None

    @property
    def policy_types(self) -> list[models.PolicyType] | None:
        """The server has two names for reconciliation."""
        both = [models.PolicyType.RECONCILIATION, models.PolicyType.EQUALITY]
        return both if self.policy_type in both else [self.policy_type] if self.policy_type else None


def epoch_milliseconds(time: datetime | timedelta | None) -> int | None:
    if time is None:
        return None
    require_type("A filter's time", time, datetime, timedelta)
    return round((datetime.now(UTC) - time if isinstance(time, timedelta) else time).timestamp() * 1000)

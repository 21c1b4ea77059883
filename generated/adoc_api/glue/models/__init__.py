# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The service's models, each loaded on first use."""

from typing import TYPE_CHECKING

from ...lazy import lazy_names

if TYPE_CHECKING:
    from .aggregated_metrics import AggregatedMetrics
    from .analyzer_result import AnalyzerResult
    from .batch_get_results_request import BatchGetResultsRequest
    from .batch_get_results_response import BatchGetResultsResponse
    from .batch_get_runs_request import BatchGetRunsRequest
    from .batch_get_runs_response import BatchGetRunsResponse
    from .composite_rule_method import CompositeRuleMethod
    from .create_ruleset_request import CreateRulesetRequest
    from .create_ruleset_response import CreateRulesetResponse
    from .data_quality_glue_table import DataQualityGlueTable
    from .data_quality_result import DataQualityResult
    from .data_source import DataSource
    from .distribution import Distribution
    from .distribution_output import DistributionOutput
    from .error_body import ErrorBody
    from .evaluation_run import EvaluationRun
    from .evaluation_run_mode import EvaluationRunMode
    from .get_result_request import GetResultRequest
    from .glue_table import GlueTable
    from .list_results_request import ListResultsRequest
    from .list_results_response import ListResultsResponse
    from .list_rulesets_request import ListRulesetsRequest
    from .list_rulesets_response import ListRulesetsResponse
    from .list_runs_request import ListRunsRequest
    from .list_runs_response import ListRunsResponse
    from .metric_based_observation import MetricBasedObservation
    from .metric_values import MetricValues
    from .observation import Observation
    from .observation_mode import ObservationMode
    from .observation_output import ObservationOutput
    from .observation_scope import ObservationScope
    from .output_table import OutputTable
    from .profile_output import ProfileOutput
    from .result_filter import ResultFilter
    from .result_summary import ResultSummary
    from .row_output import RowOutput
    from .row_selection import RowSelection
    from .rule_output import RuleOutput
    from .rule_result import RuleResult
    from .rule_status import RuleStatus
    from .ruleset import Ruleset
    from .ruleset_filter import RulesetFilter
    from .ruleset_request import RulesetRequest
    from .ruleset_summary import RulesetSummary
    from .ruleset_text import RulesetText
    from .run_filter import RunFilter
    from .run_options import RunOptions
    from .run_request import RunRequest
    from .run_settings import RunSettings
    from .run_status import RunStatus
    from .run_summary import RunSummary
    from .start_run_request import StartRunRequest
    from .start_run_response import StartRunResponse
    from .target_table import TargetTable
    from .update_ruleset_request import UpdateRulesetRequest
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "AggregatedMetrics": ".aggregated_metrics:AggregatedMetrics",
            "AnalyzerResult": ".analyzer_result:AnalyzerResult",
            "BatchGetResultsRequest": ".batch_get_results_request:BatchGetResultsRequest",
            "BatchGetResultsResponse": ".batch_get_results_response:BatchGetResultsResponse",
            "BatchGetRunsRequest": ".batch_get_runs_request:BatchGetRunsRequest",
            "BatchGetRunsResponse": ".batch_get_runs_response:BatchGetRunsResponse",
            "CompositeRuleMethod": ".composite_rule_method:CompositeRuleMethod",
            "CreateRulesetRequest": ".create_ruleset_request:CreateRulesetRequest",
            "CreateRulesetResponse": ".create_ruleset_response:CreateRulesetResponse",
            "DataQualityGlueTable": ".data_quality_glue_table:DataQualityGlueTable",
            "DataQualityResult": ".data_quality_result:DataQualityResult",
            "DataSource": ".data_source:DataSource",
            "Distribution": ".distribution:Distribution",
            "DistributionOutput": ".distribution_output:DistributionOutput",
            "ErrorBody": ".error_body:ErrorBody",
            "EvaluationRun": ".evaluation_run:EvaluationRun",
            "EvaluationRunMode": ".evaluation_run_mode:EvaluationRunMode",
            "GetResultRequest": ".get_result_request:GetResultRequest",
            "GlueTable": ".glue_table:GlueTable",
            "ListResultsRequest": ".list_results_request:ListResultsRequest",
            "ListResultsResponse": ".list_results_response:ListResultsResponse",
            "ListRulesetsRequest": ".list_rulesets_request:ListRulesetsRequest",
            "ListRulesetsResponse": ".list_rulesets_response:ListRulesetsResponse",
            "ListRunsRequest": ".list_runs_request:ListRunsRequest",
            "ListRunsResponse": ".list_runs_response:ListRunsResponse",
            "MetricBasedObservation": ".metric_based_observation:MetricBasedObservation",
            "MetricValues": ".metric_values:MetricValues",
            "Observation": ".observation:Observation",
            "ObservationMode": ".observation_mode:ObservationMode",
            "ObservationOutput": ".observation_output:ObservationOutput",
            "ObservationScope": ".observation_scope:ObservationScope",
            "OutputTable": ".output_table:OutputTable",
            "ProfileOutput": ".profile_output:ProfileOutput",
            "ResultFilter": ".result_filter:ResultFilter",
            "ResultSummary": ".result_summary:ResultSummary",
            "RowOutput": ".row_output:RowOutput",
            "RowSelection": ".row_selection:RowSelection",
            "RuleOutput": ".rule_output:RuleOutput",
            "RuleResult": ".rule_result:RuleResult",
            "Ruleset": ".ruleset:Ruleset",
            "RulesetFilter": ".ruleset_filter:RulesetFilter",
            "RulesetRequest": ".ruleset_request:RulesetRequest",
            "RulesetSummary": ".ruleset_summary:RulesetSummary",
            "RulesetText": ".ruleset_text:RulesetText",
            "RuleStatus": ".rule_status:RuleStatus",
            "RunFilter": ".run_filter:RunFilter",
            "RunOptions": ".run_options:RunOptions",
            "RunRequest": ".run_request:RunRequest",
            "RunSettings": ".run_settings:RunSettings",
            "RunStatus": ".run_status:RunStatus",
            "RunSummary": ".run_summary:RunSummary",
            "StartRunRequest": ".start_run_request:StartRunRequest",
            "StartRunResponse": ".start_run_response:StartRunResponse",
            "TargetTable": ".target_table:TargetTable",
            "UpdateRulesetRequest": ".update_ruleset_request:UpdateRulesetRequest",
        },
    )

__all__ = [
    "AggregatedMetrics",
    "AnalyzerResult",
    "BatchGetResultsRequest",
    "BatchGetResultsResponse",
    "BatchGetRunsRequest",
    "BatchGetRunsResponse",
    "CompositeRuleMethod",
    "CreateRulesetRequest",
    "CreateRulesetResponse",
    "DataQualityGlueTable",
    "DataQualityResult",
    "DataSource",
    "Distribution",
    "DistributionOutput",
    "ErrorBody",
    "EvaluationRun",
    "EvaluationRunMode",
    "GetResultRequest",
    "GlueTable",
    "ListResultsRequest",
    "ListResultsResponse",
    "ListRulesetsRequest",
    "ListRulesetsResponse",
    "ListRunsRequest",
    "ListRunsResponse",
    "MetricBasedObservation",
    "MetricValues",
    "Observation",
    "ObservationMode",
    "ObservationOutput",
    "ObservationScope",
    "OutputTable",
    "ProfileOutput",
    "ResultFilter",
    "ResultSummary",
    "RowOutput",
    "RowSelection",
    "RuleOutput",
    "RuleResult",
    "RuleStatus",
    "Ruleset",
    "RulesetFilter",
    "RulesetRequest",
    "RulesetSummary",
    "RulesetText",
    "RunFilter",
    "RunOptions",
    "RunRequest",
    "RunSettings",
    "RunStatus",
    "RunSummary",
    "StartRunRequest",
    "StartRunResponse",
    "TargetTable",
    "UpdateRulesetRequest",
]

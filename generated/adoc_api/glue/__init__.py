# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.results import batch_get_data_quality_result, get_glue_data_quality_result, list_data_quality_results
    from .api.rulesets import (
        create_data_quality_ruleset,
        delete_data_quality_ruleset,
        get_data_quality_ruleset,
        list_data_quality_rulesets,
        update_data_quality_ruleset,
    )
    from .api.runs import (
        batch_get_data_quality_ruleset_evaluation_run,
        cancel_data_quality_ruleset_evaluation_run,
        get_data_quality_ruleset_evaluation_run,
        list_data_quality_ruleset_evaluation_runs,
        start_data_quality_ruleset_evaluation_run,
    )
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "batch_get_data_quality_result": ".api.results.batch_get_data_quality_result",
            "batch_get_data_quality_ruleset_evaluation_run": ".api.runs.batch_get_data_quality_ruleset_evaluation_run",
            "cancel_data_quality_ruleset_evaluation_run": ".api.runs.cancel_data_quality_ruleset_evaluation_run",
            "create_data_quality_ruleset": ".api.rulesets.create_data_quality_ruleset",
            "delete_data_quality_ruleset": ".api.rulesets.delete_data_quality_ruleset",
            "get_data_quality_ruleset": ".api.rulesets.get_data_quality_ruleset",
            "get_data_quality_ruleset_evaluation_run": ".api.runs.get_data_quality_ruleset_evaluation_run",
            "get_glue_data_quality_result": ".api.results.get_glue_data_quality_result",
            "list_data_quality_results": ".api.results.list_data_quality_results",
            "list_data_quality_ruleset_evaluation_runs": ".api.runs.list_data_quality_ruleset_evaluation_runs",
            "list_data_quality_rulesets": ".api.rulesets.list_data_quality_rulesets",
            "models": ".models",
            "start_data_quality_ruleset_evaluation_run": ".api.runs.start_data_quality_ruleset_evaluation_run",
            "update_data_quality_ruleset": ".api.rulesets.update_data_quality_ruleset",
        },
    )

__all__ = [
    "batch_get_data_quality_result",
    "batch_get_data_quality_ruleset_evaluation_run",
    "cancel_data_quality_ruleset_evaluation_run",
    "create_data_quality_ruleset",
    "delete_data_quality_ruleset",
    "get_data_quality_ruleset",
    "get_data_quality_ruleset_evaluation_run",
    "get_glue_data_quality_result",
    "list_data_quality_results",
    "list_data_quality_ruleset_evaluation_runs",
    "list_data_quality_rulesets",
    "models",
    "start_data_quality_ruleset_evaluation_run",
    "update_data_quality_ruleset",
]

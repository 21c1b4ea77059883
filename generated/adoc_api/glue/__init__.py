# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The endpoints and models of one service, each loaded on first use."""

from typing import TYPE_CHECKING

from ..lazy import lazy_names

if TYPE_CHECKING:
    from . import models
    from .api.results import batch_get_data_quality_result, get_glue_data_quality_result, list_data_quality_results
    from .api.runs import (
        cancel_data_quality_ruleset_evaluation_run,
        get_data_quality_ruleset_evaluation_run,
        start_data_quality_ruleset_evaluation_run,
    )
else:
    __getattr__, __dir__ = lazy_names(
        globals(),
        {
            "batch_get_data_quality_result": ".api.results.batch_get_data_quality_result",
            "cancel_data_quality_ruleset_evaluation_run": ".api.runs.cancel_data_quality_ruleset_evaluation_run",
            "get_data_quality_ruleset_evaluation_run": ".api.runs.get_data_quality_ruleset_evaluation_run",
            "get_glue_data_quality_result": ".api.results.get_glue_data_quality_result",
            "list_data_quality_results": ".api.results.list_data_quality_results",
            "models": ".models",
            "start_data_quality_ruleset_evaluation_run": ".api.runs.start_data_quality_ruleset_evaluation_run",
        },
    )

__all__ = [
    "batch_get_data_quality_result",
    "cancel_data_quality_ruleset_evaluation_run",
    "get_data_quality_ruleset_evaluation_run",
    "get_glue_data_quality_result",
    "list_data_quality_results",
    "models",
    "start_data_quality_ruleset_evaluation_run",
]

# Written by `make generate` from the glue spec in openapi/. Do not edit.
"""The `EvaluationRunMode` enum."""

from ...types import OpenEnum


class EvaluationRunMode(OpenEnum):
    """The values of a field of `ResultSummary`, `ResultFilter`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    ON_DEMAND = "ON_DEMAND"
    EVALUATION_CONFIG = "EVALUATION_CONFIG"


read_evaluation_run_mode = EvaluationRunMode._reader()

# Written by `make generate` from the glue spec in openapi/. Do not edit.
from ...types import OpenEnum


class EvaluationRunMode(OpenEnum):
    ON_DEMAND = "ON_DEMAND"
    EVALUATION_CONFIG = "EVALUATION_CONFIG"


read_evaluation_run_mode = EvaluationRunMode._reader()

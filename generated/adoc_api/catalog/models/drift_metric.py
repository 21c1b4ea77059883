# Written by `make generate` from the catalog spec in openapi/. Do not edit.
from ...types import OpenEnum


class DriftMetric(OpenEnum):
    COMPLETENESS = "COMPLETENESS"
    APPROXIMATE_DISTINCT_VALUES = "APPROXIMATE_DISTINCT_VALUES"
    DATA_TYPE = "DATA_TYPE"
    MEAN = "MEAN"
    MAXIMUM = "MAXIMUM"
    MINIMUM = "MINIMUM"
    SUM = "SUM"
    STANDARD_DEVIATION = "STANDARD_DEVIATION"
    LENGTH = "LENGTH"
    CASE_COUNTS = "CASE_COUNTS"


read_drift_metric = DriftMetric._reader()

# Written by `make generate` from the catalog spec in openapi/. Do not edit.
"""The `DriftMetric` enum."""

from ...types import OpenEnum


class DriftMetric(OpenEnum):
    """The values of a field of `DataDriftRule`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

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

# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ForecastGranularity` enum."""

from ...types import OpenEnum


class ForecastGranularity(OpenEnum):
    """The values of a field of `RegressionTrainingStep`, `RegressionPredictionStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    DAY = "day"
    MONTH = "month"
    YEAR = "year"


read_forecast_granularity = ForecastGranularity._reader()

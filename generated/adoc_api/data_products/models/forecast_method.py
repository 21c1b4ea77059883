# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `ForecastMethod` enum."""

from ...types import OpenEnum


class ForecastMethod(OpenEnum):
    """The values of a field of `RegressionPredictionStep`.

    Each member is a string. A value that is not listed is kept, with `is_known` false.
    """

    LAST_VALUE = "last_value"
    MEAN = "mean"
    EXP_SMOOTHING = "exp_smoothing"
    ARIMA = "arima"


read_forecast_method = ForecastMethod._reader()

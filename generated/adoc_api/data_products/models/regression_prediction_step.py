# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `RegressionPredictionStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing
from .forecast_granularity import ForecastGranularity, read_forecast_granularity
from .forecast_method import ForecastMethod, read_forecast_method


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RegressionPredictionStep(Model):
    """Forecast with a model from `regression_training`.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        target_col: A column's name, in letters, digits, _ and #.
        timestamp_col: A column's name, in letters, digits, _ and #.
        model_bucket: Where models are kept, in letters, digits, _ and #.
        project_name: The model's project, in letters, digits and the signs _ . / and -.
        forecast_horizon: `forecast_horizon` on the wire.
        forecast_granularity: One of day, month, year.
        history_periods: `history_periods` on the wire.
        forecast_method: One of last_value, mean, exp_smoothing, arima.
        version: A model's version, such as v1 or v1.2.0.
        enable_mlflow: `enable_mlflow` on the wire.
        transform: Always \"regression_prediction\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    target_col: str
    timestamp_col: str
    model_bucket: str
    project_name: str
    forecast_horizon: int
    forecast_granularity: ForecastGranularity
    history_periods: int
    forecast_method: ForecastMethod
    version: str | None = None
    enable_mlflow: bool | None = None
    transform: str = "regression_prediction"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("RegressionPredictionStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = (
            missing("RegressionPredictionStep.output") if (value := rest.pop("output", None)) is None else value
        )
        self.target_col = (
            missing("RegressionPredictionStep.target_col") if (value := rest.pop("target_col", None)) is None else value
        )
        self.timestamp_col = (
            missing("RegressionPredictionStep.timestamp_col")
            if (value := rest.pop("timestamp_col", None)) is None
            else value
        )
        self.model_bucket = (
            missing("RegressionPredictionStep.model_bucket")
            if (value := rest.pop("model_bucket", None)) is None
            else value
        )
        self.project_name = (
            missing("RegressionPredictionStep.project_name")
            if (value := rest.pop("project_name", None)) is None
            else value
        )
        self.forecast_horizon = (
            missing("RegressionPredictionStep.forecast_horizon")
            if (value := rest.pop("forecast_horizon", None)) is None
            else value
        )
        self.forecast_granularity = (
            missing("RegressionPredictionStep.forecast_granularity")
            if (value := rest.pop("forecast_granularity", None)) is None
            else read_forecast_granularity(value)
        )
        self.history_periods = (
            missing("RegressionPredictionStep.history_periods")
            if (value := rest.pop("history_periods", None)) is None
            else value
        )
        self.forecast_method = (
            missing("RegressionPredictionStep.forecast_method")
            if (value := rest.pop("forecast_method", None)) is None
            else read_forecast_method(value)
        )
        self.version = rest.pop("version", None)
        self.enable_mlflow = rest.pop("enable_mlflow", None)
        self.transform = "regression_prediction" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["target_col"] = self.target_col
            wire["timestamp_col"] = self.timestamp_col
            wire["model_bucket"] = self.model_bucket
            wire["project_name"] = self.project_name
            wire["forecast_horizon"] = self.forecast_horizon
            wire["forecast_granularity"] = str(self.forecast_granularity)
            wire["history_periods"] = self.history_periods
            wire["forecast_method"] = str(self.forecast_method)
            if self.version is not None:
                wire["version"] = self.version
            if self.enable_mlflow is not None:
                wire["enable_mlflow"] = self.enable_mlflow
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.target_col = self.target_col
        other.timestamp_col = self.timestamp_col
        other.model_bucket = self.model_bucket
        other.project_name = self.project_name
        other.forecast_horizon = self.forecast_horizon
        other.forecast_granularity = self.forecast_granularity
        other.history_periods = self.history_periods
        other.forecast_method = self.forecast_method
        other.version = self.version
        other.enable_mlflow = self.enable_mlflow
        other.transform = self.transform
        other.additional_properties = self.additional_properties

# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `RegressionPredictionLstmStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RegressionPredictionLstmStep(Model):
    """Forecast with a model from `regression_training_lstm`.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        timestamp_col: A column's name, in letters, digits, _ and #.
        model_bucket: Where models are kept, in letters, digits, _ and #.
        project_name: The model's project, in letters, digits and the signs _ . / and -.
        version: A model's version, such as v1 or v1.2.0.
        forecast_horizon: `forecast_horizon` on the wire.
        sequence_length: `sequence_length` on the wire.
        enable_mlflow: `enable_mlflow` on the wire.
        transform: Always \"regression_prediction_lstm\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    timestamp_col: str
    model_bucket: str
    project_name: str
    version: str | None = None
    forecast_horizon: int | None = None
    sequence_length: int | None = None
    enable_mlflow: bool | None = None
    transform: str = "regression_prediction_lstm"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = (
            missing("RegressionPredictionLstmStep.input") if (value := rest.pop("input", None)) is None else value
        )
        self.output = (
            missing("RegressionPredictionLstmStep.output") if (value := rest.pop("output", None)) is None else value
        )
        self.timestamp_col = (
            missing("RegressionPredictionLstmStep.timestamp_col")
            if (value := rest.pop("timestamp_col", None)) is None
            else value
        )
        self.model_bucket = (
            missing("RegressionPredictionLstmStep.model_bucket")
            if (value := rest.pop("model_bucket", None)) is None
            else value
        )
        self.project_name = (
            missing("RegressionPredictionLstmStep.project_name")
            if (value := rest.pop("project_name", None)) is None
            else value
        )
        self.version = rest.pop("version", None)
        self.forecast_horizon = rest.pop("forecast_horizon", None)
        self.sequence_length = rest.pop("sequence_length", None)
        self.enable_mlflow = rest.pop("enable_mlflow", None)
        self.transform = "regression_prediction_lstm" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        wire = {**self.additional_properties}
        wire["input"] = self.input
        wire["output"] = self.output
        wire["timestamp_col"] = self.timestamp_col
        wire["model_bucket"] = self.model_bucket
        wire["project_name"] = self.project_name
        if self.version is not None:
            wire["version"] = self.version
        if self.forecast_horizon is not None:
            wire["forecast_horizon"] = self.forecast_horizon
        if self.sequence_length is not None:
            wire["sequence_length"] = self.sequence_length
        if self.enable_mlflow is not None:
            wire["enable_mlflow"] = self.enable_mlflow
        wire["transform"] = self.transform
        return wire

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.timestamp_col = self.timestamp_col
        other.model_bucket = self.model_bucket
        other.project_name = self.project_name
        other.version = self.version
        other.forecast_horizon = self.forecast_horizon
        other.sequence_length = self.sequence_length
        other.enable_mlflow = self.enable_mlflow
        other.transform = self.transform
        other.additional_properties = self.additional_properties

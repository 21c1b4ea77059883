# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `RegressionTrainingLstmStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, write_number


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RegressionTrainingLstmStep(Model):
    """Train an LSTM forecasting model.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        timestamp_col: A column's name, in letters, digits, _ and #.
        model_bucket: Where models are kept, in letters, digits, _ and #.
        project_name: The model's project, in letters, digits and the signs _ . / and -.
        features_to_predict: `features_to_predict` on the wire.
        drop_cols: `drop_cols` on the wire.
        feature_groups: `feature_groups` on the wire.
        random_seed: `random_seed` on the wire.
        train_ratio: `train_ratio` on the wire.
        scale_features: `scale_features` on the wire.
        validation_split: `validation_split` on the wire.
        sequence_length: `sequence_length` on the wire.
        epochs: `epochs` on the wire.
        patience: `patience` on the wire.
        batch_size: `batch_size` on the wire.
        models_config: `models_config` on the wire.
        enable_mlflow: `enable_mlflow` on the wire.
        transform: Always \"regression_training_lstm\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    timestamp_col: str
    model_bucket: str
    project_name: str
    features_to_predict: list[str] | None = None
    drop_cols: list[str] | None = None
    feature_groups: dict[str, list[str]] | None = None
    random_seed: int | None = None
    train_ratio: float | None = None
    scale_features: bool | None = None
    validation_split: float | None = None
    sequence_length: int | None = None
    epochs: int | None = None
    patience: int | None = None
    batch_size: int | None = None
    models_config: dict[str, dict[str, Any]] | None = None
    enable_mlflow: bool | None = None
    transform: str = "regression_training_lstm"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = (
            missing("RegressionTrainingLstmStep.input") if (value := rest.pop("input", None)) is None else value
        )
        self.output = (
            missing("RegressionTrainingLstmStep.output") if (value := rest.pop("output", None)) is None else value
        )
        self.timestamp_col = (
            missing("RegressionTrainingLstmStep.timestamp_col")
            if (value := rest.pop("timestamp_col", None)) is None
            else value
        )
        self.model_bucket = (
            missing("RegressionTrainingLstmStep.model_bucket")
            if (value := rest.pop("model_bucket", None)) is None
            else value
        )
        self.project_name = (
            missing("RegressionTrainingLstmStep.project_name")
            if (value := rest.pop("project_name", None)) is None
            else value
        )
        self.features_to_predict = rest.pop("features_to_predict", None)
        self.drop_cols = rest.pop("drop_cols", None)
        self.feature_groups = rest.pop("feature_groups", None)
        self.random_seed = rest.pop("random_seed", None)
        self.train_ratio = None if (value := rest.pop("train_ratio", None)) is None else float(value)
        self.scale_features = rest.pop("scale_features", None)
        self.validation_split = None if (value := rest.pop("validation_split", None)) is None else float(value)
        self.sequence_length = rest.pop("sequence_length", None)
        self.epochs = rest.pop("epochs", None)
        self.patience = rest.pop("patience", None)
        self.batch_size = rest.pop("batch_size", None)
        self.models_config = rest.pop("models_config", None)
        self.enable_mlflow = rest.pop("enable_mlflow", None)
        self.transform = "regression_training_lstm" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["timestamp_col"] = self.timestamp_col
            wire["model_bucket"] = self.model_bucket
            wire["project_name"] = self.project_name
            if self.features_to_predict is not None:
                wire["features_to_predict"] = self.features_to_predict
            if self.drop_cols is not None:
                wire["drop_cols"] = self.drop_cols
            if self.feature_groups is not None:
                wire["feature_groups"] = self.feature_groups
            if self.random_seed is not None:
                wire["random_seed"] = self.random_seed
            if self.train_ratio is not None:
                wire["train_ratio"] = write_number(self.train_ratio)
            if self.scale_features is not None:
                wire["scale_features"] = self.scale_features
            if self.validation_split is not None:
                wire["validation_split"] = write_number(self.validation_split)
            if self.sequence_length is not None:
                wire["sequence_length"] = self.sequence_length
            if self.epochs is not None:
                wire["epochs"] = self.epochs
            if self.patience is not None:
                wire["patience"] = self.patience
            if self.batch_size is not None:
                wire["batch_size"] = self.batch_size
            if self.models_config is not None:
                wire["models_config"] = self.models_config
            if self.enable_mlflow is not None:
                wire["enable_mlflow"] = self.enable_mlflow
            wire["transform"] = self.transform
            return wire
        except (AttributeError, TypeError) as error:
            raise self._type_error(error) from None

    def _copy_to(self, other: Any) -> None:
        other.input = self.input
        other.output = self.output
        other.timestamp_col = self.timestamp_col
        other.model_bucket = self.model_bucket
        other.project_name = self.project_name
        other.features_to_predict = self.features_to_predict
        other.drop_cols = self.drop_cols
        other.feature_groups = self.feature_groups
        other.random_seed = self.random_seed
        other.train_ratio = self.train_ratio
        other.scale_features = self.scale_features
        other.validation_split = self.validation_split
        other.sequence_length = self.sequence_length
        other.epochs = self.epochs
        other.patience = self.patience
        other.batch_size = self.batch_size
        other.models_config = self.models_config
        other.enable_mlflow = self.enable_mlflow
        other.transform = self.transform
        other.additional_properties = self.additional_properties

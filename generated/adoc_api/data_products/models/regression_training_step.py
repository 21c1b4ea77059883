# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `RegressionTrainingStep` model."""

from __future__ import annotations

from typing import Any, Self

import attrs

from ...types import Model
from ...values import missing, write_number
from .forecast_granularity import ForecastGranularity, read_forecast_granularity
from .search_type import SearchType, read_search_type


@attrs.define(eq=False, repr=False, getstate_setstate=False)
class RegressionTrainingStep(Model):
    """Train a forecasting model of boosted trees.

    Attributes:
        input: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        output: The name of an input or of a step's output, in lower-case letters, digits and _, starting with a
            letter.
        timestamp_col: A column's name, in letters, digits, _ and #.
        target_col: A column's name, in letters, digits, _ and #.
        random_seed: `random_seed` on the wire.
        time_features: `time_features` on the wire.
        train_ratio: `train_ratio` on the wire.
        feature_selection_threshold: `feature_selection_threshold` on the wire.
        enable_parameter_tuning: `enable_parameter_tuning` on the wire.
        forecast_horizon: `forecast_horizon` on the wire.
        forecast_granularity: One of day, month, year.
        search_type: One of random, grid.
        n_configs: `n_configs` on the wire.
        n_parallel_jobs: `n_parallel_jobs` on the wire.
        initial_train_size: `initial_train_size` on the wire.
        step_size: `step_size` on the wire.
        num_leaves: `numLeaves` on the wire.
        max_depth: `maxDepth` on the wire.
        learning_rate: `learningRate` on the wire.
        num_iterations: `numIterations` on the wire.
        feature_fraction: `featureFraction` on the wire.
        bagging_fraction: `baggingFraction` on the wire.
        bagging_freq: `baggingFreq` on the wire.
        lambda_l1: `lambdaL1` on the wire.
        lambda_l2: `lambdaL2` on the wire.
        model_bucket: Where models are kept, in letters, digits, _ and #.
        project_name: The model's project, in letters, digits and the signs _ . / and -.
        feature_cols: `feature_cols` on the wire.
        drop_cols: `drop_cols` on the wire.
        max_rows: `max_rows` on the wire.
        enable_mlflow: `enable_mlflow` on the wire.
        transform: Always \"regression_training\".
        additional_properties: Keys that the spec does not list. They are sent back as they came.
    """

    input: str
    output: str
    timestamp_col: str
    target_col: str
    random_seed: int
    time_features: list[str]
    train_ratio: float
    feature_selection_threshold: float
    enable_parameter_tuning: bool
    forecast_horizon: int
    forecast_granularity: ForecastGranularity
    search_type: SearchType
    n_configs: int
    n_parallel_jobs: int
    initial_train_size: float
    step_size: float
    num_leaves: list[int]
    max_depth: list[int]
    learning_rate: list[float]
    num_iterations: list[int]
    feature_fraction: list[float]
    bagging_fraction: list[float]
    bagging_freq: list[int]
    lambda_l1: list[float]
    lambda_l2: list[float]
    model_bucket: str
    project_name: str
    feature_cols: list[str] | None = None
    drop_cols: list[str] | None = None
    max_rows: int | None = None
    enable_mlflow: bool | None = None
    transform: str = "regression_training"
    additional_properties: dict[str, Any] = attrs.field(factory=dict, kw_only=True, repr=False)

    @classmethod
    def from_dict(cls, source: Any, consume: bool = False) -> Self:
        """Build one from its wire form, which is parsed JSON. A missing required field raises `ValueError`.

        With `consume`, the dicts of `source` are used up and not copied, which is quicker for a long answer.
        """
        rest = source if consume and type(source) is dict else {**source}
        self = cls.__new__(cls)
        self.input = missing("RegressionTrainingStep.input") if (value := rest.pop("input", None)) is None else value
        self.output = missing("RegressionTrainingStep.output") if (value := rest.pop("output", None)) is None else value
        self.timestamp_col = (
            missing("RegressionTrainingStep.timestamp_col")
            if (value := rest.pop("timestamp_col", None)) is None
            else value
        )
        self.target_col = (
            missing("RegressionTrainingStep.target_col") if (value := rest.pop("target_col", None)) is None else value
        )
        self.random_seed = (
            missing("RegressionTrainingStep.random_seed") if (value := rest.pop("random_seed", None)) is None else value
        )
        self.time_features = [] if (value := rest.pop("time_features", None)) is None else value
        self.train_ratio = (
            missing("RegressionTrainingStep.train_ratio")
            if (value := rest.pop("train_ratio", None)) is None
            else float(value)
        )
        self.feature_selection_threshold = (
            missing("RegressionTrainingStep.feature_selection_threshold")
            if (value := rest.pop("feature_selection_threshold", None)) is None
            else float(value)
        )
        self.enable_parameter_tuning = (
            missing("RegressionTrainingStep.enable_parameter_tuning")
            if (value := rest.pop("enable_parameter_tuning", None)) is None
            else value
        )
        self.forecast_horizon = (
            missing("RegressionTrainingStep.forecast_horizon")
            if (value := rest.pop("forecast_horizon", None)) is None
            else value
        )
        self.forecast_granularity = (
            missing("RegressionTrainingStep.forecast_granularity")
            if (value := rest.pop("forecast_granularity", None)) is None
            else read_forecast_granularity(value)
        )
        self.search_type = (
            missing("RegressionTrainingStep.search_type")
            if (value := rest.pop("search_type", None)) is None
            else read_search_type(value)
        )
        self.n_configs = (
            missing("RegressionTrainingStep.n_configs") if (value := rest.pop("n_configs", None)) is None else value
        )
        self.n_parallel_jobs = (
            missing("RegressionTrainingStep.n_parallel_jobs")
            if (value := rest.pop("n_parallel_jobs", None)) is None
            else value
        )
        self.initial_train_size = (
            missing("RegressionTrainingStep.initial_train_size")
            if (value := rest.pop("initial_train_size", None)) is None
            else float(value)
        )
        self.step_size = (
            missing("RegressionTrainingStep.step_size")
            if (value := rest.pop("step_size", None)) is None
            else float(value)
        )
        self.num_leaves = [] if (value := rest.pop("numLeaves", None)) is None else value
        self.max_depth = [] if (value := rest.pop("maxDepth", None)) is None else value
        self.learning_rate = (
            [] if (value := rest.pop("learningRate", None)) is None else [float(item) for item in value]
        )
        self.num_iterations = [] if (value := rest.pop("numIterations", None)) is None else value
        self.feature_fraction = (
            [] if (value := rest.pop("featureFraction", None)) is None else [float(item) for item in value]
        )
        self.bagging_fraction = (
            [] if (value := rest.pop("baggingFraction", None)) is None else [float(item) for item in value]
        )
        self.bagging_freq = [] if (value := rest.pop("baggingFreq", None)) is None else value
        self.lambda_l1 = [] if (value := rest.pop("lambdaL1", None)) is None else [float(item) for item in value]
        self.lambda_l2 = [] if (value := rest.pop("lambdaL2", None)) is None else [float(item) for item in value]
        self.model_bucket = (
            missing("RegressionTrainingStep.model_bucket")
            if (value := rest.pop("model_bucket", None)) is None
            else value
        )
        self.project_name = (
            missing("RegressionTrainingStep.project_name")
            if (value := rest.pop("project_name", None)) is None
            else value
        )
        self.feature_cols = rest.pop("feature_cols", None)
        self.drop_cols = rest.pop("drop_cols", None)
        self.max_rows = rest.pop("max_rows", None)
        self.enable_mlflow = rest.pop("enable_mlflow", None)
        self.transform = "regression_training" if (value := rest.pop("transform", None)) is None else value
        self.additional_properties = rest or {}
        return self

    def to_dict(self) -> dict[str, Any]:
        """Return the wire form, ready to be written as JSON. Optional fields that are None are left out."""
        try:
            wire = {**self.additional_properties}
            wire["input"] = self.input
            wire["output"] = self.output
            wire["timestamp_col"] = self.timestamp_col
            wire["target_col"] = self.target_col
            wire["random_seed"] = self.random_seed
            wire["time_features"] = self.time_features
            wire["train_ratio"] = write_number(self.train_ratio)
            wire["feature_selection_threshold"] = write_number(self.feature_selection_threshold)
            wire["enable_parameter_tuning"] = self.enable_parameter_tuning
            wire["forecast_horizon"] = self.forecast_horizon
            wire["forecast_granularity"] = str(self.forecast_granularity)
            wire["search_type"] = str(self.search_type)
            wire["n_configs"] = self.n_configs
            wire["n_parallel_jobs"] = self.n_parallel_jobs
            wire["initial_train_size"] = write_number(self.initial_train_size)
            wire["step_size"] = write_number(self.step_size)
            wire["numLeaves"] = self.num_leaves
            wire["maxDepth"] = self.max_depth
            wire["learningRate"] = [write_number(item) for item in self.learning_rate]
            wire["numIterations"] = self.num_iterations
            wire["featureFraction"] = [write_number(item) for item in self.feature_fraction]
            wire["baggingFraction"] = [write_number(item) for item in self.bagging_fraction]
            wire["baggingFreq"] = self.bagging_freq
            wire["lambdaL1"] = [write_number(item) for item in self.lambda_l1]
            wire["lambdaL2"] = [write_number(item) for item in self.lambda_l2]
            wire["model_bucket"] = self.model_bucket
            wire["project_name"] = self.project_name
            if self.feature_cols is not None:
                wire["feature_cols"] = self.feature_cols
            if self.drop_cols is not None:
                wire["drop_cols"] = self.drop_cols
            if self.max_rows is not None:
                wire["max_rows"] = self.max_rows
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
        other.target_col = self.target_col
        other.random_seed = self.random_seed
        other.time_features = self.time_features
        other.train_ratio = self.train_ratio
        other.feature_selection_threshold = self.feature_selection_threshold
        other.enable_parameter_tuning = self.enable_parameter_tuning
        other.forecast_horizon = self.forecast_horizon
        other.forecast_granularity = self.forecast_granularity
        other.search_type = self.search_type
        other.n_configs = self.n_configs
        other.n_parallel_jobs = self.n_parallel_jobs
        other.initial_train_size = self.initial_train_size
        other.step_size = self.step_size
        other.num_leaves = self.num_leaves
        other.max_depth = self.max_depth
        other.learning_rate = self.learning_rate
        other.num_iterations = self.num_iterations
        other.feature_fraction = self.feature_fraction
        other.bagging_fraction = self.bagging_fraction
        other.bagging_freq = self.bagging_freq
        other.lambda_l1 = self.lambda_l1
        other.lambda_l2 = self.lambda_l2
        other.model_bucket = self.model_bucket
        other.project_name = self.project_name
        other.feature_cols = self.feature_cols
        other.drop_cols = self.drop_cols
        other.max_rows = self.max_rows
        other.enable_mlflow = self.enable_mlflow
        other.transform = self.transform
        other.additional_properties = self.additional_properties

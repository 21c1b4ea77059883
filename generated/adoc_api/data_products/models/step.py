# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Step` union."""

from typing import TYPE_CHECKING, Any

from ...types import TaggedUnion
from .add_current_timestamp_step import AddCurrentTimestampStep
from .cast_step import CastStep
from .chain_union_step import ChainUnionStep
from .coalesce_partitions_step import CoalescePartitionsStep
from .coalesce_step import CoalesceStep
from .concatenate_step import ConcatenateStep
from .custom_python_step import CustomPythonStep
from .deduplicate_step import DeduplicateStep
from .deduplicate_with_keep_step import DeduplicateWithKeepStep
from .filter_step import FilterStep
from .group_by_step import GroupByStep
from .join_step import JoinStep
from .limit_rows_step import LimitRowsStep
from .mask_values_step import MaskValuesStep
from .null_if_expression_step import NullIfExpressionStep
from .other_step import OtherStep
from .persist_step import PersistStep
from .pivot_step import PivotStep
from .plain_join_step import PlainJoinStep
from .regression_prediction_lstm_step import RegressionPredictionLstmStep
from .regression_prediction_step import RegressionPredictionStep
from .regression_training_lstm_step import RegressionTrainingLstmStep
from .regression_training_step import RegressionTrainingStep
from .rename_column_step import RenameColumnStep
from .repartition_step import RepartitionStep
from .replace_chain_step import ReplaceChainStep
from .replace_step import ReplaceStep
from .run_sql_step import RunSqlStep
from .select_columns_step import SelectColumnsStep
from .select_expression_step import SelectExpressionStep
from .sort_step import SortStep
from .timestamp_to_unixtime_step import TimestampToUnixtimeStep
from .to_json_step import ToJsonStep
from .to_json_struct_step import ToJsonStructStep
from .to_struct_step import ToStructStep
from .union_step import UnionStep
from .unixtime_to_timestamp_step import UnixtimeToTimestampStep
from .unpivot_step import UnpivotStep

if TYPE_CHECKING:
    Step = (
        CastStep
        | SelectColumnsStep
        | FilterStep
        | SelectExpressionStep
        | GroupByStep
        | JoinStep
        | RenameColumnStep
        | SortStep
        | LimitRowsStep
        | DeduplicateStep
        | DeduplicateWithKeepStep
        | UnionStep
        | ChainUnionStep
        | PlainJoinStep
        | CoalesceStep
        | ConcatenateStep
        | NullIfExpressionStep
        | ReplaceStep
        | ReplaceChainStep
        | MaskValuesStep
        | PivotStep
        | UnpivotStep
        | AddCurrentTimestampStep
        | TimestampToUnixtimeStep
        | UnixtimeToTimestampStep
        | ToStructStep
        | ToJsonStructStep
        | ToJsonStep
        | RunSqlStep
        | CustomPythonStep
        | RepartitionStep
        | CoalescePartitionsStep
        | PersistStep
        | RegressionTrainingStep
        | RegressionPredictionStep
        | RegressionTrainingLstmStep
        | RegressionPredictionLstmStep
        | OtherStep
    )
else:

    class Step(TaggedUnion):
        """A part of `Builder`.

        This is a type for annotations and `isinstance`. Build one of its variants: CastStep, SelectColumnsStep,
        FilterStep, SelectExpressionStep, GroupByStep, JoinStep, RenameColumnStep, SortStep, LimitRowsStep,
        DeduplicateStep, DeduplicateWithKeepStep, UnionStep, ChainUnionStep, PlainJoinStep, CoalesceStep,
        ConcatenateStep, NullIfExpressionStep, ReplaceStep, ReplaceChainStep, MaskValuesStep, PivotStep,
        UnpivotStep, AddCurrentTimestampStep, TimestampToUnixtimeStep, UnixtimeToTimestampStep, ToStructStep,
        ToJsonStructStep, ToJsonStep, RunSqlStep, CustomPythonStep, RepartitionStep, CoalescePartitionsStep,
        PersistStep, RegressionTrainingStep, RegressionPredictionStep, RegressionTrainingLstmStep,
        RegressionPredictionLstmStep, OtherStep.
        """

        variants = (
            CastStep,
            SelectColumnsStep,
            FilterStep,
            SelectExpressionStep,
            GroupByStep,
            JoinStep,
            RenameColumnStep,
            SortStep,
            LimitRowsStep,
            DeduplicateStep,
            DeduplicateWithKeepStep,
            UnionStep,
            ChainUnionStep,
            PlainJoinStep,
            CoalesceStep,
            ConcatenateStep,
            NullIfExpressionStep,
            ReplaceStep,
            ReplaceChainStep,
            MaskValuesStep,
            PivotStep,
            UnpivotStep,
            AddCurrentTimestampStep,
            TimestampToUnixtimeStep,
            UnixtimeToTimestampStep,
            ToStructStep,
            ToJsonStructStep,
            ToJsonStep,
            RunSqlStep,
            CustomPythonStep,
            RepartitionStep,
            CoalescePartitionsStep,
            PersistStep,
            RegressionTrainingStep,
            RegressionPredictionStep,
            RegressionTrainingLstmStep,
            RegressionPredictionLstmStep,
            OtherStep,
        )


VARIANTS: dict[
    str,
    type[CastStep]
    | type[SelectColumnsStep]
    | type[FilterStep]
    | type[SelectExpressionStep]
    | type[GroupByStep]
    | type[JoinStep]
    | type[RenameColumnStep]
    | type[SortStep]
    | type[LimitRowsStep]
    | type[DeduplicateStep]
    | type[DeduplicateWithKeepStep]
    | type[UnionStep]
    | type[ChainUnionStep]
    | type[PlainJoinStep]
    | type[CoalesceStep]
    | type[ConcatenateStep]
    | type[NullIfExpressionStep]
    | type[ReplaceStep]
    | type[ReplaceChainStep]
    | type[MaskValuesStep]
    | type[PivotStep]
    | type[UnpivotStep]
    | type[AddCurrentTimestampStep]
    | type[TimestampToUnixtimeStep]
    | type[UnixtimeToTimestampStep]
    | type[ToStructStep]
    | type[ToJsonStructStep]
    | type[ToJsonStep]
    | type[RunSqlStep]
    | type[CustomPythonStep]
    | type[RepartitionStep]
    | type[CoalescePartitionsStep]
    | type[PersistStep]
    | type[RegressionTrainingStep]
    | type[RegressionPredictionStep]
    | type[RegressionTrainingLstmStep]
    | type[RegressionPredictionLstmStep],
] = {
    "cast": CastStep,
    "select_columns": SelectColumnsStep,
    "filter_with_condition": FilterStep,
    "select_expression": SelectExpressionStep,
    "group_by": GroupByStep,
    "join_rename_select": JoinStep,
    "rename_column": RenameColumnStep,
    "sort": SortStep,
    "limit_rows": LimitRowsStep,
    "deduplicate": DeduplicateStep,
    "deduplicate_with_keep": DeduplicateWithKeepStep,
    "union": UnionStep,
    "chain_union": ChainUnionStep,
    "join": PlainJoinStep,
    "coalesce": CoalesceStep,
    "concatenate": ConcatenateStep,
    "null_if_expression": NullIfExpressionStep,
    "replace": ReplaceStep,
    "replace_chain": ReplaceChainStep,
    "mask_values": MaskValuesStep,
    "pivot": PivotStep,
    "unpivot": UnpivotStep,
    "add_current_timestamp": AddCurrentTimestampStep,
    "timestamp_to_unixtime": TimestampToUnixtimeStep,
    "unixtime_to_timestamp": UnixtimeToTimestampStep,
    "to_struct": ToStructStep,
    "to_json_struct": ToJsonStructStep,
    "to_json": ToJsonStep,
    "run_sql": RunSqlStep,
    "custom_python": CustomPythonStep,
    "repartition": RepartitionStep,
    "coalesce_partitions": CoalescePartitionsStep,
    "persist": PersistStep,
    "regression_training": RegressionTrainingStep,
    "regression_prediction": RegressionPredictionStep,
    "regression_training_lstm": RegressionTrainingLstmStep,
    "regression_prediction_lstm": RegressionPredictionLstmStep,
}


def read_step(source: Any) -> Step:
    """Read the variant that the tag names."""
    tag = source.get("transform")
    return VARIANTS[tag].from_dict(source) if tag in VARIANTS else OtherStep.from_dict(source)

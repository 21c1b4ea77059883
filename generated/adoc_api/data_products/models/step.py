# Written by `make generate` from the data_products spec in openapi/. Do not edit.
"""The `Step` union."""

from typing import TYPE_CHECKING, Any

from ...types import TaggedUnion
from .cast_step import CastStep
from .filter_step import FilterStep
from .group_by_step import GroupByStep
from .join_step import JoinStep
from .other_step import OtherStep
from .select_columns_step import SelectColumnsStep
from .select_expression_step import SelectExpressionStep

if TYPE_CHECKING:
    Step = CastStep | SelectColumnsStep | FilterStep | SelectExpressionStep | GroupByStep | JoinStep | OtherStep
else:

    class Step(TaggedUnion):
        """A part of `Builder`.

        This is a type for annotations and `isinstance`. Build one of its variants: CastStep, SelectColumnsStep,
        FilterStep, SelectExpressionStep, GroupByStep, JoinStep, OtherStep.
        """

        variants = (CastStep, SelectColumnsStep, FilterStep, SelectExpressionStep, GroupByStep, JoinStep, OtherStep)


VARIANTS: dict[
    str,
    type[CastStep]
    | type[SelectColumnsStep]
    | type[FilterStep]
    | type[SelectExpressionStep]
    | type[GroupByStep]
    | type[JoinStep],
] = {
    "cast": CastStep,
    "select_columns": SelectColumnsStep,
    "filter_with_condition": FilterStep,
    "select_expression": SelectExpressionStep,
    "group_by": GroupByStep,
    "join_rename_select": JoinStep,
}


def read_step(source: Any) -> Step:
    """Read the variant that the tag names."""
    tag = source.get("transform")
    return VARIANTS[tag].from_dict(source) if tag in VARIANTS else OtherStep.from_dict(source)

"""The names of a builder's output columns, where its steps alone settle them."""

from collections.abc import Mapping

from adoc_api.data_products import models

#: Joins whose output has only the columns of the left side.
LEFT_ONLY_JOINS = ("left_semi", "left_anti")

_KEEPING_COLUMNS = (
    models.CastStep,
    models.CoalescePartitionsStep,
    models.DeduplicateStep,
    models.DeduplicateWithKeepStep,
    models.FilterStep,
    models.LimitRowsStep,
    models.PersistStep,
    models.RepartitionStep,
    models.SortStep,
)


def known_columns(builder: models.Builder) -> list[str] | None:
    """Return the names of the output's columns, or None if they depend on what the inputs hold."""
    frames: dict[str, list[str] | None] = {}
    for step in builder.transformations:
        frames[step.output] = _after(step, frames)
    return frames.get(builder.finalisers.input)


def _after(step: models.Step, frames: Mapping[str, list[str] | None]) -> list[str] | None:
    before = frames.get(step.input)
    match step:
        case models.SelectColumnsStep():
            return step.columns
        case models.GroupByStep():
            return [*step.group_columns, *step.aggregations]
        case models.SelectExpressionStep():
            return _after_expressions(step.expressions, before)
        case models.JoinStep():
            return _after_join(step, before, frames.get(step.other))
        case models.UnionStep() | models.ChainUnionStep() if not step.allow_missing_columns:
            return before
    return before if isinstance(step, _KEEPING_COLUMNS) else None


def _after_expressions(expressions: list[str], before: list[str] | None) -> list[str] | None:
    from .sql_text import output_names

    columns: list[str] = []
    for sql in expressions:
        if (names := output_names(sql, before)) is None:
            return None
        columns += names
    return columns


def _after_join(step: models.JoinStep, left: list[str] | None, right: list[str] | None) -> list[str] | None:
    if not step.select_all_columns:
        return step.select_columns
    right = [] if step.join in LEFT_ONLY_JOINS else right
    if left is None or right is None:
        return None
    renames = {old.lower(): new for old, new in (step.rename_columns or {}).items()}
    joined = [*(f"left_{name}" for name in left), *(f"right_{name}" for name in right)]
    return [renames.get(name.lower(), name) for name in joined]

"""What each kind of step does, written once against the PySpark DataFrame API."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING

from adoc_api.data_products import models

from .columns import find_column, quoted
from .errors import StepError

if TYPE_CHECKING:
    from .engine import Frame

_OPERATORS = {"eq": "=", "neq": "<>"}


def apply_step(step: models.Step, frames: Mapping[str, Frame]) -> Frame:
    frame = frames[step.input]
    match step:
        case models.CastStep():
            return _cast(frame, step)
        case models.SelectColumnsStep():
            return _select(frame, step.columns)
        case models.FilterStep():
            return _filter(frame, step.condition)
        case models.SelectExpressionStep():
            return frame.then(frame.data.selectExpr(*(frame.sql(sql, named=True) for sql in step.expressions)))
        case models.GroupByStep():
            return _group(frame, step)
        case models.JoinStep():
            return _join(frame, frames[step.other], step)
    raise StepError(unknown_transform(step))


def unknown_transform(step: models.Step) -> str:
    return f"the transform {step.transform!r} cannot be run locally, as only the service defines it"


def _column(frame: Frame, name: str) -> str:
    return quoted(find_column(name, frame.columns))


def _select(frame: Frame, names: list[str]) -> Frame:
    return frame.then(frame.data.selectExpr(*(f"{_column(frame, name)} AS {quoted(name)}" for name in names)))


def _filter(frame: Frame, condition: str) -> Frame:
    test = frame.expression(condition)
    if (kind := frame.data.select(test).dtypes[0][1]) != "boolean":
        raise StepError(f"the condition is {kind}, where true or false is needed")
    return frame.then(frame.data.filter(test))


def _cast(frame: Frame, step: models.CastStep) -> Frame:
    values = {name: quoted(name) for name in frame.columns}
    for change in step.changes:
        if change.kwargs:
            raise StepError(
                f"the kwargs of the cast of {change.column!r} cannot be run locally, as their meaning is unknown; "
                "for a type such as decimal(12,2), write a CAST in select_expression"
            )
        name = find_column(change.column, frame.columns)
        values[name] = f"CAST({values[name]} AS {change.data_type})"
    return frame.then(frame.data.selectExpr(*(f"{frame.sql(sql)} AS {quoted(name)}" for name, sql in values.items())))


def lost_in_cast(frame: Frame, step: models.CastStep) -> Iterator[str]:
    """A line for each column of text that holds values which the cast turns into null."""
    for change in step.changes:
        name = find_column(change.column, frame.columns)
        if frame.columns[name] == "string":
            column = quoted(name)
            lost = _filter(frame, f"trim({column}) <> '' AND CAST({column} AS {change.data_type}) IS NULL")
            count, example = lost.data.selectExpr("count(*) AS n", f"min({column}) AS example").collect()[0]
            if count:
                yield f"{count} of the values in {name!r} became null, such as {example[:60]!r}"


def _group(frame: Frame, step: models.GroupByStep) -> Frame:
    keys = [frame.expression(_column(frame, name)).alias(name) for name in step.group_columns]
    if not step.aggregations:
        return frame.then(frame.data.select(*keys).distinct())
    totals = [frame.expression(_total(frame, how)).alias(name) for name, how in step.aggregations.items()]
    return frame.then(frame.data.groupBy(*keys).agg(*totals))


def _total(frame: Frame, how: models.Aggregation) -> str:
    function, distinct, _ = how.agg_func.partition("_distinct")
    return f"{function}({'DISTINCT ' if distinct else ''}{_column(frame, how.col_name)})"


def _join(left: Frame, right: Frame, step: models.JoinStep) -> Frame:
    """The joined columns are named `left_<column>` and `right_<column>` until they are renamed."""
    if step.join == "self_join":
        raise StepError("the join type 'self_join' cannot be run locally; join the frame to itself with 'inner'")
    condition = " AND ".join(
        f"{quoted('left_' + find_column(pair.left, left.columns))} {_OPERATORS[pair.operator]} "
        f"{quoted('right_' + find_column(pair.right, right.columns))}"
        for pair in step.conditions
    )
    ours = left.data.toDF(*(f"left_{name}" for name in left.columns))
    theirs = right.data.toDF(*(f"right_{name}" for name in right.columns))
    on = left.then(ours.crossJoin(theirs)).expression(condition)
    joined = left.then(ours.join(theirs, on, "inner" if step.join == "cross" else step.join))
    renames = {find_column(old, joined.columns): new for old, new in (step.rename_columns or {}).items()}
    renamed = left.then(joined.data.toDF(*(renames.get(name, name) for name in joined.columns)))
    return renamed if step.select_all_columns else _select(renamed, step.select_columns or [])

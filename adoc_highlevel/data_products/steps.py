"""What each kind of step does, written once against the PySpark DataFrame API."""

from collections.abc import Mapping, Sequence

from adoc_api.data_products import models

from .building import reuses_a_name
from .columns import find_column, quoted
from .engine import Frame
from .errors import StepError, UnsupportedStepError
from .known_columns import LEFT_ONLY_JOINS
from .sail import Rewriter

_OPERATORS = {"eq": "=", "neq": "<>"}


def apply_step(step: models.Step, frames: Mapping[str, Frame]) -> Frame:
    """Plan one step on the frames that exist so far, or raise `StepError`."""
    frame = frames[step.input]
    match step:
        case models.CastStep():
            return _cast(frame, step)
        case models.SelectColumnsStep():
            return _select(frame, step.columns)
        case models.FilterStep():
            return where(frame, step.condition)
        case models.SelectExpressionStep():
            return frame.select(step.expressions)
        case models.GroupByStep():
            return _group(frame, step)
        case models.JoinStep():
            renamed = _rename(_join(frame, frames[step.other], step), step.rename_columns or {})
            return renamed if step.select_all_columns else _select(renamed, step.select_columns or [])
        case models.PlainJoinStep():
            return _plain_join(frame, frames[step.other], step)
        case models.RenameColumnStep():
            if reuses_a_name(step.changes):
                raise UnsupportedStepError("a column takes another's old name, and the service's order is unknown")
            return _rename(frame, step.changes)
        case models.SortStep():
            return _sort(frame, step.sort_columns)
        case models.LimitRowsStep():
            return frame.then(lambda data: data.limit(min(int(step.limit), 2**31 - 1)))
        case models.DeduplicateStep():
            subset = [find_column(name, frame.columns) for name in step.subset or ()]
            return frame.then(lambda data: data.dropDuplicates(subset) if subset else data.distinct())
        case models.DeduplicateWithKeepStep():
            return _keep_one(frame, step)
        case models.UnionStep():
            return _union(frame, [frames[step.other]], bool(step.allow_missing_columns))
        case models.ChainUnionStep():
            return _union(frame, [frames[name] for name in step.others], bool(step.allow_missing_columns))
        case models.CoalesceStep():
            for change in step.changes:
                sources = ", ".join(_column(frame, name) for name in change.columns)
                frame = _set_columns(frame, {change.alias: f"coalesce({sources})"})
            return frame
        case models.AddCurrentTimestampStep():
            return _set_columns(frame, {step.column: "current_timestamp()"})
        case models.RepartitionStep():
            for name in step.partition_columns:
                find_column(name, frame.columns)
            return frame
        case models.CoalescePartitionsStep() | models.PersistStep():
            return frame
    raise UnsupportedStepError(
        f"the transform {step.transform!r} cannot be run locally, as only the service defines it"
    )


def where(frame: Frame, condition: str) -> Frame:
    """Keep the rows for which a Spark SQL condition is true."""
    test = frame.condition(condition)
    return frame.then(lambda data: data.filter(test))


def _column(frame: Frame, name: str) -> str:
    return quoted(find_column(name, frame.columns))


def _project(frame: Frame, values: Mapping[str, str]) -> Frame:
    """`values` maps each column of the output to SQL that is ready for the engine."""
    return frame.then(lambda data: data.selectExpr(*(f"{sql} AS {quoted(name)}" for name, sql in values.items())))


def _select(frame: Frame, names: list[str]) -> Frame:
    selected = [f"{_column(frame, name)} AS {quoted(name)}" for name in names]
    return frame.then(lambda data: data.selectExpr(*selected))


def _set_columns(frame: Frame, expressions: Mapping[str, str]) -> Frame:
    """Replace columns where they stand, and add the others at the end."""
    values = {name.lower(): (name, quoted(name)) for name in frame.columns}
    values |= {name.lower(): (name, frame.sql(sql)) for name, sql in expressions.items()}
    return _project(frame, dict(values.values()))


def _with_names(frame: Frame, names: Sequence[str]) -> Frame:
    selected = [f"{quoted(old)} AS {quoted(new)}" for old, new in zip(frame.columns, names, strict=True)]
    return frame.then(lambda data: data.selectExpr(*selected))


def _rename(frame: Frame, new_names: Mapping[str, str]) -> Frame:
    found = {find_column(old, frame.columns): new for old, new in new_names.items()}
    return _with_names(frame, [found.get(name, name) for name in frame.columns]) if found else frame


def _cast(frame: Frame, step: models.CastStep) -> Frame:
    values: dict[str, str] = {}
    for change in step.changes:
        if change.kwargs:
            raise UnsupportedStepError(
                f"the kwargs of the cast of {change.column!r} cannot be run locally, as their meaning is unknown; "
                "for a type such as decimal(12,2), write a CAST in select_expression"
            )
        name = find_column(change.column, frame.columns)
        values[name] = f"CAST({values.get(name, quoted(name))} AS {change.data_type})"
    return _set_columns(frame, values)


def _sort(frame: Frame, directions: Mapping[str, str]) -> Frame:
    if not directions:
        raise StepError("it names no column to sort by")
    frame.engine.keep_row_order()
    order = []
    for name, direction in directions.items():
        name = find_column(name, frame.columns)
        # Spark takes -0.0 and 0.0 for one value. Adding zero makes them so on Sail.
        key = frame.expression(quoted(name) + (" + 0" if frame.columns[name] in ("float", "double") else ""))
        order.append(key.desc_nulls_last() if direction == "desc" else key.asc_nulls_first())
    return frame.then(lambda data: data.orderBy(*order))


def _keep_one(frame: Frame, step: models.DeduplicateWithKeepStep) -> Frame:
    keys = ", ".join(_column(frame, name) for name in step.key_columns)
    order = f"{_column(frame, step.order_column)} {'DESC' if step.keep == 'last' else 'ASC'}"
    window = f"PARTITION BY {keys} ORDER BY {order}" if keys else f"ORDER BY {order}"
    numbered = _set_columns(frame, {"adoc row number": f"row_number() OVER ({window})"})
    return _select(where(numbered, "`adoc row number` = 1"), list(frame.columns))


def _group(frame: Frame, step: models.GroupByStep) -> Frame:
    keys = [frame.expression(_column(frame, name)).alias(name) for name in step.group_columns]
    if not step.aggregations:
        return frame.then(lambda data: data.select(*keys).distinct())
    totals = [frame.expression(_total(frame, how)).alias(name) for name, how in step.aggregations.items()]
    return frame.then(lambda data: data.groupBy(*keys).agg(*totals))


def _total(frame: Frame, how: models.Aggregation) -> str:
    function, distinct, _ = how.agg_func.partition("_distinct")
    return f"{function}({'DISTINCT ' if distinct else ''}{_column(frame, how.col_name)})"


def _join(left: Frame, right: Frame, step: models.JoinStep | models.PlainJoinStep) -> Frame:
    """The joined columns are named `left_<column>` and `right_<column>`."""
    if step.join == "self_join":
        raise UnsupportedStepError("the join type 'self_join' cannot be run locally; join the frame to itself instead")
    condition = " AND ".join(
        f"{quoted('left_' + find_column(pair.left, left.columns))} {_OPERATORS[pair.operator]} "
        f"{quoted('right_' + find_column(pair.right, right.columns))}"
        for pair in step.conditions
    )
    ours = _with_names(left, [f"left_{name}" for name in left.columns])
    theirs = _with_names(right, [f"right_{name}" for name in right.columns])
    on = ours.then(lambda one, other: one.crossJoin(other), theirs).condition(condition)
    how = "inner" if step.join == "cross" else str(step.join)
    return ours.then(lambda one, other: one.join(other, on, how), theirs)


def _plain_join(left: Frame, right: Frame, step: models.PlainJoinStep) -> Frame:
    joined = _join(left, right, step)
    if step.join in LEFT_ONLY_JOINS:
        return _with_names(joined, list(left.columns))
    if any(pair.left.lower() == pair.right.lower() for pair in step.conditions):
        raise UnsupportedStepError("both sides have a key of one name, and what the service calls the two is unknown")
    ours = {name.lower() for name in left.columns}
    if shared := [name for name in right.columns if name.lower() in ours]:
        raise StepError(f"both sides have {', '.join(map(repr, shared))}: rename or drop that on one side first")
    return _with_names(joined, [*left.columns, *right.columns])


def _union(frame: Frame, others: Sequence[Frame], allow_missing_columns: bool) -> Frame:
    for other in others:
        ours, theirs = ({name.lower(): name for name in side.columns} for side in (frame, other))
        if (unmatched := sorted(ours.keys() ^ theirs.keys())) and not allow_missing_columns:
            raise StepError(
                f"only one side has {', '.join(map(repr, unmatched))}: drop that, or pass allow_missing_columns=True"
            )
        our_values, their_values = {}, {}
        for key in ours | theirs:
            name = ours.get(key) or theirs[key]
            our_values[name], their_values[name] = _in_one_type(frame, ours.get(key), other, theirs.get(key))
        frame = _project(frame, our_values).then(lambda one, two: one.union(two), _project(other, their_values))
    return frame


def _in_one_type(left: Frame, left_name: str | None, right: Frame, right_name: str | None) -> tuple[str, str]:
    """Each side's SQL for one column of a union. Spark widens the types by itself, where Sail has to be told."""
    sides = [(left, left_name), (right, right_name)]
    kinds = [frame.columns[name] for frame, name in sides if name]
    null = f"CAST(NULL AS {kinds[0]})" if left.engine.is_sail else "NULL"
    values = [quoted(name) if name else null for _, name in sides]
    if not left.engine.is_sail or len(kinds) == 1 or kinds[0] == kinds[1]:
        return values[0], values[1]
    wider = Rewriter({"a": kinds[0], "b": kinds[1]}).expression("coalesce(a, b)").type
    return left.sql(f"CAST({values[0]} AS {wider})"), right.sql(f"CAST({values[1]} AS {wider})")

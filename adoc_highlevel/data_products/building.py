"""The steps behind each method of `Transformation`. Every function returns a new builder.

The service's guide documents six steps. Where the names of the columns are known, these functions write only those
six. Where they are not, they use the service's other steps, or Spark 4's `* EXCEPT`.
"""

import re
from collections.abc import Collection, Mapping, Sequence

import attrs

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from .columns import find_column, quoted, spark_type
from .errors import StepError
from .known_columns import LEFT_ONLY_JOINS, known_columns
from .naming import free_name, input_key, merge_builders

#: Spark's types that the service's cast step has, with its names for them.
_CAST_STEP_TYPES = {"int": "integer", "bigint": "long"} | {
    name: name for name in ("string", "float", "double", "timestamp", "date", "boolean", "decimal")
}
#: The service counts only columns, so rows are counted by a column that is never null.
_ROW_MARKER = "adoc_row"
_AGGREGATE_CALL = re.compile(r"(?P<function>\w+)\s*\(\s*(?P<distinct>distinct\s+)?(?P<column>[\w#]+|\*)\s*\)", re.I)


def start(kind: str, identifier: str) -> models.Builder:
    """Make a builder with one input, no steps, and the settings of the service's guide."""
    key = input_key(identifier)
    resources = models.Resources(
        docker_tag="0.0.23",
        executor_core_request="800m",
        executor_core_limit="1500m",
        executor_instances=1,
        executor_memory="5120m",
        driver_core_request="0.3",
        driver_core_limit="800m",
        driver_memory="2048m",
    )
    source = models.BuilderInput(input_type=models.InputType(kind), identifier=identifier, preview_limit=10)
    finalisers = models.Finalisers(
        input=key,
        write_config=models.WriteConfig(mode=models.WriteMode("overwrite")),
        enable_quality=True,
        enable_profiling=True,
        enable_classification=False,
    )
    return models.Builder(resources, {key: source}, [], finalisers, preview=False)


def next_frames(builder: models.Builder, stem: str, name: str | None) -> tuple[str, str]:
    """Return the input and the output of the builder's next step."""
    return builder.finalisers.input, name or free_name(stem, builder)


def append(builder: models.Builder, step: models.Step) -> models.Builder:
    """Add a step, whose output now fills the product."""
    finalisers = attrs.evolve(builder.finalisers, input=step.output)
    return attrs.evolve(builder, transformations=[*builder.transformations, step], finalisers=finalisers)


def select_columns(builder: models.Builder, columns: Sequence[str], name: str | None = None) -> models.Builder:
    """Keep these columns."""
    return append(builder, models.SelectColumnsStep(*next_frames(builder, "select", name), list(columns)))


def select_expression(builder: models.Builder, expressions: Sequence[str], name: str | None = None) -> models.Builder:
    """Compute the columns in SQL."""
    return append(builder, models.SelectExpressionStep(*next_frames(builder, "expression", name), list(expressions)))


def cast(builder: models.Builder, types: Mapping[str, str], name: str | None) -> models.Builder:
    """Cast with the service's own step where it has the type, and otherwise in SQL."""
    changes, in_sql = [], {}
    for column, given in types.items():
        kind = spark_type(str(given))
        if kind is None or kind in _CAST_STEP_TYPES:  # An unknown type goes in as it is, for `check` to report.
            changes.append(models.CastChange(column, models.CastType(_CAST_STEP_TYPES.get(kind or "", given)), {}))
        else:
            in_sql[column] = f"CAST({quoted(column)} AS {kind})"
    if changes or not in_sql:
        builder = append(builder, models.CastStep(*next_frames(builder, "cast", None if in_sql else name), changes))
    return set_columns(builder, in_sql, name) if in_sql else builder


def rename(builder: models.Builder, new_names: Mapping[str, str], name: str | None = None) -> models.Builder:
    """Rename columns all at once, so that two can swap names."""
    if (columns := known_columns(builder)) is not None:
        found = {_existing(old, columns): new for old, new in new_names.items()}
        renamed = [quoted(old) + (f" AS {quoted(found[old])}" if old in found else "") for old in columns]
        return select_expression(builder, renamed, name)
    if reuses_a_name(new_names):  # The service may rename one column after another.
        temporary = _temporary_names(new_names)
        builder = append(builder, models.RenameColumnStep(*next_frames(builder, "rename", None), temporary))
        new_names = {temporary[old]: new for old, new in new_names.items()}
    return append(builder, models.RenameColumnStep(*next_frames(builder, "rename", name), dict(new_names)))


def reuses_a_name(new_names: Mapping[str, str]) -> bool:
    """Tell whether a column takes a name that another one gives up."""
    given_up = {old.lower() for old in new_names}
    return any(new.lower() in given_up - {old.lower()} for old, new in new_names.items())


def drop(builder: models.Builder, unwanted: Collection[str], name: str | None = None) -> models.Builder:
    """Keep all columns but these."""
    if not unwanted:
        raise InvalidInputError("Name at least one column to drop")
    if not (kept := _all_but(builder, unwanted)):
        raise InvalidInputError("Dropping these columns would leave none")
    return select_expression(builder, kept, name)


def set_columns(builder: models.Builder, expressions: Mapping[str, str], name: str | None) -> models.Builder:
    """Compute columns. One that exists keeps its place, and a new one comes last."""
    if (columns := known_columns(builder)) is not None:
        selected = {column.lower(): quoted(column) for column in columns}
        selected |= {column.lower(): f"{sql} AS {quoted(column)}" for column, sql in expressions.items()}
        return select_expression(builder, list(selected.values()), name)
    # SQL cannot put a column in another's place without naming all the rest. The service's coalesce step can.
    temporary = _temporary_names(expressions)
    builder = select_expression(builder, ["*", *(f"{sql} AS {temporary[to]}" for to, sql in expressions.items())])
    moves = [models.CoalesceChange(columns=[source], alias=column) for column, source in temporary.items()]
    builder = append(builder, models.CoalesceStep(*next_frames(builder, "coalesce", None), moves))
    return drop(builder, temporary.values(), name)


def group_by(
    builder: models.Builder, keys: list[str], aggregations: Mapping[str, object], name: str | None
) -> models.Builder:
    """Make one row for each group."""
    totals = {total: _aggregation(how) for total, how in aggregations.items()}
    if any(total.col_name == _ROW_MARKER for total in totals.values()):
        builder = select_expression(builder, ["*", f"1 AS {_ROW_MARKER}"])
    return append(builder, models.GroupByStep(*next_frames(builder, "group", name), keys, totals))


def union(
    builder: models.Builder, others: Sequence[models.Builder], allow_missing_columns: bool, name: str | None
) -> models.Builder:
    """Add the rows of other builders. Known columns are put in one order, in case the service matches by position."""
    if not others:
        raise InvalidInputError("Give at least one other transformation for the union")
    ours, sources = known_columns(builder), []
    for other in others:
        theirs = known_columns(other)
        if ours and theirs and ours != theirs and sorted(ours) == sorted(theirs):
            other = select_expression(other, [quoted(column) for column in ours])
        builder, source = merge_builders(builder, other)
        sources.append(source)
    frames = next_frames(builder, "union", name)
    if len(sources) == 1:
        return append(builder, models.UnionStep(*frames, sources[0], allow_missing_columns))
    return append(builder, models.ChainUnionStep(*frames, sources, allow_missing_columns))


def join(
    builder: models.Builder,
    other: models.Builder,
    conditions: list[models.JoinCondition],
    how: str,
    new_names: Mapping[str, str],
    select: list[str] | None,
    name: str | None,
) -> models.Builder:
    """Join with the guide's step, which names the columns `left_<column>` and `right_<column>`."""
    builder, source = merge_builders(builder, other)
    step = models.JoinStep(
        *next_frames(builder, "join", name),
        other=source,
        join=models.JoinType(how),
        conditions=conditions,
        rename_columns=dict(new_names),
        select_all_columns=select is None,
        select_columns=select,
    )
    return append(builder, step)


def plain_join(
    builder: models.Builder, other: models.Builder, conditions: list[models.JoinCondition], how: str
) -> models.Builder:
    """Join so that the columns keep their names. A key that has one name on both sides comes first, and once."""
    ours, theirs = known_columns(builder), known_columns(other)
    shared = [pair for pair in conditions if pair.left.lower() == pair.right.lower()]
    if ours is not None and theirs is not None:
        taken = {column.lower() for column in ours}
        new_names = {f"left_{column}": column for column in ours}
        if how not in LEFT_ONLY_JOINS:
            new_names |= {f"right_{column}": column for column in theirs if column.lower() not in taken}
        builder = join(builder, other, conditions, how, new_names, None, None)
    else:
        prefixed = {pair.right: f"right_{pair.right}" for pair in shared}
        builder, source = merge_builders(builder, rename(other, prefixed) if prefixed else other)
        conditions = [attrs.evolve(pair, right=prefixed.get(pair.right, pair.right)) for pair in conditions]
        frames = next_frames(builder, "join", None)
        builder = append(builder, models.PlainJoinStep(*frames, source, models.JoinType(how), conditions))
    keys = list(dict.fromkeys(pair.left for pair in shared if pair.operator == "eq"))
    if how in LEFT_ONLY_JOINS or not keys:
        return builder
    rest = _all_but(builder, [*keys, *(f"right_{key}" for key in keys)])
    return select_expression(builder, [*(_joined_key(key, how) for key in keys), *rest])


def name_last_step(builder: models.Builder, name: str) -> models.Builder:
    """Give the last step another name."""
    *earlier, last = builder.transformations
    return append(attrs.evolve(builder, transformations=earlier), attrs.evolve(last, output=name))


def _joined_key(key: str, how: str) -> str:
    """A row that only the right side has takes its key from there."""
    ours, theirs = quoted(key), quoted(f"right_{key}")
    if how == "right":
        return f"{theirs} AS {ours}"
    return f"coalesce({ours}, {theirs}) AS {ours}" if how in ("outer", "full", "fullouter") else ours


def _all_but(builder: models.Builder, unwanted: Collection[str]) -> list[str]:
    if (columns := known_columns(builder)) is None:
        return [f"* EXCEPT ({', '.join(map(quoted, dict.fromkeys(unwanted)))})"]
    found = {_existing(column, columns) for column in unwanted}
    return [quoted(column) for column in columns if column not in found]


def _aggregation(how: object) -> models.Aggregation:
    if isinstance(how, str) and (call := _AGGREGATE_CALL.fullmatch(how.strip())):
        how = call["function"].lower() + ("_distinct" if call["distinct"] else ""), call["column"]
    if not (isinstance(how, tuple | list) and len(how) == 2):
        raise InvalidInputError('Write each aggregation as name: (function, column), like "spent": ("sum", "amount")')
    function, column = how
    counts_rows = (function, column) == ("count", "*")
    return models.Aggregation(models.AggregateFunction(function), _ROW_MARKER if counts_rows else column)


def _temporary_names(columns: Collection[str]) -> dict[str, str]:
    return {column: f"adoc_new_{number}" for number, column in enumerate(columns, 1)}


def _existing(column: str, columns: list[str]) -> str:
    try:
        return find_column(column, columns)
    except StepError as error:
        raise InvalidInputError(f"At this point of the transformation, {error}") from None

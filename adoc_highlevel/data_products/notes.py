"""What a preview's reader should know though nothing failed: casts that changed values, and our assumptions."""

from collections.abc import Iterator

from adoc_api.data_products import models

from .columns import find_column, quoted, type_family
from .engine import Frame
from .sql_text import ColumnCast, column_casts
from .steps import where

_INTEGERS = ("tinyint", "smallint", "int", "bigint")
_NUMBERS = (*_INTEGERS, "decimal", "float", "double")

#: The service's guide does not say what these transforms do.
_ASSUMPTIONS = {
    "rename_column": "rename_column maps old names to new ones",
    "join": "join keeps the names of the columns",
    "union": "union matches columns by name",
    "chain_union": "chain_union matches columns by name",
    "coalesce": "coalesce replaces an existing column where it stands",
    "deduplicate_with_keep": "deduplicate_with_keep counts null as the smallest value",
    "sort": "sort counts null as the smallest value",
}


def assumptions(steps: list[models.Step]) -> list[str]:
    """List what the preview takes the service's undocumented steps to mean, each once."""
    transforms = dict.fromkeys(step.transform for step in steps)
    return [f"Assumed: the service's {_ASSUMPTIONS[name]}" for name in transforms if name in _ASSUMPTIONS]


def casts_in(step: models.Step) -> list[ColumnCast]:
    """List the casts of whole columns that a step makes."""
    if isinstance(step, models.CastStep):
        return [ColumnCast(change.column, str(change.data_type)) for change in step.changes]
    if isinstance(step, models.SelectExpressionStep):
        return list(dict.fromkeys(cast for sql in step.expressions for cast in column_casts(sql)))
    return []


def changed_values(frame: Frame, cast: ColumnCast) -> Iterator[str]:
    """Yield a line for the values that a cast turns into null, and one for those that it changes in another way."""
    name = find_column(cast.column, frame.columns)
    column = quoted(name)
    pairs = frame.select([f"{column} AS old_value", f"{cast.function}({column} AS {cast.type}) AS new_value"])
    source, target = pairs.columns.values()
    if source == target or target == "string":
        return
    present = "trim(old_value) <> ''" if source == "string" else "old_value IS NOT NULL"
    lost, changed = f"{present} AND new_value IS NULL", "false"
    if kind := _comparison_type(source, target):
        before, back = (f"TRY_CAST({value} AS {kind})" for value in ("old_value", "new_value"))
        changed = f"new_value IS NOT NULL AND {before} IS NOT NULL AND NOT ({back} <=> {before})"
    counts = pairs.select([f"count(if({lost}, 1, NULL)) AS lost", f"count(if({changed}, 1, NULL)) AS changed"])
    lost_count, changed_count = counts.data.collect()[0]
    if lost_count:
        yield f"{lost_count} of the values in {name!r} became null, such as {_example(pairs, lost)[0]}"
    if changed_count:
        old, new = _example(pairs, changed)
        yield f"{changed_count} of the values in {name!r} changed in the cast to {target}, such as {old} to {new}"


def _comparison_type(source: str, target: str) -> str | None:
    """The type in which a value is compared before and after its cast, or None if that cast cannot change one."""
    source_family, target_family = type_family(source), type_family(target)
    if source == "string":
        if target == "double":  # Only whole numbers of more than 15 digits lose anything that was meant.
            return "bigint"
        return "double" if target_family in _NUMBERS else "timestamp" if target == "date" else None
    if source_family in _NUMBERS and target_family in (*_NUMBERS, "boolean"):
        return source
    if source == "timestamp" and target in ("date", *_INTEGERS):
        return source
    return None


def _example(pairs: Frame, condition: str) -> list[str]:
    """The smallest old value that meets a condition, and its new value."""
    (pair,) = where(pairs, condition).data.orderBy("old_value").limit(1).toArrow().to_pylist()
    return [repr(value[:60]) if isinstance(value, str) else str(value) for value in pair.values()]

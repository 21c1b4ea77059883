"""Runs SQL on Sail, through the rewriter, and on real Spark, and lists where the two differ."""

import math
import re
from collections import defaultdict
from typing import NamedTuple

import pyarrow as pa
from py4j.protocol import Py4JJavaError
from pyspark.errors import PySparkException

from adoc_highlevel.data_products.errors import StepError
from adoc_highlevel.data_products.sail import Rewriter, UnsupportedSqlError
from adoc_highlevel.data_products.sail.table import all_forms

BATCH = 40
_AGGREGATES = "|".join(name for form in all_forms() if form.section == "aggregate" for name in form.names)


class Answer(NamedTuple):
    """An expression's type, and its values for each row, or for each group if it is an aggregate."""

    type: str
    values: dict


class Outcome(NamedTuple):
    """`wrong` and `refused` map SQL to the reason. `agreed` maps it to the groups of rows on which it agreed."""

    agreed: dict
    refused: dict
    wrong: dict


def _shape(sql):
    if re.match(r"explode", sql):
        return sql  # Spark takes one generator to a query.
    is_aggregate = re.search(rf"(?i)(?<!like )\b({_AGGREGATES})\(", sql) and " OVER " not in sql
    return "groups" if is_aggregate else "rows"


def _plain(column):
    """Times are compared as numbers, since Python's own end with the year 9999."""
    if pa.types.is_list(column.type) and pa.types.is_temporal(column.type.value_type):
        return column.cast(pa.list_(pa.int64() if column.type.value_type.bit_width == 64 else pa.int32())).to_pylist()
    if pa.types.is_timestamp(column.type) or pa.types.is_duration(column.type):
        return column.cast(pa.int64()).to_pylist()
    return (column.cast(pa.int32()) if pa.types.is_date(column.type) else column).to_pylist()


def query(session, source, shape, expressions, groups):
    """Return an answer for each expression, or the engine's error."""
    listed = ", ".join(f"{sql} AS v{number}" for number, sql in enumerate(expressions))
    rows = source.format(groups=", ".join(map(str, groups)))
    try:
        frame = session.sql(
            f"SELECT g, {listed} FROM {rows} GROUP BY g" if shape == "groups" else f"SELECT k, {listed} FROM {rows}"
        )
        keys, *columns = map(_plain, frame.toArrow().columns)
    except (PySparkException, Py4JJavaError, pa.ArrowException, ValueError) as error:
        return " ".join(str(error).split())[:300]
    answers = []
    for (_, kind), column in zip(frame.dtypes[1:], columns, strict=True):
        values = defaultdict(list)
        for key, value in zip(keys, column, strict=True):
            values[key].append(value)
        answers.append(Answer(kind, dict(values)))
    return answers


def _in_batches(session, source, shape, expressions, groups, size=BATCH):
    """Run many expressions to a query. A query that fails is split, until each error has found its expression."""
    results = []
    for start in range(0, len(expressions), size):
        batch = expressions[start : start + size]
        answers = query(session, source, shape, batch, groups)
        if isinstance(answers, str):
            answers = (
                [answers] if len(batch) == 1 else _in_batches(session, source, shape, batch, groups, max(size // 6, 1))
            )
        results += answers
    return results


def alike(one, other):
    """Doubles may differ in their last digits, as they do between two Spark runs that add in another order."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-12, abs_tol=1e-14) or (math.isnan(one) and math.isnan(other))
    if isinstance(one, dict) and isinstance(other, dict):
        return one.keys() == other.keys() and all(alike(one[key], other[key]) for key in one)
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    return one == other and type(one) is type(other)


def _difference(sql, declared, ours, theirs):
    if isinstance(theirs, str):
        return f"Spark fails: {theirs}"
    if not declared == ours.type == theirs.type:
        return f"the rewriter says {declared}, Sail {ours.type} and Spark {theirs.type}"
    if re.match(r"(rand\w*|uuid|now|localtimestamp|cur\w*(date|timestamp)|unix_timestamp|monotonically\w+)\(\)", sql):
        return None  # Only the type can be the same.
    for key in sorted(ours.values.keys() | theirs.values.keys()):
        pair = ours.values.get(key), theirs.values.get(key)
        if re.match(r"shuffle|collect_set|(collect_list|listagg)(\(DISTINCT|.* FILTER )", sql):  # These have no order.
            pair = [[value and sorted(value, key=repr) for value in side] for side in pair]
        if not alike(*pair):
            return f"at {key}, Sail gives {pair[0]!r} and Spark {pair[1]!r}"
    return None


class Comparison:
    """Both engines over one Parquet file, whose column `k` numbers the rows and `g` their groups.

    `parts` lists sets of groups. An expression that Sail fails on is tried again on each part alone.
    `skip` leaves out that many of the first rows.
    """

    def __init__(self, sail, spark, path, parts, skip=0):
        self.sail, self.spark, self.parts = sail, spark, parts
        rows = f"{path.stem} WHERE g IN ({{groups}})"
        self.source = f"(SELECT * FROM {rows} ORDER BY k OFFSET {skip})" if skip else rows
        for session in (sail, spark):
            session.read.parquet(str(path)).createOrReplaceTempView(path.stem)
        self.rewriter = Rewriter(dict(spark.table(path.stem).dtypes))

    def run(self, cases):
        outcome, rewritten = Outcome({}, {}, {}), defaultdict(dict)
        for sql in dict.fromkeys(cases):
            try:
                (rewritten[_shape(sql)][sql],) = self.rewriter.select([f"{sql} AS v"])
            except UnsupportedSqlError as error:
                outcome.refused[sql] = str(error)
            except StepError as error:
                valid = not isinstance(query(self.spark, self.source, _shape(sql), [sql], self.parts[0]), str)
                (outcome.wrong if valid else outcome.refused)[sql] = f"called invalid: {error}"
        for shape, columns in rewritten.items():
            for groups, answers in self._on_sail(shape, columns, outcome).items():
                expected = self.on_spark(shape, list(answers), groups)
                for (sql, ours), theirs in zip(answers.items(), expected, strict=True):
                    if difference := _difference(sql, columns[sql].type, ours, theirs):
                        outcome.wrong[sql] = difference
                    else:
                        outcome.agreed[sql] = groups
        return outcome

    def on_spark(self, shape, expressions, groups):
        return _in_batches(self.spark, self.source, shape, expressions, groups)

    def _on_sail(self, shape, columns, outcome):
        """Return Sail's answers, sorted by the groups of rows on which it gave one."""
        everything = tuple(group for part in self.parts for group in part)
        results = _in_batches(self.sail, self.source, shape, [c.sql for c in columns.values()], everything, 6)
        answered = defaultdict(dict)
        for sql, result in zip(columns, results, strict=True):
            groups = everything
            if isinstance(result, str):
                groups, result = self._part_by_part(shape, columns[sql].sql)
            if groups:
                answered[groups][sql] = result
            else:
                outcome.refused[sql] = result
        return answered

    def _part_by_part(self, shape, sql):
        groups, values = (), {}
        for part in self.parts:
            answers = query(self.sail, self.source, shape, [sql], part)
            if isinstance(answers, str) and not groups:
                return (), answers
            if not isinstance(answers, str):
                groups, kind = (*groups, *part), answers[0].type
                values |= answers[0].values
        return groups, Answer(kind, values)

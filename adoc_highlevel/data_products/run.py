"""One run of a builder's steps on an engine. Checks, previews and the sandbox all go through here."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from .columns import differences, spark_columns, table_schema
from .engine import DataFrame, Engine, Frame, PySparkException, engine_message, open_engine
from .errors import StepError
from .results import CheckReport, Problem, StepSchema
from .steps import apply_step, lost_in_cast, unknown_transform
from .structure import frames_read_by

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

#: The most steps behind one frame. A frame that is used twice counts twice, as the engine plans it twice.
MAX_PLAN = 100


class Run:
    """Plans every step, without reading a row. `limits` caps the rows taken from each input's file."""

    def __init__(
        self, engine: Engine, builder: models.Builder, sources: Mapping[str, Any], limits: Mapping[str, int]
    ) -> None:
        self.problems: list[Problem] = []
        self._builder = builder
        self._frames = {key: _load(engine, key, source, limits.get(key)) for key, source in sources.items()}
        self._counts: dict[str, int] = {}
        sizes = dict.fromkeys(self._frames, 0)
        for step in builder.transformations:
            reads = frames_read_by(step)
            if isinstance(step, models.OtherStep):
                self.problems.append(Problem(unknown_transform(step), step.output))
            elif all(name in self._frames for name in reads):
                with self._blaming(step.output):
                    sizes[step.output] = 1 + sum(sizes[name] for name in reads)
                    if sizes[step.output] > MAX_PLAN:
                        raise StepError(f"more than {MAX_PLAN} steps lead here, which is too many to run locally")
                    self._frames[step.output] = apply_step(step, self._frames)

    @property
    def output(self) -> Frame | None:
        return self._frames.get(self._builder.finalisers.input)

    def report(self) -> CheckReport:
        steps = [
            StepSchema(step.output, step.transform, self._frames[step.output].columns, self._counts.get(step.output))
            for step in self._builder.transformations
            if step.output in self._frames
        ]
        return CheckReport(self.problems, steps, self.output.columns if self.output else None)

    def compare(self, schema: models.TableSchema) -> None:
        """Add each difference between the output and a product's schema."""
        if self.output:
            for column, message in differences(self.output.columns, schema):
                self.problems.append(Problem(message, self._origin(column), column))

    def collect(self, limit: int) -> Any:
        """The output's first rows as an Arrow table, or None after adding the problem that stopped it."""
        assert self.output
        with self._blaming(self._builder.finalisers.input):
            return self.output.data.limit(limit).toArrow()
        # A failure shows only at the end. Reading each frame in turn finds the step that caused it.
        for name, frame in self._frames.items():
            with self._blaming(name):
                frame.data.write.format("noop").mode("overwrite").save()
                continue
            del self.problems[-2]
            break
        return None

    def notes(self) -> list[str]:
        """Where the steps lose values without failing, as they would on Spark."""
        notes: list[str] = []
        for step in self._builder.transformations:
            if isinstance(step, models.CastStep):
                with self._blaming(step.output):
                    notes += (f"Step {step.output}: {line}" for line in lost_in_cast(self._frames[step.input], step))
        return notes

    def count_rows(self) -> None:
        for step in self.report().steps:
            with self._blaming(step.name):
                self._counts[step.name] = self._frames[step.name].data.count()

    def _origin(self, column: str) -> str:
        """The step that gave the output's column its type or, if the output lacks it, the last step that had it."""
        inputs = {step.output: step.input for step in self._builder.transformations}
        last = name = self._builder.finalisers.input
        kind = self._frames[name].columns.get(column)
        while name in inputs:
            if self._frames[inputs[name]].columns.get(column) != kind:
                return name
            name = inputs[name]
        return last

    @contextmanager
    def _blaming(self, step: str) -> Iterator[None]:
        try:
            yield
        except RecursionError:
            self.problems.append(Problem("an expression is nested too deeply", step))
        except (StepError, PySparkException) as error:
            self.problems.append(Problem(engine_message(error), step))


@contextmanager
def start_run(
    builder: models.Builder, sources: Mapping[str, Any], spark: SparkSession | str | None, limits: Mapping[str, int]
) -> Iterator[Run]:
    """A DataFrame among the sources brings its own session."""
    sessions = [source.sparkSession for source in sources.values() if isinstance(source, DataFrame)]
    with open_engine(sessions[0] if sessions else spark) as engine:
        yield Run(engine, builder, sources, limits)


def _load(engine: Engine, key: str, source: Any, limit: int | None) -> Frame:
    try:
        if isinstance(source, DataFrame):
            return engine.frame(source if limit is None else source.limit(limit))
        if isinstance(source, str | os.PathLike):
            return engine.read(source, limit)
        if isinstance(source, Mapping | models.TableSchema):
            return engine.empty(spark_columns(table_schema(source)))
    except (StepError, PySparkException) as error:
        raise InvalidInputError(f"The input {key} cannot be used: {engine_message(error)}") from None
    raise InvalidInputError(f"The input {key} must be a path, a Spark DataFrame or a schema, not {type(source)}")

"""One run of a builder's steps on an engine. Checks, previews and the sandbox all go through here."""

from __future__ import annotations

import logging
import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from .columns import SchemaLike, differences, spark_columns
from .engine import ENGINE_ERRORS, DataFrame, Engine, Frame, engine_message, open_engine
from .errors import StepError, UnsupportedStepError
from .naming import frames_read_by
from .notes import assumptions, casts_in, changed_values
from .results import CheckReport, Preview, Problem, StepSchema, UnsupportedPreviewError
from .sail import UnsupportedSqlError, is_unsupported
from .saving import typed_steps
from .steps import apply_step

if TYPE_CHECKING:
    from pyspark.sql import SparkSession

#: The most rows that a preview returns.
MAX_ROWS = 1_000_000

_STEP_FAILURES = (StepError, *ENGINE_ERRORS)

logger = logging.getLogger("adoc")


class Run:
    """Plans every step at once, and reads rows only when asked to.

    Args:
        engine: Where the steps run.
        builder: A builder whose steps have passed `step_problems`.
        sources: Each input's data or schema, by its key.
        limits: The most rows to take from each input. One that is left out is read whole.

    Attributes:
        problems: What is wrong.
        unchecked: What this engine cannot judge.
    """

    def __init__(
        self, engine: Engine, builder: models.Builder, sources: Mapping[str, Any], limits: Mapping[str, int]
    ) -> None:
        self.problems: list[Problem] = []
        self.unchecked: list[Problem] = []
        self._engine, self._steps, self._last = engine, typed_steps(builder), builder.finalisers.input
        self._frames = {key: _load(engine, key, source, limits.get(key)) for key, source in sources.items()}
        self._counts: dict[str, int] = {}
        for step in self._steps:
            if all(name in self._frames for name in frames_read_by(step)):
                if isinstance(step, models.FilterStep):  # Whatever its condition, later steps can be checked.
                    self._frames[step.output] = self._frames[step.input]
                with self._recording_failure(step.output):
                    self._frames[step.output] = apply_step(step, self._frames)

    @property
    def failed(self) -> bool:
        """Whether a step is wrong, or cannot be run here."""
        return bool(self.problems or self.unchecked)

    def report(self) -> CheckReport:
        """Return what is known so far."""
        steps = [
            StepSchema(step.output, step.transform, self._frames[step.output].columns, self._counts.get(step.output))
            for step in self._steps
            if step.output in self._frames
        ]
        output = self._frames.get(self._last)
        return CheckReport(self.problems, steps, output.columns if output else None, self.unchecked)

    def compare(self, schema: SchemaLike) -> None:
        """Add each difference between the output and a product's schema."""
        if output := self._frames.get(self._last):
            for column, message in differences(output.columns, schema):
                self.problems.append(Problem(message, self._origin(column), column))
        elif not self.problems:
            self.unchecked.append(Problem("The output's columns are unknown, so were not compared with the product's"))

    def collect(self, limit: int) -> Any:
        """Return the output's first rows as an Arrow table, or None after recording the failure."""
        if self.failed:
            return None
        try:
            # In order, so that building a frame's plan never recurses far.
            plans = {name: frame.data for name, frame in self._frames.items()}
            return plans[self._last].limit(limit).toArrow()
        except _STEP_FAILURES as error:
            self._find_failing_step()
            if not self.failed:
                self._record(error, self._last)
            return None

    def cast_notes(self) -> list[str]:
        """Describe each cast that changes values without failing, as it would on Spark."""
        notes: list[str] = []
        for step in self._steps:
            for cast in casts_in(step):
                try:
                    lines = list(changed_values(self._frames[step.input], cast))
                except _STEP_FAILURES:
                    lines = [f"whether the cast of {cast.column!r} changes values could not be checked"]
                notes += (f"Step {step.output}: {line}" for line in lines)
        return notes

    def assumptions(self) -> list[str]:
        """Describe what was assumed about the service's steps."""
        return assumptions(self._steps)

    def count_rows(self) -> None:
        """Count each step's rows, for the report."""
        for step in self._steps:
            with self._recording_failure(step.output):
                self._counts[step.output] = self._frames[step.output].data.count()

    def _find_failing_step(self) -> None:
        """A bad row fails only when the output is read. Reading each frame in turn finds the step at fault."""
        for name, frame in self._frames.items():
            with self._recording_failure(name):
                frame.data.write.format("noop").mode("overwrite").save()
            if self.failed:
                return

    def _origin(self, column: str) -> str:
        """The step that gave the output's column its type or, if the output lacks it, the last step that had it."""
        inputs = {step.output: step.input for step in self._steps}
        name = self._last
        kind = self._frames[name].columns.get(column)
        while name in inputs:
            if self._frames[inputs[name]].columns.get(column) != kind:
                return name
            name = inputs[name]
        return self._last

    @contextmanager
    def _recording_failure(self, step: str) -> Iterator[None]:
        try:
            yield
        except RecursionError:
            self.unchecked.append(Problem("an expression is nested too deeply: split it over several steps", step))
        except _STEP_FAILURES as error:
            self._record(error, step)

    def _record(self, error: Exception, step: str) -> None:
        """Only our own checks and Spark itself can call a step wrong. Sail also fails on some valid SQL."""
        message = engine_message(error)
        if isinstance(error, UnsupportedStepError | UnsupportedSqlError) or is_unsupported(message):
            self.unchecked.append(Problem(message, step))
        elif isinstance(error, ENGINE_ERRORS) and self._engine.is_sail:
            self.unchecked.append(Problem(f"the embedded engine failed ({message}); pass spark= to ask Spark", step))
        else:
            self.problems.append(Problem(message, step))


@contextmanager
def start_run(
    builder: models.Builder, sources: Mapping[str, Any], spark: SparkSession | str | None, limits: Mapping[str, int]
) -> Iterator[Run]:
    """Open an engine and plan the steps on it. A Spark DataFrame among the sources brings its own session."""
    sessions = [source.sparkSession for source in sources.values() if isinstance(source, DataFrame)]
    with open_engine(sessions[0] if sessions else spark) as engine:
        yield Run(engine, builder, sources, limits)


def check_locally(
    builder: models.Builder, sources: Mapping[str, Any], schema: SchemaLike | None, spark: SparkSession | str | None
) -> CheckReport:
    """Work out each step's columns, and compare the last with `schema`."""
    with start_run(builder, sources, spark, limits=dict.fromkeys(sources, 0)) as run:
        if schema is not None:
            run.compare(schema)
        return run.report()


def preview_locally(
    builder: models.Builder, sources: Mapping[str, Any], limit: int | None, spark: SparkSession | str | None
) -> Preview:
    """Run the steps on all the rows, and keep the first `limit` of the output."""
    if limit is not None and not 0 <= limit <= MAX_ROWS:
        raise InvalidInputError(f"limit must be between 0 and {MAX_ROWS:,}")
    with start_run(builder, sources, spark, limits={}) as run:
        table = run.collect(MAX_ROWS + 1 if limit is None else limit)
        report = run.report()
        report.raise_for_problems()
        if report.unchecked:
            raise UnsupportedPreviewError(report)
        if table.num_rows > MAX_ROWS:
            raise InvalidInputError(f"The output has more than {MAX_ROWS:,} rows: pass limit= to see the first ones")
        cast_notes = run.cast_notes()
    if cast_notes:  # They quote cells, which must stay out of logs.
        logger.warning("A cast may have changed values. The preview's notes give the counts and examples")
    assert report.schema is not None
    return Preview(table, report.schema, report.steps, cast_notes + run.assumptions())


def _load(engine: Engine, key: str, source: Any, limit: int | None) -> Frame:
    try:
        if isinstance(source, DataFrame):
            return engine.frame(source if limit is None else source.limit(limit))
        if isinstance(source, str | os.PathLike) or hasattr(type(source), "__arrow_c_stream__"):
            return engine.read(source, limit)
        if isinstance(source, Mapping | models.TableSchema):
            return engine.empty(spark_columns(source))
    except _STEP_FAILURES as error:
        raise InvalidInputError(f"The input {key} cannot be used: {engine_message(error)}") from None
    raise InvalidInputError(
        f"The input {key} must be a path, a pandas, Arrow or Spark table, or a schema, not {type(source).__name__}"
    )

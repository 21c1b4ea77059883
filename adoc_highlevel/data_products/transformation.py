"""`Transformation`: a data product's builder, made by chaining steps."""

from __future__ import annotations

import json
import logging
import os
from collections.abc import Mapping, Sequence
from copy import deepcopy
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Self, TypeAlias, TypedDict, Unpack
from uuid import UUID, uuid4

import attrs

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from . import naming
from .columns import SchemaLike, table_schema
from .results import CheckReport, Preview

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession

FilePath: TypeAlias = str | os.PathLike[str]
Data: TypeAlias = "FilePath | DataFrame"
CastType: TypeAlias = Literal["string", "integer", "long", "float", "double", "timestamp", "date", "boolean", "decimal"]
JoinType: TypeAlias = Literal[
    "inner", "left", "right", "left_anti", "left_semi", "cross", "self_join", "outer", "full", "fullouter"
]
Aggregate: TypeAlias = Literal[
    "sum", "sum_distinct", "avg", "min", "max", "count", "count_distinct",
    "collect_list", "collect_set", "first", "last",
]  # fmt: skip

MAX_FILE_BYTES = 10 * 2**20
MAX_ROWS = 1_000_000


class Resources(TypedDict, total=False):
    """Cores and memory are written as 0.5, 800m or 2048Mi."""

    docker_tag: str
    executor_core_request: str
    executor_core_limit: str
    executor_instances: int
    min_executor_instances: int
    max_executor_instances: int
    executor_memory: str
    driver_core_request: str
    driver_core_limit: str
    driver_memory: str


_GUIDE_RESOURCES = Resources(
    docker_tag="0.0.23",
    executor_core_request="800m",
    executor_core_limit="1500m",
    executor_instances=1,
    executor_memory="5120m",
    driver_core_request="0.3",
    driver_core_limit="800m",
    driver_memory="2048m",
)


class Transformation:
    """Inputs, ordered steps and settings. It never changes: each method gives a new one, so chains can branch.

    Start with `from_data_object`, `from_data_product`, `from_dict` or `load`. A step reads the output of the one
    before, and is named after its kind and number unless `name` is given.
    """

    def __init__(self, builder: models.Builder) -> None:
        self._builder = builder

    @classmethod
    def from_data_object(cls, identifier: str | UUID) -> Self:
        """Start from raw data."""
        return cls._reading(models.InputType("data_object"), str(identifier))

    @classmethod
    def from_data_product(cls, identifier: str | UUID) -> Self:
        """Start from another product's table."""
        return cls._reading(models.InputType("data_product"), str(identifier))

    @classmethod
    def _reading(cls, kind: models.InputType, identifier: str) -> Self:
        key = naming.input_key(identifier)
        source = models.BuilderInput(input_type=kind, identifier=identifier, preview_limit=10)
        finalisers = models.Finalisers(
            input=key,
            write_config=models.WriteConfig(mode=models.WriteMode("overwrite")),
            enable_quality=True,
            enable_profiling=True,
            enable_classification=False,
        )
        return cls(models.Builder(models.Resources(**_GUIDE_RESOURCES), {key: source}, [], finalisers, preview=False))

    @classmethod
    def from_dict(cls, source: Mapping[str, Any]) -> Self:
        """Read the service's JSON. Transforms and keys that this class has no method for are kept as they are."""
        try:
            return cls(models.Builder.from_dict(json.loads(json.dumps(dict(source), allow_nan=False))))
        except (TypeError, ValueError, AttributeError, RecursionError) as error:
            raise InvalidInputError(f"This is not a transformation builder: {error}") from None

    def to_dict(self) -> dict[str, Any]:
        """The JSON that the service takes."""
        return deepcopy(self._builder.to_dict())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a file that holds the service's JSON."""
        try:
            with open(path, "rb") as file:
                content = file.read(MAX_FILE_BYTES + 1)
            if len(content) > MAX_FILE_BYTES:
                raise ValueError(f"the file is larger than {MAX_FILE_BYTES // 2**20} MB")
            return cls.from_dict(json.loads(content))
        except (OSError, ValueError, RecursionError) as error:
            raise InvalidInputError(f"{path} cannot be read as a transformation in JSON: {error}") from None

    def save(self, path: FilePath) -> None:
        """Write the service's JSON. The file is replaced whole or not at all."""
        target = Path(path).resolve()
        draft = target.with_name(f".{uuid4().hex}.json")
        try:
            draft.write_text(json.dumps(self.to_dict(), indent=2) + "\n", encoding="utf-8")
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)

    @property
    def model(self) -> models.Builder:
        """A copy in the generated client's form."""
        return deepcopy(self._builder)

    @property
    def input_keys(self) -> list[str]:
        return list(self._builder.inputs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Transformation) and other._builder == self._builder

    def __repr__(self) -> str:
        steps = [str(step.output) for step in self._builder.transformations]
        return f"<Transformation of {', '.join(self.input_keys)}: {', '.join(steps) or 'no steps'}>"

    def cast(self, types: Mapping[str, CastType], *, name: str | None = None) -> Self:
        """Change the types of columns. `decimal` is Spark's decimal(10,0), which rounds to whole numbers."""
        changes = [models.CastChange(column, models.CastType(kind), kwargs={}) for column, kind in types.items()]
        return self._then(models.CastStep, name, "cast", changes=changes)

    def select_columns(self, *columns: str, name: str | None = None) -> Self:
        """Keep these columns, in this order."""
        return self._then(models.SelectColumnsStep, name, "select", columns=list(columns))

    def filter(self, condition: str, *, name: str | None = None) -> Self:
        """Keep the rows for which a Spark SQL condition is true."""
        return self._then(models.FilterStep, name, "filter", condition=condition)

    def select_expression(self, *expressions: str, name: str | None = None) -> Self:
        """Compute the columns in Spark SQL, such as `"*", "amount * 1.08 AS gross"`."""
        return self._then(models.SelectExpressionStep, name, "expression", expressions=list(expressions))

    def group_by(
        self,
        columns: str | Sequence[str],
        aggregations: Mapping[str, tuple[Aggregate, str]],
        *,
        name: str | None = None,
    ) -> Self:
        """Make one row for each group, with totals such as `{"spent": ("sum", "amount")}`."""
        if not all(isinstance(how, tuple | list) and len(how) == 2 for how in aggregations.values()):
            raise InvalidInputError(
                'Write each aggregation as name: (function, column), like "spent": ("sum", "amount")'
            )
        totals = {
            total: models.Aggregation(models.AggregateFunction(function), column)
            for total, (function, column) in aggregations.items()
        }
        return self._then(models.GroupByStep, name, "group", group_columns=_listed(columns), aggregations=totals)

    def join(
        self,
        other: Transformation,
        on: str | Sequence[str | models.JoinCondition] | Mapping[str, str],
        how: JoinType = "inner",
        *,
        rename: Mapping[str, str] | None = None,
        select: Sequence[str] | None = None,
        name: str | None = None,
    ) -> Self:
        """Join with another chain, whose inputs and steps come along. Its settings do not.

        `on` names columns that both sides have, or maps ours to theirs. The joined columns are called `left_<column>`
        and `right_<column>`; `rename` changes those names, and then `select` keeps some.
        """
        pairs = on.items() if isinstance(on, Mapping) else [(column, column) for column in _listed(on)]
        conditions = [
            left
            if isinstance(left, models.JoinCondition)
            else models.JoinCondition(left, models.JoinOperator("eq"), right)
            for left, right in pairs
        ]
        merged, theirs = naming.absorb(self._builder, other._builder)
        return type(self)(merged)._then(
            models.JoinStep,
            name,
            "join",
            other=theirs,
            join=models.JoinType(how),
            conditions=deepcopy(conditions),
            rename_columns=dict(rename or {}),
            select_all_columns=select is None,
            select_columns=None if select is None else _listed(select),
        )

    def step(self, transform: str, *, name: str | None = None, **fields: Any) -> Self:
        """Add any other transform by its name and fields, such as `step("limit_rows", limit=100)`."""
        wire, output = self.to_dict(), name or naming.free_name(transform, self._builder)
        step = {"transform": transform, "input": self._builder.finalisers.input, **fields, "output": output}
        wire["transformations"].append(step)
        return self.from_dict(wire)._finalised(input=output)

    def with_resources(self, **resources: Unpack[Resources]) -> Self:
        """Size the job. A new transformation starts with the sizes in the service's guide."""
        return self._changed(config=attrs.evolve(self._builder.config, **resources))

    def with_finalisers(
        self,
        *,
        write: Literal["overwrite", "overwrite_partitions", "append"] | models.WriteConfig | None = None,
        quality: bool | None = None,
        profiling: bool | None = None,
        classification: bool | None = None,
    ) -> Self:
        """Choose how the output is written and what runs afterwards. What is not passed stays as it is."""
        changes = {
            "write_config": models.WriteConfig(models.WriteMode(write)) if isinstance(write, str) else deepcopy(write),
            "enable_quality": quality,
            "enable_profiling": profiling,
            "enable_classification": classification,
        }
        return self._finalised(**{key: value for key, value in changes.items() if value is not None})

    def as_preview(self, limit: int | None = None) -> Self:
        """The service's preview mode: it tries the steps on `limit` rows of each input, and runs no finalisers."""
        inputs = self._builder.inputs
        if limit is not None:
            inputs = {key: attrs.evolve(source, preview_limit=limit) for key, source in inputs.items()}
        quiet = self.with_finalisers(quality=False, profiling=False, classification=False)
        return quiet._changed(preview=True, inputs=inputs)

    def check(
        self,
        inputs: Data | Mapping[str, Data | SchemaLike] | None = None,
        *,
        schema: SchemaLike | None = None,
        spark: SparkSession | str | None = None,
    ) -> CheckReport:
        """Look for problems. With no arguments this needs no engine, and covers names and settings.

        Given `inputs` (files, DataFrames or schemas, by input key or id), an engine works out each step's columns,
        and compares the last with the product's `schema`.
        """
        from .structure import setting_problems, step_problems, unused_steps

        if inputs is None and (schema is not None or spark is not None):
            raise InvalidInputError(
                "To work out the output's columns, check also needs a file or schema for each input"
            )
        settings, broken = setting_problems(self._builder), step_problems(self._builder)
        problems = settings + (broken or unused_steps(self._builder))
        if inputs is None or broken:
            return CheckReport(problems)
        from .run import start_run

        sources = naming.by_input_key(self._builder, inputs)
        with start_run(self._builder, sources, spark, limits=dict.fromkeys(sources, 0)) as run:
            if schema is not None:
                run.compare(table_schema(schema))
            return attrs.evolve(run.report(), problems=problems + run.problems)

    def preview(
        self, inputs: Data | Mapping[str, Data], *, limit: int | None = None, spark: SparkSession | str | None = None
    ) -> Preview:
        """Run the steps on all the rows of local CSV or Parquet files, and keep the first `limit` rows of the output.

        The engine is embedded Sail, unless `spark` is a `SparkSession` or a Spark Connect URL, or an input is a
        DataFrame. Raises `TransformationError`, naming the step, if one cannot run.
        """
        from .run import start_run
        from .structure import step_problems

        if limit is not None and not 0 <= limit <= MAX_ROWS:
            raise InvalidInputError(f"limit must be between 0 and {MAX_ROWS:,}")
        CheckReport(step_problems(self._builder)).raise_for_problems()
        with start_run(self._builder, naming.by_input_key(self._builder, inputs), spark, limits={}) as run:
            table = None if run.problems else run.collect(MAX_ROWS + 1 if limit is None else limit)
            notes = [] if run.problems else run.notes()
            report = run.report()
        report.raise_for_problems()
        assert table is not None and report.schema is not None
        if table.num_rows > MAX_ROWS:
            raise InvalidInputError(f"The output has more than {MAX_ROWS:,} rows: pass limit= to see the first ones")
        for note in notes:
            logging.getLogger("adoc").warning("%s", note)
        return Preview(table, report.schema, report.steps, notes)

    def _then(self, kind: type[models.Step], name: str | None, stem: str, **fields: Any) -> Self:
        output = name or naming.free_name(stem, self._builder)
        step = kind(input=self._builder.finalisers.input, output=output, **fields)
        return self._changed(transformations=[*self._builder.transformations, step])._finalised(input=output)

    def _finalised(self, **changes: Any) -> Self:
        return self._changed(finalisers=attrs.evolve(self._builder.finalisers, **changes))

    def _changed(self, **changes: Any) -> Self:
        return type(self)(attrs.evolve(self._builder, **changes))


def _listed(names: str | Sequence[Any]) -> list[Any]:
    return [names] if isinstance(names, str) else list(names)

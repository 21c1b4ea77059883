"""`Transformation`: a data product's builder, made by chaining steps."""

from __future__ import annotations

import logging
from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import TYPE_CHECKING, Any, Literal, Protocol, Self, TypeAlias
from uuid import UUID

import attrs

from adoc_api.data_products import models
from adoc_api.errors import InvalidInputError

from . import building, saving
from .columns import SchemaLike
from .naming import by_input_key
from .results import CheckReport, Preview
from .saving import FilePath

if TYPE_CHECKING:
    from pyspark.sql import DataFrame, SparkSession


class ArrowStream(Protocol):
    """A table that can hand its rows to Arrow, as those of pandas, pyarrow and Polars can."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


#: A CSV or Parquet file or folder, a table in memory, or a Spark DataFrame.
Data: TypeAlias = "FilePath | ArrowStream | DataFrame"
JoinType: TypeAlias = Literal[
    "inner", "left", "right", "left_anti", "left_semi", "cross", "self_join", "outer", "full", "fullouter"
]
Aggregate: TypeAlias = Literal[
    "sum", "sum_distinct", "avg", "min", "max", "count", "count_distinct",
    "collect_list", "collect_set", "first", "last",
]  # fmt: skip

logger = logging.getLogger("adoc")


class Transformation:
    """A data product's inputs, ordered steps and settings.

    Start with `from_data_object`, `from_data_product`, `from_dict` or `load`. A transformation never changes: each
    method returns a new one, so chains can branch. A step reads the output of the one before, and is named after its
    kind and number, such as `filter_1`, unless you give a `name`.

    Args:
        builder: The generated client's model of a builder.

    Example:
        spend = (
            Transformation.from_data_object(orders_id)
            .filter("amount > 0")
            .group_by("customer_id", {"spent": ("sum", "amount")})
        )
        print(spend.preview("orders.csv").rows)
    """

    def __init__(self, builder: models.Builder) -> None:
        self._builder = builder

    @classmethod
    def from_data_object(cls, identifier: str | UUID) -> Self:
        """Start from raw data.

        Args:
            identifier: The data object's id.

        Returns:
            A transformation with no steps.
        """
        return cls(building.start("data_object", str(identifier)))

    @classmethod
    def from_data_product(cls, identifier: str | UUID) -> Self:
        """Start from another product's table.

        Args:
            identifier: That product's id.

        Returns:
            A transformation with no steps.
        """
        return cls(building.start("data_product", str(identifier)))

    @classmethod
    def from_dict(cls, source: Mapping[str, Any]) -> Self:
        """Read the service's JSON.

        Args:
            source: A builder. Unknown or faulty steps are kept as they are, for `check` to report.

        Returns:
            The transformation.

        Raises:
            InvalidInputError: It does not have the shape of a builder.
        """
        return cls(saving.read_builder(source))

    def to_dict(self) -> dict[str, Any]:
        """Return the JSON that the service takes."""
        return deepcopy(self._builder.to_dict())

    @classmethod
    def load(cls, path: FilePath) -> Self:
        """Open a saved transformation.

        Args:
            path: A file of the service's JSON, of at most 10 MB.

        Returns:
            The transformation.

        Raises:
            InvalidInputError: The file cannot be read, or holds no builder.
        """
        return cls(saving.load_builder(path))

    def save(self, path: FilePath) -> None:
        """Write the service's JSON to a file.

        Args:
            path: The file, which is replaced whole or not at all.

        Raises:
            OSError: The file cannot be written.
        """
        saving.save_builder(self._builder, path)

    @property
    def model(self) -> models.Builder:
        """A copy in the generated client's form."""
        return deepcopy(self._builder)

    @property
    def input_keys(self) -> list[str]:
        """The names of the inputs, each of which is `input_` and an id."""
        return list(self._builder.inputs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Transformation) and other._builder == self._builder

    def __repr__(self) -> str:
        steps = [str(step.output) for step in self._builder.transformations]
        return f"<Transformation of {', '.join(self.input_keys)}: {', '.join(steps) or 'no steps'}>"

    def cast(self, types: Mapping[str, str], *, name: str | None = None) -> Self:
        """Change the types of columns.

        Args:
            types: Columns mapped to Spark's types or the service's, such as `int`, `BIGINT` or `decimal(10,2)`.
                A bare `decimal` rounds to whole numbers.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return type(self)(building.cast(self._builder, types, name))

    def select_columns(self, *columns: str, name: str | None = None) -> Self:
        """Keep some of the columns.

        Args:
            *columns: Their names, in the order wanted.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return type(self)(building.select_columns(self._builder, columns, name))

    def select_expression(self, *expressions: str, name: str | None = None) -> Self:
        """Compute the columns in Spark SQL.

        Args:
            *expressions: One for each column, such as `"amount * 1.08 AS gross"`. `"*"` keeps all that there are.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return type(self)(building.select_expression(self._builder, expressions, name))

    def with_column(self, column: str, expression: str, *, name: str | None = None) -> Self:
        """Replace a column where it stands, or add it at the end if there is none of that name.

        Args:
            column: The column's name.
            expression: Its value in Spark SQL, such as `"lower(email)"`.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return type(self)(building.set_columns(self._builder, {column: expression}, name))

    def rename(self, columns: Mapping[str, str], *, name: str | None = None) -> Self:
        """Rename columns, which keep their places.

        Args:
            columns: Old names mapped to new ones.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: The earlier steps show that a column does not exist.
        """
        return type(self)(building.rename(self._builder, columns, name))

    def drop(self, *columns: str | Sequence[str], name: str | None = None) -> Self:
        """Remove columns.

        Args:
            *columns: Their names.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: No column is given, or the earlier steps show that one does not exist.
        """
        return type(self)(building.drop(self._builder, _flattened(columns), name))

    def filter(self, condition: str, *, name: str | None = None) -> Self:
        """Keep the rows for which a condition is true.

        Args:
            condition: Spark SQL, such as `"amount > 0"`.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return self._append(models.FilterStep(*self._next_frames("filter", name), condition))

    def deduplicate(
        self,
        *columns: str | Sequence[str],
        order_by: str | None = None,
        keep: Literal["first", "last"] = "first",
        name: str | None = None,
    ) -> Self:
        """Keep one row of each set of duplicates.

        Args:
            *columns: The columns in which duplicates agree. By default, all of them.
            order_by: The column that decides which row stays. Without it, any one of them does.
            keep: Whether the row with the smallest `order_by` stays, or the one with the largest.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: `order_by` is given without columns, or `keep="last"` without `order_by`.

        Example:
            latest = orders.deduplicate("order_id", order_by="updated_at", keep="last")
        """
        frames, keys = self._next_frames("deduplicate", name), _flattened(columns)
        if order_by is None and keep == "first":
            return self._append(models.DeduplicateStep(*frames, keys or None))
        if order_by is None or not keys:
            raise InvalidInputError("To choose which duplicate stays, give both the key columns and order_by")
        return self._append(models.DeduplicateWithKeepStep(*frames, keys, order_by, models.RowToKeep(keep)))

    def sort(
        self,
        *columns: str | Sequence[str] | Mapping[str, Literal["asc", "desc"]],
        descending: bool = False,
        name: str | None = None,
    ) -> Self:
        """Order the rows. Null counts as the smallest value.

        Args:
            *columns: Names, or names mapped to `asc` or `desc`. The first counts most.
            descending: Put the largest first, in the columns that state no direction.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: No column is given.

        Example:
            top_ten = spend.sort({"spent": "desc"}, "customer_id").limit(10)
        """
        directions: dict[str, models.SortDirection] = {}
        for given in columns:
            stated = (
                given if isinstance(given, Mapping) else dict.fromkeys(_listed(given), "desc" if descending else "asc")
            )
            directions |= {column: models.SortDirection(direction) for column, direction in stated.items()}
        if not directions:
            raise InvalidInputError("Name at least one column to sort by")
        return self._append(models.SortStep(*self._next_frames("sort", name), directions))

    def limit(self, rows: int, *, name: str | None = None) -> Self:
        """Keep the first rows. Unless they were sorted, they may be any.

        Args:
            rows: How many, at least 1.
            name: The step's name.

        Returns:
            The longer transformation.
        """
        return self._append(models.LimitRowsStep(*self._next_frames("limit", name), rows))

    def group_by(
        self,
        columns: str | Sequence[str],
        aggregations: Mapping[str, tuple[Aggregate, str] | str],
        *,
        name: str | None = None,
    ) -> Self:
        """Make one row for each group.

        Args:
            columns: The column or columns whose values make a group.
            aggregations: Each new column mapped to `(function, column)` or `"function(column)"`.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: An aggregation has neither form.

        Example:
            spend = orders.group_by("customer_id", {"spent": ("sum", "amount"), "orders": "count(*)"})
        """
        return type(self)(building.group_by(self._builder, _listed(columns), aggregations, name))

    def join(
        self,
        other: Transformation,
        on: str | Sequence[str | models.JoinCondition] | Mapping[str, str],
        how: JoinType = "inner",
        *,
        plain_names: bool = False,
        rename: Mapping[str, str] | None = None,
        select: Sequence[str] | None = None,
        name: str | None = None,
    ) -> Self:
        """Join with another transformation, whose inputs and steps come along. Its settings do not.

        Args:
            other: The right side.
            on: The column or columns that both sides have, or our columns mapped to theirs.
            how: The kind of join.
            plain_names: Keep the columns' own names, with a key that both sides have first and only once.
                Otherwise they are called `left_<column>` and `right_<column>`.
            rename: New names for joined columns.
            select: The columns to keep, after `rename`. By default, all of them.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: The two sides use one name for different things, and it cannot be changed safely.

        Example:
            enriched = orders.join(customers, on="customer_id", how="left", plain_names=True)
        """
        conditions, kept = _join_conditions(on), None if select is None else _listed(select)
        if not plain_names:
            return type(self)(building.join(self._builder, other._builder, conditions, how, rename or {}, kept, name))
        joined = building.plain_join(self._builder, other._builder, conditions, how)
        if rename:
            joined = building.rename(joined, rename)
        if kept is not None:
            joined = building.select_columns(joined, kept)
        return type(self)(building.name_last_step(joined, name) if name else joined)

    def union(self, *others: Transformation, allow_missing_columns: bool = False, name: str | None = None) -> Self:
        """Add the rows of other transformations, matching columns by name. Duplicates stay.

        Args:
            *others: Their inputs and steps come along. Their settings do not.
            allow_missing_columns: Fill a column that one side lacks with nulls, rather than fail.
            name: The step's name.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: No other is given, or two use one name for different things.
        """
        builders = [other._builder for other in others]
        return type(self)(building.union(self._builder, builders, allow_missing_columns, name))

    def step(self, transform: str, *, name: str | None = None, **fields: Any) -> Self:
        """Add any of the service's transforms.

        Args:
            transform: The service's name for it.
            name: The step's name.
            **fields: The transform's own fields, as JSON values. `check` holds them to the spec.

        Returns:
            The longer transformation.

        Raises:
            InvalidInputError: A field is not a JSON value.

        Example:
            stamped = orders.step("add_current_timestamp", column="loaded_at")
        """
        source, output = self._next_frames(transform, name)
        return self._append(saving.read_step({"transform": transform, "input": source, **fields, "output": output}))

    def with_resources(
        self,
        *,
        docker_tag: str | None = None,
        executor_instances: int | None = None,
        min_executor_instances: int | None = None,
        max_executor_instances: int | None = None,
        executor_core_request: str | None = None,
        executor_core_limit: str | None = None,
        executor_memory: str | None = None,
        driver_core_request: str | None = None,
        driver_core_limit: str | None = None,
        driver_memory: str | None = None,
    ) -> Self:
        """Size the job. What is not passed stays as it is, and starts as in the service's guide.

        Args:
            docker_tag: The version of the service's job image, such as `0.0.23`.
            executor_instances: How many executors to start with.
            min_executor_instances: The fewest executors.
            max_executor_instances: The most executors.
            executor_core_request: Cores reserved for each executor, such as `0.5` or `800m`.
            executor_core_limit: The most cores that an executor may use.
            executor_memory: Memory for each executor, such as `2048m`.
            driver_core_request: Cores reserved for the driver.
            driver_core_limit: The most cores that the driver may use.
            driver_memory: Memory for the driver.

        Returns:
            The transformation with those sizes.
        """
        config = _with_given(
            self._builder.config,
            docker_tag=docker_tag,
            executor_instances=executor_instances,
            min_executor_instances=min_executor_instances,
            max_executor_instances=max_executor_instances,
            executor_core_request=executor_core_request,
            executor_core_limit=executor_core_limit,
            executor_memory=executor_memory,
            driver_core_request=driver_core_request,
            driver_core_limit=driver_core_limit,
            driver_memory=driver_memory,
        )
        return type(self)(attrs.evolve(self._builder, config=config))

    def with_finalisers(
        self,
        *,
        write: Literal["overwrite", "overwrite_partitions", "append"] | models.WriteConfig | None = None,
        quality: bool | None = None,
        profiling: bool | None = None,
        classification: bool | None = None,
    ) -> Self:
        """Choose how the output is written and what runs afterwards. What is not passed stays as it is.

        Args:
            write: The write mode, which starts as `overwrite`. A merge takes a `WriteConfig`.
            quality: Validate the written rows. It starts on.
            profiling: Profile them. It starts on.
            classification: Classify their columns. It starts off.

        Returns:
            The transformation with those settings.
        """
        finalisers = _with_given(
            self._builder.finalisers,
            write_config=models.WriteConfig(models.WriteMode(write)) if isinstance(write, str) else deepcopy(write),
            enable_quality=quality,
            enable_profiling=profiling,
            enable_classification=classification,
        )
        return type(self)(attrs.evolve(self._builder, finalisers=finalisers))

    def as_preview(self, limit: int | None = None) -> Self:
        """Switch to the service's preview mode, in which a job writes nothing.

        To try a transformation on the service, use `DataProductClient.preview`, which puts the real builder back.

        Args:
            limit: How many rows of each input to read. It starts as 10.

        Returns:
            The transformation in preview mode, with no finalisers.
        """
        inputs = {key: _with_given(source, preview_limit=limit) for key, source in self._builder.inputs.items()}
        quiet = self.with_finalisers(quality=False, profiling=False, classification=False)
        return type(self)(attrs.evolve(quiet._builder, preview=True, inputs=inputs))

    def check(
        self,
        inputs: Data | Mapping[str, Data | SchemaLike] | None = None,
        *,
        schema: SchemaLike | None = None,
        spark: SparkSession | str | None = None,
    ) -> CheckReport:
        """Look for problems. With no arguments this needs no engine, and covers names, settings and SQL syntax.

        Args:
            inputs: Data or a schema for each input, by its id or key. With them, an engine works out each step's
                columns.
            schema: The product's schema, to compare the output with.
            spark: A `SparkSession` or a Spark Connect URL, in place of the embedded engine.

        Returns:
            The report. What is wrong is in `problems`, and what the engine cannot judge is in `unchecked`.

        Raises:
            InvalidInputError: An input or the schema is missing or cannot be read.
            MissingExtraError: `inputs` is given, and the `preview` extra is not installed.

        Example:
            spend.check("orders.csv", schema={"customer_id": "BIGINT", "spent": "DOUBLE"}).raise_for_problems()
        """
        from .structure import find_problems, step_problems

        if inputs is None and (schema is not None or spark is not None):
            raise InvalidInputError(
                "To work out the output's columns, check also needs a file or schema for each input"
            )
        problems = find_problems(self._builder)
        if inputs is None or (problems and step_problems(self._builder)):
            return CheckReport(problems)
        from .run import check_locally

        report = check_locally(self._builder, by_input_key(self._builder, inputs), schema, spark)
        for entry in report.unchecked:
            logger.warning("Not checked: %s", entry)
        return attrs.evolve(report, problems=problems + report.problems)

    def preview(
        self, inputs: Data | Mapping[str, Data], *, limit: int | None = None, spark: SparkSession | str | None = None
    ) -> Preview:
        """Run the steps on all the rows of local data. Nothing is sent to the service.

        Args:
            inputs: For each input, by its id or key: a CSV or Parquet path, a pandas or Arrow table, or a Spark
                DataFrame, which brings its own session. A lone input needs no dict.
            limit: Keep only this many rows of the output.
            spark: A `SparkSession` or a Spark Connect URL, in place of the embedded engine.

        Returns:
            The rows, their schema, and notes on casts that changed values.

        Raises:
            TransformationError: A step is wrong.
            UnsupportedPreviewError: A step may be right, but cannot be run locally.
            InvalidInputError: An input is missing or cannot be read, or the output has over 1,000,000 rows.
            MissingExtraError: The `preview` extra is not installed.

        Example:
            rows = enriched.preview({orders_id: "orders.csv", customers_id: customers_dataframe}).rows
        """
        from .run import preview_locally
        from .structure import step_problems

        CheckReport(step_problems(self._builder)).raise_for_problems()
        return preview_locally(self._builder, by_input_key(self._builder, inputs), limit, spark)

    def _next_frames(self, stem: str, name: str | None) -> tuple[str, str]:
        return building.next_frames(self._builder, stem, name)

    def _append(self, step: models.Step) -> Self:
        return type(self)(building.append(self._builder, step))


def _listed(names: str | Sequence[Any]) -> list[Any]:
    return [names] if isinstance(names, str) else list(names)


def _flattened(columns: Sequence[str | Sequence[str]]) -> list[str]:
    return [name for given in columns for name in _listed(given)]


def _join_conditions(on: str | Sequence[str | models.JoinCondition] | Mapping[str, str]) -> list[models.JoinCondition]:
    equal = models.JoinOperator("eq")
    if isinstance(on, Mapping):
        return [models.JoinCondition(ours, equal, theirs) for ours, theirs in on.items()]
    return [
        deepcopy(key) if isinstance(key, models.JoinCondition) else models.JoinCondition(key, equal, key)
        for key in _listed(on)
    ]


def _with_given(model: Any, **fields: object) -> Any:
    """A copy of a model, with each of these fields that is not None."""
    return attrs.evolve(model, **{name: value for name, value in fields.items() if value is not None})

"""Parquet files as an SQL source."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from .names import DataError
from .source import MAX_DECIMAL_DIGITS, Field, FileGroup, combine, path_list

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

# A file's statistics leave NaN out, and DuckDB would otherwise conclude from them that there is none.
_OPTIONS = "hive_partitioning = false, can_have_nan = true"


class _SchemaNode(NamedTuple):
    file_name: str
    name: str
    physical_type: str | None
    duckdb_type: str
    precision: int | None
    children: int | None


class ParquetSource:
    """Reads Parquet files in place.

    Attributes:
        sql: SQL to put after FROM.
        columns: The columns of that source.
    """

    def __init__(self, db: DuckDBPyConnection, root: Path, files: Sequence[Path]) -> None:
        self._db = db
        wanted = "file_name, name, type, duckdb_type, precision, num_children"
        nodes = db.execute(f"SELECT {wanted} FROM parquet_schema({path_list(files)})").fetchall()
        numbers = {file.absolute(): number for number, file in enumerate(files)}
        by_fields: dict[tuple[Field, ...], FileGroup] = {}
        for file_name, schema in groupby(map(_SchemaNode._make, nodes), key=lambda node: node.file_name):
            fields = tuple(_field(index, node) for index, node in enumerate(_top_level(schema)))
            by_fields.setdefault(fields, FileGroup(list(fields))).numbers.append(numbers[Path(file_name)])
        for group in by_fields.values():
            group.numbers.sort()
            paths = [files[number] for number in group.numbers]
            name, times = Counter(each.name.lower() for each in group.fields).most_common(1)[0]
            if times > 1:
                raise DataError(f"{paths[0]}: the file has the column {name!r} twice")
            aliases = ", ".join(f"c{index}" for index in range(len(group.fields)))
            group.reader = f"read_parquet({path_list(paths)}, {_OPTIONS}) AS file({aliases})"
            group.add_partitions(root, files, "untyped")
        self.sql, self.columns = combine(sorted(by_fields.values(), key=lambda group: group.numbers))

    def scan(self, aggregates: Sequence[str]) -> tuple[Any, ...]:
        """Computes SQL aggregates over all rows."""
        return self._db.execute(f"SELECT {', '.join(aggregates)} FROM {self.sql}").fetchall()[0] if aggregates else ()

    def first_cells(self, name: str) -> list[str] | None:
        """Returns None, since no cell is known without a query."""
        return None


def _top_level(schema: Iterator[_SchemaNode]) -> Iterator[_SchemaNode]:
    """The columns of a schema, which lists its root and then each node before its children."""
    next(schema)
    for column in schema:
        yield column
        nested = column.children or 0
        while nested:
            nested += (next(schema).children or 0) - 1


def _field(index: int, node: _SchemaNode) -> Field:
    value = f"c{index}"
    if node.physical_type == "INT96":  # Spark's default for instants, which DuckDB would take for local times
        return Field(node.name, f"make_timestamptz(epoch_us({value}))", "TIMESTAMP WITH TIME ZONE", "typed")
    problem = None
    if (node.precision or 0) > MAX_DECIMAL_DIGITS:
        problem = f"it holds decimals of more than {MAX_DECIMAL_DIGITS} digits, which would be rounded"
    return Field(node.name, value, node.duckdb_type, "text" if node.duckdb_type == "VARCHAR" else "typed", problem)

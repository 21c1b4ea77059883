"""A table's files as one SQL source, with every value as it is stored."""

from __future__ import annotations

import glob
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from .listing import partition_values
from .names import FILE_COLUMN, fold, literal, literals

#: How a column is stored. "typed" and "text" are Parquet's own types. "csv" is a cell of a CSV file, where spaces and
#: words for "missing" are part of the format. "untyped" is other text that may stand for numbers or times.
Storage = Literal["typed", "text", "csv", "untyped"]

#: The number of decimal digits of the largest value that each type of whole number holds.
INTEGER_DIGITS = {"TINYINT": 3, "SMALLINT": 5, "INTEGER": 10, "BIGINT": 19, "HUGEINT": 39}
INTEGER_DIGITS |= {"UTINYINT": 3, "USMALLINT": 5, "UINTEGER": 10, "UBIGINT": 20, "UHUGEINT": 39}
MAX_DECIMAL_DIGITS = 38


@dataclass(frozen=True)
class StoredColumn:
    """A column as the files hold it.

    Attributes:
        name: Its name in the first file that has it.
        sql: Its name in the table's source.
        type: Its DuckDB type in the source.
        storage: Whether that type is the file's own.
        problem: Why its values cannot be read exactly, if so.
    """

    name: str
    sql: str
    type: str
    storage: Storage
    problem: str | None = None


@dataclass(frozen=True)
class Field:
    """A column of a group of files.

    Attributes:
        name: Its name in those files.
        sql: Its value, where the files' columns are called `c0`, `c1` and so on.
        type: The DuckDB type of that value.
        storage: Whether that type is the files' own.
        problem: Why its values cannot be read exactly, if so.
    """

    name: str
    sql: str
    type: str
    storage: Storage
    problem: str | None = None


@dataclass
class FileGroup:
    """Files with the same columns in the same form, which one call of a DuckDB reader can read.

    Attributes:
        fields: The columns.
        numbers: The position of each file among all of the table's files.
        reader: SQL to put after FROM.
        where: A condition that leaves out lines that are not rows.
    """

    fields: list[Field]
    numbers: list[int] = field(default_factory=list)
    reader: str = ""
    where: str = "true"

    def add_partitions(self, root: Path, files: Sequence[Path], storage: Storage) -> None:
        """Adds a column for each `key=value` folder, unless the files store a column of that name themselves."""
        stored = {fold(each.name) for each in self.fields}
        by_file = [partition_values(root, files[number]) for number in self.numbers]
        for key in dict.fromkeys(key for values in by_file for key in values if fold(key) not in stored):
            texts = ("NULL" if (value := values.get(key)) is None else literal(value) for values in by_file)
            self.fields.append(Field(key, f"{_for_each_file(', '.join(texts))}::VARCHAR", "VARCHAR", storage))


def path_list(files: Sequence[Path]) -> str:
    """Returns SQL for a list of paths, in which DuckDB will take no character for a wildcard."""
    return f"[{literals(glob.escape(str(file.absolute())) for file in files)}]"


def digits_and_scale(sql_type: str) -> tuple[int, int] | None:
    """Returns how many digits an exact type of number has before and after the point, or None for any other type."""
    if found := re.fullmatch(r"DECIMAL\((\d+), ?(\d+)\)", sql_type):
        return int(found[1]) - int(found[2]), int(found[2])
    return (INTEGER_DIGITS[sql_type], 0) if sql_type in INTEGER_DIGITS else None


def lossless_type(types: Sequence[str]) -> str | None:
    """Returns a type that holds every value of all the given types, or None if there is none."""
    distinct = set(types)
    if len(distinct) == 1:
        return types[0]
    if distinct <= INTEGER_DIGITS.keys():
        return "BIGINT" if all(INTEGER_DIGITS[each] <= INTEGER_DIGITS["BIGINT"] for each in distinct) else "HUGEINT"
    sizes = [size for size in map(digits_and_scale, distinct) if size]
    if len(sizes) < len(distinct):
        return None
    digits, scale = map(max, zip(*sizes, strict=True))
    return f"DECIMAL({digits + scale},{scale})" if digits + scale <= MAX_DECIMAL_DIGITS else None


def combine(groups: Sequence[FileGroup]) -> tuple[str, list[StoredColumn]]:
    """Joins groups of files by column name. Returns SQL to put after FROM, and its columns.

    A column that the groups store in types that no one type holds becomes text, so that no value is rounded.
    """
    matched = _match_by_name(groups)
    columns = [_stored_column(f"__adoc_c{index}", list(fields.values())) for index, fields in enumerate(matched)]
    selects = []
    for number, group in enumerate(groups):
        values = [
            f"{_as_type(fields.get(number), column.type)} AS {column.sql}"
            for fields, column in zip(matched, columns, strict=True)
        ]
        file = "file_index" if len(groups) == 1 else _for_each_file(", ".join(map(str, group.numbers)))
        selects.append(f"SELECT {', '.join(values)}, {file} AS {FILE_COLUMN} FROM {group.reader} WHERE {group.where}")
    return f"({' UNION ALL '.join(selects)})", columns


def _for_each_file(values: str) -> str:
    return f"[{values}][file_index::BIGINT + 1]"


def _match_by_name(groups: Sequence[FileGroup]) -> list[dict[int, Field]]:
    """For each column, its field in each group that has it. `Unit Price` in one file is `unit_price` in another."""
    columns: dict[str, dict[int, Field]] = {}
    for number, group in enumerate(groups):
        own_names = {each.name for each in group.fields}
        unmatched = {fold(name): name for name in columns if name not in own_names}
        for each in group.fields:
            name = each.name if each.name in columns else unmatched.pop(fold(each.name), each.name)
            columns.setdefault(name, {})[number] = each
    return list(columns.values())


def _stored_column(sql: str, fields: list[Field]) -> StoredColumn:
    name, problem = fields[0].name, next((each.problem for each in fields if each.problem), None)
    fields = [each for each in fields if each.type != '"NULL"']  # Arrow's type for a column without any value
    if not fields:
        return StoredColumn(name, sql, "VARCHAR", "untyped")
    types, storages = [each.type for each in fields], {each.storage for each in fields}
    if len(storages) == 1 and (common := lossless_type(types)):
        return StoredColumn(name, sql, common, fields[0].storage, problem)
    if any(each.endswith(("]", ")")) and not digits_and_scale(each) for each in types):
        problem = f"its files store it in different nested types: {' and '.join(dict.fromkeys(types))}"
    return StoredColumn(name, sql, "VARCHAR", "untyped", problem)


def _as_type(value: Field | None, sql_type: str) -> str:
    if value and value.type == sql_type:
        return value.sql
    return f"CAST({value.sql if value else 'NULL'} AS {sql_type})"

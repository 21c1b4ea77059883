"""CSV files as an SQL source of text.

DuckDB splits the rows. Its sniffer is not used, since that looks at a sample and guesses where a file is ambiguous.
A file that DuckDB's strict reader does not take, such as one with mixed line endings, is first rewritten in Python.
"""

from __future__ import annotations

import csv
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .layout import CsvFile
from .listing import partition_values
from .names import DataError, fold, literal
from .source import Field, FileGroup, combine, path_list
from .spellings import WHITESPACE

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

#: Files of up to this size together are copied into the database. Larger ones are read in place by each query.
COPIED_BYTES = 8 * 2**20
#: The name of a first column that has none, as pandas and R write their index.
INDEX_COLUMN = "column1"


class CsvSource:
    """Reads CSV files as text.

    Args:
        db: The connection to read with.
        root: The table's file or folder.
        files: Its files.
        table: The name of a table that may be created to hold a copy of the rows.

    Attributes:
        sql: SQL to put after FROM. It is final once `scan` has been called.
        columns: The columns of that source.
        uses_semicolons: Whether a file has them between its fields, as is usual beside a decimal comma.
    """

    def __init__(self, db: DuckDBPyConnection, root: Path, files: Sequence[Path], table: str) -> None:
        self._db, self._root, self._paths, self._table = db, root, files, table
        self._files = [CsvFile(path) for path in files]
        for file in self._files:
            file.refuse_second_header()
        self._check_same_columns()
        self.uses_semicolons = any(file.separator == ";" for file in self._files)
        self._has_index = any(not file.header[0] and any(row[0] for row in file.first_rows) for file in self._files)
        self._groups = self._group(files, rewritten=False)
        self.sql, self.columns = combine(self._groups)
        self._is_checked = False
        if not all(file.is_regular() for file in self._files):
            self._rewrite()
        elif sum(path.stat().st_size for path in files) <= COPIED_BYTES:
            self.scan([])
            if self.sql != table:
                self._copy()

    def scan(self, aggregates: Sequence[str]) -> tuple[Any, ...]:
        """Computes SQL aggregates over all rows. The first call checks the files' layout in the same pass.

        Raises:
            DataError: A file is malformed.
        """
        import duckdb

        if not self._is_checked:
            try:
                may_hold_other_lines, *results = self._aggregate([self._find_other_lines(), *aggregates])
                if may_hold_other_lines:
                    self._leave_out_other_lines()
                self._check_unnamed_columns()
            except duckdb.InvalidInputException:
                self._rewrite()
            else:
                self._is_checked = True
                if not may_hold_other_lines:
                    return tuple(results)
        return self._aggregate(aggregates) if aggregates else ()

    def first_cells(self, name: str) -> list[str] | None:
        """Returns a column's cells in the first rows, or None if the first file has no column of that name."""
        file = self._files[0]
        if name not in file.header:
            return None
        index = file.header.index(name)
        return [row[index] for row in file.first_rows]

    def _aggregate(self, aggregates: Sequence[str]) -> tuple[Any, ...]:
        return self._db.execute(f"SELECT {', '.join(aggregates)} FROM {self.sql}").fetchall()[0]

    def _check_same_columns(self) -> None:
        first, *others = (
            [*filter(None, file.header), *partition_values(self._root, file.path)] for file in self._files
        )
        for path, names in zip(self._paths[1:], others, strict=True):
            if set(map(fold, names)) != set(map(fold, first)):
                raise DataError(f"{path}: its columns {names} differ from {first} in {self._paths[0].name}")

    def _group(self, paths: Sequence[Path], rewritten: bool) -> list[FileGroup]:
        groups: dict[tuple[tuple[str, ...], str, int], FileGroup] = {}
        for number, file in enumerate(self._files):
            names = [file.header[0] or (INDEX_COLUMN if self._has_index else ""), *file.header[1:]]
            fields = [Field(name, f"c{index}", "VARCHAR", "csv") for index, name in enumerate(names) if name]
            separator, top_lines = (",", 0) if rewritten else (file.separator, file.header_line)
            groups.setdefault((tuple(file.header), separator, top_lines), FileGroup(fields)).numbers.append(number)
        for (header, separator, top_lines), group in groups.items():
            columns = {f"c{index}": "VARCHAR" for index in range(len(header))}
            group.reader = (
                f"read_csv({path_list([paths[number] for number in group.numbers])}, columns = {columns},"
                f" delim = {literal(separator)}, skip = {max(top_lines - 1, 0)}, header = {top_lines > 0},"
                """ quote = '"', escape = '"', auto_detect = false, strict_mode = true, hive_partitioning = false,"""
                f" parallel = {not rewritten})"
            )
            group.add_partitions(self._root, self._paths, "csv")
        return list(groups.values())

    def _find_other_lines(self) -> str:
        """An aggregate that is true if there may be empty rows or repeated headers. It reads only two columns."""
        header = self._files[0].header
        if len(header) == 1:
            return "false"
        named = [column for column in self.columns if column.name in header][:2]
        # Only whitespace, control characters and non-ASCII text start outside this range.
        empty = [f"NOT coalesce(ascii({each.sql}) BETWEEN 33 AND 126, false)" for each in named]
        names = [
            {name for file in self._files for name in file.header if fold(name) == fold(each.name)} for each in named
        ]
        is_header = " OR ".join(f"contains({named[0].sql}, {literal(name)})" for name in names[0])
        return f"bool_or(({' AND '.join(empty)}) OR {is_header})"

    def _leave_out_other_lines(self) -> None:
        for group in self._groups:
            header = self._files[group.numbers[0]].header
            cells = [f"trim(coalesce(c{index}, ''), {literal(WHITESPACE)})" for index in range(len(header))]
            is_filled = " OR ".join(f"{cell} <> ''" for cell in cells)
            differs = " OR ".join(f"{cell} <> {literal(name)}" for cell, name in zip(cells, header, strict=True))
            group.where = f"({is_filled}) AND ({differs})"
        self.sql, _ = combine(self._groups)

    def _check_unnamed_columns(self) -> None:
        for group in self._groups:
            file, read = self._files[group.numbers[0]], {each.sql for each in group.fields}
            unnamed = [index for index in range(len(file.header)) if f"c{index}" not in read]
            if not unnamed:
                continue
            tests = ", ".join(f"bool_or(trim(c{index}, {literal(WHITESPACE)}) <> '')" for index in unnamed)
            has_values = self._db.execute(f"SELECT {tests} FROM {group.reader}").fetchall()[0]
            if any(has_values):
                number = unnamed[has_values.index(True)] + 1
                raise DataError(f"{file.path}: column {number} has values but no name; the header must be one full row")

    def _rewrite(self) -> None:
        with tempfile.TemporaryDirectory() as folder:
            paths = [Path(folder, f"{number}.csv") for number in range(len(self._files))]
            for file, path in zip(self._files, paths, strict=True):
                with path.open("w", encoding="utf-8", newline="") as out:
                    csv.writer(out, quoting=csv.QUOTE_ALL, lineterminator="\n").writerows(file.rows())
            self._groups = self._group(paths, rewritten=True)
            self._check_unnamed_columns()
            self.sql, _ = combine(self._groups)
            self._copy()
        self._is_checked = True

    def _copy(self) -> None:
        self._db.execute(f"CREATE TABLE {self._table} AS FROM {self.sql}")
        self.sql = self._table

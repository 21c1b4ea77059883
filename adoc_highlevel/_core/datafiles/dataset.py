"""A file, or a folder of files, as one table whose columns get their types when they are first asked for."""

from __future__ import annotations

import threading
import uuid
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from . import plain_forms
from .columns import Column, Kind, Reading, column_of, typed_column
from .csv_source import CsvSource
from .inference import Cells
from .listing import is_parquet
from .names import FILE_COLUMN, DataError, first_line, literals, without_values
from .parquet_source import ParquetSource
from .source import StoredColumn
from .spellings import cleaned

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_COLUMNS_PER_SCAN = 200  # DuckDB's time to plan a query grows faster than its number of expressions


class Dataset:
    """The rows of CSV or Parquet files. It is safe to use from several threads.

    Args:
        db: A connection that only this object uses while one of its methods runs. Its time zone must be UTC.
        root: The table's file or folder.
        files: Its data files.

    Attributes:
        stored: The columns as the files hold them.
        copy_name: The name of the database table that holds a copy of the rows, if one is made.

    Raises:
        DataError: Here or in any method, if the files cannot be read with certainty.
    """

    def __init__(self, db: DuckDBPyConnection, root: Path, files: Sequence[Path]) -> None:
        self._db, self._root = db, root
        self._lock = threading.RLock()
        self._columns: dict[StoredColumn, Column] = {}
        self._readings: dict[tuple[StoredColumn, Kind], Reading] = {}
        self._usual_kinds: dict[StoredColumn, Kind | None] = {}
        self._conventions: dict[Kind, list[tuple[int, str]]] = {}
        self._word_marks_missing: dict[str, bool] = {}
        self.copy_name = f"rows_{uuid.uuid4().hex}"
        formats = set(map(is_parquet, files))
        if len(formats) > 1:
            raise DataError(f"{root}: holds both CSV and Parquet files; a table has one format")
        self._source: ParquetSource | CsvSource
        with self._reading_files(may_quote_rows=False in formats):
            self._source = (
                ParquetSource(db, root, files) if True in formats else CsvSource(db, root, files, self.copy_name)
            )
        self.stored = self._source.columns

    @property
    def source(self) -> str:
        """SQL to put after FROM: the stored columns, and each row's file in `FILE_COLUMN`."""
        with self._reading_files():
            self._source.scan([])
            return self._source.sql

    def columns(self, wanted: Sequence[StoredColumn]) -> list[Column]:
        """Returns columns with their types. Asking for several at once saves passes over a large CSV file."""
        with self._reading_files():
            new = [stored for stored in dict.fromkeys(wanted) if stored not in self._columns]
            for stored in new:
                if stored.problem:
                    raise DataError(f"{self._root}: the column {stored.name!r} cannot be read: {stored.problem}")
                if stored.storage in ("typed", "text"):
                    self._columns[stored] = typed_column(stored)
            for start in range(0, len(new), _COLUMNS_PER_SCAN):
                batch = new[start : start + _COLUMNS_PER_SCAN]
                self._confirm_plain_forms([stored for stored in batch if stored not in self._columns])
                for cells in self._cells_of([stored for stored in batch if stored not in self._columns]):
                    self._columns[cells.stored] = self._infer(cells)
            return [self._columns[stored] for stored in wanted]

    def all_columns(self) -> list[Column]:
        """Returns every column with its type. Unlike `columns`, it refuses one that could be read in two ways."""
        columns = self.columns(self.stored)
        if ambiguity := next((column.ambiguity for column in columns if column.ambiguity), None):
            raise DataError(ambiguity)
        return columns

    def usual_kind(self, column: Column) -> Kind | None:
        """Returns the kind of value that the column holds, or for text, that at least half of its cells spell."""
        if column.type != "VARCHAR":
            return column.reading.kind if column.reading else None
        with self._reading_files():
            if column.stored not in self._usual_kinds:
                with self._cells(column.stored) as cells:
                    self._usual_kinds[column.stored] = cells.usual_kind()
            return self._usual_kinds[column.stored]

    def read_as(self, column: Column, kind: Kind) -> Reading | None:
        """Returns a column's cells as one kind of value, or None if the files give it a type of another kind."""
        if column.reading and column.reading.kind == kind:
            return column.reading
        if column.stored.storage == "typed":
            return None
        with self._reading_files():
            if (column.stored, kind) not in self._readings:
                with self._cells(column.stored) as cells:
                    self._read(cells, kind)
            return self._readings[column.stored, kind]

    def _confirm_plain_forms(self, wanted: Sequence[StoredColumn]) -> None:
        guesses = [
            guess
            for stored in wanted
            if (guess := plain_forms.guess(stored, self._source.first_cells(stored.name) or []))
        ]
        for guess, result in zip(guesses, self._source.scan([each.aggregate() for each in guesses]), strict=True):
            if column := guess.confirmed(result):
                self._columns[guess.stored] = column
                if guess.is_only_text(result):
                    self._usual_kinds[guess.stored] = None

    def _infer(self, cells: Cells) -> Column:
        kind = self._usual_kinds[cells.stored] = cells.usual_kind()
        words = cells.missing_words()
        if kind and cells.are_all(kind):
            text = cells.text(words)
            try:
                return column_of(cells.stored, text, self._read(cells, kind))
            except DataError as error:
                return Column(cells.stored, "VARCHAR", text, text, ambiguity=str(error))
        missing = words if kind and cells.are_most(kind) else list(filter(self._marks_missing_values, words))
        return column_of(cells.stored, cells.text(missing), None)

    def _read(self, cells: Cells, kind: Kind) -> Reading:
        usual_point = not (isinstance(self._source, CsvSource) and self._source.uses_semicolons)
        reading = self._readings[cells.stored, kind] = cells.read(kind, self._convention_elsewhere, usual_point)
        return reading

    def _convention_elsewhere(self, kind: Kind, file: int) -> str | None:
        """The one convention that the columns of a file show, or else the one that all files show."""
        if kind not in self._conventions:
            untyped = [stored for stored in self.stored if stored.storage == "csv"]
            self._conventions[kind] = [
                shown
                for cells in self._cells_of(untyped)
                if cells.are_all(kind)
                for shown in cells.shown_conventions(kind).items()
            ]
        in_file = {convention for number, convention in self._conventions[kind] if number == file}
        shown = in_file or {convention for _, convention in self._conventions[kind]}
        return shown.pop() if len(shown) == 1 else None

    def _marks_missing_values(self, word: str) -> bool:
        """`NA` among text may be a country, unless the files also write it for a missing number, as R does."""
        if word != "-" and word not in self._word_marks_missing:
            untyped = [stored for stored in self.stored if stored.storage == "csv"]
            tests = [
                f"bool_or(CASE WHEN contains({each.sql}, {literals([word])})"
                f" THEN {cleaned(each.sql)} = {literals([word])} END)"
                for each in untyped
            ]
            with_word = [stored for stored, found in zip(untyped, self._source.scan(tests), strict=True) if found]
            verdicts = [(kind := cells.usual_kind()) and cells.are_most(kind) for cells in self._cells_of(with_word)]
            self._word_marks_missing[word] = any(verdicts)
        return self._word_marks_missing.get(word, False)

    def _cells(self, stored: StoredColumn) -> AbstractContextManager[Cells]:
        return Cells.of(self._db, self.source, stored, self._root)

    def _cells_of(self, wanted: Sequence[StoredColumn]) -> Iterator[Cells]:
        """The cells of each column in turn. Several columns are copied first, so that the files are read once."""
        if len(wanted) <= 1 or self.source == self.copy_name:
            for stored in wanted:
                with self._cells(stored) as cells:
                    yield cells
            return
        table = f"columns_{uuid.uuid4().hex}"
        names = ", ".join(stored.sql for stored in wanted)
        self._db.execute(f"CREATE TEMP TABLE {table} AS SELECT {names}, {FILE_COLUMN} FROM {self.source}")
        try:
            for stored in wanted:
                with Cells.of(self._db, table, stored, self._root) as cells:
                    yield cells
        finally:
            self._db.execute(f"DROP TABLE {table}")

    @contextmanager
    def _reading_files(self, may_quote_rows: bool = True) -> Iterator[None]:
        import duckdb

        try:
            with self._lock:
                yield
        except duckdb.Error as error:
            raise DataError(f"{self._root}: {without_values(error) if may_quote_rows else first_line(error)}") from None
        except OSError as error:
            raise DataError(f"{self._root}: {error}") from None

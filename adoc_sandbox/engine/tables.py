"""Tables: finding them in a folder, and opening them in the process's one DuckDB database."""

from __future__ import annotations

import itertools
import re
import tempfile
import threading
import uuid
import weakref
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from adoc_highlevel._core import datafiles
from adoc_highlevel._core.datafiles import Column, Kind, Reading
from adoc_highlevel._core.datafiles.source import StoredColumn
from adoc_highlevel.policies.files.errors import unknown

from .errors import DataError, Refused

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_MAX_OPEN_TABLES = 256


class _FileVersion(NamedTuple):
    size: int
    modified_ns: int
    changed_ns: int


class Table:
    """A file, or a folder of files, as it was when `open_table` opened it.

    A column gets its type when it is first asked for. Any method raises `DataError` if the files turn out to be
    malformed or ambiguous.

    Attributes:
        path: The file or folder.
        files: When each of its files was last changed.
        names: The names of its columns.
    """

    def __init__(self, path: Path, versions: dict[Path, _FileVersion]) -> None:
        self.path = path
        self.files = {file: datetime.fromtimestamp(each.modified_ns / 1e9, UTC) for file, each in versions.items()}
        self._versions = versions
        db = connect()
        while _unused_copies:
            db.execute(f"DROP TABLE IF EXISTS {_unused_copies.pop()}")
        self._dataset = datafiles.Dataset(db, path, list(versions))
        weakref.finalize(self, _unused_copies.append, self._dataset.copy_name)
        self._stored = {column.name: column for column in self._dataset.stored}
        self.names = list(self._stored)

    @property
    def source(self) -> str:
        """SQL to put after FROM, on which the SQL of the table's columns is valid for as long as this object lives."""
        with _data_errors():
            return self._dataset.source

    @property
    def stored(self) -> list[StoredColumn]:
        """The columns as the files hold them."""
        return self._dataset.stored

    @property
    def columns(self) -> list[Column]:
        """All columns with their types. Where the names are enough, `names` costs nothing."""
        with _data_errors():
            return self._dataset.all_columns()

    def select(self, names: Iterable[str]) -> list[Column]:
        """Returns several columns with their types, in fewer passes over the files than `column` would take.

        Raises:
            Refused: There is no column of one of the names.
        """
        stored = [self._stored[self.name_of(name)] for name in names]
        with _data_errors():
            return self._dataset.columns(stored)

    def column(self, name: str) -> Column:
        """Returns the column of that name, whatever its case and spacing. Raises `Refused` if there is none."""
        return self.select([name])[0]

    def find(self, name: str) -> Column | None:
        """Returns the column of that name, whatever its case and spacing, or None."""
        return self.column(name) if self._names_like(name) else None

    def name_of(self, name: str) -> str:
        """Returns a column's name as the files spell it. Raises `Refused` if there is no such column."""
        if len(alike := self._names_like(name)) != 1:
            raise Refused(f"{self.path.name}: {unknown('column', name, self.names)}")
        return alike[0]

    def usual_kind(self, column: Column) -> Kind | None:
        """Returns the kind of value that a column holds, or for text, that at least half of its cells spell."""
        with _data_errors():
            return self._dataset.usual_kind(column)

    def read_as(self, column: Column, kind: Kind) -> Reading | None:
        """Returns a column's cells as one kind of value, or None if the files give it a type of another kind."""
        with _data_errors():
            return self._dataset.read_as(column, kind)

    def check_unchanged(self) -> None:
        """Raises `DataError` if the files are read in place, and have changed since their types were found."""
        if self.source != self._dataset.copy_name and _versions(self.files) != self._versions:
            raise DataError(f"{self.path}: the data changed while it was being read; try again")

    def _names_like(self, name: str) -> list[str]:
        if name in self._stored:
            return [name]
        return [each for each in self.names if datafiles.fold(each) == datafiles.fold(name)]


def discover(folder: Path) -> dict[str, Path]:
    """Finds a datasource's tables.

    Args:
        folder: The datasource's folder.

    Returns:
        Each table's path by its dotted name: `sales/orders.csv` and `sales/orders/*.csv` are both `sales.orders`.

    Raises:
        DataError: The folder cannot be listed, or two tables would have one name.
    """
    found: dict[str, Path] = {}

    def add(schema: str, path: Path) -> None:
        name = schema + re.sub(r"\.(csv|tsv|parquet|pq)(\.gz)?$", "", path.name, flags=re.IGNORECASE)
        if found.setdefault(name, path) != path:
            raise DataError(f"{found[name]} and {path} would both be the table {name!r}; rename one")

    for entry in _entries(folder):
        if entry.is_file() or datafiles.logged_table_kind(entry) or _is_written_in_parts(entry):
            add("", entry)
        else:
            for table in _entries(entry):
                add(f"{entry.name}.", table)
    return found


def _entries(folder: Path) -> list[Path]:
    """The data files in a folder, and its folders that hold some."""
    try:
        entries = sorted(entry for entry in folder.iterdir() if datafiles.visible(entry.name))
    except OSError as error:
        raise DataError(f"{folder}: {error.strerror}") from None
    with _data_errors():
        return [each for each in entries if any(map(datafiles.is_data_file, itertools.chain([each], each.rglob("*"))))]


def _is_written_in_parts(folder: Path) -> bool:
    """Spark, Arrow and DuckDB number their files, and Hive and Athena give them no extension."""
    return all(
        re.match(r"part[-.]\d|data_\d|[^=]+=", entry.name) or (entry.is_file() and not entry.suffix)
        for entry in _entries(folder)
    )


_connecting = threading.Lock()
_opening = threading.Lock()
_open_tables: dict[Path, Table] = {}  # the most recently used comes last
_unused_copies: list[str] = []


def connect() -> DuckDBPyConnection:
    """Returns a connection for one thread. Close it, or use it in a `with` block."""
    with _connecting:
        return _database().cursor()


def interrupt(db: DuckDBPyConnection, work: Future[Any]) -> None:
    """Stops the queries that another thread runs on a connection, and returns once that thread's work has ended."""
    while not work.done():  # an interrupt that falls between two queries is lost
        db.interrupt()
        wait([work], timeout=0.02)


@cache
def _database() -> DuckDBPyConnection:
    from adoc_api.extras import needs

    with needs("sandbox"):
        import duckdb

    spill = Path(tempfile.gettempdir(), f"adoc-sandbox-{uuid.uuid4()}")  # DuckDB makes it only if memory runs out
    offline = {"autoinstall_known_extensions": False, "autoload_known_extensions": False}
    db = duckdb.connect(config={**offline, "temp_directory": str(spill), "python_enable_replacements": False})
    db.execute("SET GLOBAL TimeZone = 'UTC'; SET GLOBAL Calendar = 'gregorian'")
    return db


def open_table(path: str | Path) -> Table:
    """Opens the table in a file or folder. It is opened anew only once its files have changed.

    Args:
        path: A CSV or Parquet file, or a folder of them.

    Returns:
        The table.

    Raises:
        DataError: The files cannot be read with certainty.
    """
    root = Path(path).absolute()
    with _data_errors():
        versions = _versions(datafiles.data_files(root))
        with _opening:
            table = _open_tables.pop(root, None)
            if table is None or table._versions != versions:
                table = Table(root, versions)
            _open_tables[root] = table
            if len(_open_tables) > _MAX_OPEN_TABLES:
                del _open_tables[next(iter(_open_tables))]
    return table


def _versions(files: Iterable[Path]) -> dict[Path, _FileVersion]:
    with _data_errors():
        stats = {file: file.stat() for file in files}
    return {file: _FileVersion(stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats.items()}


@contextmanager
def _data_errors() -> Iterator[None]:
    try:
        yield
    except (datafiles.DataError, OSError) as error:
        raise DataError(str(error)) from None

"""Tables: finding them in a folder, and opening them in the process's one DuckDB database."""

from __future__ import annotations

import itertools
import re
import tempfile
import threading
import uuid
import weakref
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from adoc_highlevel._core import datafiles

from .errors import DataError, Refused, unknown

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection

_OPEN_TABLES = 256
_INTEGER = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER")


@dataclass(frozen=True)
class Column:
    name: str
    type: str

    @property
    def sql(self) -> str:
        return datafiles.quote(self.name)

    @property
    def is_integer(self) -> bool:
        return bool(_INTEGER.fullmatch(self.type))

    @property
    def is_float(self) -> bool:
        return self.type in ("FLOAT", "DOUBLE")

    @property
    def is_number(self) -> bool:
        return self.is_integer or self.is_float or bool(re.fullmatch(r"DECIMAL\([\d, ]+\)", self.type))

    @property
    def is_time(self) -> bool:
        return bool(re.fullmatch(r"DATE|TIMESTAMP[\w ]*", self.type))

    @property
    def is_instant(self) -> bool:
        return self.is_time and ("ZONE" in self.type or "TZ" in self.type)


@dataclass(frozen=True, eq=False)
class Table:
    """A file, or a folder of files, as it was when opened. Its SQL is valid for as long as this object lives."""

    path: Path
    files: dict[Path, datetime]
    """When each file was last changed."""
    columns: tuple[Column, ...]
    source: str
    """Like `sql`, with each row's file as one more column."""

    @property
    def sql(self) -> str:
        return f"(SELECT * EXCLUDE ({datafiles.FILE_COLUMN}) FROM {self.source})"

    @property
    def modified_at(self) -> datetime:
        return max(self.files.values())

    def find(self, name: str) -> Column | None:
        """The column of that name, whatever its case and spacing."""
        exact = [column for column in self.columns if column.name == name]
        alike = exact or [column for column in self.columns if datafiles.fold(column.name) == datafiles.fold(name)]
        return alike[0] if len(alike) == 1 else None

    def column(self, name: str) -> Column:
        if found := self.find(name):
            return found
        raise Refused(f"{self.path.name}: " + unknown("column", name, (column.name for column in self.columns)))


def discover(folder: Path) -> dict[str, Path]:
    """A datasource's tables by dotted name: `sales/orders.csv` and `sales/orders/*.csv` are both `sales.orders`."""
    found: dict[str, Path] = {}

    def add(schema: str, path: Path) -> None:
        name = schema + re.sub(r"\.(csv|tsv|parquet|pq)(\.gz)?$", "", path.name, flags=re.IGNORECASE)
        if found.setdefault(name, path) != path:
            raise DataError(f"{found[name]} and {path} would both be the table {name!r}; rename one")

    for entry in _entries(folder):
        if entry.is_file() or _is_written_in_parts(entry):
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
    return [entry for entry in entries if any(map(datafiles.is_data_file, itertools.chain([entry], entry.rglob("*"))))]


def _is_written_in_parts(folder: Path) -> bool:
    return all(re.match(r"part[-.]\d|data_\d|[^=]+=", entry.name) for entry in _entries(folder))


_connecting = threading.Lock()
_loading = threading.Lock()
_open: dict[Path, tuple[object, Table]] = {}
_unused: list[str] = []
_numbers = itertools.count(1)


def connect() -> DuckDBPyConnection:
    """A connection for one thread. Close it, or use it in a `with` block."""
    with _connecting:
        return _database().cursor()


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
    """The table in a file or folder. It is read again only once its files have changed."""
    root = Path(path).absolute()
    try:
        stats = {file: file.stat() for file in datafiles.data_files(root)}
        version = [(file, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns) for file, stat in stats.items()]
        with _loading:
            known = _open.pop(root, None)
            if known is None or known[0] != version:
                files = {file: datetime.fromtimestamp(stat.st_mtime, UTC) for file, stat in stats.items()}
                known = version, _load(root, files)
            _open[root] = known
            if len(_open) > _OPEN_TABLES:
                del _open[next(iter(_open))]
    except (datafiles.DataError, OSError) as error:
        raise DataError(str(error)) from None
    return known[1]


def _load(root: Path, files: dict[Path, datetime]) -> Table:
    name = f"table_{next(_numbers)}"
    with connect() as db:
        while _unused:
            db.execute(f"DROP TABLE IF EXISTS {_unused.pop()}")
        source = datafiles.load(db, root, list(files), name)
        described = db.execute(f"DESCRIBE FROM {source}").fetchall()
    columns = tuple(Column(row[0], row[1]) for row in described if row[0] != datafiles.FILE_COLUMN)
    table = Table(root, files, columns, source)
    weakref.finalize(table, _unused.append, name)
    return table

"""Reads CSV and Parquet files into DuckDB: rightly, or not at all.

A file, or a folder of files, is one table. The caller brings the connection, so importing this costs nothing.
"""

from __future__ import annotations

import glob
import os
import uuid
from pathlib import Path
from typing import TYPE_CHECKING

from .columns import load_csv
from .names import FILE_COLUMN, DataError, first_line, fold, literal, quote

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

__all__ = [
    "FILE_COLUMN",
    "DataError",
    "data_files",
    "first_line",
    "fold",
    "is_data_file",
    "literal",
    "load",
    "quote",
    "read",
    "visible",
]

_CSV = (".csv", ".tsv", ".csv.gz", ".tsv.gz")
_PARQUET = (".parquet", ".pq")


def read(db: DuckDBPyConnection, path: str | os.PathLike[str]) -> DuckDBPyRelation:
    """The rows of a data file or folder. Raises `DataError`, naming the file and the cause."""
    root = Path(path)
    source = load(db, root, data_files(root), f"file_{uuid.uuid4().hex}")
    return db.sql(f"SELECT * EXCLUDE ({FILE_COLUMN}) FROM {source}")


def load(db: DuckDBPyConnection, root: Path, files: list[Path], name: str) -> str:
    """SQL to put after FROM for the files' rows, each with its file's path in `FILE_COLUMN`.

    Parquet is read in place. CSV is copied into a new table called `name`.
    """
    import duckdb

    parquet = [file for file in files if file.name.lower().endswith(_PARQUET)]
    if parquet and len(parquet) < len(files):
        raise DataError(f"{root}: holds both CSV and Parquet files; a table has one format")
    try:
        if not parquet:
            load_csv(db, root, files, name)
            return name
        paths = ", ".join(literal(glob.escape(str(file))) for file in files)
        partitioned = any("=" in str(file.relative_to(root).parent) for file in files)
        options = f"union_by_name = true, hive_partitioning = {partitioned}, filename = '{FILE_COLUMN}'"
        source = f"read_parquet([{paths}], {options})"
        above = [quote(part.partition("=")[0]) for part in root.parts if part.count("=") == 1]
        if partitioned and above:  # DuckDB also takes folders above the table for partitions
            source = f"(SELECT * EXCLUDE ({', '.join(above)}) FROM {source})"
        db.execute(f"DESCRIBE FROM {source}").fetchall()
    except (duckdb.Error, OSError) as error:
        raise DataError(f"{root}: {first_line(error)}") from None
    return source


def data_files(path: Path) -> list[Path]:
    """The file itself, or the data files anywhere in the folder, in order."""
    if not path.exists():
        raise DataError(f"{path}: no such file or folder")
    if path.is_dir():
        below = [file for file in path.rglob("*") if all(map(visible, file.relative_to(path).parts))]
        files = sorted(filter(is_data_file, below))
    else:
        files = [path] if is_data_file(path) else []
    if not files:
        raise DataError(f"{path}: expected CSV or Parquet, named *{', *'.join(_CSV + _PARQUET)}")
    return files


def is_data_file(path: Path) -> bool:
    return path.name.lower().endswith(_CSV + _PARQUET) and path.is_file()


def visible(name: str) -> bool:
    """False for what Spark, Excel and file managers leave beside data: `_SUCCESS`, `~$a.csv`, `._a.csv`."""
    return not name.startswith((".", "_", "~$"))

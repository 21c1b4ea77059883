"""Reads CSV and Parquet files into DuckDB. A value is read as it is stored, or the file is refused with the cause.

A file, or a folder of files, is one table. The caller brings the connection, so importing this does not load DuckDB.
"""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from .columns import Column, Kind, Reading
from .dataset import Dataset
from .listing import data_files, is_data_file, logged_table_kind, visible
from .names import FILE_COLUMN, DataError, first_line, fold, literal, quote, without_values

if TYPE_CHECKING:
    from duckdb import DuckDBPyConnection, DuckDBPyRelation

__all__ = [
    "FILE_COLUMN",
    "Column",
    "DataError",
    "Dataset",
    "Kind",
    "Reading",
    "data_files",
    "first_line",
    "fold",
    "is_data_file",
    "literal",
    "logged_table_kind",
    "quote",
    "read",
    "visible",
    "without_values",
]


def read(db: DuckDBPyConnection, path: str | os.PathLike[str]) -> DuckDBPyRelation:
    """Reads a table with all of its columns.

    Args:
        db: A connection whose time zone is UTC.
        path: A data file, or a folder of them.

    Returns:
        The rows, each column in a type that holds all of its values.

    Raises:
        DataError: The files cannot be read with certainty. The message names the file and the cause.
    """
    root = Path(path)
    dataset = Dataset(db, root, data_files(root))
    values = ", ".join(f"{column.sql} AS {quote(column.name)}" for column in dataset.all_columns())
    return db.sql(f"SELECT {values} FROM {dataset.source}")

"""Finds the files that hold a table's rows, and refuses a folder whose rows cannot be told from its files."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NoReturn
from urllib.parse import unquote

from .names import DataError

_CSV = (".csv", ".tsv", ".csv.gz", ".tsv.gz")
_PARQUET = (".parquet", ".pq")
_EXPECTED = f"expected CSV or Parquet, named *{', *'.join(_CSV + _PARQUET)}"
_NOT_DATA = re.compile(
    r"(readme|license|notes)(\.\w+)?|.*\.(md|crc)|.*\$folder\$|thumbs\.db|desktop\.ini", re.IGNORECASE
)
#: What a folder is if it holds such a path. In each, a log says which of the files count.
_LOGGED_TABLES = {
    "_delta_log": "a Delta table",
    "metadata/*.metadata.json*": "an Iceberg table",
    ".hoodie": "a Hudi table",
    "snapshot/snapshot-*": "a Paimon table",
    "_spark_metadata": "the output of a Spark stream",
    "*/_orc_acid_version": "a transactional Hive table",
}


def data_files(path: Path) -> list[Path]:
    """Lists the files of a table.

    Args:
        path: A data file, or a folder with data files at any depth.

    Returns:
        The file itself, or the folder's data files in order.

    Raises:
        DataError: There is no data file, the folder has a transaction log, or it holds a file of an unknown kind.
    """
    if not path.exists():
        raise DataError(f"{path}: no such file or folder")
    if not path.is_dir():
        files = [path] if is_data_file(path) else []
    else:
        for folder in _enclosing_folders(path.absolute()):
            _refuse_logged_table(folder)
        files = sorted(_files_below(path))
    if not files:
        raise DataError(f"{path}: {_EXPECTED}")
    return files


def is_data_file(path: Path) -> bool:
    """Tells whether a path is a CSV or Parquet file."""
    return path.is_file() and (path.name.lower().endswith(_CSV) or is_parquet(path))


def is_parquet(file: Path) -> bool:
    """Tells whether a file is Parquet. Hive, Trino and Athena write it without an extension."""
    if file.suffix:
        return file.name.lower().endswith(_PARQUET)
    try:
        with file.open("rb") as content:
            return content.read(4) == b"PAR1"
    except OSError as error:
        _refuse_unreadable(error)


def visible(name: str) -> bool:
    """Returns False for what Spark, Excel and file managers leave beside data: `_SUCCESS`, `~$a.csv`, `._a.csv`."""
    is_partition = name.startswith("_") and "=" in name
    return is_partition or not name.startswith((".", "_", "~$"))


def logged_table_kind(folder: Path) -> str | None:
    """Returns, for example, "a Delta table" if the folder has a transaction log, and otherwise None."""
    return next((kind for pattern, kind in _LOGGED_TABLES.items() if any(folder.glob(pattern))), None)


def partition_values(root: Path, file: Path) -> dict[str, str | None]:
    """Returns what the `key=value` folders between a table's root and one of its files say."""
    pairs = (folder.split("=", 1) for folder in file.relative_to(root).parent.parts if "=" in folder)
    return {unquote(key): None if value == "__HIVE_DEFAULT_PARTITION__" else unquote(value) for key, value in pairs}


def _enclosing_folders(folder: Path) -> Iterator[Path]:
    """The folders above this one, as long as it could be a partition of theirs, or an Iceberg table's `data`."""
    while "=" in folder.name or folder.name == "data":
        folder = folder.parent
        yield folder


def _files_below(root: Path) -> Iterator[Path]:
    visited = set()
    for name, subfolders, file_names in os.walk(root, onerror=_refuse_unreadable, followlinks=True):
        folder = Path(name)
        if folder.resolve() in visited:
            raise DataError(f"{folder}: a link leads to a folder that is already part of the table")
        visited.add(folder.resolve())
        if subfolders:
            _refuse_logged_table(folder)
        subfolders[:] = filter(visible, subfolders)
        for file in (folder / each for each in filter(visible, file_names)):
            if is_data_file(file):
                yield file
            elif not _NOT_DATA.fullmatch(file.name):
                raise DataError(f"{file}: {_EXPECTED}. It may hold rows of the table, so convert it or move it away")


def _refuse_logged_table(folder: Path) -> None:
    if kind := logged_table_kind(folder):
        raise DataError(
            f"{folder}: this is {kind}, whose files may hold deleted or unfinished rows; "
            "export its current rows as plain Parquet or CSV"
        )


def _refuse_unreadable(error: OSError) -> NoReturn:
    raise DataError(f"{error.filename}: {error.strerror}") from None

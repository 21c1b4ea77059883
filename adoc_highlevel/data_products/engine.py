"""The Spark session that steps run on, and how inputs get into it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import threading
import warnings
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any
from unittest.mock import patch

from adoc_api.errors import ConfigError, InvalidInputError
from adoc_api.extras import needs

from .._core import datafiles
from .columns import Columns, quoted
from .errors import StepError

with needs("preview"), warnings.catch_warnings():
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")  # No data passes through pandas.
    import duckdb
    from pyspark.errors import PySparkException
    from pyspark.sql import DataFrame, functions

    # Without a prompt or a script, as under `python -c` or pytest-xdist, PySpark assumes its own doctests and exits.
    with patch.object(sys, "ps1", getattr(sys, "ps1", ""), create=True):
        from pyspark.sql.connect import functions as connect_functions
    from pyspark.sql.connect.client import DefaultChannelBuilder
    from pyspark.sql.connect.client.retries import DefaultPolicy
    from pyspark.sql.connect.session import SparkSession as ConnectSession
    from pyspark.sql.pandas.types import from_arrow_schema

    from .sail import Rewriter

if TYPE_CHECKING:
    from pyspark.sql import Column, SparkSession

__all__ = ["DataFrame", "Engine", "Frame", "PySparkException", "engine_message", "open_engine"]

#: The most that a local file may hold, in memory, when it has to be sent to another engine.
MAX_SENT_BYTES = 100 * 2**20

_SETTINGS = {"spark.sql.ansi.enabled": "false", "spark.sql.session.timeZone": "UTC"}
#: What becomes of the types in a file that Spark does not have.
_STAND_INS = {
    "utinyint": "SMALLINT",
    "usmallint": "INTEGER",
    "uinteger": "BIGINT",
    "ubigint": "DECIMAL(20,0)",
    **dict.fromkeys(("timestamp_s", "timestamp_ms", "timestamp_ns"), "TIMESTAMP"),
    **dict.fromkeys(("time", "uuid", "enum", "null"), "VARCHAR"),
}
_starting = threading.Lock()


class Frame:
    """A DataFrame, with its columns. Making one has the engine analyse it, so a wrong step fails here."""

    def __init__(self, data: DataFrame, on_sail: bool) -> None:
        self.data, self._on_sail = data, on_sail
        fields = data.schema.fields
        for name, count in Counter(field.name.lower() for field in fields).items():
            if count > 1:  # Spark would go on, but could neither read nor write them.
                raise StepError(f"there would be {count} columns named {name!r}: give each its own name")
        self.columns: Columns = {field.name: field.dataType.simpleString() for field in fields}

    def then(self, data: DataFrame) -> Frame:
        return Frame(data, self._on_sail)

    def sql(self, text: str, named: bool = False) -> str:
        """Spark SQL over these columns, as this engine must be given it."""
        return Rewriter(self.columns)(text, named) if self._on_sail else text

    def expression(self, text: str) -> Column:
        # pyspark.sql.functions picks its kind of column from the environment, which knows nothing of our own sessions.
        remote = isinstance(self.data.sparkSession, ConnectSession)
        return connect_functions.expr(self.sql(text)) if remote else functions.expr(self.sql(text))


class Engine:
    """`scratch` is a folder that the engine can read too, if there is one."""

    def __init__(self, session: Any, scratch: Path | None = None) -> None:
        self._session, self._scratch = session, scratch
        # A Spark Connect server may be Sail as well. It gives itself away by the type of a quotient.
        self._on_sail = bool(scratch) or session.sql("SELECT 1.0 / 3 AS q").dtypes != [("q", "decimal(7,6)")]

    def frame(self, data: DataFrame) -> Frame:
        return Frame(data, self._on_sail)

    def empty(self, columns: Columns) -> Frame:
        nulls = [f"CAST(NULL AS {kind}) AS {quoted(name)}" for name, kind in columns.items()]
        return self.frame(self._session.range(0).selectExpr(*nulls))

    def read(self, path: str | os.PathLike[str], limit: int | None) -> Frame:
        """The rows of a CSV or Parquet file. DuckDB only reads them: no step runs on it."""
        offline: dict[str, Any] = {"autoinstall_known_extensions": False, "temp_directory": ""}
        try:
            with duckdb.connect(config=offline) as db:
                db.execute("SET TimeZone = 'UTC'")
                rows = datafiles.read(db, path)
                rows = rows.project(", ".join(map(_in_spark_type, rows.columns, rows.types)))
                data = self._hand_over(rows if limit is None else rows.limit(limit), path)
        except datafiles.DataError as error:
            raise InvalidInputError(str(error)) from None
        except duckdb.Error as error:
            raise InvalidInputError(f"{path}: {datafiles.first_line(error)}") from None
        zoned = [
            f"CAST({quoted(name)} AS timestamp) AS {quoted(name)}" if kind == "timestamp_ntz" else quoted(name)
            for name, kind in data.dtypes
        ]
        return self.frame(data.selectExpr(*zoned))

    def _hand_over(self, rows: duckdb.DuckDBPyRelation, path: object) -> Any:
        if self._scratch:
            folder = tempfile.mkdtemp(dir=self._scratch)
            rows.write_parquet(os.path.join(folder, "rows.parquet"))
            return self._session.read.parquet(folder)
        import pyarrow

        batches, size = [], 0
        reader = rows.to_arrow_reader(100_000)
        for batch in reader:
            batches.append(batch)
            if (size := size + batch.nbytes) > MAX_SENT_BYTES:
                raise InvalidInputError(
                    f"{path} holds more than the {MAX_SENT_BYTES // 2**20} MB that can be sent to Spark: "
                    "read it with spark.read, and pass that DataFrame in its place"
                )
        table = pyarrow.Table.from_batches(batches, reader.schema)
        return self._session.createDataFrame(table, from_arrow_schema(table.schema, prefer_timestamp_ntz=True))


def _in_spark_type(name: str, kind: Any) -> str:
    column = datafiles.quote(name)
    return f"CAST({column} AS {_STAND_INS[kind.id]}) AS {column}" if kind.id in _STAND_INS else column


@contextmanager
def open_engine(spark: SparkSession | str | None) -> Iterator[Engine]:
    """The caller's session as it is, or a session of our own: at a Spark Connect URL, or on embedded Sail."""
    with ExitStack() as stack:
        if spark is None:
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="adoc-preview-")))
            channel = DefaultChannelBuilder(stack.enter_context(_sail()), [("grpc.enable_http_proxy", 0)])
            yield Engine(stack.enter_context(_connect(channel)), scratch)
        elif isinstance(spark, str):
            try:
                channel = DefaultChannelBuilder(spark)
            except (PySparkException, ValueError):  # The URL may hold a token, so it is not repeated.
                raise ConfigError("A Spark Connect URL must look like sc://host:port") from None
            yield Engine(stack.enter_context(_connect(channel)))
        else:
            yield Engine(spark)


@contextmanager
def _sail() -> Iterator[str]:
    """Sail asks nobody for a password, so it listens on loopback, and only for the length of one run."""
    with needs("preview"):
        from pysail.spark import SparkConnectServer

    with _starting:
        quiet = "RUST_LOG" not in os.environ
        os.environ.setdefault("RUST_LOG", "off")
        try:
            server = SparkConnectServer("127.0.0.1", 0)
            server.start()
        finally:
            if quiet:
                del os.environ["RUST_LOG"]
    try:
        assert server.listening_address
        yield f"sc://127.0.0.1:{server.listening_address[1]}"
    finally:
        server.stop()


@contextmanager
def _connect(channel: DefaultChannelBuilder) -> Iterator[ConnectSession]:
    session = ConnectSession(channel)  # Unlike the builder's, this never becomes the program's active session.
    try:
        session.client.set_retry_policies([DefaultPolicy(max_retries=3)])  # The default tries for ten minutes.
        try:
            for key, value in _SETTINGS.items():
                session.conf.set(key, value)
        except PySparkException as error:
            session.release_session_on_close = False
            raise ConfigError(f"Spark Connect at {channel.endpoint} cannot be used: {engine_message(error)}") from None
        yield session
    finally:
        session.stop()


def engine_message(error: BaseException) -> str:
    """What went wrong, without the plan and the stack that Spark adds."""
    if rpc := re.search(r'details = "(.*)"', str(error)):
        return rpc[1]
    return " ".join(str(error).strip().partition("\n\n")[0].partition(";\n")[0].split())[:1000]

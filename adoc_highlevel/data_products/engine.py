"""The Spark session that steps run on, and how inputs get into it."""

from __future__ import annotations

import os
import re
import sys
import tempfile
import threading
import warnings
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast
from unittest.mock import patch

from adoc_api.errors import ConfigError, InvalidInputError
from adoc_api.extras import needs

from .._core import datafiles
from .columns import Columns, quoted
from .errors import StepError, UnsupportedStepError

with needs("preview"), warnings.catch_warnings():
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")  # PySpark gets no pandas data.
    import duckdb
    import pandas
    import pyarrow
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
    from pyspark.sql.types import StructType

__all__ = ["ENGINE_ERRORS", "DataFrame", "Engine", "Frame", "engine_message", "open_engine"]

#: What an engine raises. Arrow's errors come when the rows that it sends do not fit the schema that it declared.
ENGINE_ERRORS = (PySparkException, pyarrow.ArrowException)
#: The most that a local file may hold, in memory, when it has to be sent to another engine.
MAX_SENT_BYTES = 100 * 2**20
#: The most operations in one plan, on an engine that cannot store rows for us. A frame used twice counts twice.
MAX_PLAN = 100
#: The embedded engine stores a frame's rows after this many operations. Its optimiser copies each expression into the
#: ones that read it, so one long plan would take exponential time.
STORE_AFTER = 5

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
    """An input, or the outcome of an operation on other frames.

    The engine analyses each operation at once, so a wrong step fails here. It does so on empty stand-ins for the
    sources, which costs the same however many steps came before. The real plan is built only when `data` is read.
    """

    def __init__(self, engine: Engine, operation: Callable[..., DataFrame], sources: Sequence[Frame] = ()) -> None:
        self.engine, self._operation, self._sources = engine, operation, sources
        self._plan_size = 0
        self._schema = operation(*(source._stand_in for source in sources)).schema
        _require_distinct([field.name for field in self._schema.fields])
        self.columns: Columns = {field.name: field.dataType.simpleString() for field in self._schema.fields}

    @cached_property
    def _stand_in(self) -> DataFrame:
        return self.engine.without_rows(self._schema)

    @cached_property
    def data(self) -> DataFrame:
        """The frame with its rows."""
        data = self._operation(*(source.data for source in self._sources))
        size = sum(1 + source._plan_size for source in self._sources)
        if size >= STORE_AFTER and self.engine.can_store(self.columns):
            return self.engine.store(data, self._schema)
        if size > MAX_PLAN:
            raise UnsupportedStepError(f"more than {MAX_PLAN} operations lead here, which is too many for this engine")
        self._plan_size = size
        return data

    def then(self, operation: Callable[..., DataFrame], *others: Frame) -> Frame:
        """Apply an operation, which takes the DataFrames of this frame and of the others."""
        return Frame(self.engine, operation, [self, *others])

    def select(self, expressions: list[str]) -> Frame:
        """Compute the columns in Spark SQL."""
        if self.engine.is_sail:
            outputs = Rewriter(self.columns).select(expressions)
            expressions = [f"{output.sql} AS {quoted(output.name)}" for output in outputs]
        return self.then(lambda data: data.selectExpr(*expressions))

    def sql(self, text: str) -> str:
        """Write a Spark SQL expression over these columns as this engine must be given it."""
        return Rewriter(self.columns).expression(text).sql if self.engine.is_sail else text

    def expression(self, text: str) -> Column:
        """Make a Spark column of an expression over these columns."""
        return self.engine.column(self.sql(text))

    def condition(self, text: str) -> Column:
        """Make a Spark column of an expression that must be true or false."""
        return self.engine.column(Rewriter(self.columns).condition(text) if self.engine.is_sail else text)


class Engine:
    """A Spark session, on Sail or on Spark itself.

    Args:
        session: The session.
        scratch: A folder that the engine can read and write too. Only the embedded engine has one.
    """

    def __init__(self, session: Any, scratch: Path | None = None) -> None:
        self.session, self._scratch = session, scratch
        # A Spark Connect server may be Sail as well, which gives this quotient another type.
        self.is_sail = bool(scratch) or session.sql("SELECT 1.0 / 3 AS q").dtypes != [("q", "decimal(7,6)")]

    def column(self, sql: str) -> Column:
        """Make a column of SQL that is ready for this engine."""
        # pyspark.sql.functions picks its kind of column from the environment, which knows nothing of our own sessions.
        return connect_functions.expr(sql) if isinstance(self.session, ConnectSession) else functions.expr(sql)

    def keep_row_order(self) -> None:
        """Have sorted rows stay in order through later steps, as they do on Spark. Sail needs one thread for that."""
        if not self.is_sail:
            return
        if not self._scratch:
            raise UnsupportedStepError("a Sail server may reorder sorted rows: use the embedded engine, or Spark")
        for setting in ("target_partitions", "minimum_parallel_output_files"):
            self.session.sql(f"SET datafusion.execution.{setting} = 1").collect()

    def can_store(self, columns: Columns) -> bool:
        """Tell whether `store` works for a frame with these columns. Parquet has no intervals."""
        return bool(self._scratch) and not any(re.search(r"\binterval\b", kind) for kind in columns.values())

    def store(self, data: DataFrame, schema: StructType) -> DataFrame:
        """Compute the rows now, and return a DataFrame that only reads them."""
        folder = tempfile.mkdtemp(dir=self._scratch)
        data.write.mode("append").parquet(folder)
        return cast(DataFrame, self.session.read.parquet(folder)) if os.listdir(folder) else self.without_rows(schema)

    def without_rows(self, schema: StructType) -> DataFrame:
        """Make an empty DataFrame."""
        return cast(DataFrame, self.session.createDataFrame([], schema))

    def frame(self, data: DataFrame) -> Frame:
        """Make an input of a DataFrame."""
        return Frame(self, lambda: data)

    def empty(self, columns: Columns) -> Frame:
        """Make an input with these columns and no rows."""
        nulls = [f"CAST(NULL AS {kind}) AS {quoted(name)}" for name, kind in columns.items()]
        return self.frame(self.session.range(0).selectExpr(*nulls))

    def read(self, source: Any, limit: int | None) -> Frame:
        """Make an input of a CSV or Parquet path, or of a table in memory. DuckDB only reads: no step runs on it."""
        is_path = isinstance(source, str | os.PathLike)
        label = source if is_path else "The table"
        offline: dict[str, Any] = {"autoinstall_known_extensions": False, "temp_directory": ""}
        try:
            with duckdb.connect(config=offline) as db:
                db.execute("SET TimeZone = 'UTC'")
                rows = datafiles.read(db, source) if is_path else db.from_arrow(_arrow_table(source))
                rows = rows.project(", ".join(map(_in_spark_type, rows.columns, rows.types)))
                data = self._upload(rows if limit is None else rows.limit(limit), label)
        except datafiles.DataError as error:
            raise InvalidInputError(str(error)) from None
        except duckdb.Error as error:
            raise InvalidInputError(f"{label}: {datafiles.first_line(error)}") from None
        zoned = [
            f"CAST({quoted(name)} AS timestamp) AS {quoted(name)}" if kind == "timestamp_ntz" else quoted(name)
            for name, kind in data.dtypes
        ]
        return self.frame(data.selectExpr(*zoned))

    def _upload(self, rows: duckdb.DuckDBPyRelation, label: object) -> Any:
        if self._scratch:
            folder = tempfile.mkdtemp(dir=self._scratch)
            rows.write_parquet(os.path.join(folder, "rows.parquet"))
            return self.session.read.parquet(folder)
        batches, size = [], 0
        reader = rows.to_arrow_reader(100_000)
        for batch in reader:
            batches.append(batch)
            if (size := size + batch.nbytes) > MAX_SENT_BYTES:
                raise InvalidInputError(
                    f"{label} holds more than the {MAX_SENT_BYTES // 2**20} MB that can be sent to Spark: "
                    "read it with spark.read, and pass that DataFrame in its place"
                )
        table = pyarrow.Table.from_batches(batches, reader.schema)
        return self.session.createDataFrame(table, from_arrow_schema(table.schema, prefer_timestamp_ntz=True))


def _require_distinct(names: list[str]) -> None:
    """Spark would go on with two columns of one name, but could neither read nor write them."""
    for name, count in Counter(name.lower() for name in names).items():
        if count > 1:
            raise StepError(f"there would be {count} columns named {name!r}: rename or drop all but one")


def _arrow_table(source: Any) -> Any:
    """A pandas index becomes a column only if it has a name."""
    try:
        if isinstance(source, pandas.DataFrame):
            table = pyarrow.Table.from_pandas(source, preserve_index=any(source.index.names))
        else:
            table = pyarrow.table(source)
    except (ValueError, TypeError, OverflowError, pyarrow.ArrowException) as error:
        raise StepError("; ".join(map(str, error.args))) from None
    _require_distinct(table.column_names)
    return table


def _in_spark_type(name: str, kind: Any) -> str:
    column = datafiles.quote(name)
    return f"CAST({column} AS {_STAND_INS[kind.id]}) AS {column}" if kind.id in _STAND_INS else column


@contextmanager
def open_engine(spark: SparkSession | str | None) -> Iterator[Engine]:
    """Use the caller's session as it is, or open our own: at a Spark Connect URL, or on embedded Sail."""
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
    """Say what went wrong, without the plan and the stack that Spark adds."""
    if rpc := re.search(r'details = "(.*)"', str(error)):
        return rpc[1]
    return " ".join(str(error).strip().partition("\n\n")[0].partition(";\n")[0].split())[:1000]

"""Embedded Sail against real local Spark: it gives the same types and values, or it refuses."""

import math
import os
import re
import socket
from typing import get_args

import pyarrow.parquet
import pytest
from pyspark.errors import PySparkException
from pyspark.sql import SparkSession

from adoc_api.data_products.models import JoinCondition, JoinOperator
from adoc_highlevel import TransformationError
from adoc_highlevel.data_products.engine import open_engine
from adoc_highlevel.data_products.errors import StepError
from adoc_highlevel.data_products.sail import functions
from adoc_highlevel.data_products.transformation import Aggregate, CastType, JoinType
from tests.integrations.spark import transform_cases as cases
from tests.support.data_products import (
    CSV,
    DIRTY_CSV,
    EXAMPLE,
    PEOPLE,
    PURCHASES,
    ROWS,
    SCHEMA,
    ordered,
    people,
    written,
)
from tests.support.data_products import purchases as source

pytestmark = pytest.mark.timeout(600)
SEED = int(os.environ.get("SPARK_SEED", "1"))


@pytest.fixture(scope="module")
def connect_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture(scope="module")
def spark(tmp_path_factory, connect_port):
    settings = {
        "spark.ui.enabled": "false",
        "spark.driver.host": "127.0.0.1",
        "spark.driver.bindAddress": "127.0.0.1",
        "spark.plugins": "org.apache.spark.sql.connect.SparkConnectPlugin",
        "spark.connect.grpc.binding.address": "127.0.0.1",
        "spark.connect.grpc.binding.port": connect_port,
        "spark.sql.warehouse.dir": str(tmp_path_factory.mktemp("warehouse")),
        "spark.sql.shuffle.partitions": 1,
    }
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SPARK_LOCAL_IP", "127.0.0.1")
        session = SparkSession.builder.master("local[1]").config(map=settings).getOrCreate()
    session.sparkContext.setLogLevel("OFF")
    session.conf.set("spark.sql.ansi.enabled", "false")
    session.conf.set("spark.sql.session.timeZone", "UTC")
    yield session
    session.stop()


@pytest.fixture(scope="module")
def table(tmp_path_factory):
    path = tmp_path_factory.mktemp("cases") / "table.parquet"
    pyarrow.parquet.write_table(cases.TABLE, path)
    return path


def alike(one, other):
    """Doubles may differ in their last digits, as they do between two Spark runs that add in another order."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-14) or (math.isnan(one) and math.isnan(other))
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    return one == other and type(one) is type(other)


def assert_same(transformation, inputs, spark):
    def outcome(engine):
        preview = transformation.preview(inputs, spark=engine)
        rows = [[sorted(v, key=repr) if isinstance(v, list) else v for v in row.values()] for row in preview.rows]
        return [list(step.schema.items()) for step in preview.steps], ordered(rows), preview.notes

    ours, theirs = outcome(None), outcome(spark)
    assert alike(ours, theirs), (ours, theirs)
    assert ours[1]


def test_the_guides_example(spark, tmp_path):
    preview = EXAMPLE.preview(written(tmp_path, CSV), spark=spark)
    assert (preview.schema, ordered(preview.rows)) == (SCHEMA, ROWS)
    assert_same(EXAMPLE, written(tmp_path, CSV), spark)
    assert_same(EXAMPLE, written(tmp_path, DIRTY_CSV), spark)


def test_a_spark_connect_url(spark, connect_port, tmp_path):
    url = f"sc://127.0.0.1:{connect_port}"
    assert_same(EXAMPLE, written(tmp_path, DIRTY_CSV), url)
    assert (
        source.select_expression("initcap('a,b') AS v").preview(tmp_path / "data.csv", spark=url).rows[0]["v"] == "A,b"
    )


def test_a_dataframe_brings_its_session(spark, tmp_path):
    frame = spark.read.csv(str(written(tmp_path, CSV)), header=True)
    assert ordered(EXAMPLE.preview(frame).rows) == ROWS
    assert EXAMPLE.check({PURCHASES: frame}, schema=SCHEMA).ok
    assert EXAMPLE.check({PURCHASES: dict(frame.dtypes)}, schema=SCHEMA, spark=spark).ok
    assert spark.range(1).count() == 1


def test_times_in_a_file_keep_their_day_in_the_callers_zone(spark, tmp_path):
    session = spark.newSession()
    session.conf.set("spark.sql.session.timeZone", "America/Los_Angeles")
    path = written(tmp_path, "id,at\n1,2024-01-01 00:30:00\n")
    assert source.select_expression("year(at) AS y").preview(path, spark=session).rows == [{"y": 2024}]


def test_sparks_errors_name_the_step(spark, table):
    with pytest.raises(TransformationError, match=r"^Step filter_1: .*nope"):
        source.filter("nope > 0").preview(table, spark=spark)
    failing = source.select_columns("k").select_expression("if(k = 5, raise_error('bad row'), k) AS k").filter("k > 0")
    with pytest.raises(TransformationError, match=r"^Step expression_2: .*bad row"):
        failing.preview(table, spark=spark)


@pytest.mark.parametrize("kind", get_args(CastType))
def test_cast(spark, table, kind):
    columns = {"timestamp": "t1 t2 day n", "date": "t1 t2 ts"}.get(kind, "I x d b ok num2 flag").split()
    assert_same(source.cast(dict.fromkeys(columns, kind)).select_columns("k", *columns), table, spark)


def test_a_filter_after_a_cast(spark, table):
    cast = source.cast({"d": "decimal", "x": "integer", "ts": "date", "num": "long"})
    for condition in ("d = 1", "x = 0", "ts = '2024-03-05'", "num > 1", "d IN (1, 2, 3, 4)", "x BETWEEN 0 AND 1"):
        assert_same(cast.filter(condition).select_columns("k"), table, spark)


def test_select_filter_and_expression(spark, table):
    assert_same(source.select_columns("S", "k", "ts"), table, spark)
    assert_same(source.filter("num > 0 OR d / e > 1").select_columns("k"), table, spark)
    assert_same(source.select_expression("K", "CAST(d AS int)", "d / e q", "(s)"), table, spark)
    assert_same(source.select_columns("k", "d").select_expression("*", "d * 2 AS `two d`"), table, spark)
    assert_same(source.select_expression("sum(d) / count(*) AS mean"), table, spark)


@pytest.mark.parametrize("function", get_args(Aggregate))
def test_group_by(spark, table, function):
    columns = ["i", "n", "x", "f", "d", "e", "ok"] + ([] if function[:3] in ("sum", "avg") else ["s", "day", "ts", "b"])
    assert_same(source.group_by("B", {f"of_{name}": (function, name) for name in columns}), table, spark)


@pytest.mark.parametrize("key", ["wild", "d", "s", "day", "ts"])
def test_group_keys(spark, table, key):
    assert_same(source.group_by(key, {"rows": ("count", "k")}), table, spark)
    assert_same(source.group_by(key, {}), table, spark)


@pytest.mark.parametrize("how", [how for how in get_args(JoinType) if how != "self_join"])
def test_join(spark, table, how):
    left, right = source.select_columns("k", "i", "wild", "b"), people.select_columns("ok", "e", "wild", "b")
    inputs = {PURCHASES: table, PEOPLE: table}
    assert_same(left.join(right, {"i": "ok"}, how), inputs, spark)
    assert_same(left.join(right, "wild", how, rename={"left_k": "k"}, select=["k", "left_i"]), inputs, spark)
    assert_same(left.join(right, ["b", JoinCondition("i", JoinOperator("neq"), "e")], how), inputs, spark)
    assert_same(left.join(left, {"k": "i"}, how), table, spark)


@pytest.fixture(scope="module")
def frames(spark, table):
    with open_engine(None) as sail, open_engine(spark) as reference:
        yield sail.read(table, None), reference.read(table, None)


def evaluate(frame, sql):
    try:
        result = frame.data.selectExpr("k", frame.sql(f"{sql} AS v", named=True))
        return result.dtypes[1][1], [row.v for row in sorted(result.collect())]
    except (StepError, PySparkException):
        return None


GROUPS = {
    "casts": cases.CASTS,
    "operators": cases.OPERATORS,
    "numbers": cases.NUMBERS,
    "text": cases.TEXT,
    "times": cases.TIMES,
    "random": cases.random_expressions(SEED, 400),
}


@pytest.mark.parametrize("group", GROUPS)
def test_sql_agrees_or_is_refused(frames, group):
    sail, reference = frames
    accepted = {sql: result for sql in GROUPS[group] if (result := evaluate(sail, sql))}
    different = {
        sql: (ours, theirs) for sql, ours in accepted.items() if not alike(ours, theirs := evaluate(reference, sql))
    }
    assert different == {}
    assert len(accepted) > 0.75 * len(set(GROUPS[group]))


def test_each_function_that_sail_may_run_has_a_case(frames):
    sql = " ".join(case for group in GROUPS.values() for case in group if evaluate(frames[0], case))
    allowed = {*functions._PLAIN, *functions._MENDED, *functions._RANKS, *functions._CASTS}
    assert allowed - set(re.findall(r"(\w+)\(", sql)) == set()

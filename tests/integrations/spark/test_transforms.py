"""Each kind of step on embedded Sail against real local Spark: the same types, values and notes."""

import math
from typing import get_args

import pytest

from adoc_api.data_products.models import CastType, JoinCondition, JoinOperator
from adoc_highlevel import TransformationError
from adoc_highlevel.data_products.transformation import Aggregate, JoinType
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


def alike(one, other):
    """Doubles may differ in their last digits, as they do between two Spark runs that add in another order."""
    if isinstance(one, float) and isinstance(other, float):
        return math.isclose(one, other, rel_tol=1e-14) or (math.isnan(one) and math.isnan(other))
    if isinstance(one, list | tuple) and isinstance(other, list | tuple):
        return len(one) == len(other) and all(map(alike, one, other))
    return one == other and type(one) is type(other)


def assert_same(transformation, inputs, spark, arrange=ordered):
    def outcome(engine):
        preview = transformation.preview(inputs, spark=engine)
        rows = [[sorted(v, key=repr) if isinstance(v, list) else v for v in row.values()] for row in preview.rows]
        return [list(step.schema.items()) for step in preview.steps], arrange(rows), preview.notes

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


@pytest.mark.parametrize("kind", list(map(str, CastType)))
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


@pytest.mark.parametrize("start", [source, source.select_columns(*cases.TABLE.column_names)], ids=["unknown", "known"])
def test_rename_drop_and_replace(spark, table, start):
    assert_same(start.rename({"K": "i", "i": "k", "s": "text"}).drop("wild", "T1"), table, spark)
    assert_same(start.with_column("d", "d / e").with_column("new", "i + 1").with_column("S", "upper(s)"), table, spark)
    assert_same(start.cast({"x": "decimal(10,2)", "ok": "smallint", "i": "BIGINT", "d": "decimal(9,1)"}), table, spark)
    assert_same(start.group_by("b", {"rows": "count(*)", "values": "count(i)"}), table, spark)


@pytest.mark.parametrize("column", ["i", "x", "wild", "d", "b", "s", "day", "ts"])
def test_sort_limit_and_deduplicate(spark, table, column):
    two = source.select_columns("k", column)
    assert_same(two.sort(column, "k"), table, spark, arrange=list)
    assert_same(two.sort(column, "k", descending=True).filter("k <> 1").limit(6).drop(column), table, spark, list)
    assert_same(two.union(two).deduplicate(), table, spark)
    assert_same(two.union(two).deduplicate(column).group_by(column, {"rows": "count(*)"}), table, spark)
    assert_same(two.deduplicate(column, order_by="k", keep="last").drop(column), table, spark)


@pytest.mark.parametrize("keep", ["first", "last"])
def test_which_duplicate_stays(spark, table, keep):
    for order in ("i", "d", "s", "ts"):
        assert_same(source.deduplicate("b", order_by=order, keep=keep).select_columns("k"), table, spark)


@pytest.mark.parametrize("ours", ["i", "n", "f", "d", "ok"])
def test_union_widens_types_alike(spark, table, ours):
    for theirs in ("i", "n", "x", "e", "ok"):
        left, right = source.select_expression("k", f"{ours} AS v"), source.select_expression(f"{theirs} AS V", "k")
        assert_same(left.union(right), table, spark)


def test_other_unions(spark, table):
    days, times = source.select_expression("k", "day AS at"), source.select_expression("ts AS at", "s", "d")
    assert_same(days.union(times, days, allow_missing_columns=True), table, spark)
    assert_same(days.union(source.select_expression("k", "NULL AS at")), table, spark)


@pytest.mark.parametrize("how", [how for how in get_args(JoinType) if how != "self_join"])
def test_a_plain_join_is_sparks_own_join_by_name(spark, how):
    ours, theirs = cases.TABLE.select(["i", "k", "s"]), cases.TABLE.select(["d", "n"]).rename_columns(["d", "i"])
    reference = spark.createDataFrame(ours).join(spark.createDataFrame(theirs), "i", how.replace("cross", "inner"))
    for left, right in ((source, people), (source.select_columns("i", "k", "s"), people.select_columns("d", "i"))):
        joined, inputs = left.join(right, "i", how, plain_names=True), {PURCHASES: ours, PEOPLE: theirs}
        assert_same(joined, inputs, spark)
        assert ordered(joined.preview(inputs).rows) == ordered(row.asDict() for row in reference.collect())


def test_the_other_steps_that_run_locally(spark, table):
    chain = (
        source.step("coalesce", changes=[{"columns": ["i", "d", "e"], "alias": "first"}])
        .step("repartition", partition_columns=["k"], partition_num=2)
        .step("coalesce_partitions")
        .step("persist", storage_level="MEMORY_ONLY")
        .step("add_current_timestamp", column="now")
    )
    assert_same(chain.select_expression("k", "first", "now > ts AS later"), table, spark)


def test_a_long_chain_keeps_every_type(spark, table):
    chain = source.select_expression("*", "NULL AS nothing", "split(s, ',') AS parts")
    for number in range(25):
        chain = chain.filter(f"k <> {number + 7}")
    assert_same(chain, table, spark)

"""Checks and previews on embedded Sail. The expected values are Spark's: tests/integrations/spark compares the two."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, time
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet
import pytest

from adoc_highlevel import ConfigError, InvalidInputError, Transformation, TransformationError, UnsupportedPreviewError
from adoc_highlevel.data_products import engine, run
from tests.support.data_products import (
    CSV,
    DIRTY_CSV,
    EXAMPLE,
    KEY,
    PEOPLE,
    PEOPLE_CSV,
    PURCHASES,
    ROWS,
    SCHEMA,
    ordered,
    people,
    purchases,
    written,
)


@pytest.fixture
def path(tmp_path):
    return written(tmp_path, CSV)


@pytest.fixture
def both(tmp_path, path):
    return {KEY: path, PEOPLE: written(tmp_path, PEOPLE_CSV, "people.csv")}


def test_the_guides_example(path, capfd):
    preview = EXAMPLE.preview({KEY: path})
    assert (preview.schema, ordered(preview.rows)) == (SCHEMA, ROWS)
    assert preview.steps[0].schema["purchase_amount"] == "decimal(10,0)"
    assert capfd.readouterr() == ("", "")


def test_what_cannot_be_cast_becomes_null_with_a_warning(tmp_path, caplog):
    guest = {"customer_id": None, "spent": Decimal("7.56"), "visits": 0, "mean": Decimal("7.560000")}
    preview = EXAMPLE.preview(written(tmp_path, DIRTY_CSV))
    assert ordered(preview.rows) == [*ROWS, guest]
    assert len(preview.notes) == 4
    assert caplog.messages == ["A cast may have changed values. The preview's notes give the counts and examples"]
    assert "cast_1: 1 of the values in 'purchase_amount' became null, such as 'unknown'" in preview.notes[1]


def test_a_cast_that_changes_values_is_noted():
    changed = {
        "cents": ([19.99, 3.0], "decimal", "19.99 to 20"),
        "text": (["19.99", "3"], "decimal", "'19.99' to 20"),
        "fraction": ([1.7, 2.0], "integer", "1.7 to 1"),
        "exact": ([Decimal("1.25"), Decimal("1.50")], "decimal(5,1)", "1.25 to 1.3"),
        "huge": ([2**53 + 1, 1], "double", "9007199254740993 to 9007199254740992.0"),
        "huge_text": (["9007199254740993", "0.1"], "double", "'9007199254740993' to 9007199254740992.0"),
        "flag": ([5, 1], "boolean", "5 to True"),
        "at": (["2024-01-01 10:00:00", "2024-01-02"], "date", "'2024-01-01 10:00:00' to 2024-01-01"),
        "overflow": ([1e12, 1.0], "decimal", "1000000000000.0"),
    }
    unchanged = {
        "price": ([19.99, None], "decimal(10,2)", None),
        "padded": ([" 7 ", ""], "long", None),
        "nan": ([float("nan"), 1.5], "float", None),
    }
    cases = changed | unchanged
    table = pa.table({name: values for name, (values, _, _) in cases.items()})
    notes = (
        purchases.select_columns(*cases).cast({name: kind for name, (_, kind, _) in cases.items()}).preview(table).notes
    )
    found = [re.fullmatch(r"Step \w+: 1 of the values in '(\w+)' .*, such as (.*)", note).groups() for note in notes]
    assert sorted(found) == sorted((name, example) for name, (_, _, example) in changed.items())


def test_the_guides_bare_decimal_is_noted_in_sql_too(path):
    note = "4 of the values in 'purchase_amount' changed in the cast to decimal(10,0), such as 0.4 to 0"
    assert EXAMPLE.preview(path).notes == [f"Step cast_1: {note}"]
    in_sql = purchases.select_expression("CAST(purchase_amount AS decimal) AS a", "CAST(customer_id AS int) AS b")
    assert in_sql.preview(path).notes == [f"Step expression_1: {note}"]


def test_a_spreadsheets_export_gives_the_same_rows(tmp_path):
    export = (
        "\ufeffPurchases\n\n" + CSV.replace(",", ";").replace(".", ",").replace("customer_id", "Customer_ID") + ";;\n"
    )
    assert ordered(EXAMPLE.preview(written(tmp_path, export, "it's [1].csv")).rows) == ROWS


def test_a_filter_sees_the_rounding_of_the_cast_before_it(tmp_path):
    amounts = pa.array([Decimal("0.40"), Decimal("0.50")], pa.decimal128(10, 2))
    pyarrow.parquet.write_table(pa.table({"amount": amounts}), tmp_path / "cents.parquet")
    assert purchases.cast({"amount": "decimal"}).filter("amount > 0").preview(tmp_path / "cents.parquet").rows == [
        {"amount": 1}
    ]


def test_parquet_types_that_spark_lacks(tmp_path):
    moment = datetime(2024, 1, 1, 0, 30)
    columns = {
        "big": pa.array([2**64 - 1], pa.uint64()),
        "at": pa.array([moment], pa.timestamp("ns")),
        "clock": [time(1, 2)],
        "a.b `c`": [[1, 2]],
    }
    pyarrow.parquet.write_table(pa.table(columns), tmp_path / "odd.parquet")
    long_enough_to_be_stored = purchases.select_expression("*")
    for _ in range(engine.STORE_AFTER):
        long_enough_to_be_stored = long_enough_to_be_stored.filter("true")
    assert long_enough_to_be_stored.preview(tmp_path / "odd.parquet").rows == [
        {"big": 2**64 - 1, "at": moment.replace(tzinfo=UTC), "clock": "01:02:00", "a.b `c`": [1, 2]}
    ]


def test_a_saved_join_still_runs(both):
    saved = Transformation.load(Path(__file__).with_name("saved-0.1.json"))
    assert ordered(saved.preview(both).rows) == [
        {"customer_id": 1, "name": "Ann", "spent": Decimal("27.00")},
        {"customer_id": 2, "name": None, "spent": Decimal("109.08")},
    ]


def test_where_sail_alone_would_be_wrong_it_gives_sparks_answer(path):
    answers = {
        "CAST(2 AS decimal(10,2)) / CAST(3 AS decimal(10,0))": ("decimal(21,13)", Decimal("0.6666666666667")),
        "CASE WHEN customer_id = 2 THEN customer_id ELSE 1.5 END": ("decimal(21,1)", Decimal("1.5")),
        "coalesce(purchase_amount, 0.0)": ("double", 19.99),
        "round(1.005e0, 2)": ("double", 1.01),
        "datediff(purchase_date, '2024-01-01')": ("int", 4),
        "weekday(DATE '2024-01-07')": ("int", 6),
        "CAST('2024-03-05 10:11:12' AS date)": ("date", date(2024, 3, 5)),
        "CAST('1.7' AS bigint)": ("bigint", 1),
        "'1.5' * 2": ("double", 3.0),
        r"regexp_replace('é1', '\\w', '#')": ("string", "é#"),
    }
    preview = purchases.select_expression(*(f"{sql} AS c{n}" for n, sql in enumerate(answers))).preview(path, limit=1)
    assert list(zip(preview.schema.values(), preview.rows[0].values(), strict=True)) == list(answers.values())


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (purchases.select_columns("customer"), "no column 'customer' (did you mean 'customer_id'"),
        (purchases.filter("customer_id >"), "is not valid SQL"),
        (purchases.filter("customer_id"), "is bigint, where true or false is needed"),
        (purchases.filter("true; SELECT 1"), "SQL"),
        (purchases.select_expression("*", "1 AS Customer_id"), "2 columns named 'customer_id'"),
        (purchases.join(purchases, "customer_id", select=["customer_id"]), "did you mean 'left_customer_id'"),
    ],
)
def test_a_wrong_step_is_named(path, step, expected):
    with pytest.raises(TransformationError) as caught:
        step.select_expression("*").preview(path)
    (problem,) = caught.value.report.problems
    assert problem.step == step.model.finalisers.input and expected in problem.message


@pytest.mark.parametrize(
    ("step", "expected"),
    [
        (purchases.filter("customer_id IN (SELECT 1)"), "pass spark="),
        (purchases.select_expression("customer_id + 1"), "needs a name"),
        (purchases.filter(" + ".join(["customer_id"] * 250) + " > 0"), "split it over several steps"),
        (purchases.select_expression("reflect('java.lang.Math', 'random') AS a"), "the function reflect"),
        (purchases.select_expression("CAST(purchase_amount * 1e20 AS string) AS s"), "the text of a very"),
        (purchases.step("cast", changes=[{"column": "a", "data_type": "decimal", "kwargs": {"scale": 2}}]), "kwargs"),
        (purchases.join(purchases, "customer_id", "self_join"), "'self_join' cannot be run locally"),
        (purchases.step("custom_python", others=[], code=""), "the transform 'custom_python' cannot be run locally"),
    ],
)
def test_a_step_that_cannot_run_locally_is_not_called_wrong(path, step, expected):
    step.check(path).raise_for_problems()
    with pytest.raises(UnsupportedPreviewError, match=expected) as caught:
        step.select_expression("*").preview(path)
    report = caught.value.report
    assert report.problems == [] and [entry.step for entry in report.unchecked] == [step.model.finalisers.input]


def test_check_says_what_it_left_unchecked(path, caplog):
    report = purchases.filter("true").step("to_json", column="customer_id").filter("true").check(path, schema=SCHEMA)
    assert report.ok and report.schema is None and [step.name for step in report.steps] == ["filter_1"]
    assert [entry.step for entry in report.unchecked] == ["to_json_2", None]
    assert caplog.messages == str(report).splitlines()[1:3] and "not compared with the product's" in caplog.text


def test_check_goes_on_past_a_filter_that_it_cannot_judge(path):
    report = purchases.filter("customer_id IN (SELECT 1)").select_columns("nope").check(path)
    assert [entry.step for entry in report.unchecked + report.problems] == ["filter_1", "select_2"]


def test_a_long_chain_runs_and_its_planning_is_linear(path, monkeypatch):
    chain = purchases.select_columns("customer_id")
    for _ in range(60):
        chain = chain.filter("customer_id > 0").with_column("customer_id", "if(customer_id > 1, customer_id + 1, 1)")
    assert sorted(row["customer_id"] for row in chain.preview(path).rows) == [1, 1, 62, 62]
    assert (
        chain.filter("false", name="none").union(chain.filter("false")).cast({"customer_id": "int"}).preview(path).rows
        == []
    )

    from pyspark.sql.connect.client import SparkConnectClient

    sizes, analyse = [], SparkConnectClient.schema
    monkeypatch.setattr(SparkConnectClient, "schema", lambda *call: sizes.append(call[1].ByteSize()) or analyse(*call))
    assert chain.check(path).schema == {"customer_id": "bigint"}
    assert len(sizes) < 130 and max(sizes[-10:]) < 1.1 * max(sizes[:10])


def test_check_names_the_step_and_column_of_each_difference(path):
    product = {"customer_id": "BIGINT", "spend": "DECIMAL", "visits": "BIGINT", "mean": "decimal(10,2)", "y": "INTEGER"}
    assert [(p.step, p.column, p.message) for p in EXAMPLE.check(path, schema=product).problems] == [
        ("cast_1", "customer_id", "the column 'customer_id' is int, but the product needs BIGINT"),
        (
            "select_5",
            "spend",
            "the product needs the column 'spend' (DECIMAL), which is missing (did you mean 'spent'?)",
        ),
        ("group_4", "mean", "the column 'mean' is decimal(18,6), but the product needs DECIMAL(10,2)"),
        ("group_4", "y", "the product needs the column 'y' (INTEGER), which is missing"),
        ("group_4", "spent", "the column 'spent' (decimal(24,2)) is not in the product's schema"),
    ]
    (problem,) = EXAMPLE.check(path, schema=dict(reversed(SCHEMA.items()))).problems
    assert "out of place" in problem.message


def test_check_works_from_schemas_alone():
    raw = dict.fromkeys(["customer_id", "purchase_amount", "purchase_date"], "VARCHAR")
    kinds = {"customer_id": "INTEGER", "spent": "DECIMAL", "visits": "BIGINT", "mean": "DECIMAL"}
    fields = [{"name": name, "data_type": {"column_type": kind, "meta": {}}} for name, kind in kinds.items()]
    report = EXAMPLE.check({PURCHASES: raw}, schema={"details": {"product_type": "stored", "fields": fields}})
    assert report.ok and report.schema == SCHEMA and len(report.steps) == 5
    with pytest.raises(InvalidInputError, match="unknown type MONEY"):
        EXAMPLE.check({PURCHASES: raw}, schema={"spent": "MONEY"})


@pytest.mark.parametrize(
    ("inputs", "expected"),
    [
        ("a.csv", "a file for each input"),
        ({KEY: "a.csv"}, "No file was given for the input input_aaaa"),
        ({"orders": "a.csv"}, "There is no input 'orders'"),
        ({KEY: "absent.csv", PEOPLE: "b.csv"}, "absent.csv: no such file"),
        ({KEY: [1], PEOPLE: [1]}, "must be a path"),
    ],
)
def test_wrong_inputs(inputs, expected):
    with pytest.raises(InvalidInputError, match=expected):
        purchases.join(people, "id").preview(inputs)


def test_a_long_list_of_alternatives(path):
    assert len(purchases.filter(" OR ".join(f"customer_id = {n}" for n in range(2, 1000))).preview(path).rows) == 2


def test_limits(path, monkeypatch):
    monkeypatch.setattr(run, "MAX_ROWS", 3)
    assert len(purchases.preview(path, limit=2).rows) == 2
    with pytest.raises(InvalidInputError, match="more than 3 rows"):
        purchases.preview(path)


def test_a_frame_that_doubles_at_each_step(path):
    doubled = purchases.select_columns("customer_id").deduplicate()
    for _ in range(10):
        doubled = doubled.join(doubled, "customer_id", plain_names=True)
    assert ordered(doubled.preview(path).rows) == [{"customer_id": 1}, {"customer_id": 2}]
    with engine._sail() as url, pytest.raises(UnsupportedPreviewError, match="more than 100 operations"):
        doubled.preview(path, spark=url)


def test_sail_behind_a_url_is_mended_too(tmp_path, monkeypatch):
    path = written(tmp_path, DIRTY_CSV)
    with engine._sail() as url:
        assert ordered(EXAMPLE.preview(path, spark=url).rows)[:2] == ROWS
        assert EXAMPLE.check(path, schema=SCHEMA, spark=url).ok
        monkeypatch.setattr(engine, "MAX_SENT_BYTES", 10)
        with pytest.raises(InvalidInputError, match="pass that DataFrame"):
            EXAMPLE.preview(path, spark=url)


@pytest.mark.filterwarnings("ignore:.*RETRIES_EXCEEDED")
def test_a_dead_url_fails_quickly_and_keeps_its_token(path):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for scheme in ("sc", "http"):
            with pytest.raises(ConfigError, match="Spark Connect") as caught:
                EXAMPLE.preview(path, spark=f"{scheme}://127.0.0.1:{closed.getsockname()[1]}/;token=hush")
            assert "hush" not in str(caught.value)


def test_previews_run_side_by_side_whatever_the_proxy(path, monkeypatch):
    from pyspark.sql.connect.session import SparkSession

    with socket.socket() as closed, ThreadPoolExecutor(3) as pool:
        closed.bind(("127.0.0.1", 0))
        monkeypatch.setenv("http_proxy", f"http://127.0.0.1:{closed.getsockname()[1]}")
        assert [ordered(preview.rows) for preview in pool.map(EXAMPLE.preview, [path] * 3)] == [ROWS] * 3
    assert SparkSession._get_default_session() is None

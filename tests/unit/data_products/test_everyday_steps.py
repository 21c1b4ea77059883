"""Rename, drop, replace, deduplicate, sort, limit, union and plain joins, on tables in memory.

Each is built in two ways: from a bare input, and after a step that names the columns.
"""

import random
from datetime import UTC, datetime
from decimal import Decimal

import pandas as pd
import pyarrow as pa
import pytest

from adoc_api.data_products.models import JoinCondition, JoinOperator
from adoc_highlevel import InvalidInputError, Transformation, TransformationError
from tests.support.data_products import PEOPLE, PURCHASES, ordered, people, purchases

DOCUMENTED = {"cast", "select_columns", "filter_with_condition", "select_expression", "group_by", "join_rename_select"}
ORDERS = pa.table({"order_id": [1, 2, 3, 4], "amount": [19.99, 5.5, None, 5.5], "customer_id": [1, 1, 2, None]})
CUSTOMERS = pa.table({"name": ["Ann", "Bo"], "customer_id": [1, 3]})
BOTH = {PURCHASES: ORDERS, PEOPLE: CUSTOMERS}


@pytest.fixture(params=["unknown columns", "known columns"])
def known(request):
    return request.param == "known columns"


@pytest.fixture
def orders(known):
    return purchases.select_columns(*ORDERS.column_names) if known else purchases


@pytest.fixture
def customers(known):
    return people.select_columns(*CUSTOMERS.column_names) if known else people


def tuples(preview):
    return [tuple(row.values()) for row in preview.rows]


def transforms(transformation):
    return {step["transform"] for step in transformation.to_dict()["transformations"]}


def test_columns_are_renamed_replaced_and_dropped_where_they_stand(orders, known):
    chain = (
        orders.rename({"ORDER_ID": "customer_id", "customer_id": "order_id"})
        .cast({"amount": "decimal(10,2)", "order_id": "int"})
        .with_column("amount", "coalesce(amount, 0)")
        .with_column("large", "amount > 10")
        .drop("order_id")
        .rename({"customer_id": "id"}, name="last")
    )
    preview = chain.preview(ORDERS)
    assert list(preview.schema.items()) == [("id", "bigint"), ("amount", "decimal(12,2)"), ("large", "boolean")]
    assert tuples(preview)[::2] == [(1, Decimal("19.99"), True), (3, 0, False)]
    assert chain.check().ok and preview.steps[-1].name == "last"
    assert Transformation.from_dict(chain.to_dict()) == chain
    assert (transforms(chain) <= DOCUMENTED) == known == (preview.notes == [])


@pytest.mark.parametrize("change", [lambda t: t.drop("amont"), lambda t: t.rename({"amont": "a"})])
def test_a_misspelt_column_is_named(orders, change):
    with pytest.raises(InvalidInputError, match=r"no column 'amont' \(did you mean 'amount'"):
        change(orders).preview(ORDERS)


def test_a_heading_with_a_space_can_be_renamed():
    renamed = purchases.rename({"Unit price": "price"})
    assert renamed.check().ok and renamed.preview(pa.table({"Unit price": [2]})).rows == [{"price": 2}]


def test_columns_may_come_as_a_list():
    chain = purchases.sort(["a", "b"]).deduplicate(["a", "b"]).drop(["a", "b"])
    assert chain == purchases.sort("a", "b").deduplicate("a", "b").drop("a", "b")


def test_sort_and_limit():
    assert [row[0] for row in tuples(purchases.sort("amount", {"order_id": "desc"}).preview(ORDERS))] == [3, 4, 2, 1]
    assert [
        row[0] for row in tuples(purchases.sort("amount", "order_id", descending=True).limit(2).preview(ORDERS))
    ] == [1, 4]


def test_many_sorted_rows_keep_their_order_through_many_steps():
    numbers = random.Random(1).sample(range(100_000), 100_000)
    chain = purchases.sort("n")
    for divisor in range(7, 19):
        chain = chain.filter(f"n % {divisor} <> 0")
    wanted = [n for n in range(100_000) if all(n % divisor for divisor in range(7, 19))]
    assert chain.preview(pa.table({"n": numbers})).table["n"].to_pylist() == wanted


def test_deduplicate():
    def kept(chain):
        return sorted(row[0] for row in tuples(chain.preview(ORDERS)))

    assert kept(purchases.union(purchases).deduplicate()) == [1, 2, 3, 4]
    assert kept(purchases.deduplicate("Amount")) in ([1, 2, 3], [1, 3, 4])
    assert kept(purchases.deduplicate("customer_id", order_by="amount")) == [2, 3, 4]
    assert kept(purchases.deduplicate("customer_id", order_by="amount", keep="last")) == [1, 3, 4]
    with pytest.raises(InvalidInputError, match="both the key columns and order_by"):
        purchases.deduplicate("customer_id", keep="last")


def test_union_matches_names_and_widens_types(orders, customers):
    whole = orders.select_expression("customer_id", "1 AS amount", "order_id + 4 AS order_id").limit(1)
    preview = orders.filter("order_id = 1").union(whole, whole).preview(ORDERS)
    assert ordered(tuples(preview)) == [(1, 19.99, 1), (5, 1.0, 1), (5, 1.0, 1)]
    assert "Assumed: the service's chain_union matches columns by name" in preview.notes

    with pytest.raises(TransformationError, match="only one side has 'amount', 'name', 'order_id'"):
        orders.union(customers).preview(BOTH)
    padded = orders.filter("order_id = 1").union(customers, allow_missing_columns=True).preview(BOTH)
    assert ordered(tuples(padded)) == [(1, 19.99, 1, None), (None, None, 1, "Ann"), (None, None, 3, "Bo")]
    assert list(padded.schema.values()) == ["bigint", "double", "bigint", "string"]


MATCHED = [(1, 1, 19.99, "Ann"), (1, 2, 5.5, "Ann")]
LEFT_ONLY = [(2, 3, None, None), (None, 4, 5.5, None)]
RIGHT_ONLY = [(3, None, None, "Bo")]


@pytest.mark.parametrize(
    ("how", "rows"),
    [
        ("inner", MATCHED),
        ("left", MATCHED + LEFT_ONLY),
        ("right", MATCHED + RIGHT_ONLY),
        ("full", MATCHED + LEFT_ONLY + RIGHT_ONLY),
        ("left_anti", [(3, None, 2), (4, 5.5, None)]),
    ],
)
def test_a_join_keeps_plain_names(orders, customers, known, how, rows):
    joined = orders.join(customers, "customer_id", how, plain_names=True)
    preview = joined.preview(BOTH)
    columns = ORDERS.column_names if how == "left_anti" else ["customer_id", "order_id", "amount", "name"]
    assert (list(preview.schema), ordered(tuples(preview))) == (columns, ordered(rows))
    assert joined.check().ok and (transforms(joined) <= DOCUMENTED) == known


def test_two_plain_joins_need_no_renames(orders, customers):
    totals = orders.group_by("customer_id", {"orders": "count(*)", "priced": ("count", "amount")})
    chain = orders.join(customers, "customer_id", plain_names=True).join(
        totals, "customer_id", plain_names=True, rename={"name": "who"}, select=["who", "amount", "orders"], name="end"
    )
    preview = chain.preview(BOTH)
    assert ordered(tuples(preview)) == [("Ann", 19.99, 2), ("Ann", 5.5, 2)] and preview.steps[-1].name == "end"


def test_a_name_on_both_sides_of_a_plain_join(orders, known):
    pairs = orders.join(
        orders, ["amount", JoinCondition("order_id", JoinOperator("neq"), "order_id")], plain_names=True
    )
    if known:
        assert list(pairs.preview(ORDERS).schema) == [
            "amount", "order_id", "customer_id", "right_order_id", "right_customer_id",
        ]  # fmt: skip
    else:
        with pytest.raises(TransformationError, match="both sides have 'customer_id': rename or drop"):
            pairs.preview(ORDERS)


def test_count_star_counts_rows_with_nulls():
    counts = purchases.group_by("customer_id", {"rows": ("count", "*"), "prices": "COUNT(DISTINCT amount)"})
    assert ordered(tuples(counts.preview(ORDERS))) == [(1, 2, 2), (2, 1, 0), (None, 1, 1)]
    assert counts.check().ok and transforms(counts) <= DOCUMENTED


def test_every_type_that_is_printed_is_accepted():
    table = pa.table(
        {
            "tiny": pa.array([1], pa.int8()),
            "small": pa.array([1], pa.int16()),
            "whole": pa.array([1], pa.int32()),
            "big": [1],
            "single": pa.array([1.5], pa.float32()),
            "money": [Decimal("1.50")],
            "bytes": [b"a"],
            "numbers": [[1]],
            "record": [{"id": 1, "tags": ["a"]}],
            "lookup": pa.array([[("a", 1)]], pa.map_(pa.string(), pa.int64())),
        }
    )
    printed = purchases.preview(table).schema
    report = purchases.cast(printed).check({PURCHASES: printed}, schema=printed)
    assert (report.problems, report.unchecked, report.schema) == ([], [], printed)
    in_the_services_words = purchases.cast({"tiny": "BIGINT", "big": "VARCHAR", "money": "DECIMAL(12, 1)"})
    assert in_the_services_words.check(table).schema == printed | {
        "tiny": "bigint", "big": "string", "money": "decimal(12,1)",
    }  # fmt: skip


def test_a_pandas_table_is_read_as_pandas_shows_it():
    frame = pd.DataFrame(
        {
            "amount": [1.5, float("nan"), 3.0],
            "count": pd.array([1, None, 3], "Int64"),
            "kind": pd.Categorical(["a", None, "b"]),
            "at": pd.to_datetime(["2024-01-01 00:30", None, None]).tz_localize("Europe/Paris"),
        }
    ).iloc[[1, 0]]
    preview = purchases.preview(frame)
    assert tuples(preview) == [(None,) * 4, (1.5, 1, "a", datetime(2023, 12, 31, 23, 30, tzinfo=UTC))]
    assert list(preview.to_pandas().columns) == list(frame.columns)
    assert set(purchases.check(frame.set_index("count")).schema) == set(frame.columns)


@pytest.mark.parametrize(
    ("table", "cause"),
    [(pd.DataFrame({"a": [1, "x"]}), "column a"), (pa.table({"a": [1], "A": [2]}), "2 columns named 'a'")],
)
def test_a_table_that_spark_cannot_hold_is_refused(table, cause):
    with pytest.raises(InvalidInputError, match=f"cannot be used: .*{cause}"):
        purchases.preview(table)

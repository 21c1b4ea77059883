"""`adoc assets list`, `columns`, `tag` and `untag`."""

import pytest

from tests.support.catalog import add_tables
from tests.support.cli import adoc

SALES = ["lake.sales.customers", "lake.sales.orders"]


def listed(*arguments):
    return [row["Uid"] for row in adoc("assets", "list", *arguments).rows]


def test_every_asset_is_listed_whether_or_not_a_policy_checks_it(box):
    tables = add_tables(box, 400)
    assert listed() == ["lake.sales", *SALES, "warehouse.sales", "warehouse.sales.orders", *tables]
    assert listed("lake.sales.*") == listed("--type", "TABLE", "--limit", 2) == SALES
    assert listed("--datasource", "warehouse", "--type", "database") == ["warehouse.sales"]
    assert adoc("assets", "list", "lake.sales.o*", "--json").json[0]["assetType"]["name"] == "TABLE"


def test_columns(box):
    first = adoc("assets", "columns", "lake.sales.orders").rows[0]
    assert (first["Name"], first["Type"], first["Uid"]) == ("order_id", "BIGINT", "lake.sales.orders.order_id")


def test_tagging_and_untagging(box):
    command = ["assets", "tag", "lake.sales.*", "--tag", "domain=sales", "--tag", "draft"]
    assert adoc(*command)[:2] == (0, "Assets: 2 changed, 0 unchanged, 0 failed\n")
    assert adoc(*command, "--json").json == {"changed": [], "unchanged": SALES, "failures": []}
    assert "draft, domain=sales" in adoc("assets", "show", SALES[0]).out
    assert adoc("assets", "untag", "*", "--tag", "draft", "--json").json["changed"] == SALES


def test_each_failure_gets_a_line_and_the_rest_are_tagged(box):
    result = adoc("assets", "tag", "lake.a", SALES[0], "lake.b", "--tag", "pii")
    assert result[:2] == (1, "Assets: 1 changed, 0 unchanged, 2 failed\n")
    assert result.err.splitlines() == [f"error: {uid}: There is no asset {uid!r}" for uid in ("lake.a", "lake.b")]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["tag", SALES[0], "lak.*", "--tag", "pii"], "No asset matches 'lak.*'"),
        (["tag", SALES[0], "--tag", "domain="], "not empty"),
        (["tag", SALES[0], "--tag", "pii", "--type", "VIEW"], "--type narrows patterns"),
        (["untag", SALES[0], "--tag", "domain=sales"], "cannot be removed"),
        (["list", ""], "pattern is empty"),
        (["list", "lake.*", "--pipeline", "etl"], "cannot be combined"),
    ],
)
def test_a_mistake_changes_nothing(box, arguments, words):
    result = adoc("assets", *arguments)
    assert (result.status, words in result.error) == (2, True)
    assert {request.method for request in box.requests()} <= {"GET"}

"""Finding assets by pattern, by many uids, and under a table."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import CreateDataSource, InvalidInputError, NotFoundError, SourceType
from adoc_highlevel._core.assets import assets_by_id, assets_by_uid
from adoc_highlevel.catalog.inputs import uid_matcher
from tests.support.catalog import add_tables

SALES = ["lake.sales.customers", "lake.sales.orders"]


def uids(assets):
    return [asset.uid for asset in assets]


@pytest.mark.parametrize(
    ("pattern", "options", "expected"),
    [
        ("lake.sales.*", {}, SALES),
        ("LAKE.Sales.?rders", {}, ["lake.sales.orders"]),
        ("lake.*", {}, ["lake.sales", *SALES]),
        ("lake.*", {"asset_type": "table"}, SALES),
        ("*.orders", {}, ["lake.sales.orders", "warehouse.sales.orders"]),
        ("*", {"datasource": "warehouse", "asset_type": ["TABLE", "VIEW"]}, ["warehouse.sales.orders"]),
        ("lake.*.amount", {"asset_type": "COLUMN"}, ["lake.sales.orders.amount"]),
        ("lake.sales", {}, ["lake.sales"]),
        ("lak.*", {}, []),
    ],
)
def test_a_pattern_finds_exactly_its_assets(adoc, orders, pattern, options, expected):
    orders.get_columns()
    assert uids(adoc.find_assets(pattern, **options)) == expected


def test_a_found_asset_can_be_used_like_any_other(adoc, orders):
    [found] = adoc.find_assets("lake.sales.orders")
    assert (found.id, found.asset_type.name, found.assembly.name) == (orders.id, "TABLE", "lake")
    assert uids(adoc.find_assets("lake.sales.*", asset_type=found.asset_type, datasource=found.assembly)) == SALES
    assert found.update(description="Sold").source_type.name == "HDFS"


def test_every_table_is_found_without_paging_through_the_columns(box, adoc):
    tables = add_tables(box, 600, columns=5)
    assert uids(adoc.find_assets("lake.bulk.*")) == tables
    assert len(box.requests("listAssets")) == 1 + 3


def test_the_first_asset_costs_one_request(box, adoc):
    add_tables(box, 600)
    assert next(adoc.find_assets()).uid == "lake.sales"
    assert len(box.requests()) == 1


def test_a_server_that_ignores_the_filters_gives_no_other_assets(box, adoc, orders):
    def row(number, uid, kind, datasource):
        return {"assetId": number, "assetUid": uid, "name": uid, "assetType": kind, "assemblyId": datasource}

    lake = orders.assembly.id
    rows = [row(1, "a", "TABLE", lake), row(2, "b", "COLUMN", lake), row(3, "c", "VIEW", lake), row(4, "d", "TABLE", 0)]
    box.faults.status(200, on="listAssets", body={"assets": rows, "meta": {"total": 4}})
    assert uids(adoc.find_assets(datasource="lake")) == ["a", "c"]
    assert uids(adoc.find_assets(asset_type="TABLE")) == ["a", "d"]


def test_a_virtual_datasource_may_hold_uids_that_start_with_anothers_name(adoc):
    features = adoc.create_datasource(CreateDataSource("features", SourceType(21, "FEATURE_BAG")))
    features.create_asset("lake.sales.score", name="score", asset_type_id=22)
    assert uids(adoc.find_assets("lake.sales.*")) == [*SALES, "lake.sales.score"]


def test_mistakes_are_named(adoc):
    with pytest.raises(NotFoundError, match=r"no asset type 'TABEL'.*TABLE"):
        list(adoc.find_assets(asset_type="TABEL"))
    with pytest.raises(NotFoundError, match="lak"):
        list(adoc.find_assets(datasource="lak"))
    for arguments in ({"pattern": ""}, {"pattern": None}, {"asset_type": []}, {"asset_type": 2}):
        with pytest.raises(InvalidInputError):
            adoc.find_assets(**arguments)


@given(st.text("ab.[]!-\\^$(+ \n", min_size=1), st.text("ab.[]"))
def test_only_stars_and_question_marks_are_special(name, rest):
    assert uid_matcher(f"{name}*")(name + rest)
    assert bool(uid_matcher(name)(rest)) == (name == rest)


def test_a_tables_columns(adoc, orders):
    columns = orders.get_columns()
    assert [(one.name, one.data_type) for one in columns[:2]] == [("order_id", "BIGINT"), ("ordered_on", "DATE")]
    assert adoc.get_asset(columns[0]).uid == "lake.sales.orders.order_id"
    assert adoc.get_asset("lake.sales").get_columns() == []


def test_many_uids_and_ids_take_few_requests(box):
    tables, api = add_tables(box, 300), box.client().api
    found = assets_by_uid(api, [*tables, "lake.sales.orders.amount", "lake.nothing"])
    assert [asset.uid for asset in found.values()] == list(found) == [*tables, "lake.sales.orders.amount"]
    assert len(box.requests()) == 1 + 2 + 2

    ids = [asset.id for asset in found.values()]
    assert list(assets_by_id(api, [*ids, 999_999])) == ids
    assert len(box.requests()) == 5 + 4


def test_many_uids_are_found_on_a_server_without_the_list(box):
    tables = add_tables(box, 200)
    box.faults.status(404, on="listAssets")
    assert list(assets_by_uid(box.client().api, tables)) == tables

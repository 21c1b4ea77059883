import pytest

from adoc_sandbox import Sandbox
from tests.support.raw_api import RawApi


@pytest.fixture
def api():
    with Sandbox() as box, RawApi(box) as api:
        yield api


@pytest.fixture
def orders(api):
    return api.find_assets(uid="lake.sales.orders")["data"][0]["id"]


def assembly(api, name="crm", **settings):
    [kind] = (kind for kind in api.list_source_types()["data"] if kind["name"] == "MYSQL")
    return {"assembly": {"name": name, "sourceType": kind, **settings}}


def asset(datasource, uid, **settings):
    ids = {"assemblyId": datasource["id"], "assetTypeId": 2, "sourceTypeId": datasource["sourceType"]["id"]}
    return {"data": {"uid": uid, "name": uid.rpartition(".")[2], **ids, **settings}}


def entry(key):
    return {"key": key, "value": "1", "dataType": "STRING", "source": "USER"}


def names(api, **query):
    return [datasource["name"] for datasource in api.list_datasources(**query)["data"]]


def test_a_datasource_is_created_renamed_and_deleted_with_its_assets(api):
    crm = api.create_datasource(assembly(api, isVirtual=True, description="Leads"))["data"]
    leads = api.upsert_asset(asset(crm, "crm.leads"))["data"]
    assert (names(api), names(api, sourceType="MYSQL"), names(api, name="lake")) == (
        ["lake", "warehouse", "crm"],
        ["crm"],
        ["lake"],
    )
    api.create_datasource(assembly(api), status=409)
    api.update_datasource(assembly(api, "lake"), ref=crm["id"], status=409)

    renamed = api.update_datasource(assembly(api, "sales"), ref=crm["id"])["data"]
    assert (renamed["id"], renamed["description"]) == (crm["id"], "")
    assert api.get_datasource(ref="sales")["data"] == api.find_assets(ids=leads["id"])["data"][0]["assembly"] == renamed
    api.get_datasource(ref="crm", status=404)

    api.delete_datasource(ref=crm["id"])
    assert names(api) == ["lake", "warehouse"]
    assert api.find_assets(uid="crm.leads")["data"] == []


def test_a_real_datasource_needs_its_connection(api):
    plane = api.get_analytics_pipeline(ref="sandbox")["pipeline"]
    kind = api.list_connection_types()["data"][0]
    secret = [{"key": "password", "value": "größer"}]
    given = {"name": "db", "connectionTypeId": kind["id"], "analyticsPipelineId": plane["id"], "properties": secret}
    assert api.check_connection({"connection": given})["result"]["status"] == "SUCCESS"
    assert api.check_connection({"connection": {**given, "analyticsPipelineId": 9}})["result"]["status"] == "FAILURE"
    connection = api.create_connection({"connection": given})["connection"]
    assert connection["connectionType"] == kind
    assert "größer" not in str(connection)
    assert api.box.requests("createConnection")[0].body == {"request": {"connection": given}}
    api.create_connection({"connection": given}, status=409)

    assert "Connection 999" in api.create_datasource(assembly(api, connectionId=999), status=404)
    api.create_datasource(assembly(api, connectionId=connection["id"], properties=[{"key": "db", "value": "crm"}]))
    assert api.get_datasource(ref="crm")["data"]["assemblyProperties"] is None
    assert api.get_datasource(ref="crm", properties=True)["data"]["assemblyProperties"] == {"db": "crm"}
    assert "does not emulate a crawler for 'crm'" in api.start_crawler({}, name="crm", status=422)


def test_the_last_snapshot_is_the_current_one(api):
    lake = api.get_datasource(ref="lake")["data"]["id"]
    api.get_current_snapshot(datasourceId=lake, status=404)
    for uuid in ("one", "two"):
        api.initialise_snapshot({"data": {"uuid": uuid, "associatedItemType": "ASSEMBLY", "associatedItemId": lake}})
    assert api.get_current_snapshot(datasourceId=lake)["uuid"] == "two"
    assert api.get_datasource(ref=lake)["data"]["currentSnapshot"] == "two"


def test_an_asset_is_replaced_by_uid_and_keeps_what_was_attached(api):
    crm = api.create_datasource(assembly(api))["data"]
    first = api.upsert_asset(asset(crm, "crm.leads", description="Old", metadata=[entry("a")]))["data"]
    api.add_asset_tag({"name": "pii"}, assetId=first["id"])
    second = api.upsert_asset(asset(crm, "crm.leads", metadata=[entry("b")]))["data"]
    assert "needs key, value" in api.upsert_asset(asset(crm, "crm.leads", metadata=[{"key": "b"}]), status=422)
    assert (second["id"], second["description"]) == (first["id"], "")
    assert [item["key"] for item in api.get_asset_metadata(assetId=first["id"])["data"]["items"]] == ["b"]
    assert len(api.list_asset_tags(assetId=first["id"])["assetTags"]) == 1
    assert "belongs to datasource 'lake'" in api.upsert_asset(asset(crm, "lake.sales.orders"), status=409)
    api.upsert_asset(asset(crm, "crm.leads.email", parentId=999), status=404)
    assert "only a crawled table" in api.start_sample({}, assetId=first["id"], status=422)


def test_assets_are_found_by_uid_or_ids(api, orders):
    [column] = api.find_assets(uid="lake.sales.orders.amount")["data"]
    assert (column["parentId"], column["assetType"]["name"]) == (orders, "COLUMN")
    assert column["assetType"] in api.list_asset_types()["data"]
    found = api.find_assets(ids=f"{column['id']},999,{orders}")["data"]
    assert [each["name"] for each in found] == ["amount", "orders"]
    assert api.find_assets(ids=found[1]["parentId"])["data"][0]["uid"] == "lake.sales"
    assert api.find_assets(uid="lake.sales.orders.nope")["data"] == []
    api.find_assets(status=422)


def test_a_relation_is_stored_once_and_seen_from_both_ends(api, orders):
    [copy] = api.find_assets(uid="warehouse.sales.orders")["data"]
    ends = {"fromAssetUUID": copy["uid"], "toAssetUUID": "lake.sales.orders"}
    body = {"data": {**ends, "assemblyId": copy["assembly"]["id"], "relationType": "DEPENDS_ON"}}
    relation = api.upsert_asset_relation(body)["data"]
    assert api.upsert_asset_relation(body)["data"] == relation
    assert (relation["fromAssetId"], relation["toAssetId"]) == (copy["id"], orders)
    assert (
        api.list_asset_relations(assetId=orders)
        == api.list_asset_relations(assetId=copy["id"])
        == {"relations": [relation]}
    )
    api.delete_datasource(ref=copy["assembly"]["id"])
    assert api.list_asset_relations(assetId=orders) == {"relations": []}


def test_labels_and_custom_metadata_are_replaced_not_merged(api, orders):
    for key in ("old", "new"):
        api.put_asset_labels({"labels": [{"key": key, "value": "1"}]}, assetId=orders)
        items = api.add_custom_metadata({key: "1"}, assetId=orders)["data"]["items"]
    assert api.list_asset_labels(assetId=orders) == [{"key": "new", "value": "1"}]
    assert [(item["key"], item["source"]) for item in items] == [("columns", "CRAWLER"), ("new", "USER")]


def test_a_plain_tag_is_shared_between_assets(api, orders):
    customers = api.find_assets(uid="lake.sales.customers")["data"][0]["id"]
    added = [api.add_asset_tag({"name": "pii"}, assetId=each) for each in (orders, orders, customers)]
    assert api.list_asset_tags(assetId=orders)["assetTags"] == [added[0]] == [added[1]]
    [tag] = api.list_catalog_tags()["tags"]
    assert (tag["id"], tag["assets"]) == (added[2]["tagId"], 2)

    assert [api.remove_asset_tag(assetId=orders, tagId=tag["id"]) for _ in range(2)] == [True, False]
    assert api.list_asset_tags(assetId=orders)["assetTags"][0]["state"] == "REMOVED"
    assert api.add_asset_tag({"id": tag["id"]}, assetId=orders) == added[0]
    api.add_asset_tag({"id": 999}, assetId=orders, status=404)
    api.add_asset_tag({}, assetId=orders, status=422)


def test_assets_are_listed_searched_and_found_under_their_parent(api, orders):
    page = api.list_assets(asset_type_ids=2, sortBy="uid:DESC", size=2, page=1)
    assert [row["assetUid"] for row in page["assets"]] == ["lake.sales.customers"]
    assert page["meta"] == {"total": 3, "limit": 2, "offset": 2}
    found = api.search_assets(name="CUST")
    assert ([row["name"] for row in found["assets"]], found["assemblies"][0]["name"]) == (["customers"], "lake")
    children = api.list_child_assets(assetId=found["assets"][0]["parentId"])["childAssets"]
    assert [child["name"] for child in children] == ["customers", "orders"]

    api.delete_datasource(ref=found["assemblies"][0]["id"])
    assert api.list_assets(asset_type_ids=2, sortBy="uid:DESC")["meta"]["total"] == 1


def test_the_tag_service_stores_and_searches(api):
    tier = api.create_tag({"key": "tier", "values": ["gold", "silver", "gold"]})
    api.create_tag({"key": "empty", "type": "GOVERNED"})
    api.create_tag({"key": "tier"}, status=409)
    added = api.add_tag_values({"values": ["gold", "bronze"]}, keyId=tier["key"]["id"])["values"]
    assert [each["value"] for each in added] == ["bronze"]
    api.add_tag_values({"values": []}, keyId="999", status=404)

    def values(**query):
        return [row.get("value") for row in api.search_tags(**query)["results"]]

    assert values() == ["gold", "silver", "bronze", None]
    assert values(keyName="TIER", sortBy="value:ASC", size=2, page=1) == ["silver"]
    assert values(keyValueIds=tier["values"][1]["keyValueId"]) == values(value="silv") == ["silver"]
    assert values(keyType="GOVERNED") == [None]
    assert api.search_tags(size=1, keyIds=tier["key"]["id"])["total"] == 3
    assert "keyCreatedBy" in api.search_tags(keyCreatedBy="ana", status=422)


def test_associations_report_each_value_that_is_unknown(api, orders):
    gold = int(api.create_tag({"key": "tier", "values": ["gold"]})["values"][0]["keyValueId"])
    body = {"entityId": orders, "entityType": "ASSET", "keyValueIds": [gold, 999]}
    outcome = api.associate_tags(body)
    assert ([each["valueName"] for each in outcome["created"]], outcome["errors"][0]["keyValueId"]) == (["gold"], 999)
    assert api.associate_tags(body)["created"] == []
    assert api.list_entity_tags(entityId=orders, entityType="ASSET") == outcome["created"]
    assert api.list_entity_tags(entityId=orders, entityType="POLICY") == []
    api.associate_tags({**body, "entityId": 999}, status=404)

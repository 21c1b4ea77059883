"""Crawls, samples and profiles, on real files."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from adoc_sandbox import Sandbox
from tests.support.raw_api import RawApi, eventually

BY_ID = {"type": "id", "idColumnName": "id"}


@pytest.fixture
def orders_file(tmp_path):
    (tmp_path / "sales").mkdir()
    path = tmp_path / "sales/orders.csv"
    path.write_text("id,day,amount\n1,2027-01-01,5.5\n2,2027-01-01,\n3,2027-01-02,7.5\n")
    return path


@pytest.fixture
def api(tmp_path, orders_file):
    with Sandbox({"datasources": {"lake": tmp_path}}) as box, RawApi(box) as api:
        yield api


@pytest.fixture
def orders(api):
    return asset_id(api, "lake.sales.orders")


def asset_id(api, uid):
    return next((asset["id"] for asset in api.find_assets(uid=uid)["data"]), None)


def settled(ask, key, unfinished):
    return eventually(lambda: (reply := ask())[key] != unfinished and reply)


def crawl(api, name="lake"):
    api.start_crawler({}, name=name)
    return settled(lambda: api.get_crawler_status(name=name)["data"], "status", "RUNNING")


def sample(api, asset):
    request_id = api.start_sample({}, assetId=asset)["requestId"]
    return settled(lambda: api.get_sample(requestId=request_id), "jobExecutionStatus", "IN_PROGRESS")


def request(kind, marker=None, **settings):
    return {"data": {"profilingType": kind, "markerConfig": marker, **settings}}


def profile(api, asset, *args, **settings):
    started = api.start_profile(request(*args, **settings), assetId=asset)["data"]["id"]
    return settled(lambda: api.get_profile(assetId=asset, profileId=started)["profileRequest"], "status", "IN PROGRESS")


def test_a_crawl_finds_what_is_in_the_folder_now(api, orders, orders_file, tmp_path):
    amount = asset_id(api, "lake.sales.orders.amount")
    api.put_asset_labels({"labels": [{"key": "a", "value": "1"}]}, assetId=orders)
    orders_file.write_text("id,amount,note\n1,2,x\n")
    (tmp_path / "stock.csv").write_text("sku,count\na,1\n")
    assert asset_id(api, "lake.stock") is None

    assert crawl(api)["status"] == "COMPLETED"
    assert asset_id(api, "lake.stock.sku")
    assert asset_id(api, "lake.sales.orders.day") is None
    assert (asset_id(api, "lake.sales.orders"), asset_id(api, "lake.sales.orders.amount")) == (orders, amount)
    assert api.list_asset_labels(assetId=orders)
    assert api.get_asset_metadata(assetId=orders)["data"]["items"][0]["value"] == "id, amount, note"
    assert api.get_asset_metadata(assetId=amount)["data"]["items"][0]["value"] == "BIGINT"

    orders_file.unlink()
    crawl(api)
    assert [asset_id(api, uid) for uid in ("lake.sales", "lake.sales.orders", "lake.sales.orders.id")] == [None] * 3


def test_a_crawl_spares_assets_made_by_hand_and_survives_a_rename(api, orders):
    lake = api.get_datasource(ref="lake")["data"]
    ids = {"assemblyId": lake["id"], "assetTypeId": 5, "sourceTypeId": lake["sourceType"]["id"]}
    view = api.upsert_asset({"data": {"uid": "lake.view", "name": "view", **ids}})["data"]["id"]
    api.update_datasource({"assembly": {"name": "pond", "sourceType": lake["sourceType"]}}, ref=lake["id"])
    assert crawl(api, "pond")["status"] == "COMPLETED"
    assert (asset_id(api, "lake.view"), asset_id(api, "lake.sales.orders")) == (view, orders)


def test_a_bad_file_is_named_and_keeps_no_other_out(api, tmp_path):
    (tmp_path / "broken.parquet").write_text("not parquet")
    (tmp_path / "stock.csv").write_text("sku,count\na,1\n")
    outcome = crawl(api)
    assert (outcome["status"], "broken.parquet" in outcome["message"]) == ("FAILED", True)
    assert asset_id(api, "lake.stock.sku")
    broken = asset_id(api, "lake.broken")
    failed = sample(api, broken)
    assert (failed["jobExecutionStatus"], "broken.parquet" in failed["errorMsg"]) == ("FAILED", True)
    assert "broken.parquet" in api.start_profile(request("FULL"), assetId=broken, status=422)


def test_a_held_crawl_is_running_and_has_found_nothing_yet(api, tmp_path):
    (tmp_path / "stock.csv").write_text("sku,count\na,1\n")
    with api.box.faults.hold(on="startCrawler"):
        api.start_crawler({}, name="lake")
        api.start_crawler({}, name="lake")
        assert api.get_crawler_status(name="lake")["data"]["status"] == "RUNNING"
        assert asset_id(api, "lake.stock") is None
    assert eventually(lambda: asset_id(api, "lake.stock"))


def test_a_sample_holds_the_real_rows(api, orders):
    assert sample(api, orders)["sampleData"]["rows"] == [
        {"id": 1, "day": "2027-01-01", "amount": 5.5},
        {"id": 2, "day": "2027-01-01", "amount": None},
        {"id": 3, "day": "2027-01-02", "amount": 7.5},
    ]
    api.get_sample(requestId="unknown", status=404)


def test_a_full_profile(api, orders):
    api.get_latest_profile(assetId=orders, status=404)
    done = profile(api, orders, "FULL", selectedColumns=["amount"])
    [amount] = done["profiledData"]["columns"]
    assert (done["status"], done["rows"]) == ("SUCCESSFUL", 3)
    assert [amount[key] for key in ("nulls", "min", "max", "mean")] == [1, 5.5, 7.5, 6.5]
    assert api.get_latest_profile(assetId=orders)["data"].items() <= done.items()
    api.get_profile(assetId=asset_id(api, "lake.sales"), profileId=done["id"], status=404)


def test_a_selective_profile_covers_the_rows_of_its_marker(api, orders, orders_file):
    day = {"type": "boundDateTime", "dateColumnName": "day", "format": "yyyy-MM-dd", "timeZoneId": "UTC"}
    assert profile(api, orders, "SELECTIVE", {**day, "fromDate": "2027-01-02 00:00:00.000"})["rows"] == 1
    files = {"type": "boundFileEvent", "dateColumnName": "event_time", "timeZoneId": "UTC"}
    assert profile(api, orders, "SELECTIVE", {**files, "toDate": "2001-01-01 00:00:00.000"})["rows"] == 0

    dice = random.Random(3)
    ids = [dice.randrange(100) for _ in range(200)]
    orders_file.write_text("id,amount\n" + "".join(f"{each},1\n" for each in ids))
    for _ in range(8):
        low, high = sorted(dice.sample(range(100), 2))
        marker = {"type": "bound", "idColumnName": "id", "fromId": low, "toId": high}
        assert profile(api, orders, "SELECTIVE", marker)["rows"] == sum(low <= each <= high for each in ids)


def test_incremental_profiles_advance_unless_cancelled(api, orders, orders_file):
    assert [profile(api, orders, "INCREMENTAL", BY_ID)["rows"] for _ in range(2)] == [3, 0]
    orders_file.write_text(orders_file.read_text() + "4,2027-01-03,1\n")
    with api.box.faults.hold():
        started = api.start_profile(request("INCREMENTAL"), assetId=orders)["data"]
        api.cancel_profile({}, profileId=started["id"])
    assert profile(api, orders, "INCREMENTAL")["rows"] == 1


def test_an_incremental_profile_with_no_marker_so_far_goes_by_changed_files(api, orders):
    assert [profile(api, orders, "INCREMENTAL")["rows"] for _ in range(2)] == [3, 0]


def test_one_profile_runs_at_a_time_and_can_be_cancelled_once(api, orders):
    def start(_):
        return api.http.post(f"/catalog-server/api/assets/{orders}/profile", json=request("FULL")).status_code

    api.box.faults.hold()
    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(start, range(4))) == [200, 409, 409, 409]
    assert "profile is already running" in api.start_profile(request("FULL"), assetId=orders, status=409)
    running = api.get_latest_profile(assetId=orders)["data"]
    assert running["status"] == "IN PROGRESS"
    api.cancel_profile({}, profileId=running["id"])
    assert api.get_latest_profile(assetId=orders)["data"]["status"] == "ABORTED"
    assert "already finished" in api.cancel_profile({}, profileId=running["id"], status=405)


@pytest.mark.parametrize(
    ("body", "message"),
    [
        (request("SELECTIVE"), "needs a markerConfig"),
        (request("SELECTIVE", BY_ID), "'id' in SELECTIVE"),
        (request("SELECTIVE", {"type": "offset"}), "'offset'"),
        (request("SELECTIVE", {"type": "bound", "idColumnName": "nope"}), "nope"),
        (request("FULL", selectedColumns=["nope"]), "nope"),
    ],
)
def test_a_profile_that_cannot_be_computed_is_refused_by_name(api, orders, body, message):
    assert message in api.start_profile(body, assetId=orders, status=422)
    api.get_latest_profile(assetId=orders, status=404)

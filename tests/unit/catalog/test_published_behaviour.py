"""What the vendor's documents say that a server may do with metadata, labels, samples, profiles and crawls."""

import pytest

from adoc_api.catalog import models
from adoc_highlevel import (
    AssetMetadata,
    CreateDataSource,
    InvalidInputError,
    JobFailedError,
    Label,
    NotFoundError,
    ProfilingType,
    ResponseError,
    SourceType,
    StartProfilingRequest,
    WaitTimeout,
    bounds_id_marker_config,
)

ROWS = {"rows": [{"id": 1}]}
FIRST_TEN = bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=10)


@pytest.fixture
def features(adoc):
    """With the ids in the examples of the vendor's torch-sdk."""
    return adoc.create_datasource(CreateDataSource("features", SourceType(21, "FEATURE_BAG"), is_virtual=True))


def answer_in_turn(box, operation, bodies):
    """The last body answers every later request too."""
    for body in bodies[:-1]:
        box.faults.status(200, on=operation, body=body, times=1)
    box.faults.status(200, on=operation, body=bodies[-1])


def test_an_asset_without_metadata_can_get_its_first_key(features):
    car = features.create_asset("features.car", name="car", asset_type_id=22)
    assert (car.asset_type.name, car.source_type.name, car.get_metadata()) == ("ML_FEATURE", "FEATURE_BAG", [])
    assert car.update(description="A car").description == "A car"
    assert [(item.key, item.value) for item in car.add_custom_metadata({"unit": "kg"})] == [("unit", "kg")]
    features.delete()
    with pytest.raises(NotFoundError, match="no asset"):
        car.get_metadata()


def test_a_new_asset_is_sent_with_every_required_field(box, features):
    features.create_asset("features.car", name="car", asset_type_id=22, metadata=[AssetMetadata(key="unit")])
    sent = box.requests("upsertAsset")[0].body["data"]
    assert (sent["description"], sent["isDeleted"], sent["derivedFromImprintList"]) == ("", False, [])
    assert sent["metadata"] == [{"dataType": "STRING", "key": "unit", "source": "USER", "value": ""}]


def test_a_label_keeps_its_type(orders):
    orders.add_labels([Label("team", "sales", "ASSET")])
    assert orders.add_labels({"tier": "gold"}) == [Label("team", "sales", "ASSET"), Label("tier", "gold")]


def test_rejected_and_removed_tags_are_not_carried(box, orders):
    listed = [{"name": state.lower(), "state": state} for state in ("ACCEPTED", "REJECTED", "REMOVED")]
    box.faults.status(200, on="listAssetTags", body={"assetTags": [*listed, {"name": "old"}]})
    assert [tag.name for tag in orders.get_tags()] == ["accepted", "old"]


def test_asset_types(box, adoc):
    assert [one.name for one in adoc.get_asset_types(only_crawled=True)] == ["DATABASE", "TABLE"]
    box.faults.status(200, on="listAssetTypes", body={"data": {"assetTypes": [{"name": "TABLE"}]}})
    assert adoc.get_asset_types() == [models.AssetType("TABLE")]


def test_a_sample_is_fresh_unless_the_cache_is_allowed(box, adoc):
    path = box.state.config.datasources["lake"] / "sales/stock.csv"
    path.write_text("units\n1\n")
    lake = adoc.get_datasource("lake")
    lake.start_crawler()
    lake.wait_for_crawler()
    stock = adoc.get_asset("lake.sales.stock")
    stock.sample_data()
    path.write_text("units\n22\n")
    assert stock.sample_data(use_cache=True).sample_data == {"rows": [{"units": 1}]}
    assert stock.sample_data().sample_data == {"rows": [{"units": 22}]}


@pytest.mark.parametrize("rest", [{}, {"requestId": "gone"}, {"requestId": "gone", "jobExecutionStatus": "SUCCESSFUL"}])
def test_rows_that_come_at_once_are_kept(box, orders, rest):
    box.faults.status(200, on="startSample", body={"sampleData": ROWS, **rest})
    assert (orders.sample_data().sample_data, box.requests("getSample")) == (ROWS, [])


def test_a_sample_is_ready_only_at_successful(box, orders):
    done = {"jobExecutionStatus": "SUCCESSFUL", "sampleData": ROWS}
    answer_in_turn(box, "getSample", [{"jobExecutionStatus": "EXECUTION_RESULT"}, done])
    assert orders.sample_data().sample_data == ROWS


@pytest.mark.parametrize(
    ("reply", "error", "words"),
    [
        ({}, ResponseError, "neither rows"),
        ({"errorMsg": "No access"}, JobFailedError, "FAILED: No access"),
        ({"jobExecutionStatus": "ABORTED", "requestId": "1"}, JobFailedError, "ABORTED$"),
    ],
)
def test_a_sample_without_rows_says_why(box, orders, reply, error, words):
    box.faults.status(200, on="startSample", body=reply)
    with pytest.raises(error, match=words):
        orders.sample_data()


def test_a_profile_is_not_done_while_its_result_is_being_stored(box, orders):
    profile = orders.start_profile()
    storing = {"id": profile.id, "status": "IN PROGRESS", "analysisJob": {"executionStatus": "EXECUTION_RESULT"}}
    box.faults.status(200, on="getProfile", body={"profileRequest": storing}, times=1)
    assert profile.wait().rows == 200


@pytest.mark.parametrize(
    ("arguments", "keywords", "kind", "rows"),
    [
        ([], {"profiling_type": ProfilingType.INCREMENTAL}, "INCREMENTAL", 200),
        ([ProfilingType.FULL], {}, "FULL", 200),
        (["SELECTIVE"], {"marker_config": FIRST_TEN}, "SELECTIVE", 10),
        ([], {"start_profiling_request": StartProfilingRequest("SELECTIVE", FIRST_TEN)}, "SELECTIVE", 10),
        (["SELECTIVE", StartProfilingRequest("SELECTIVE", FIRST_TEN)], {}, "SELECTIVE", 10),
    ],
)
def test_a_profile_starts_as_with_the_vendors_sdk(orders, arguments, keywords, kind, rows):
    profile = orders.start_profile(*arguments, **keywords).wait()
    assert (profile.profiling_type, profile.rows) == (kind, rows)


@pytest.mark.parametrize(
    "keywords",
    [
        {"profiling_type": "full"},
        {"marker_config": FIRST_TEN},
        {"profiling_type": "FULL", "start_profiling_request": StartProfilingRequest("INCREMENTAL")},
        {"marker_config": FIRST_TEN, "start_profiling_request": StartProfilingRequest("INCREMENTAL")},
        {"start_profiling_request": "FULL"},
    ],
)
def test_profile_arguments_that_cannot_apply_are_refused(box, orders, keywords):
    with pytest.raises(InvalidInputError):
        orders.start_profile(**keywords)
    assert box.requests("startProfile") == []


def crawler_says(box, statuses):
    answer_in_turn(box, "getCrawlerStatus", [{"data": {"assemblyName": "lake", "status": one}} for one in statuses])


@pytest.mark.parametrize("patience", [0, 10])
def test_the_previous_crawls_success_is_not_this_ones(box, adoc, patience):
    crawler_says(box, ["COMPLETED", "COMPLETED", "COMPLETED", "RUNNING", "FAILED"])
    lake = adoc.get_datasource("lake")
    lake.start_crawler(timeout=patience)
    with pytest.raises(JobFailedError, match="FAILED"):
        lake.wait_for_crawler()


def test_the_previous_crawls_failure_is_not_this_ones_even_through_another_object(box, adoc):
    crawler_says(box, ["FAILED", "FAILED", "FAILED", "COMPLETED"])
    adoc.get_datasource("lake").start_crawler()
    assert adoc.get_datasource("lake").wait_for_crawler().status == "COMPLETED"


def test_a_crawl_that_never_shows_is_not_called_a_success(box, adoc):
    crawler_says(box, ["COMPLETED"])
    lake = adoc.get_datasource("lake")
    lake.start_crawler(timeout=0)
    with pytest.raises(WaitTimeout, match=r"last status was COMPLETED.*previous crawl's"):
        lake.wait_for_crawler(start_timeout=0)


def test_a_first_crawl_has_no_status_before_it(box, adoc):
    box.faults.status(404, on="getCrawlerStatus", times=1)
    lake = adoc.get_datasource("lake")
    lake.start_crawler()
    assert lake.wait_for_crawler().status == "COMPLETED"

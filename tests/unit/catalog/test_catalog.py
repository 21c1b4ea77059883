import pytest

from adoc_highlevel import (
    AssetMetadata,
    BadRequestError,
    ConfigProperty,
    ConflictError,
    CreateConnection,
    CreateDataSource,
    InvalidInputError,
    JobFailedError,
    Label,
    NotFoundError,
    ProfilingType,
    RelationType,
    StartProfilingRequest,
    WaitTimeout,
    bounds_date_time_marker_config,
    bounds_file_event_marker_config,
    bounds_id_marker_config,
)


@pytest.fixture
def features(adoc):
    kind = next(one for one in adoc.get_all_source_types() if one.name == "FEATURE_BAG")
    return adoc.create_datasource(CreateDataSource("features", kind, "Model inputs", is_virtual=True))


def test_a_virtual_datasource_from_creation_to_deletion(adoc, features):
    assert [one.name for one in adoc.get_datasources("FEATURE_BAG")] == ["features"]
    assert {one.name for one in adoc.get_datasources()} == {"lake", "warehouse", "features"}
    features.update(name="inputs")
    assert (adoc.get_datasource("inputs").description, adoc.get_datasource(features.id).is_virtual) == (
        "Model inputs",
        True,
    )
    assert features.initialise_snapshot("v1").uuid == features.get_current_snapshot().uuid == "v1"
    features.delete()
    with pytest.raises(NotFoundError):
        adoc.get_datasource("inputs")


def test_a_real_datasource_keeps_its_settings_through_an_update(adoc):
    kind = next(one for one in adoc.get_all_source_types() if one.name == "POSTGRESQL")
    assert kind.connection_type_id in {one.id for one in adoc.get_connection_types()}
    plane = adoc.get_analytics_pipeline("sandbox")
    wanted = CreateConnection("db", kind.connection_type_id, plane.id, [ConfigProperty("password", "hunter22")])
    assert "hunter22" not in repr(wanted)
    assert adoc.check_connection(wanted).status
    connection = adoc.create_connection(wanted)
    settings = [ConfigProperty("database", "shop")]
    source = adoc.create_datasource(CreateDataSource("db", kind, connection_id=connection.id, properties=settings))
    source.update(properties={"schema": "sales"})
    again = adoc.get_datasource("db", properties=True)
    assert (again.connection_id, again.assembly_properties) == (connection.id, {"database": "shop", "schema": "sales"})


def test_assets_and_relations(adoc, features, orders):
    features.initialise_snapshot("v1")
    kind = adoc.get_asset_types()[0]
    metadata = [AssetMetadata("STRING", "unit", "model", "kg")]
    weight = features.create_asset(
        "features.weight", name="Weight", asset_type_id=kind.name, description="Net", metadata=metadata
    )
    weight.update(name="Mass")
    again = features.get_asset(weight.id)
    assert (again.name, again.description, again.current_snapshot, again.get_metadata()[0].value) == (
        "Mass",
        "Net",
        "v1",
        "kg",
    )

    weight.create_asset_relation("lake.sales.orders", RelationType.DEPENDS_ON)
    assert [(one.to_asset_id, one.relation) for one in weight.get_related_assets()] == [(orders.id, "DEPENDS_ON")]
    for missing in (lambda: features.get_asset("lake.sales.orders"), lambda: adoc.get_asset("lake.nothing")):
        with pytest.raises(NotFoundError):
            missing()


def test_adding_never_drops_what_is_there(adoc, orders):
    orders.add_tag("pii"), orders.add_tag("daily")
    assert {tag.name for tag in orders.get_tags()} == {tag.name for tag in adoc.get_tags()} == {"pii", "daily"}
    orders.add_labels({"team": "sales", "tier": "silver"})
    labels = orders.add_labels([Label("tier", "gold")])
    assert {(label.key, label.value) for label in labels} == {("team", "sales"), ("tier", "gold")}
    orders.add_custom_metadata({"owner": "sales"})
    orders.add_custom_metadata({"retention": "7y"})
    assert {("owner", "sales"), ("retention", "7y")} <= {(item.key, item.value) for item in orders.get_metadata()}


def test_the_tag_service(adoc):
    tag = adoc.create_tag("tier", ["gold"], description="Service level")
    adoc.add_values_to_tag_key(tag.key.id, [f"level {number}" for number in range(300)])
    assert len({pair.value for pair in adoc.search_tag_key_values(key_name="tier")}) == 301
    adoc.associate_tags("lake.sales.orders", [tag.values[0].key_value_id])
    assert [(one.key_name, one.value_name) for one in adoc.get_tags_for_entity("lake.sales.orders")] == [
        ("tier", "gold")
    ]
    with pytest.raises(BadRequestError, match="999999"):
        adoc.associate_tags("orders-quality", [999999], "POLICY")


def test_a_crawl_and_a_sample(adoc, orders):
    lake, seen = adoc.get_datasource("lake"), []
    lake.start_crawler()
    assert lake.wait_for_crawler(on_poll=seen.append).status == seen[-1].status == "COMPLETED"
    assert orders.sample_data().sample_data["rows"][0]["order_id"] == 1


@pytest.mark.parametrize(
    ("kind", "marker", "rows"),
    [
        ("FULL", None, 200),
        ("INCREMENTAL", None, 200),
        ("SELECTIVE", bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=10), 10),
        ("SELECTIVE", bounds_date_time_marker_config(date_column_name="ordered_on", from_date="2027-01-02"), 80),
        ("SELECTIVE", bounds_file_event_marker_config(date_column_name="ordered_on", to_date="2027-01-02"), 120),
    ],
)
def test_a_profile_covers_the_rows_of_its_marker(orders, kind, marker, rows):
    profile = orders.start_profile(StartProfilingRequest(ProfilingType(kind), marker)).wait()
    assert (profile.succeeded, profile.rows, orders.get_latest_profile_status().id) == (True, rows, profile.id)
    profile.cancel()


def test_a_profile_that_is_held_up(box, orders):
    with pytest.raises(InvalidInputError):
        StartProfilingRequest(ProfilingType.SELECTIVE)
    with box.faults.hold():
        profile = orders.start_profile()
        with pytest.raises(ConflictError):
            orders.start_profile()
        with pytest.raises(WaitTimeout):
            profile.wait(timeout=0)
        profile.cancel()
    with pytest.raises(JobFailedError, match="ABORTED"):
        profile.wait()

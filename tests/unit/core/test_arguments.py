from datetime import date, timedelta

import pytest

from adoc_highlevel import (
    CreateJob,
    CreatePipeline,
    Dataset,
    InvalidInputError,
    PolicyExecutionInput,
    PolicyExecutionMarkerConfig,
    PolicyFilter,
    bounds_id_marker_config,
)
from tests.support.blocking import unwrapped

FIRST_FIVE = bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=5)


@pytest.fixture
def pipeline(adoc):
    return adoc.create_pipeline(CreatePipeline("etl", "ETL"))


def test_the_thing_itself_does_for_its_id(adoc, box, pipeline):
    run = pipeline.create_pipeline_run(continuation_id="day")
    span, [listed] = run.create_span("root"), adoc.get_pipelines()
    policy, asset = adoc.get_policy("orders-quality"), adoc.get_asset("lake.sales.orders")
    assert adoc.get_pipeline(listed).uid == "etl"
    assert adoc.get_pipeline_run(continuation_id="day", pipeline_id=unwrapped(pipeline)).id == run.id
    assert [one.id for one in adoc.get_spans(run)] == [run.get_span(span).id] == [span.id]
    assert adoc.get_datasource(asset.assembly).name == "lake" and adoc.get_tags_for_entity(asset) == []

    executor = adoc.execute_policy(policy.type, policy, pipeline_run_id=unwrapped(run))
    [execution] = adoc.policy_executions(policy)
    assert {adoc.get_policy_execution_result(policy.type, one).execution_id for one in (executor, execution)} == {
        executor.id
    }
    assert box.requests("startDataQualityExecution")[0].body["pipelineRunId"] == run.id


def test_one_value_or_any_iterable_does_for_a_list(adoc, box, pipeline):
    asset = unwrapped(adoc.get_asset("lake.sales.orders"))
    run = pipeline.create_pipeline_run()
    run.create_job(CreateJob("load", inputs=asset, outputs=Dataset("warehouse", "sales.orders")))
    assert {node.uid for node in run.get_details().nodes} == {"lake.sales.orders", "load", "warehouse.sales.orders"}
    assert [one.uid for one in adoc.get_pipelines(pipeline_ids={pipeline.id})] == ["etl"]
    [policy] = adoc.list_all_policies(PolicyFilter(assets="warehouse.sales.orders"))
    assert policy.name == "orders-reconciliation"

    markers = (PolicyExecutionMarkerConfig(asset.uid, marker) for marker in [FIRST_FIVE])
    request = PolicyExecutionInput("SELECTIVE", marker_configs=markers, spark_filter_selected_columns="amount")
    adoc.execute_dq_rule(1, request)
    sent = box.requests("startDataQualityExecution")[0].body
    assert [marker["assetId"] for marker in sent["markerConfigs"]] == [asset.id]
    assert sent["sparkFilterSelectedColumns"] == ["amount"]


def test_numpy_integers_do_for_ids_and_bounds(adoc):
    numpy = pytest.importorskip("numpy")
    one, five = numpy.array([1, 5])
    marker = bounds_id_marker_config(id_column_name="order_id", from_id=one, to_id=five)
    assert adoc.gate(one, marker=marker).checks[0].rows == 5


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda adoc, _: list(adoc.get_pipelines(pipeline_ids=[])), "pipelineIds is empty"),
        (lambda adoc, _: list(adoc.list_all_policies(PolicyFilter(assets=[]))), "assetIds is empty"),
        (lambda adoc, _: list(adoc.list_all_policies("DATA_QUALITY")), "PolicyFilter, not str"),
        (lambda adoc, _: list(adoc.list_all_policies(PolicyFilter(started_after=date.min))), "timedelta, not date"),
        (lambda adoc, etl: list(adoc.list_all_policies(PolicyFilter(assets=[unwrapped(etl)]))), "any asset"),
        (lambda adoc, etl: adoc.associate_tags(etl, [1]), "Pipeline does not name any asset"),
        (lambda adoc, _: adoc.associate_tags(1, ["gold"]), "must be a number"),
        (lambda adoc, _: adoc.get_asset(None), "None does not name any asset"),
        (lambda adoc, _: adoc.get_asset(4).add_labels([("a", "b")]), "Label, not tuple"),
        (lambda adoc, _: adoc.create_pipeline("etl"), "CreatePipeline, not str"),
        (lambda adoc, etl: adoc.create_pipeline(CreatePipeline(etl.id, "Other")), "uid must be of type str"),
        (lambda adoc, _: adoc.create_pipeline(CreatePipeline("a", "A", meta={})), "meta takes PipelineMetadata"),
        (lambda adoc, _: adoc.create_datasource("lake"), "CreateDataSource, not str"),
        (lambda _, etl: etl.create_pipeline_run(started_at="noon"), "started_at takes datetime"),
        (lambda _, etl: etl.create_job("load"), "CreateJob, not str"),
        (lambda adoc, _: adoc.execute_dq_rule(True), "True does not name any policy"),
        (lambda adoc, _: adoc.execute_dq_rule(1, FIRST_FIVE), "PolicyExecutionInput, not Bounds"),
        (lambda adoc, _: adoc.execute_policy("DATA_QUALITY", 1, failure_strategy="fail"), "DoNotFail"),
        (lambda adoc, _: adoc.execute_policy("DATA_QUALITY", 1, total_retries=None), "total_retries"),
        (lambda adoc, _: adoc.gate(1, marker={"type": "bound"}), "takes MarkerConfig, not dict"),
        (lambda adoc, _: adoc.gate(1, timeout=timedelta(minutes=1)), "timeout must be"),
        (lambda adoc, _: adoc.gate(1, min_rows="5"), "min_rows must be"),
        (lambda *_: bounds_id_marker_config(id_column_name="id", from_id="9", to_id=10), "whole number"),
    ],
)
def test_a_wrong_argument_is_named_and_changes_nothing(adoc, box, pipeline, call, says):
    before = len(box.requests())
    with pytest.raises(InvalidInputError, match=says):
        call(adoc, pipeline)
    assert {request.method for request in box.requests()[before:]} <= {"GET"}

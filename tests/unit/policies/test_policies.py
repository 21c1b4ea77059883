import logging
from datetime import date, timedelta

import pytest

from adoc_highlevel import (
    ColumnVariable,
    CreatePipeline,
    ExecutionStatus,
    FailureStrategy,
    InvalidInputError,
    Mapping,
    NotFoundError,
    PolicyExecutionCompletedWithErrorResultError,
    PolicyExecutionCompletedWithWarningError,
    PolicyExecutionInput,
    PolicyExecutionMarkerConfig,
    PolicyExecutionType,
    PolicyFilter,
    PolicyType,
    RuleSparkSQLDynamicFilterVariableMapping,
    SparkResourceConfig,
    YunikornSparkResourceConfig,
    bounds_date_time_marker_config,
    bounds_file_event_marker_config,
    bounds_id_marker_config,
    timestamp_based_marker_config,
)

QUALITY = PolicyType.DATA_QUALITY
GOOD_DAY = bounds_date_time_marker_config(
    date_column_name="ordered_on", from_date=date(2027, 1, 1), to_date=date(2027, 1, 2)
)
BAD_DAY = bounds_date_time_marker_config(
    date_column_name="ordered_on", from_date=date(2027, 1, 2), to_date=date(2027, 1, 3)
)


@pytest.fixture
def adoc_sandbox_config():
    orders = {"asset": "lake.sales.orders"}
    return {
        "shop": True,
        "policies": {
            "passes": {**orders, "incremental": "order_id", "rules": [{"not_null": "order_id"}]},
            "warns": {**orders, "success": 100, "warning": 90, "rules": [{"not_null": "customer_id"}]},
        },
    }


def test_look_up_by_name_id_and_type(adoc):
    policy = adoc.get_policy("orders-quality")
    assert (policy.type, policy.details) == (QUALITY, None)
    assert adoc.get_policy(policy.id).name == adoc.get_policy(identifier=policy.id).name == "orders-quality"
    assert len(adoc.get_policy(QUALITY, "orders-quality").details.items) == len(policy.get_details().items) == 5
    with pytest.raises(NotFoundError):
        adoc.get_policy(PolicyType.RECONCILIATION, "orders-quality")


def test_filters(adoc):
    def names(**wanted):
        return {policy.name for policy in adoc.list_all_policies(PolicyFilter(**wanted))}

    adoc.get_policy("warns").execute()
    assert not adoc.get_policy("passes").disable().enabled
    assert len(list(adoc.list_all_policies())) == 5
    assert names(policy_type=PolicyType.RECONCILIATION) == {"orders-reconciliation"}
    assert names(enabled=False, active=True) == {"passes"}
    assert names(assets=["warehouse.sales.orders"]) == names(data_sources=["warehouse"]) == {"orders-reconciliation"}
    assert names(started_after=timedelta(hours=1)) == {"warns"}
    [warned] = adoc.list_all_policies(PolicyFilter(last_execution_result=ExecutionStatus.WARNING))
    assert warned.latest_execution.result_status == "WARNING"
    assert adoc.get_policy("passes").enable().enabled


@pytest.mark.parametrize(
    ("verb", "name"),
    [
        ("execute_dq_rule", "passes"),
        ("execute_reconciliation_rule", "orders-reconciliation"),
        ("execute_freshness_rule", "orders-freshness"),
    ],
)
def test_each_type_runs_and_has_a_history(adoc, verb, name):
    ids = []
    for _ in range(2):
        executor = getattr(adoc, verb)(name, PolicyExecutionInput(PolicyExecutionType.FULL))
        assert executor.get_result().passed
        ids.append(executor.id)
    assert adoc.get_policy_execution_status(executor.policy_type, executor.id) == "SUCCESSFUL"
    assert adoc.get_policy_execution_result(executor.policy_type, str(executor.id)).policy_name == name
    assert (
        [one.id for one in adoc.policy_executions(name)]
        == [one.id for one in adoc.get_policy(name).get_executions()]
        == ids[::-1]
    )


def test_a_result_has_scores_and_row_counts(adoc):
    result = adoc.execute_policy(QUALITY, "orders-quality").get_result()
    assert (result.status, result.passed, result.rows, result.failed_rows) == ("ERRORED", False, 200, 18)
    assert 0 < result.score < 100
    assert [(item.column, item.failed_rows) for item in result.items if not item.passed] == [
        ("customer_id", 6),
        ("order_id", 4),
        ("amount", 3),
        ("status", 5),
    ]


@pytest.mark.parametrize(
    ("name", "strategy", "raised"),
    [
        ("passes", FailureStrategy.FailOnWarning, None),
        ("warns", FailureStrategy.DoNotFail, None),
        ("warns", FailureStrategy.FailOnError, None),
        ("warns", FailureStrategy.FailOnWarning, PolicyExecutionCompletedWithWarningError),
        ("orders-quality", FailureStrategy.DoNotFail, None),
        ("orders-quality", FailureStrategy.FailOnError, PolicyExecutionCompletedWithErrorResultError),
        ("orders-quality", FailureStrategy.FailOnWarning, PolicyExecutionCompletedWithErrorResultError),
    ],
)
def test_failure_strategies(adoc, caplog, name, strategy, raised):
    if raised:
        with pytest.raises(raised, match="customer_id"):
            adoc.execute_policy(QUALITY, name, failure_strategy=strategy)
    else:
        adoc.execute_policy(QUALITY, name, failure_strategy=strategy).get_result()
        assert [record.levelno for record in caplog.records] == ([] if name == "passes" else [logging.WARNING])


def test_an_incremental_run_advances(adoc):
    assert [adoc.execute_policy(QUALITY, "passes", incremental=True).get_result().rows for _ in range(2)] == [200, 0]


@pytest.mark.parametrize("name", ["orders-quality", "orders-reconciliation"])
@pytest.mark.parametrize(
    ("marker", "rows"),
    [
        (bounds_id_marker_config(id_column_name="order_id", from_id=1, to_id=50), 50),
        (GOOD_DAY, 120),
        (
            bounds_file_event_marker_config(
                date_column_name="ordered_on", from_date="2027-01-01", to_date="2027-01-02"
            ),
            120,
        ),
        (timestamp_based_marker_config(initial_offset="2027-01-01", final_offset="2027-01-02"), 120),
    ],
    ids=lambda value: getattr(value, "type", value),
)
def test_each_marker_bounds_the_rows(adoc, name, marker, rows):
    result = adoc.get_policy(name).execute(marker=marker).get_result()
    assert (result.passed, result.rows) == (True, rows)


def test_all_nine_request_fields_are_sent(adoc, box):
    run = adoc.create_pipeline(CreatePipeline("etl", "ETL")).create_pipeline_run()
    policy, asset = adoc.get_policy(QUALITY, "orders-quality"), adoc.get_asset("lake.sales.orders")
    request = PolicyExecutionInput(
        PolicyExecutionType.SELECTIVE,
        marker_configs=[PolicyExecutionMarkerConfig(asset.id, BAD_DAY)],
        rule_item_selections=[policy.details.items[4].id],
        include_in_quality_score=False,
        pipeline_run_id=run.id,
        spark_sql_dynamic_filter_variable_mapping=[
            RuleSparkSQLDynamicFilterVariableMapping("filter", [Mapping("floor", "0")])
        ],
        spark_resource_config=SparkResourceConfig(yunikorn=YunikornSparkResourceConfig(max_executors=2)),
        column_variables=[ColumnVariable("column", "amount")],
        spark_filter_selected_columns=["amount"],
    )
    result = adoc.execute_policy(QUALITY, policy.id, request).get_result()
    assert (result.passed, result.rows, len(result.items)) == (True, 80, 1)
    body = box.requests("startDataQualityExecution")[0].body
    assert (body["includeInQualityScore"], body["pipelineRunId"]) == (False, run.id)
    assert body["sparkSQLDynamicFilterVariableMapping"] == [
        {"ruleName": "filter", "mapping": [{"key": "floor", "value": "0"}]}
    ]
    assert body["sparkResourceConfig"] == {"yunikorn": {"maxExecutors": 2}}
    assert body["resourceStrategyType"] == "CUSTOM"
    assert (body["columnVariables"], body["sparkFilterSelectedColumns"]) == (
        [{"name": "column", "value": "amount"}],
        ["amount"],
    )


def test_bad_requests_start_nothing(adoc, box):
    for attempt in (
        lambda: PolicyExecutionInput(PolicyExecutionType.SELECTIVE),
        lambda: PolicyExecutionInput(PolicyExecutionType.SELECTIVE, marker_configs=[GOOD_DAY]),
        lambda: PolicyExecutionInput(PolicyExecutionType.FULL, rule_item_selections=[]),
        lambda: adoc.execute_policy(QUALITY, 1, PolicyExecutionInput(PolicyExecutionType.FULL), incremental=True),
        lambda: adoc.execute_policy(PolicyType.DATA_DRIFT, 1),
        lambda: adoc.execute_policy(QUALITY, 1, timeout=-1),
        lambda: PolicyExecutionInput("FULL", marker_configs=[PolicyExecutionMarkerConfig(1, GOOD_DAY)]),
        lambda: adoc.execute_policy(QUALITY, 1, PolicyExecutionInput("FULL", pipeline_run_id=1), pipeline_run_id=2),
        lambda: adoc.execute_policy(QUALITY, 1, PolicyExecutionInput("FULL", right_engine_type="POD")),
        lambda: adoc.gate(),
    ):
        with pytest.raises(InvalidInputError):
            attempt()
    with pytest.raises(TypeError, match="timeuot"):
        adoc.execute_policy(QUALITY, 1, timeuot=1)
    with pytest.raises(NotFoundError):
        adoc.gate("passes", "mistyped")
    assert box.requests("startDataQualityExecution") == []


def test_cancelling(adoc, box):
    with box.faults.hold():
        executor = adoc.execute_policy(QUALITY, "passes", sync=False)
        assert executor.get_status() in ("WAITING", "RUNNING")
        executor.cancel()
    assert executor.get_result().status == "ABORTED"
    box.faults.status(405, on="cancelExecution")
    executor.cancel()


def test_disabling_each_enabled_policy_inside_the_loop_skips_none(adoc, monkeypatch):
    for module in ("lookup", "lookup_async"):
        monkeypatch.setattr(f"adoc_highlevel._core.{module}.PAGE_SIZE", 2)
    assert len([policy.disable() for policy in adoc.list_all_policies(PolicyFilter(enabled=True))]) == 5

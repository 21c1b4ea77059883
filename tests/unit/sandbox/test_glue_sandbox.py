"""The sandbox's Glue: its config, and results computed from files."""

import json
from datetime import UTC, datetime

import pytest

import adoc_highlevel as adoc
from adoc_api import glue as endpoints
from adoc_api.glue import models
from adoc_highlevel.policies.files.errors import PolicyFileError
from adoc_sandbox import Sandbox
from adoc_sandbox.config import load_config
from adoc_sandbox.glue.config import read_section
from tests.support.glue import FIRST_DAY, FULL, ORDERS, point_at, result, warm_session

RULESETS = {
    "customers": [{"unique": "customer_id"}, {"row_count": {"min": 41}}, {"not_null": "email"}],
    "lenient": [{"not_null": "customer_id", "success": 97}, {"not_null": "customer_id", "success": 98, "warning": 9}],
}


@pytest.fixture(scope="module")
def adoc_sandbox_config():
    return load_config({"shop": True, "glue": {"rulesets": RULESETS}})


@pytest.fixture
def glue(box, monkeypatch):
    point_at(box, monkeypatch)
    with adoc.GlueDataQuality(session=warm_session()) as client:
        yield client


def report_of(glue, **settings):
    try:
        return glue.gate(**ORDERS | settings)
    except adoc.QualityError as error:
        return error.report


def test_glue_and_adoc_give_the_same_verdicts(box, glue):
    with box.client() as client, pytest.raises(adoc.QualityError) as caught:
        client.gate("orders-quality")
    (theirs,), (ours,) = caught.value.report.checks, report_of(glue).checks
    assert (ours.rows, ours.failed_rows) == (theirs.rows, theirs.failed_rows)
    for mine, other in zip(ours.rules, theirs.rules, strict=True):
        assert mine.message.startswith(other.name) and mine.passed == other.passed
        assert mine.metrics[f"Column.{other.column}.Compliance"] * 100 == pytest.approx(other.score)


def test_each_ruleset_has_a_result_and_a_rule_that_does_not_fit_is_an_error(glue):
    first, second = report_of(glue, table="lake.sales.customers", rulesets=list(RULESETS)).checks
    assert [rule.status for rule in first.rules] == ["PASS", "FAIL", "ERROR"] and "email" in first.rules[2].message
    assert (first.rows, first.failed_rows, second.passed) == (40, None, True)
    assert len(list(glue.list_results(table="lake.sales.customers"))) == 2


def test_a_warning_is_a_failure(glue):
    assert [rule.status for rule in report_of(glue, rulesets="lenient").checks[0].rules] == ["PASS", "FAIL"]


def test_both_predicates_apply(glue):
    table = adoc.DataQualityGlueTable("lake", "sales.orders")
    table.additional_options = {"catalogPartitionPredicate": "order_id > 100 and status <> 'SELECT'"}
    assert report_of(glue, table=table, predicate=FIRST_DAY).checks[0].rows == 20


@pytest.mark.parametrize("predicate", ["true) OR (true", "true; SELECT 1", "order_id IN (FROM range(5))"])
def test_a_predicate_is_one_condition_about_a_row(glue, predicate):
    (check,) = report_of(glue, predicate=predicate).checks
    assert check.status == "FAILED" and "The predicate" in check.reason


def test_starts_that_are_refused(glue):
    glue.start_run(**ORDERS, client_token="used")
    reshaped = adoc.DataQualityGlueTable("lake", "sales.orders", pre_processing_query="SELECT 1")
    misspelt = adoc.GlueTable("lake", "sales.orders", additional_options={"pushdownPredicate": "true"})
    for kind, message, settings in [
        (adoc.NotFoundError, "lake.sales.nothing", {"table": "lake.sales.nothing"}),
        (adoc.NotFoundError, "did you mean 'orders-quality'", {"rulesets": "order-quality"}),
        (adoc.ConflictError, "other settings", {"client_token": "used", "rulesets": "lenient"}),
        (adoc.BadRequestError, "does not emulate PreProcessingQuery", {"table": reshaped}),
        (adoc.BadRequestError, "did you mean 'pushDownPredicate'", {"table": misspelt}),
    ]:
        with pytest.raises(kind, match=message):
            glue.start_run(**ORDERS | settings)


def test_a_ruleset_is_created_changed_listed_and_deleted(box, glue):
    def call(operation, body):
        return getattr(endpoints, operation).sync(client=glue.api, body=body)

    def listed(**body):
        page = call("list_data_quality_rulesets", models.ListRulesetsRequest.from_dict(body))
        return [one.name for one in page.rulesets], page.next_token

    new = models.CreateRulesetRequest("ids", "Rules = [RowCount > 0]", tags={"team": "sales"}, client_token="t")
    box.faults.lose_reply(times=1)
    assert call("create_data_quality_ruleset", new).name == "ids"
    with pytest.raises(adoc.ConflictError, match="exists already"):
        call("create_data_quality_ruleset", models.CreateRulesetRequest("ids", "Rules = []"))
    with pytest.raises(adoc.BadRequestError, match="does not evaluate"):
        glue.start_run(**ORDERS | {"rulesets": "ids"})

    call("update_data_quality_ruleset", models.UpdateRulesetRequest("ids", description="Keys"))
    stored = call("get_data_quality_ruleset", models.RulesetRequest("ids"))
    assert (stored.description, stored.ruleset) == ("Keys", "Rules = [RowCount > 0]")
    assert listed(Tags={"team": "sales"}) == listed(Filter={"Description": "Keys"}) == (["ids"], None)
    orders = {"DatabaseName": "lake", "TableName": "sales.orders"}
    assert sorted(listed(Filter={"TargetTable": orders})[0]) == ["orders-freshness", "orders-quality"]

    first, token = listed(MaxResults=1)
    call("delete_data_quality_ruleset", models.RulesetRequest("ids"))
    assert (first, listed(MaxResults=2, NextToken=token)[0]) == (["ids"], ["lenient", "customers"])
    with pytest.raises(adoc.NotFoundError):
        call("get_data_quality_ruleset", models.RulesetRequest("ids"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_results_load_from_what_the_aws_tools_save(tmp_path, encoding):
    saved = FULL | {"StartedOn": "2027-01-01T01:00:00.250000+01:00"}
    (tmp_path / "batch.json").write_text(json.dumps({"Results": [saved]}, ensure_ascii=False), encoding)
    (tmp_path / "box.yaml").write_text("glue:\n  results: [batch.json, batch.json]\n")
    assert read_section(load_config(tmp_path / "box.yaml"))[1] == {"full": FULL}


def test_a_boto3_reply_loads_as_it_is():
    reply = FULL | {"CompletedOn": datetime(2027, 1, 1, 0, 1, 30, tzinfo=UTC), "ResponseMetadata": {"RequestId": "1"}}
    assert read_section(load_config({"glue": {"results": [reply]}}))[1] == {"full": FULL}


@pytest.mark.parametrize(
    ("section", "message"),
    [
        ({"ruleset": {}}, "glue: unknown key 'ruleset'"),
        ({"rulesets": {"a": []}}, "rulesets: a: expected a list"),
        ({"rulesets": {"a": [{"notnull": "x"}]}}, "a: rule 1: unknown rule"),
        ({"rulesets": {"a": ["same_count"]}}, "compares two tables"),
        ({"results": [{"Score": 1}]}, "item 1: 'ResultId' is missing"),
        ({"results": [result("a", "OK")]}, "RuleResults.0.Result"),
        ({"results": [result("a", StartedOn="yesterday")]}, "yesterday"),
        ({"results": [result("a", "PASS"), result("a", "FAIL")]}, "two different results"),
        ({"results": "absent.json"}, "absent.json: No such file"),
        ({"results": __file__}, "not valid JSON"),
    ],
)
def test_a_bad_section_stops_the_sandbox_from_starting(section, message):
    with pytest.raises(PolicyFileError, match=message):
        Sandbox({"glue": section})

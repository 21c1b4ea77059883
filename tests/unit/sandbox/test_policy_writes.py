"""The sandbox's operations that write policies, and running what they stored."""

import pytest

from adoc_api import catalog
from adoc_api.catalog import models
from adoc_highlevel import BadRequestError, ConflictError, NotFoundError, QualityError
from adoc_sandbox import Sandbox


def read(client, name, **query):
    return catalog.get_data_quality_policy_by_name.sync(name, client=client.api, **query).to_dict()


def put(client, name, change):
    reply = read(client, name)
    body = {"rule": reply["rule"], "items": reply["details"]["items"]}
    change(body)
    request = models.DataQualityPolicyRequest.from_dict(body)
    return catalog.update_data_quality_policy_by_name.sync(name, client=client.api, body=request)


def failed_rows(client, name):
    try:
        report = client.gate(name)
    except QualityError as error:
        report = error.report
    return [rule.failed_rows for rule in report.checks[0].rules]


@pytest.fixture
def client(box):
    with box.client() as client:
        yield client


def test_an_update_makes_a_version_and_leaves_old_executions_as_they_were(client):
    first = client.execute_policy("DATA_QUALITY", "orders-quality")

    def change(body):
        body["items"] = [body["items"][2], {"measurementType": "CUSTOM", "ruleExpression": "order_id <= 190", "id": 7}]

    assert [item.id for item in put(client, "orders-quality", change).details.items] == [103, 109]
    for query, count in [({}, 2), ({"version": 1}, 5), ({"version": 9}, 2), ({"only_executed_version": True}, 5)]:
        assert len(read(client, "orders-quality", **query)["details"]["items"]) == count
    assert failed_rows(client, "orders-quality") == [3, 10]
    again = client.get_policy_execution_result("DATA_QUALITY", first.id)
    assert [rule.failed_rows for rule in again.items] == [6, 4, 3, 5, 0]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda body: body["items"][0].update(measurementType="TAG_MATCH"), r"the rule 'not_null\(customer_id\)'"),
        (lambda body: body["items"][0].update(isWarning=True), r"the rule 'not_null\(customer_id\)'"),
        (lambda body: body["rule"].update(filter="crc32(status) > 0"), "the setting 'filter'"),
    ],
)
def test_what_the_sandbox_cannot_run_is_refused_by_name(client, change, cause):
    put(client, "orders-quality", change)
    with pytest.raises(BadRequestError, match=cause):
        client.gate("orders-quality")


def test_a_configs_own_sql_lasts_until_its_item_is_changed(tmp_path):
    (tmp_path / "t.csv").write_text("a,b\n1,1\n1,1\n2,1\n")
    rules = [{"unique": ["a", "b"]}, {"sql": "a // 2 = 0"}, {"sql": "a >= $least"}]
    policy = {"asset": "d.t", "rules": rules, "filter": "bit_count(b) = 1", "variables": {"least": 2}}
    with Sandbox({"datasources": {"d": tmp_path}, "policies": {"p": policy}}) as box, box.client() as client:
        assert failed_rows(client, "p") == [2, 1, 2]
        put(client, "p", lambda body: body["items"][2].update(ruleExpression="a >= 3"))
        assert failed_rows(client, "p") == [2, 1, 3]


def test_refusals(client):
    with pytest.raises(ConflictError, match="exists already"):
        put(client, "orders-quality", lambda body: body["rule"].update(name="orders-freshness"))
    with pytest.raises(NotFoundError, match="Asset 999"):
        put(client, "orders-quality", lambda body: body["rule"]["backingAsset"].update(tableAssetId=999))
    with pytest.raises(BadRequestError, match="at least one item"):
        put(client, "orders-quality", lambda body: body["items"].clear())
    assert read(client, "orders-quality")["rule"]["version"] == 1


def test_archiving(client):
    def listed(**query):
        return [row.rule.name for row in catalog.list_data_quality_policies.sync(client=client.api, **query).rules]

    catalog.archive_data_quality_policy.sync(1, client=client.api, message="unused")
    assert (listed(), listed(rule_status="ALL")) == ([], ["orders-quality"])
    assert read(client, "orders-quality")["rule"]["archivalReason"] == "unused"
    with pytest.raises(BadRequestError, match="is archived"):
        client.execute_policy("DATA_QUALITY", 1)
    assert catalog.unarchive_data_quality_policy.sync(1, client=client.api).status == "SUCCESS"
    assert listed() == ["orders-quality"]


def test_schedules_and_tags(client):
    api, on, off = client.api, models.ScheduleRequest(True), models.ScheduleRequest(False)
    with pytest.raises(BadRequestError, match="no cron expression"):
        catalog.switch_reconciliation_schedule.sync(2, client=api, body=on)
    catalog.set_policy_schedule.sync(2, client=api, body=models.ScheduleRequest(True, "0 6 * * *", "Asia/Tokyo"))
    with pytest.raises(BadRequestError, match="already scheduled"):
        catalog.switch_reconciliation_schedule.sync(2, client=api, body=on)
    rule = catalog.switch_reconciliation_schedule.sync(2, client=api, body=off).rule
    assert (rule.scheduled, rule.schedule, rule.time_zone) == (False, "0 6 * * *", "Asia/Tokyo")

    for _ in range(2):
        catalog.add_policy_tag.sync(3, client=api, body=models.PolicyTagRequest(models.PolicyTag("gold")))
    assert [tag.name for tag in catalog.list_policy_tags.sync(3, client=api).rule_tags] == ["gold"]

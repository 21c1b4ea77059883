"""`plan` and `apply` against the sandbox, and against servers that are less kind."""

import itertools
import json
import pickle

import pytest

from adoc_highlevel import ApplyError, InvalidInputError, PolicyFileError, QualityError
from adoc_sandbox import Sandbox
from adoc_sandbox.checking import check

ALL = ["orders-copied", "orders-quality", "refunds-quality"]
NULLS = {"measurementType": "MISSING_VALUES", "columnName": "order_id"}


def changes(plan):
    return {policy.name: [str(field) for field in policy.fields] for policy in plan.changes}


def failure(client, plan):
    with pytest.raises(ApplyError) as raised:
        client.apply_policies(plan)
    return raised.value.report


def statuses(report):
    return [result.status for result in report.results]


def verdicts(judge):
    with pytest.raises(QualityError) as raised:
        judge()
    return [
        (each.name, each.status, each.score, each.rows, [(r.name, r.status, r.failed_rows) for r in each.rules])
        for each in raised.value.report.checks
    ]


def test_applying_twice_changes_nothing(tenant, connect, file):
    client = connect()
    plan = client.plan_policies(file)
    assert [policy.action for policy in plan.policies] == ["create"] * 3
    assert tenant.writes() == []
    assert statuses(client.apply_policies(plan)) == ["done"] * 3
    assert client.apply_policies(file).results == []
    assert (tenant.names(), len(tenant.writes())) == (ALL, 3)
    assert str(client.plan_policies(file)) == "No changes; 3 unchanged."


def test_each_rule_becomes_its_item(tenant, client, file):
    client.apply_policies(file)
    quality, copied = (json.loads(request.content) for request in tenant.writes()[:2])
    assert [(item["measurementType"], item["columnName"], item.get("ruleExpression")) for item in quality["items"]] == [
        ("MISSING_VALUES", "Customer ID", None),
        ("DISTINCTNESS_CHECK", "order_id", None),
        ("CUSTOM", "amount", "COALESCE(`amount` >= 0 AND NOT ISNAN(`amount`), `amount` IS NULL)"),
        ("CUSTOM", "status", "COALESCE(`status` IN ('paid', 'sent'), `status` IS NULL)"),
        ("CUSTOM", "status", r"COALESCE(`status` RLIKE '\\A(?:\\w+)\\z', `status` IS NULL)"),
        ("CUSTOM", "", r"COALESCE(`amount` < 1000 OR `status` = 'it\'s', FALSE)"),
        ("SIZE_CHECK", "", None),
    ]
    assert [item["executionOrder"] for item in quality["items"]] == [1, 2, 3, 4, 5, 6, 7]
    assert quality["rule"]["thresholdLevel"]["config"] == {"direction": "ABOVE", "success": 95, "warning": 95}
    assert [item["measurementType"] for item in copied["items"]] == ["ROW_COUNT_EQUALITY", "EQUALITY"]
    assert [each["leftColumnName"] for each in copied["mappings"] if each["useForJoining"]] == ["order_id"]
    assert len(copied["mappings"]) == 5


@pytest.mark.parametrize("scoring", ["worst_rule", "weighted"])
def test_the_tenant_the_sandbox_and_check_agree(client, file, rewrite, scoring):
    rewrite("    success: 95\n", f"    success: 95\n    warning: 60\n    scoring: {scoring}\n    filter: amount <> 3\n")
    rewrite("- unique: order_id", "- {unique: order_id, weight: 300}")
    rewrite("not_null: order_id", "not_null: customer_id")
    client.apply_policies(file)
    local = verdicts(lambda: check(file, *ALL))
    assert local[1][1:3] == (("ERRORED", 50) if scoring == "worst_rule" else ("WARNING", pytest.approx(700 / 9)))
    assert verdicts(lambda: client.gate(*ALL)) == local
    with Sandbox(file) as box, box.client() as own:
        assert verdicts(lambda: own.gate(*ALL)) == local
        assert own.plan_policies(file).changes == []


def test_an_update_changes_only_what_the_file_states(tenant, client, file, rewrite):
    client.apply_policies(file)

    def customise(body):
        body["rule"] |= {
            "notificationChannels": {"notifyOn": ["ERROR"], "configuredNotificationGroupIds": [4], "new": {"a": [1]}},
            "executionTimeoutInMinutes": 7,
            "futureSetting": {"x": None, "y": 1.5},
            "tags": [{"name": "gold"}],
            "filter": "amount > -100",
        }
        body["rule"]["backingAsset"]["marker"] = {"type": "offset", "unheardOf": True}
        body["transformUDFs"] = [{"udfId": 3, "assetId": 1, "name": "clean", "parameters": []}]
        for item in body["items"]:
            item |= {
                "weightage": 40,
                "businessExplanation": "why",
                "future": [1],
                "labels": [{"key": "a", "value": "b"}],
            }

    tenant.edit("orders-quality", customise)
    before = tenant.get("orders-quality")
    rewrite("min: 0}", "min: 1}")
    rewrite("      - unique: order_id\n", "")
    rewrite("      - row_count", "      - not_null: status\n      - row_count")
    plan = client.plan_policies(file)
    assert changes(plan) == {
        "orders-quality": [
            "~ rule range(amount): range.min: 0 -> 1",
            '+ rule not_null(status): {"not_null": "status"}',
            '- rule unique(order_id): {"unique": "order_id", "weight": 40}',
        ]
    }
    assert "filter: amount > -100" in plan.changes[0].notes[0]
    client.apply_policies(plan)

    after = tenant.get("orders-quality")
    made = ("version", "updatedAt", "ruleVersion", "executionOrder")

    def kept(fields, *others):
        return {key: value for key, value in fields.items() if key not in (*made, *others)}

    assert kept(after["rule"]) == kept(before["rule"])
    assert after["transformUDFs"] == before["transformUDFs"]
    old, new = ({item["name"]: item for item in body["items"]} for body in (before, after))
    for name in old.keys() & new.keys():
        changed = ["ruleExpression"] if name == "range(amount)" else []
        assert kept(new[name], *changed) == kept(old[name], *changed)
    assert len(old.keys() & new.keys()) == 6


def test_settings_are_set_changed_and_cleared(tenant, client, file, rewrite):
    client.apply_policies(file)
    stated = (
        "    enabled: false\n    filter: status <> $skip\n    variables: {skip: void}\n    incremental: ordered_on\n"
        "    tags: [gold]\n    labels: {team: sales}\n    schedule: {cron: 0 6 * * *, time_zone: Europe/Berlin}\n"
        "    wire: {executionTimeoutInMinutes: 9}\n"
    )
    rewrite("    success: 95\n", f"    success: 99\n{stated}")
    client.apply_policies(file)
    rule = tenant.get("orders-quality")["rule"]
    assert (rule["enabled"], rule["filter"], rule["executionTimeoutInMinutes"]) == (False, "`status` <> 'void'", 9)
    assert (rule["scheduled"], rule["schedule"], rule["timeZone"]) == (True, "0 6 * * *", "Europe/Berlin")
    assert (rule["tags"], rule["labels"]) == ([{"name": "gold"}], [{"key": "team", "value": "sales"}])
    assert rule["backingAsset"]["marker"]["dateColumnName"] == "ordered_on"
    assert (rule["thresholdLevel"]["success"], rule["thresholdLevel"]["warning"]) == (99, 99)

    rewrite(stated, "")
    assert client.plan_policies(file).changes == []
    cleared = "    filter:\n    incremental:\n    tags: []\n    labels: {}\n    schedule:\n"
    rewrite("    success: 99\n", f"    success: 99\n{cleared}")
    client.apply_policies(file)
    rule = tenant.get("orders-quality")["rule"]
    assert (rule["filter"], rule["tags"], rule["labels"], rule["scheduled"]) == ("", [], [], False)
    assert "marker" not in rule["backingAsset"]


def test_a_reconciliation_keeps_its_mappings_settings(tenant, client, file, rewrite):
    client.apply_policies(file)
    tenant.edit("orders-copied", lambda body: body["mappings"][3].update(weightage=5, future=1))
    rewrite("{key: order_id}", "{key: [order_id, ordered_on], columns: [amount]}")
    ids = [item["id"] for item in tenant.get("orders-copied")["items"]]
    client.apply_policies(file)
    after = tenant.get("orders-copied")
    assert [(m["leftColumnName"], m["useForJoining"], m["weightage"], m.get("future")) for m in after["mappings"]] == [
        ("order_id", True, 100, None),
        ("ordered_on", True, 100, None),
        ("amount", False, 5, 1),
    ]
    assert [item["id"] for item in after["items"]] == ids


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("{asset: lake.sales.nope, rules: [unique: a]}", "the tenant has no asset 'lake.sales.nope'"),
        ("{asset: $T, rules: [unique: order_idd]}", "rule 1: .* unknown column 'order_idd'; did you mean 'order_id'"),
        ("{asset: $T, rules: [sql: nope > 1]}", "rule 1: .* unknown column 'nope'"),
        ("{asset: $T, rules: [unique: status], filter: nope}", "filter: .* unknown column 'nope'"),
        ("{asset: $T, rules: [unique: status], incremental: nope}", "incremental: .* unknown column 'nope'"),
        ("{asset: $T, rules: [sql: md5(status) = 'a']}", r"rule 1: MD5\(status\) has no sure translation"),
        ("{asset: $T, rules: [sql: amount > $floor]}", r"rule 1: \$floor needs a value under 'variables'"),
        ("{asset: $T, rules: [unique: [order_id, status]]}", "rule 1: no way to send a key of several columns"),
        ("{asset: $T, rules: [range: {column: ordered_on, min: 0}]}", "rule 1: .*'ordered_on' does not hold numbers"),
        ("{asset: $T, rules: [wire: {measurementType: X, columnName: nope}]}", "rule 1: .* unknown column 'nope'"),
        ("{asset: $T, rules: [wire: {measurementType: X, weightage: heavy}]}", "rule 1: wire.weightage: .*heavy"),
        ("{asset: $T, rules: [unique: status], wire: {tags: 5}}", "wire.tags: 5 is not"),
        ("{asset: $T, rules: [unique: status], schedule: daily}", "schedule: expected a cron expression"),
        ("{asset: $T, rules: [uniqe: status]}", "rule 1: unknown rule 'uniqe'"),
    ],
)
def test_a_mistake_anywhere_stops_the_first_write(tenant, client, file, entry, cause):
    file.write_text(file.read_text() + f"  last: {entry.replace('$T', 'lake.sales.orders')}\n")
    with pytest.raises(PolicyFileError, match=rf"policies\.yaml: policies\.last: {cause}"):
        client.apply_policies(file)
    assert tenant.writes() == []


def test_a_type_cannot_change_and_a_warehouse_gets_no_spark_sql(tenant, client, file):
    tenant.create("orders-copied", [NULLS])
    tenant.create("orders-quality", [NULLS], engineType="JDBC_SQL")
    tenant.create("refunds-quality", [NULLS], isCompositeRule=True)
    with pytest.raises(PolicyFileError, match=r"(?s)JDBC_SQL.*has a DATA_QUALITY policy of this name.*composite"):
        client.plan_policies(file)


def test_freshness_is_skipped_and_the_rest_goes_on(tenant, client, file):
    file.write_text(file.read_text() + "  fresh: {asset: lake.sales.orders, rules: [freshness: {within: 1d}]}\n")
    plan = client.plan_policies(file)
    assert "! fresh (skip)\n    note: No way to write a freshness policy is published" in str(plan)
    assert client.apply_policies(plan).complete
    assert tenant.names() == ALL


def test_a_datasource_is_renamed(tenant, client, file):
    client.apply_policies(client.plan_policies(file, "orders-quality", datasources={"lake": "prod_lake"}))
    assert tenant.get("orders-quality")["rule"]["backingAsset"]["tableAssetUid"] == "prod_lake.sales.orders"
    assert changes(client.plan_policies(file, "orders-quality")) == {
        "orders-quality": ['~ asset: "prod_lake.sales.orders" -> "lake.sales.orders"']
    }
    with pytest.raises(PolicyFileError, match="unknown datasource 'laek'"):
        client.plan_policies(file, datasources={"laek": "prod_lake"})


def test_only_prune_archives_and_only_on_the_files_assets(tenant, client, file):
    tenant.create("old", [NULLS])
    tenant.create("theirs", [NULLS], asset="warehouse.sales.orders")
    client.apply_policies(file)
    assert tenant.names() == ["old", *ALL, "theirs"]
    assert changes(client.plan_policies(file, "refunds-quality", prune=True)) == {}
    plan = client.plan_policies(file, "orders-quality", prune=True)
    assert [(policy.name, policy.action) for policy in plan.changes] == [("old", "archive")]
    client.apply_policies(plan)
    assert tenant.names() == [*ALL, "theirs"]
    assert client.plan_policies(file, prune=True).changes == []

    file.write_text(file.read_text() + "  old: {asset: lake.sales.orders, rules: [unique: order_id]}\n")
    number = tenant.get("old")["rule"]["id"]
    assert str(client.apply_policies(file).results[0]) == "old: restored"
    old = tenant.get("old")
    assert (old["rule"]["id"], old["rule"]["archived"], old["items"][0]["name"]) == (number, False, "unique(order_id)")


def test_a_policy_that_changed_after_the_plan_is_left_alone(tenant, client, file, rewrite):
    client.apply_policies(client.plan_policies(file, "orders-quality"))
    tenant.create("old", [NULLS])
    rewrite("success: 95", "success: 90")
    plan = client.plan_policies(file, prune=True)
    tenant.http.put("/rules/1/enable", json={"enable": False})  # this makes no new version
    tenant.create("refunds-quality", [NULLS], description="theirs")
    theirs = [tenant.get(name) for name in ("orders-quality", "refunds-quality", "old")]

    assert statuses(failure(client, plan)) == ["conflict", "done", "conflict", "not_started"]
    assert [tenant.get(name) for name in ("orders-quality", "refunds-quality", "old")] == theirs


def test_a_plan_is_for_one_tenant(client, file):
    with Sandbox() as other, other.client() as elsewhere, pytest.raises(InvalidInputError, match="was made for"):
        elsewhere.apply_policies(client.plan_policies(file))


WRITES = ["createDataQualityPolicy", "createReconciliationPolicy", "updateDataQualityPolicy", "setPolicySchedule"]
WRITES += ["archiveDataQualityPolicy", "unarchiveDataQualityPolicy"]


@pytest.fixture
def every_write(tenant, file, rewrite):
    """A tenant on which applying the file with `prune` takes one of each kind of write."""
    tenant.create("old", [NULLS])
    tenant.create("refunds-quality", [NULLS], asset="lake.sales.refunds")
    tenant.http.delete("/rules/data-quality/byName/refunds-quality")
    rewrite("not_null: order_id", "not_null: status")
    rewrite("    success: 95\n", "    success: 95\n    schedule: 0 6 * * *\n")


@pytest.mark.usefixtures("every_write")
@pytest.mark.parametrize("status", [None, 504])
def test_a_lost_reply_is_settled_by_reading(tenant, client, file, status):
    earlier = len(tenant.writes())
    tenant.box.faults.lose_reply(status, on=WRITES)
    assert client.apply_policies(client.plan_policies(file, prune=True)).complete
    assert sorted(request.operation for request in tenant.writes()[earlier:]) == sorted(WRITES)
    assert tenant.names() == ALL


@pytest.mark.usefixtures("every_write")
@pytest.mark.parametrize(("operation", "status"), list(zip(WRITES, itertools.cycle([400, 500, 403]))))
def test_after_a_failure_halfway_the_next_run_finishes(tenant, client, file, operation, status):
    with tenant.box.faults.status(status, on=operation):
        report = failure(client, client.plan_policies(file, prune=True))
    assert statuses(report).count("failed") == 1
    left = [result.name for result in report.results if result.status != "done"]
    plan = client.plan_policies(file, prune=True)
    assert [policy.name for policy in plan.changes] == left
    assert "old" in tenant.names()
    client.apply_policies(plan)
    assert (tenant.names(), client.plan_policies(file, prune=True).changes) == (ALL, [])


def test_the_report_says_how_far_a_policy_got(tenant, client, file, rewrite):
    rewrite("    success: 95\n", "    success: 95\n    schedule: 0 6 * * *\n")
    with tenant.box.faults.status(422, on="setPolicySchedule"), pytest.raises(ApplyError) as raised:
        client.apply_policies(file)
    report = pickle.loads(pickle.dumps(raised.value)).report
    assert statuses(report) == ["failed", "done", "done"]
    assert report.results[0].message.endswith("It was created.")
    assert str(raised.value).startswith("2 of 3 changes made, 1 failed.\norders-quality: FAILED. setPolicySchedule")


def test_a_lost_reply_and_then_an_outage_make_no_policy_twice(tenant, client, file):
    plan = client.plan_policies(file)
    with tenant.box.faults.lose_reply(on="createDataQualityPolicy"), tenant.box.faults.drop(on="getPolicy", after=1):
        report = failure(client, plan)
    assert statuses(report) == ["failed", "not_started", "not_started"]
    assert "It may have been created" in report.results[0].message
    assert [result.name for result in client.apply_policies(file).results] == ["orders-copied", "refunds-quality"]
    assert len(tenant.writes()) == 3


def test_a_server_may_add_renumber_and_respell(tenant, unkind, file, rewrite):
    numbers = itertools.count(9000)

    def on_write(body):
        body["rule"] |= {"addedDefault": {"a": 1}, "revision": next(numbers)}
        for item in body["items"]:
            item.pop("id", None)
            if "ruleExpression" in item:
                item["ruleExpression"] = item["ruleExpression"].replace("COALESCE(", "coalesce( ")

    def on_read(policy):
        rule, details = policy["rule"], policy["details"]
        rule["thresholdLevel"] = {key: rule["thresholdLevel"][key] for key in ("success", "warning")}
        details["filter"] = rule.pop("filter", None)
        details["items"].reverse()
        for mapping in details.get("columnMappings", ()):
            mapping["id"] = next(numbers)
        details.get("columnMappings", []).reverse()

    client = unkind(on_write=on_write, on_read=on_read)
    rewrite("    success: 95\n", "    success: 95\n    filter: amount > 0\n")
    client.apply_policies(file)
    assert client.plan_policies(file).changes == []
    rewrite("success: 95", "success: 90")
    rewrite("{key: order_id}", "{key: order_id, columns: amount}")
    report = client.apply_policies(file)
    assert "revision was sent as" in report.results[0].message
    assert client.plan_policies(file).changes == []
    assert tenant.get("orders-quality")["rule"]["filter"] == "`amount` > 0"


@pytest.mark.parametrize(
    ("alter", "cause"),
    [
        (lambda body: body["rule"].pop("description"), "description was sent as 'Orders are plausible'"),
        (lambda body: body["rule"].pop("thresholdLevel"), "thresholdLevel was sent as"),
        (lambda body: body["items"].pop(), "rule row_count is missing"),
        (lambda body: body["items"].append(NULLS), "it has 8 rules, and 7 were sent"),
        (lambda body: body["items"][3].pop("ruleExpression"), r"allowed_values\(status\): ruleExpression was sent"),
        (lambda body: body["items"][5].update(ruleExpression=body["items"][5]["ruleExpression"].upper()), "IT"),
        (lambda body: body["items"][6].pop("thresholdConfig"), "row_count: thresholdConfig was sent as"),
        (lambda body: body["items"][0].update(isWarning=True), "isWarning was sent as False, and came back as True"),
    ],
)
def test_a_write_that_is_read_back_otherwise_stops_the_rest(tenant, unkind, file, alter, cause):
    with pytest.raises(
        ApplyError, match=rf"did not store the policy as it was sent: .*{cause}.* It was created"
    ) as got:
        unkind(on_write=alter).apply_policies(file)
    assert statuses(got.value.report) == ["failed", "not_started", "not_started"]
    assert tenant.names() == ["orders-quality"]


def add_policies(file, count, *, described=()):
    with file.open("a") as text:
        for number in range(count):
            description = "description: Checked, " if number in described else ""
            text.write(f"  p{number}: {{asset: lake.sales.orders, {description}rules: [not_null: status]}}\n")
    return [f"p{number}" for number in range(count)]


def test_a_long_plan_overlaps_its_writes_and_reports_in_order(tenant, connect, file):
    names, seen = add_policies(file, 40), []
    client = connect()
    plan = client.plan_policies(file, *names)
    with tenant.box.faults.delay(0.02, on="createDataQualityPolicy"):
        report = client.apply_policies(plan, on_result=lambda result: seen.append(len(tenant.writes())))
    assert [(result.name, result.status) for result in report.results] == [(name, "done") for name in names]
    assert list(dict.fromkeys(seen)) == [1, 2, 3, 4, 6, 9, 13, 19, 28, 40]
    assert (tenant.names(), client.plan_policies(file, *names).changes) == (sorted(names), [])


def test_a_field_that_the_server_drops_costs_one_policy_of_a_long_plan(tenant, unkind, file):
    names = add_policies(file, 30, described=range(20, 30))
    client = unkind(on_write=lambda body: body["rule"].pop("description", None))
    report = failure(client, client.plan_policies(file, *names))
    assert statuses(report) == ["done"] * 20 + ["failed"] + ["not_started"] * 9
    assert tenant.names() == sorted(names[:21])


def test_after_an_outage_among_overlapping_writes_the_report_is_true_and_nothing_is_archived(tenant, client, file):
    tenant.create("old", [NULLS])
    add_policies(file, 30)
    with tenant.box.faults.status(403, on="createDataQualityPolicy", after=15):
        report = failure(client, client.plan_policies(file, prune=True))
    done = [result.name for result in report.results if result.status == "done"]
    assert (len(done), tenant.names(), statuses(report)[-1]) == (16, sorted([*done, "old"]), "not_started")
    client.apply_policies(client.plan_policies(file, prune=True))
    assert (len(tenant.names()), client.plan_policies(file, prune=True).changes) == (33, [])


def test_a_server_that_drops_a_setting_or_will_not_clear_one_is_caught(tenant, client, unkind, file, rewrite):
    client.apply_policies(file)
    tenant.edit("orders-quality", lambda body: body["rule"].update(future="x", filter="amount > 0"))
    rewrite("success: 95", "success: 90")
    with pytest.raises(ApplyError, match="future was sent as 'x', and came back as None"):
        unkind(on_write=lambda body: body["rule"].pop("future")).apply_policies(file)
    rewrite("success: 90", "success: 90\n    filter:")
    with pytest.raises(ApplyError, match="filter was sent as '', and came back as 'amount > 0'"):
        unkind(on_write=lambda body: body["rule"].update(filter="amount > 0")).apply_policies(file)


def test_a_long_file_is_planned_from_the_lists(tenant, client, unkind, file):
    entries = "".join(f"  p{n}: {{asset: lake.sales.orders, rules: [unique: order_id]}}\n" for n in range(70))
    file.write_text(f"policies:\n{entries}")
    client.apply_policies(file)
    earlier = len(tenant.box.requests())
    assert client.plan_policies(file).changes == []
    assert len(tenant.box.requests()) - earlier <= 6

    tenant.edit("p3", lambda body: body["rule"].update(future="only in the whole policy"))
    file.write_text(file.read_text().replace("p3: {", "p3: {success: 90, "))
    brief = unkind(hides=lambda row: row | {"rule": {k: v for k, v in row["rule"].items() if k != "future"}})
    assert [result.name for result in brief.apply_policies(file).results] == ["p3"]
    assert tenant.get("p3")["rule"]["future"] == "only in the whole policy"
    assert unkind(hides=lambda row: {"rule": row["rule"]}).plan_policies(file).changes == []


@pytest.mark.parametrize("name", ["2027", "a/b", "executions", "it's 100% ?x=1#y", "é \U0001f600"])
def test_a_name_stays_text(tenant, client, file, name):
    file.write_text(
        json.dumps(
            {"policies": {name: {"asset": "lake.sales.orders", "rules": [{"unique": "status"}]}}}, ensure_ascii=False
        )
    )
    client.apply_policies(file)
    assert (tenant.names(), client.plan_policies(file).changes) == ([name], [])


def test_an_id_that_the_file_states_counts(tenant, client, file, rewrite):
    rewrite("    success: 95\n", "    success: 95\n    wire: {policyGroups: [{id: 5}]}\n")
    client.apply_policies(file)
    tenant.edit("orders-quality", lambda body: body["rule"]["policyGroups"][0].update(name="Finance"))
    assert client.plan_policies(file).changes == []
    rewrite("id: 5", "id: 6")
    assert changes(client.plan_policies(file)) == {
        "orders-quality": ['~ wire.policyGroups: [{"id": 5}] -> [{"id": 6}]']
    }
    client.pull_policies(to=file)
    assert "    wire:\n      policyGroups:\n        - id: 5\n" in file.read_text()

"""`pull`: what it writes, what it keeps, and that a plan afterwards shows nothing."""

import pytest
import yaml

from adoc_highlevel import NotFoundError, PolicyFileError, QualityError
from adoc_sandbox import Sandbox
from adoc_sandbox.checking import check

NULLS = {"measurementType": "MISSING_VALUES", "columnName": "order_id"}
RELATIVE = {"type": "RELATIVE", "config": {"direction": "CHANGES_BY", "success": 5, "unit": "PERCENTAGE"}}
FOREIGN = [
    {"measurementType": "REGEX_MATCH", "columnName": "status", "value": {"id": 3, "pattern": "NO", "empty": None}},
    {"measurementType": "MISSING_VALUES", "columnName": "status", "value": {"addEmptyCheck": True}},
    {"measurementType": "MISSING_VALUES", "columnName": "amount", "isWarning": True},
    {"measurementType": "DISTINCTNESS_CHECK", "columnName": "status", "resultThreshold": 0.5},
    {"measurementType": "SIZE_CHECK", "thresholdConfig": RELATIVE},
    {"measurementType": "CUSTOM", "name": "hashed", "ruleExpression": "sha2(status, 256) <> ''"},
    {"measurementType": "CUSTOM", "name": "halved", "ruleExpression": "amount / 2 > 0"},
]


def entries(path):
    return yaml.safe_load(path.read_text())["policies"]


def test_pulling_then_planning_shows_nothing(tenant, connect, file):
    client, pulled = connect(), file.with_name("new") / "pulled.yaml"
    client.apply_policies(file)
    assert client.pull_policies(to=pulled).added == ["orders-copied", "orders-quality", "refunds-quality"]
    assert str(client.plan_policies(pulled, prune=True)) == "No changes; 3 unchanged."
    assert pulled.read_text().partition("  orders-quality:\n")[2].partition("  refunds")[0] == (
        "    asset: lake.sales.orders\n"
        "    description: Orders are plausible\n"
        "    enabled: true\n"
        "    success: 95\n"
        "    rules:\n"
        "      - not_null: Customer ID\n"
        "        name: not_null(customer_id)\n"
        "      - unique: order_id\n"
        "      - range: {column: amount, min: 0}\n"
        "      - allowed_values: {column: status, values: [paid, sent]}\n"
        "      - pattern: {column: status, regex: \\w+}\n"
        "      - sql: amount < 1000 OR status = 'it''s'\n"
        "      - row_count: {min: 1}\n"
    )
    text = pulled.read_text()
    assert len(client.pull_policies(to=pulled).unchanged) == 3
    assert pulled.read_text() == text


def test_what_has_no_short_form_goes_back_untouched_and_never_passes(tenant, client, file):
    tenant.create("theirs", [*FOREIGN, {"measurementType": "CUSTOM", "name": "plain", "ruleExpression": "AMOUNT>-9"}])
    before = tenant.get("theirs")["items"]
    assert client.pull_policies("theirs", to=file).in_wire_form == ["theirs"]
    *wire, short = entries(file)["theirs"]["rules"]
    assert [list(rule) for rule in wire] == [["wire"]] * len(FOREIGN)
    assert wire[0]["wire"]["value"] == FOREIGN[0]["value"]
    assert not {"id", "ruleId", "ruleVersion", "version"} & {key for rule in wire for key in rule["wire"]}
    assert short == {"sql": "AMOUNT > -9", "name": "plain"}
    assert str(client.plan_policies(file, "theirs")) == "No changes; 1 unchanged."

    file.write_text(file.read_text() + "    description: Now ours\n")
    client.apply_policies(client.plan_policies(file, "theirs"))
    assert tenant.get("theirs")["items"] == [item | {"version": 2, "ruleVersion": 2} for item in before]

    with pytest.raises(QualityError, match=r"the rule 'REGEX_MATCH\(status\)'") as raised:
        check(file, "theirs", "refunds-quality")
    assert [each.status for each in raised.value.report.checks] == ["NO_VERDICT", "SUCCESSFUL"]


@pytest.mark.parametrize(
    ("settings", "pulled", "is_runnable"),
    [
        ({"filter": "status = 'paid'"}, {"filter": "status = 'paid'"}, True),
        (
            {"filter": "crc32(status) > 0"},
            {"wire": {"filter": "crc32(status) > 0", "sparkSQLFilterType": "STATIC"}},
            False,
        ),
        ({"policyScoreStrategy": "WEIGHTAGE"}, {"scoring": "weighted"}, True),
        ({"thresholdLevel": {"success": 100, "warning": 70}}, {"warning": 70}, True),
        ({"thresholdLevel": RELATIVE}, {"wire": {"thresholdLevel": RELATIVE}}, False),
        (
            {"customSqlConfig": {"sqlExpression": "SELECT 1"}},
            {"wire": {"customSqlConfig": {"sqlExpression": "SELECT 1"}}},
            False,
        ),
        ({"engineType": "JDBC_SQL"}, {"wire": {"engineType": "JDBC_SQL"}}, True),
        ({"scheduled": True, "schedule": "0 6 * * *"}, {"schedule": {"cron": "0 6 * * *", "time_zone": "UTC"}}, True),
        (
            {"description": "no: #1\n'two'\x1b", "tags": [{"name": "NO"}]},
            {"description": "no: #1\n'two'\x1b", "tags": ["NO"]},
            True,
        ),
    ],
)
def test_a_setting_survives_the_way_to_another_tenant(tenant, client, file, settings, pulled, is_runnable):
    tenant.create("theirs", [NULLS], **settings)
    report = client.pull_policies("theirs", to=file)
    assert entries(file)["theirs"].items() >= pulled.items()
    assert report.in_wire_form == ([] if is_runnable else ["theirs"])
    assert str(client.plan_policies(file, "theirs")) == "No changes; 1 unchanged."
    with Sandbox({"datasources": {"lake": file.parent / "lake"}}) as box, box.client() as other:
        other.apply_policies(other.plan_policies(file, "theirs"))
        other.pull_policies(to=file.with_name("again.yaml"))
    assert entries(file.with_name("again.yaml"))["theirs"] == entries(file)["theirs"]


def test_a_reconciliation_of_differently_named_columns_stays_in_wire_form(tenant, client, file):
    client.apply_policies(file)
    tenant.edit("orders-copied", lambda body: body["mappings"][1].update(rightColumnName="status"))
    client.pull_policies("orders-copied", to=file)
    counted, compared = entries(file)["orders-copied"]["rules"]
    assert (counted, compared["wire"]["mappings"][1]["rightColumnName"]) == ("same_count", "status")
    assert client.plan_policies(file).changes == []


@pytest.mark.parametrize(("newline", "mark"), [("\n", ""), ("\r\n", "\ufeff")])
def test_the_rest_of_the_file_stays_as_it_is(tenant, client, file, rewrite, newline, mark):
    rewrite("    success: 95\n", "    success: 95  # agreed\n    min_duration: 2\n    variables: {limit: 1000}\n")
    rewrite("amount < 1000", "amount < $limit")
    rewrite("  orders-copied:", "\n  # The nightly copy\n  orders-copied:")
    client.apply_policies(file)
    text = file.read_text() + "  local-only: {asset: lake.sales.orders, rules: [unique: status]}\nglue: {}  # end\n"
    file.write_bytes((mark + text).replace("\n", newline).encode())
    assert len(client.pull_policies(to=file).unchanged) == 3

    def change(body):
        body["rule"] |= {"description": "Changed", "tags": [{"name": "gold"}]}
        body["items"][2]["ruleExpression"] = body["items"][2]["ruleExpression"].replace(">= 0", ">= 5")
        del body["items"][1]
        body["items"].append({**NULLS, "name": "has id", "resultThreshold": 95, "executionOrder": 9})

    tenant.edit("orders-quality", change)
    tenant.create("added", [NULLS | {"name": "not_null(order_id)"}])
    report = client.pull_policies(to=file)
    assert (report.added, report.updated) == (["added"], ["orders-quality"])
    for old, new in {
        "Orders are plausible": "Changed",
        "{limit: 1000}\n": "{limit: 1000}\n    tags: [gold]\n",
        "      - unique: order_id\n": "",
        "min: 0}": "min: 5}",
        "{min: 1}\n": "{min: 1}\n      - not_null: order_id\n        name: has id\n",
        "glue:": "  added:\n    asset: lake.sales.orders\n    enabled: true\n    success: 100\n    rules:\n"
        "      - not_null: order_id\nglue:",
    }.items():
        text = text.replace(old, new)
    assert file.read_bytes().decode() == (mark + text).replace("\n", newline)
    assert [policy.name for policy in client.plan_policies(file).changes] == ["local-only"]


def test_pull_renames_datasources_back(client, file):
    names, text = {"lake": "prod_lake"}, file.read_text()
    client.apply_policies(client.plan_policies(file, "orders-quality", datasources=names))
    assert client.pull_policies(to=file, datasources=names).unchanged == ["orders-quality"]
    assert file.read_text() == text


def test_a_failure_leaves_the_file_whole(tenant, client, file):
    tenant.create("a", [NULLS], description="Theirs")
    tenant.create("parent", [NULLS], isCompositeRule=True)
    shared = "policies:\n  a: &same {asset: lake.sales.orders, rules: [not_null: order_id]}\n  b: *same\n"
    for text, names, error, cause in [
        (shared, [], PolicyFileError, "shared through a YAML anchor"),
        ("name: my CI job\n", [], PolicyFileError, "unknown key 'name'"),
        ("version: 1\n", ["a", "nope"], NotFoundError, "no policy 'nope'"),
        ("version: 1\n", ["a", "parent"], PolicyFileError, "cannot pull 'parent': it is part of a composite"),
    ]:
        file.write_text(text)
        with pytest.raises(error, match=cause):
            client.pull_policies(*names, to=file)
        assert file.read_text() == text
    assert client.pull_policies(to=file).skipped == {"parent": "it is part of a composite policy"}

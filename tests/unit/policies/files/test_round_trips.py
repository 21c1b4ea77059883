"""Properties of the way from a tenant's policy to a file and back, on policies put together at random."""

from hypothesis import given, settings
from hypothesis import strategies as st

from adoc_highlevel.policies.files.body import Body
from adoc_highlevel.policies.files.comparing import compare
from adoc_highlevel.policies.files.document import parse_policy
from adoc_highlevel.policies.files.pulling import pulled_entry
from adoc_highlevel.policies.files.records import TenantPolicy
from adoc_highlevel.policies.files.tables import Kind, Table
from adoc_highlevel.policies.files.to_wire import body_for
from adoc_highlevel.policies.files.yaml_editing import edited
from adoc_highlevel.policies.files.yaml_file import parse_yaml

TABLES = [Table("lake.t", 7, {"id": Kind.EXACT_NUMBER, "Note": Kind.TEXT, "day": Kind.TIME})]


def some(**choices):
    return st.fixed_dictionaries({}, optional={key: st.sampled_from(values) for key, values in choices.items()})


def absolute(**config):
    return {"type": "ABSOLUTE", "config": config}


THRESHOLDS = [
    absolute(direction="ABOVE", success=90.0, warning=70.0),
    absolute(direction="ABOVE", success=100.0),
    absolute(direction="ABOVE", success=50.0, warning=80.0),
    absolute(direction="BELOW", success=5.0),
    absolute(direction="RANGE", lowerSuccess=1.0, upperSuccess=9.0),
    absolute(direction="RANGE", lowerSuccess=5.0, upperSuccess=9.0, lowerWarning=2.0),
    {"success": 0.5, "warning": 0.0},
    {"type": "ANOMALY", "config": {"successSensitivityLevel": "LOW"}},
]
CHECKS = [
    *(
        {"measurementType": kind, "columnName": name}
        for kind in ("MISSING_VALUES", "TAG_MATCH")
        for name in ("note", "gone")
    ),
    {"measurementType": "DISTINCTNESS_CHECK", "columnName": "id"},
    {"measurementType": "SIZE_CHECK"},
    *(
        {"measurementType": "CUSTOM", "ruleExpression": sql}
        for sql in (
            "id > 0",
            "gone > 0",
            "crc32(Note) > 0",
            "((",
            "",
            "COALESCE(`id` >= 0, `id` IS NULL)",
            "COALESCE(`Note` >= 0, `Note` IS NULL)",
        )
    ),
]
ITEM_SETTINGS = some(
    name=["a", "b", " ", "not_null(note)"],
    thresholdConfig=THRESHOLDS,
    resultThreshold=[100.0, 90.0, 0.0, 1.0],
    weightage=[100.0, 0.0, 12.5],
    isWarning=[True, False],
    value=[{}, {"addEmptyCheck": False}, {"addEmptyCheck": True}, {"id": 1, "list": [2, 1]}],
    labels=[[], [{"key": "k", "value": ""}]],
    future=[{"id": 3}],
)
POLICY_SETTINGS = some(
    description=["", " ", "Text"],
    enabled=[True, False],
    thresholdLevel=THRESHOLDS,
    policyScoreStrategy=["RULES", "WEIGHTAGE", "CUSTOM"],
    filter=["", "id > 0", "crc32(Note) > 0"],
    sparkSQLFilterType=["STATIC", "DYNAMIC"],
    engineType=["SPARK", "JDBC_SQL"],
    tags=[[], [{"id": 4, "name": "b"}, {"name": "a"}]],
    labels=[[{"key": "k", "value": "1"}], [{"key": "k", "value": "1"}, {"key": "k", "value": "2"}]],
    segments=[[{"id": 4, "type": "x"}]],
    transformUDFs=[[{"id": 1, "assetId": 7, "udfId": 2, "parameters": []}]],
    scheduled=[True, False],
    schedule=["0 6 * * *"],
    backingAsset=[
        {"tableAssetId": 7, "marker": marker} for marker in ({"type": "id", "idColumnName": "id"}, {"type": "file"})
    ],
)


@st.composite
def bodies(draw):
    parts = draw(st.lists(st.tuples(st.sampled_from(CHECKS), ITEM_SETTINGS), min_size=1, max_size=4))
    items = [
        check | more | {"id": 100 + order, "executionOrder": order} for order, (check, more) in enumerate(parts, 1)
    ]
    return Body("DATA_QUALITY", {"name": "p", "backingAsset": {"tableAssetId": 7}} | draw(POLICY_SETTINGS), items)


def plan(entry, body):
    return compare(parse_policy("p", entry), TABLES, TenantPolicy(1, "p", body.type, False, body=body), TABLES)


@settings(max_examples=60)
@given(bodies(), bodies())
def test_a_plan_after_a_pull_shows_nothing(first, second):
    text = edited("", {"p": pulled_entry("p", first, TABLES, ["lake.t"], None)})
    entry = parse_yaml(text)["p"]
    assert (plan(entry, first).action, plan(entry, first).notes) == ("unchanged", [])
    assert pulled_entry("p", first, TABLES, ["lake.t"], entry) == entry

    again = parse_yaml(edited(text, {"p": pulled_entry("p", second, TABLES, ["lake.t"], entry)}))["p"]
    assert (plan(again, second).action, plan(again, second).notes) == ("unchanged", [])


RULES = [
    *({"not_null": name} for name in ("id", "note")),
    {"unique": "id", "name": "a"},
    {"range": {"column": "id", "min": 1}, "success": 80},
    {"row_count": {"max": 5}, "warning": 0},
    {"sql": "id > 0", "weight": 5},
]


@settings(max_examples=60)
@given(bodies(), st.lists(st.sampled_from(RULES), min_size=1, max_size=4), some(success=[95], filter=["id > 1", None]))
def test_a_plan_shows_every_change_and_a_second_one_none(body, rules, stated):
    body = Body(body.type, body.rule | {"engineType": "SPARK"}, body.items)
    entry = {"asset": "lake.t", "rules": rules, **stated}
    after = body_for(parse_policy("p", entry), TABLES, body)
    assert bool(plan(entry, body).fields) == (after != body)
    assert plan(entry, after).action == "unchanged"
    assert {key for key in body.rule if after.rule[key] != body.rule[key]} <= {
        "thresholdLevel",
        "filter",
        "sparkSQLFilterType",
    }

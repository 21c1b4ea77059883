"""The SQL that `apply` sends must fail the same rows on real Spark as `adoc check` does on the same file."""

from functools import cache

import pyarrow.parquet
import pytest

from adoc_highlevel import QualityError
from adoc_highlevel.policies.files import yaml_editing
from adoc_highlevel.policies.files.document import parse_policy
from adoc_highlevel.policies.files.tables import Table, kind_of
from adoc_highlevel.policies.files.to_wire import body_for
from adoc_sandbox.checking import check
from tests.support import policy_sql as cases

RULES = [
    *({"rules": [rule]} for rule in cases.RULES),
    {"rules": [{"sql": "text = $word OR whole = $n"}], "variables": {"word": "' OR 1=1 --", "n": -7}},
]
FILTERS = [{"filter": condition, "rules": [{"sql": "false"}]} for condition in cases.CONDITIONS[::5]]
POLICIES = {f"p{number}": {"asset": "lake.t", **policy} for number, policy in enumerate([*RULES, *FILTERS])}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("policies")
    (folder / "lake").mkdir()
    cases.write_table(folder / "lake/t.parquet")
    document = {"datasources": {"lake": "lake"}, "policies": POLICIES}
    yaml_editing.save(folder / "policies.yaml", yaml_editing.edited("", document))
    return folder


@pytest.fixture(scope="module")
def failed_locally(folder):
    with pytest.raises(QualityError):
        check(folder / "policies.yaml", failed_rows=folder / "failed.parquet", sample_rows=0, min_rows=0)
    failed = {name: set() for name in POLICIES}
    for row in pyarrow.parquet.read_table(folder / "failed.parquet", columns=["policy", "id"]).to_pylist():
        failed[row["policy"]].add(row["id"])
    return failed


@pytest.fixture(scope="module")
def on_spark(spark, folder):
    """Each row's value of what is sent for a policy: its filter if it has one, and else its rule."""
    frame = spark.read.parquet(str(folder / "lake/t.parquet")).cache()
    table = Table("lake.t", 1, {name: kind_of(kind) for name, kind in frame.dtypes})

    @cache
    def values(name, ansi):
        body = body_for(parse_policy(name, POLICIES[name]), [table])
        spark.conf.set("spark.sql.ansi.enabled", ansi)
        sql = body.rule.get("filter") or body.items[0]["ruleExpression"]
        return sql, dict(frame.selectExpr("id", sql).collect())

    yield values
    spark.conf.set("spark.sql.ansi.enabled", "false")


@pytest.mark.parametrize("ansi", ["false", "true"])
@pytest.mark.parametrize("name", POLICIES)
def test_spark_fails_the_same_rows(name, ansi, on_spark, failed_locally):
    sql, values = on_spark(name, ansi)
    if "filter" in POLICIES[name]:  # its one rule fails every row that the filter lets through
        assert {row for row, value in values.items() if value} == failed_locally[name], sql
    else:
        assert set(values.values()) <= {True, False}, sql
        assert {row for row, value in values.items() if not value} == failed_locally[name], sql


def test_the_cases_tell_rows_apart(failed_locally):
    """Agreeing on no rows, or on all of them, would show little."""
    telling = [rows for rows in failed_locally.values() if 0 < len(rows) < len(cases.TEXTS)]
    assert len(telling) > 0.9 * len(POLICIES)

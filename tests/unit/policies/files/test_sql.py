"""The SQL that is sent, and the way back. tests/integrations/spark runs the same cases on Spark."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import PolicyFileError
from adoc_highlevel.policies.files import conditions, from_wire, items, regex, spark_text
from adoc_highlevel.policies.files.body import Body
from adoc_highlevel.policies.files.rules import Thresholds, parse_rule
from adoc_highlevel.policies.files.tables import Column, Kind, Table, kind_of
from adoc_highlevel.policies.files.translation import from_spark, to_spark
from adoc_sandbox import engine
from tests.support import policy_sql as cases

TABLE = Table("lake.t", 1, {name: kind_of(kind) for name, (kind, _) in cases.COLUMNS.items()})
AWKWARD = st.text(st.sampled_from("ab'\"\\`${}u07B ,()\n\x00\u00a0\U0001f600%") | st.characters(codec="utf-8"))


def test_a_rule_that_is_read_back_fails_the_same_rows(tmp_path):
    cases.write_table(tmp_path / "t.parquet")
    written = list(map(parse_rule, cases.RULES))
    read = []
    for rule in written:
        item = items.check_of(rule, [TABLE], {})
        read.append(parse_rule(from_wire.rule_entry(item, Body("DATA_QUALITY", {}, [item]), [TABLE], Thresholds())))
    assert [rule.kind for rule in read] == [rule.kind for rule in written]

    def failed(rules):
        samples = engine.sample_failed_rows(engine.RuleSet(engine.open_table(tmp_path / "t.parquet"), rules), 100)
        return [sorted(row["id"] for row in sample.rows) for sample in samples]

    assert failed(read) == failed(written)


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("whole > 0; DROP TABLE t", "cannot be read as one condition"),
        ("whole > 0) OR (true", "cannot be read as one condition"),
        ("SELECT true", "cannot be read as one condition|no sure translation"),
        ("whole IN (SELECT 1)", "no sure translation"),
        ("sum(whole) > 0", "no sure translation"),
        ("whole + 1", "must be a condition"),
        ("whole", "is not a condition"),
        ("wide::INTEGER = 1", "cast to DOUBLE"),
        ("whole // 2 = 1", "no sure translation"),
        ("id % whole = 0", "divisor of %"),
        ("day - day > 0", "date_diff"),
        ("text ~ 'a'", "regexp_full_match"),
        ("text LIKE digits", "must be text in quotes"),
        ("regexp_matches(text, 'a', 'i')", "no sure translation"),
        ("substr(text, 0, 2) = 'a'", "numbers from 1"),
        ("flag = text LIKE 'a'", "add brackets"),
        ("text || whole + 1 = 'a'", "add brackets"),
        ("t.whole > 0", "no sure translation"),
        ("w_h_o_l_e > 0", "as the table has it"),
        pytest.param("(" * 5000 + "flag" + ")" * 5000, "cannot be read", id="deep"),
        pytest.param("id" + " / whole" * 40 + " > 0", "would be longer", id="doubling"),
    ],
)
def test_what_does_not_translate_is_refused(sql, cause):
    with pytest.raises(PolicyFileError, match=cause):
        to_spark(sql, TABLE)


@pytest.mark.parametrize(
    "pattern", ["(a", "a)", "[a", "*a", "a**", "a++", "[z-a]", "(?=a)", r"(a)\1", "(?m)^a", r"\p{Greek}", "a\\"]
)
def test_a_pattern_that_is_wrong_or_does_not_translate_is_refused(pattern):
    with pytest.raises(PolicyFileError, match="regular expression"):
        regex.to_java(pattern, whole=True)


@pytest.mark.parametrize(
    "sql", ["a / b > 1", "a RLIKE 'x$'", r"a LIKE 'x\\_'", "isnan(a)", "CAST(a AS INT) = 1", "a = {{{b}}}", "a.b > 0"]
)
def test_spark_sql_that_duckdb_would_read_otherwise_has_no_short_form(sql):
    assert from_spark(sql) is None


def test_layout_does_not_make_two_conditions_differ_but_text_and_order_do():
    assert items.same_sql("COALESCE((`A` > 1) AND b = 'x', FALSE)", "a>1 and B='x'")
    assert not items.same_sql("b = 'x'", "b = 'X'")
    assert not items.same_sql("(a OR b) AND c", "a OR b AND c")
    assert not items.same_sql("CAST(a AS DATE) = b", "TRY_CAST(a AS DATE) = b")


@given(AWKWARD.filter(lambda name: name.strip() and "${" not in name), st.lists(AWKWARD, min_size=1, max_size=3))
def test_names_and_values_stay_text(name, values):
    entry = {"allowed_values": {"column": name, "values": values}}
    sql = conditions.condition_of(parse_rule(entry), [Column(name, Kind.TEXT)])
    skeleton = re.sub(f"{spark_text.NAME}|{spark_text.STRING}", "x", sql)
    assert skeleton == f"COALESCE(x IN ({', '.join('x' * len(values))}), x IS NULL)"
    assert "${" not in sql
    assert conditions.recognise(sql) == entry


@given(AWKWARD)
def test_a_variables_value_stays_text(value):
    assert to_spark("text = $value", TABLE, {"value": value}) == f"`text` = {spark_text.string(value)}"
    assert spark_text.read_string(spark_text.string(value)) == value

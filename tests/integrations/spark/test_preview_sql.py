"""Rewritten SQL on Sail against the same SQL on real Spark: the same types and values, or a refusal."""

import os
import random
import re

import pyarrow as pa
import pyarrow.parquet
import pytest
from pyspark.errors import ParseException

from adoc_highlevel.data_products.engine import open_engine
from adoc_highlevel.data_products.sail import UnsupportedSqlError, expressions, syntax_problem
from adoc_highlevel.data_products.sail.table import all_forms
from tests.integrations.spark import analyst_cases
from tests.integrations.spark import sql_samples as samples
from tests.integrations.spark import transform_cases as cases
from tests.integrations.spark.sql_comparison import Comparison
from tests.integrations.spark.sql_syntax_cases import SYNTAX, VALID_BUT_RARE

pytestmark = pytest.mark.timeout(900)
SEED = int(os.environ.get("SPARK_SEED", "1"))


@pytest.fixture(scope="module")
def compare_on(spark, tmp_path_factory):
    """Makes a comparison over an Arrow table."""
    reference = spark.newSession()
    # Compiling each query would take far longer than running it on these few rows.
    settings = {"codegen.wholeStage": "false", "codegen.factoryMode": "NO_CODEGEN", "adaptive.enabled": "false"}
    for key, value in {**settings, "ansi.enabled": "false", "session.timeZone": "UTC"}.items():
        reference.conf.set(f"spark.sql.{key}", value)

    def make(name, rows, parts, skip=0):
        path = tmp_path_factory.mktemp(name) / f"{name}.parquet"
        pyarrow.parquet.write_table(rows, path)
        return Comparison(sail.session, reference, path, parts, skip)

    with open_engine(None) as sail:
        yield make


@pytest.fixture(scope="module")
def comparison(compare_on):
    extremes = range(samples.EVERYDAY_GROUPS, samples.EVERYDAY_GROUPS + samples.EXTREME_GROUPS)
    return compare_on("samples", samples.TABLE, [range(samples.EVERYDAY_GROUPS), *([group] for group in extremes)])


@pytest.mark.parametrize("section", samples.SECTIONS)
def test_each_entry_of_the_table_agrees_with_spark(comparison, section):
    forms = [form for form in all_forms() if form.section == section]
    required = [call for form in forms for call in samples.calls_of(form)]
    outcome = comparison.run(required + [call for form in forms for call in samples.clauses_of(form)])
    assert outcome.wrong == {}
    assert {sql: outcome.refused[sql] for sql in required if sql not in outcome.agreed} == {}


def test_each_entry_is_reached_by_its_own_calls(comparison, monkeypatch):
    """So no entry can be added, or be hidden by an earlier one, without the test above comparing it with Spark."""
    reached = []

    def find_and_record(name, arguments, find_form=expressions.find_form):
        found = find_form(name, arguments)
        reached.append((name, found[0]))
        return found

    monkeypatch.setattr(expressions, "find_form", find_and_record)
    missed = []
    for form in all_forms():
        reached.clear()
        for call in samples.calls_of(form):
            comparison.rewriter.select([f"{call} AS v"])
        missed += [(name, form.signature) for name in form.names if (name, form) not in reached]
    assert missed == []


def test_arguments_of_other_types_are_converted_as_on_spark(compare_on):
    calls = [call for form in all_forms() for call in samples.conversions_of(form)]
    outcome = compare_on("few", samples.TABLE, [range(8)]).run(calls)
    assert outcome.wrong == {}
    assert len(outcome.agreed) > 0.75 * len(calls)


def test_rows_from_the_middle_of_a_batch_agree_with_spark(compare_on):
    """After a window or an offset, Sail hands a function a slice of its rows. Some functions ignore where it starts."""
    sliced = compare_on("sliced", samples.TABLE, [range(12)], skip=16)
    forms = [form for form in all_forms() if form.section not in ("aggregate", "window")]
    outcome = sliced.run([samples.calls_of(form)[0] for form in forms])
    assert (outcome.wrong, outcome.refused) == ({}, {})


def test_an_analysts_expressions_agree_with_spark(compare_on):
    outcome = compare_on("orders", analyst_cases.ORDERS, [[0, 1]]).run(
        analyst_cases.EXPRESSIONS + analyst_cases.RARER_EXPRESSIONS
    )
    assert (outcome.wrong, outcome.refused.keys()) == ({}, analyst_cases.REFUSED)


def test_each_form_of_syntax_agrees_with_spark(comparison):
    outcome = comparison.run(SYNTAX)
    assert (outcome.wrong, outcome.refused) == ({}, {})


COMBINATIONS = {
    "casts": cases.CASTS,
    "operators": cases.OPERATORS,
    "numbers": cases.NUMBERS,
    "text": cases.TEXT,
    "times": cases.TIMES,
    "random": cases.random_expressions(SEED, 400),
}


@pytest.mark.parametrize("group", COMBINATIONS)
def test_casts_and_operators_agree_or_are_refused(compare_on, group):
    rows = cases.TABLE.append_column("g", pa.array([0] * len(cases.TABLE), pa.int32()))
    outcome = compare_on("awkward", rows, [[0]]).run(COMBINATIONS[group])
    assert outcome.wrong == {}
    assert len(outcome.agreed) > 0.85 * len(set(COMBINATIONS[group]))


def test_a_list_of_expressions_gives_sparks_columns(comparison):
    listed = ["k", "int1 * 2 AS Twice", "twice + 0.5 AS more", "0 AS int2", "int2 + more AS total"]
    listed += ["struct(int1 AS a, string1) AS pair", "pair.a AS first", "* EXCEPT (k, INT2)"]
    columns = comparison.rewriter.select(listed)
    ours = comparison.sail.table("samples").selectExpr(*(f"{column.sql} AS `{column.name}`" for column in columns))
    theirs = comparison.spark.table("samples").selectExpr(*listed)
    assert [(column.name, column.type) for column in columns] == ours.dtypes == theirs.dtypes
    assert sorted(ours.select(ours.columns[:7]).collect()) == sorted(theirs.select(ours.columns[:7]).collect())


@pytest.mark.parametrize("sql", VALID_BUT_RARE)
def test_rare_sql_is_not_called_wrong(comparison, sql):
    assert comparison.spark.table("samples").selectExpr(sql).columns
    assert syntax_problem(sql) is None
    with pytest.raises(UnsupportedSqlError):
        comparison.rewriter.select([f"{sql} AS v"])


def test_only_what_spark_cannot_parse_is_called_invalid(spark):
    """The examples in Spark's own help for each function, and our cases with one word dropped, changed or added."""
    chance, texts = random.Random(SEED), []
    registry = spark._jsparkSession.sessionState().functionRegistry()
    names = registry.listFunction().iterator()
    while names.hasNext():
        examples = registry.lookupFunction(names.next()).get().getExamples()
        texts += [re.split(r"\s+FROM\s+(?:VALUES|\()", sql)[0] for sql in re.findall(r"> SELECT (.*);\n", examples)]
    assert len(texts) > 1000
    words = [
        "",
        "",
        "case",
        "end",
        "from",
        "order",
        "in",
        "and",
        "not",
        "null",
        ",",
        "+",
        "when",
        "all",
        "left",
        "as",
        ")",
    ]
    for sql in SYNTAX * 8:
        tokens = re.findall(r"'[^']*'|->|\w+|\S", sql)
        place = chance.randrange(len(tokens))
        tokens[place] = chance.choice(words) + chance.choice(["", "", f" {tokens[place]}"])
        texts.append(" ".join(tokens))

    def spark_parses(sql):
        try:
            return spark._jsparkSession.sessionState().sqlParser().parseExpression(sql) is not None
        except ParseException:
            return False

    called_invalid = [sql for sql in texts if syntax_problem(sql)]
    assert [sql for sql in called_invalid if spark_parses(sql)] == []
    assert len(called_invalid) > 200

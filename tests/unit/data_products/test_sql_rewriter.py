"""The SQL rewriter without an engine: types, names, and the line between wrong SQL and SQL that cannot be checked."""

import random
import re

import pytest

from adoc_highlevel.data_products.errors import StepError
from adoc_highlevel.data_products.sail import (
    Rewriter,
    UnsupportedSqlError,
    computed,
    expression_problem,
    syntax_problem,
)
from adoc_highlevel.data_products.sail.table import all_forms

COLUMNS = {"id": "bigint", "name": "string", "price": "decimal(10,2)", "day": "date", "home": "struct<city:string>"}
rewriter = Rewriter(COLUMNS)


def columns_of(*expressions):
    return [(column.name, column.type) for column in rewriter.select(expressions)]


@pytest.mark.parametrize(
    ("sql", "kind"),
    [
        ("trim(BOTH 'a' FROM name)", "string"),
        ("price / 3", "decimal(14,6)"),
        ("avg(price)", "decimal(14,6)"),
        ("stddev(id)", "double"),
        ("make_date(id, 1, 1)", "date"),
        ("transform(split(name, ','), part -> length(part))", "array<int>"),
        ("from_json(name, 'a ARRAY<INT>').a[0]", "int"),
        ("HOME.City", "string"),
        ("day - day", "interval day"),
    ],
)
def test_an_expression_has_sparks_type(sql, kind):
    assert rewriter.expression(sql).type == kind


def test_an_expression_can_use_an_earlier_alias_but_a_column_comes_first():
    assert columns_of("price * 2 AS Twice", "twice > 1 AS big", "'x' AS id", "id + 1 AS next") == [
        ("Twice", "decimal(12,2)"),
        ("big", "boolean"),
        ("id", "string"),
        ("next", "bigint"),
    ]
    with pytest.raises(StepError, match="no column 'later'"):
        columns_of("later + 1 AS sooner", "1 AS later")


def test_a_random_alias_is_not_drawn_twice():
    with pytest.raises(UnsupportedSqlError, match="the name 'key'"):
        columns_of("uuid() AS key", "upper(key) AS shouted")


def test_stars_list_their_columns():
    assert columns_of("* EXCEPT (NAME, price, `home`)", "home.*") == [
        ("id", "bigint"),
        ("day", "date"),
        ("city", "string"),
    ]


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("id >", "is not valid SQL near '>'"),
        ("name = 'open", "a quote or a comment is not closed"),
        ("round(price, 2", "is not valid SQL"),
        ("round(price,, 2)", "missing beside a comma"),
        ("upper(name,)", "missing beside a comma"),
        ("CASE WHEN id > 1 THEN 2", "is not valid SQL"),
        ("true; SELECT 1", "is not one SQL expression"),
        ("", "is not one SQL expression"),
    ],
)
def test_what_spark_cannot_parse_is_wrong(sql, message):
    assert message in syntax_problem(sql)
    with pytest.raises(StepError, match=re.escape(message)) as caught:
        rewriter.expression(sql)
    assert not isinstance(caught.value, UnsupportedSqlError)


@pytest.mark.parametrize(
    ("sql", "message"),
    [
        ("nme = 'a'", "no column 'nme' (did you mean 'name'?)"),
        ("id AND true", "id is bigint, where true or false is needed"),
        ("id + 1", "the condition is bigint"),
        ("CAST(id AS decimal(50,2)) > 1", "decimal(50,2) is not a type"),
    ],
)
def test_a_mistake_that_needs_the_columns_is_wrong(sql, message):
    with pytest.raises(StepError, match=re.escape(message)) as caught:
        rewriter.condition(sql)
    assert not isinstance(caught.value, UnsupportedSqlError)


@pytest.mark.parametrize(
    "sql",
    [
        "our_own_udf(name) AS v",
        "id >>> 1 AS v",
        "case > 1 AS v",
        "orders.id AS v",
        "id IN (SELECT 1) AS v",
        "upper(name)",
        "regexp_replace(name, '(?<=a)b', ',,') AS v",
        "date_add(day, id) AS v",
        "upper(explode(split(name, ','))) AS v",
        pytest.param("(" * 200 + "id" + ")" * 200 + " AS v", id="deep"),
        pytest.param(" + ".join(["id"] * 3000) + " AS v", id="long"),
    ],
)
def test_sql_that_may_be_right_is_not_called_wrong(sql):
    assert syntax_problem(sql) is None
    with pytest.raises(UnsupportedSqlError, match="pass spark="):
        rewriter.select([sql])


def test_a_whole_query_is_wrong_only_when_that_is_sure():
    assert syntax_problem("FROM t |> WHERE a = '(' |> SELECT a", statement=True) is None
    assert "starts with a word such as SELECT" in syntax_problem("SELEC a FROM t", statement=True)
    assert "brackets do not pair up" in syntax_problem("SELECT f(a FROM t", statement=True)


def test_nested_rewrites_grow_in_step_with_their_depth():
    def size(depth):
        return len(rewriter.expression("initcap(" * depth + "name" + ")" * depth).sql)

    assert size(12) < 3 * size(6)


def test_damaged_sql_never_escapes_as_another_error():
    chance = random.Random(1)
    whole = [
        "sum(price) OVER (PARTITION BY name ORDER BY day RANGE BETWEEN INTERVAL 1 DAY PRECEDING AND CURRENT ROW)",
        "CASE WHEN name LIKE ANY ('a%', 'b') THEN CAST(id AS decimal(9,2)) ELSE - 1.5 END",
        "transform(from_json(name, 'a ARRAY<INT>').a, (x, i) -> round(x, 2) + extract(YEAR FROM day))[0]",
        "format_string('%d', map('a', id)['a'], named_struct('b', trim(LEADING 'x' FROM name)).b)",
    ]
    words = [re.findall(r"'[^']*'|->|[\w.]+|\S", sql) for sql in whole]
    outcomes = set()
    for _ in range(600):
        tokens = list(chance.choice(words))
        tokens[chance.randrange(len(tokens))] = chance.choice(["", "*", "NULL", chance.choice(chance.choice(words))])
        try:
            rewriter.select([" ".join(tokens) + " AS v"])
            outcomes.add(None)
        except StepError as error:
            outcomes.add(type(error))
    assert outcomes == {None, StepError, UnsupportedSqlError}


def test_each_entry_of_the_table_is_complete():
    for form in all_forms():
        assert [bool(form.result), bool(form.means), bool(form.code)].count(True) == 1, form.signature
        assert bool(form.refuse) == bool(form.because) and not (form.refuse and form.means), form.signature
        assert not form.code or callable(getattr(computed, form.code)), form.signature
        assert not re.search(r"@[A-Z_]{2}", form.rewrite + form.sliding + form.refuse), form.signature


@pytest.mark.parametrize("sql", ["a > AND", "a >>> and", "a = 1 AND AND", "(a = OR) AND b", "OR"])
def test_and_and_or_are_not_taken_for_columns(sql):
    assert "is not valid SQL" in expression_problem(sql)


@pytest.mark.parametrize("sql", ["a > `and`", "a = '=' AND b", "t.or > 1", "a = and(b, c)", "count(*) > 1 OR b"])
def test_other_uses_of_and_and_or_pass(sql):
    assert expression_problem(sql) is None

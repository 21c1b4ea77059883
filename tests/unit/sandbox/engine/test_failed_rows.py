import csv

import duckdb
import pytest

from adoc_api.errors import InvalidInputError
from adoc_highlevel.policies.files.rules import parse_rule
from adoc_sandbox.engine import (
    Refused,
    RuleSet,
    evaluate,
    open_table,
    sample_failed_rows,
    select_rows,
    write_failed_rows,
)

ORDERS = "id;day;amount\n1;13.01.2027;1,50\n2;14.01.2027;-2,00\n2;NULL;oops\n3;15.01.2027;4,00\n"
RULES = [{"unique": "id"}, {"range": {"column": "amount", "min": 0}}, {"not_null": "id"}, {"row_count": {"min": 9}}]


def check(data, rules, **options):
    return RuleSet(data, [parse_rule(rule) for rule in rules], **options)


def read_csv(path):
    with open(path, newline="", encoding="utf-8") as file:
        return list(csv.reader(file))


def test_samples_hold_the_values_as_stored(table):
    unique, in_range = sample_failed_rows(check(table(ORDERS), RULES))
    assert (unique.rule.name, in_range.rule.name) == ("unique(id)", "range(amount)")
    assert in_range.rows == [
        {"id": "2", "day": "14.01.2027", "amount": "-2,00"},
        {"id": "2", "day": "NULL", "amount": "oops"},
    ]
    assert [len(each.rows) for each in sample_failed_rows(check(table(ORDERS), RULES), limit=1)] == [1, 1]
    assert repr(in_range) == "RuleSample('range(amount)', 2 rows)"


def test_only_the_checked_rows_are_written(table, tmp_path):
    rows = select_rows(table(ORDERS), {"type": "bound", "idColumnName": "id", "fromId": 2})
    rules = [{"sql": "id < 3", "name": "it's $small"}, *RULES]
    path = tmp_path / "new" / "failed.csv"
    assert write_failed_rows({"p": check(rows, rules, where="day IS NOT NULL")}, path) == 2
    header, *written = read_csv(path)
    assert header == ["policy", "failed_rules", "id", "day", "amount"]
    assert sorted(written) == [
        ["p", "it's $small", "3", "15.01.2027", "4,00"],
        ["p", "range(amount)", "2", "14.01.2027", "-2,00"],
    ]
    assert [each.name for each in path.parent.iterdir()] == ["failed.csv"]


def test_parquet_keeps_its_types_and_several_policies_share_a_file(table, tmp_path):
    duckdb.sql("SELECT 1 AS id, -1.50 AS price, [1] AS policy").write_parquet(str(tmp_path / "a.parquet"))
    checks = {
        "a": check(open_table(tmp_path / "a.parquet"), [{"range": {"column": "price", "min": 0}}, {"sql": "id > 1"}]),
        "b": check(table("ID,note\n01,\n"), [{"not_null": "note"}]),
    }
    assert write_failed_rows(checks, tmp_path / "out.parquet") == 2
    written = duckdb.read_parquet(str(tmp_path / "out.parquet"))
    assert written.columns == ["adoc_policy", "failed_rules", "id", "price", "policy", "note"]
    assert str(written.types[3]) == "DECIMAL(3,2)"
    assert written.order("1").fetchall() == [
        ("a", "range(price); sql(id > 1)", "1", -1.5, [1], None),
        ("b", "not_null(note)", "01", None, None, None),
    ]


def test_a_reconciliation_gives_the_rows_without_an_equal_partner(table, tmp_path):
    left, right = table("id,x\n1,a\n1,a\n2,b\n3,\n"), table("id,x\n1,a\n2,c\n3,\n4,d\n")
    compared = check(left, ["same_count", {"same_rows": {"key": "id"}}], other=right)
    expected = [["left", "1", "a"], ["left", "2", "b"], ["right", "2", "c"], ["right", "4", "d"]]
    (sample,) = sample_failed_rows(compared)
    assert [list(row.values()) for row in sample.rows] == expected
    write_failed_rows({"p": compared}, tmp_path / "out.csv")
    assert sorted(row[2:] for row in read_csv(tmp_path / "out.csv")[1:]) == expected


def test_no_cell_becomes_a_formula(table, tmp_path):
    cells = ["=1+1", "+1", "-1+cmd", "@SUM(A1)", " =1", "\t1", "\uff1d1"]
    data = table("n,=name\n" + "".join(f'1,"{cell}"\n' for cell in [*cells, "-1.5", "a=b"]))
    write_failed_rows({"=p": check(data, [{"sql": "n = 0", "name": "@rule"}])}, tmp_path / "out.csv")
    header, *rows = read_csv(tmp_path / "out.csv")
    assert (header[3], rows[0][:2]) == ("'=name", ["'=p", "'@rule"])
    assert [row[3] for row in rows] == [*(f"'{cell}" for cell in cells), "-1.5", "a=b"]


@pytest.mark.parametrize("rule", [{"unique": "id"}, {"row_count": {"min": 9}}])
def test_without_failed_rows_there_is_only_a_header(table, tmp_path, rule):
    assert write_failed_rows({"p": check(table("id\n1\n"), [rule])}, tmp_path / "out.csv") == 0
    assert [row[:2] for row in read_csv(tmp_path / "out.csv")] == [["policy", "failed_rules"]]


@pytest.mark.parametrize(("name", "cause"), [("data0.csv", "part of the data"), ("out.xlsx", "must end in")])
def test_bad_targets_are_refused(table, tmp_path, name, cause):
    data = table(ORDERS)
    with pytest.raises(Refused, match=cause):
        write_failed_rows({"p": check(data, RULES)}, tmp_path / name)
    assert data.path.read_text() == ORDERS


@pytest.mark.parametrize(
    ("content", "rule", "options"),
    [
        ("id,x\n1,secret\n", "id > 0", {"where": "x::INTEGER > 0"}),
        ("id,x\n1,secret\n2,5\n3,6\n", "id > 0", {"where": "x > 0"}),
        ("id,x\n1,77777\n", "x::TINYINT > 0", {}),
        ("id,x\n1,77777\n", "error(x::VARCHAR)", {}),
        ("id,x\n1,2\n2,secret,77777\n", "id > 0", {}),
        ('id,x\n1,2\n2,"secret\n', "id > 0", {}),
        ("id,x\n1,01/02/7777\n", "x > '2027-01-01'", {}),
        ("secret,77777\na,1\n", "true", {}),
    ],
)
def test_errors_hold_no_values(table, content, rule, options):
    with pytest.raises(InvalidInputError) as caught:
        evaluate(table(content), [parse_rule({"sql": rule})], **options)
    message = str(caught.value).rpartition("data0.csv")[2]
    assert "secret" not in message
    assert "7777" not in message


@pytest.mark.parametrize("suffix", ["csv", "parquet"])
def test_samples_of_a_large_table_are_whole_wherever_the_rows_lie(tmp_path, suffix):
    path = tmp_path / f"large.{suffix}"
    rows = "SELECT i, if(i = 99999, 0, i) AS twin, if(i IN (5, 20000, 90000), NULL, 1) AS gap FROM range(100000) t(i)"
    duckdb.execute(f"COPY ({rows}) TO ?", [str(path)])
    rules = [
        {"unique": "i"},
        {"range": {"column": "i", "min": 2}},
        {"range": {"column": "i", "max": 99998}},
        {"unique": "twin"},
        {"not_null": "gap"},
        {"sql": "i < 99999"},
    ]
    samples = sample_failed_rows(check(open_table(path), rules), limit=3)
    assert [sorted(int(row["i"]) for row in sample.rows) for sample in samples] == [
        [0, 1],
        [99999],
        [0, 99999],
        [5, 20000, 90000],
        [99999],
    ]


def test_samples_come_from_the_start_of_a_large_table_that_has_enough(tmp_path):
    duckdb.execute("COPY (SELECT 999999 - i AS n FROM range(100000) t(i)) TO ?", [str(tmp_path / "large.parquet")])
    (sample,) = sample_failed_rows(
        check(open_table(tmp_path / "large.parquet"), [{"range": {"column": "n", "max": 0}}])
    )
    assert len(sample.rows) == 5
    assert all(int(row["n"]) > 998_000 for row in sample.rows)

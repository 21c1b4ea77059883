"""Cases in which a rule could judge something other than what is stored."""

import bz2
import os
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from adoc_highlevel._core.datafiles import csv_source
from adoc_highlevel.policies.files.rules import parse_rule
from adoc_sandbox.engine import (
    DataError,
    Refused,
    RuleSet,
    Variables,
    discover,
    evaluate,
    open_table,
    sample,
    sample_failed_rows,
    select_rows,
)

NAN = float("nan")
NEW_YEAR_NS = 1_798_761_600 * 10**9


def decimals(precision, scale, *texts):
    return pa.array(map(Decimal, texts), pa.decimal128(precision, scale))


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, dict):
            pq.write_table(pa.table(content), path)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def column(folder, *parts):
    """A table of `id` and `x`. Each part is a Parquet column, or CSV cells in one text, with spaces between them."""
    files, start = {}, 0
    for number, part in enumerate(parts):
        cells = part.split(" ") if isinstance(part, str) else part
        ids = list(range(start, start := start + len(cells)))
        if isinstance(part, str):
            files[f"{number}.csv"] = "id,x\n" + "".join(f'{i},"{cell}"\n' for i, cell in zip(ids, cells, strict=True))
        else:
            files[f"{number}.parquet"] = {"id": ids, "x": part}
    return open_table(write(folder, files))


def failed(data, rule, **options):
    return evaluate(data, [parse_rule(rule)], **options).failed_rows


def listed(data, rule):
    return sum(len(each.rows) for each in sample_failed_rows(RuleSet(data, [parse_rule(rule)])))


@pytest.mark.parametrize(
    ("parts", "kind", "options", "count"),
    [
        (["1.5 oops -2 NA"], "range", {"min": 0}, 2),
        (["1.5 NaN nan NA"], "range", {"min": 0}, 2),
        (["1,5 oops 2,25"], "range", {"max": 2}, 2),
        (["007 010 +11"], "range", {"max": 10}, 1),
        (["0.1 0.10000000000000000001"], "range", {"max": 0.1}, 1),
        ([f"1 1.{'0' * 50}1 0.{'9' * 50}"], "range", {"min": 1, "max": 1}, 2),
        (["1e+400 1e-400 0"], "range", {"max": 0}, 2),
        ([f"{10**30} {10**30 + 1}"], "range", {"max": 10**30}, 1),
        ([[2**53 + 1]], "range", {"max": float(2**53)}, 1),
        ([[float(2**53)]], "range", {"min": 2**53 + 1}, 1),
        ([[float(2**62)]], "range", {"max": 2**62}, 0),
        ([pa.array([-128, 127], pa.int8())], "range", {"min": -1000, "max": 126.9}, 1),
        ([decimals(38, 37, "0.5")], "range", {"min": -1000, "max": 1000}, 0),
        ([decimals(10, 2, "19.99"), decimals(38, 0, "1")], "range", {"max": 19.99}, 0),
        ([[2**53 + 1], [0.5, NAN]], "range", {"max": 2**53}, 2),
        ([[1], ["x", "2"], pa.array([None])], "range", {"min": 0}, 1),
        (["2027-01-01 2027-02-30 13/01/2027"], "range", {"max": "2027-01-12"}, 2),
        (["2027-01-01T00:00:00.000000001 2027-01-01"], "range", {"max": "2027-01-01"}, 1),
        (["2027-01-01T00:00:00 2027-01-01T00:30:00+01:00"], "range", {"min": "2027-01-01"}, 1),
        ([pa.array([NEW_YEAR_NS + 1], pa.timestamp("ns"))], "range", {"min": "1000-01-01", "max": "2027-01-01"}, 1),
        (["1.10 1.1 2"], "pattern", {"regex": r"\d\.\d\d"}, 2),
        (["TRUE true"], "pattern", {"regex": "TRUE"}, 1),
        (["01/02/2027 1/2/2027"], "pattern", {"regex": r"\d\d/\d\d/\d{4}"}, 1),
        (["1.10 1.1 2.0"], "allowed_values", {"values": ["1.10", "2.0"]}, 1),
        (["1.10 1.1 x 007"], "allowed_values", {"values": [1.1, 7]}, 2),
        (["13.01.2027 14.01.2027"], "allowed_values", {"values": ["2027-01-13"]}, 1),
        (["TRUE False maybe"], "allowed_values", {"values": [True, False]}, 1),
        ([decimals(5, 2, "1.10", "2.00")], "allowed_values", {"values": ["1.1", 2.001, "x"]}, 1),
        ([[1.0, NAN]], "allowed_values", {"values": [1]}, 1),
        ([["2027-01-01T00:00", "TRUE"]], "allowed_values", {"values": ["2027-01-01", "true"]}, 2),
    ],
)
def test_rules_on_one_column(tmp_path, parts, kind, options, count):
    assert failed(column(tmp_path, *parts), {kind: {"column": "x", **options}}) == count


@pytest.mark.parametrize(
    ("parts", "rule", "count"),
    [
        (["0.1 0.10000000000000000001"], {"unique": "x"}, 0),
        (["1.0 1.00 2 oops"], {"unique": "x"}, 2),
        (["7 007"], {"unique": "x"}, 0),
        ([[2**53, 2**53 + 1], [0.5]], {"unique": "x"}, 0),
        ([[1.5, NAN]], {"sql": "x < 5"}, 1),
        ([[1.5, NAN]], {"range": {"column": "x", "min": 0, "max": 5}}, 1),
        (["0.1"], {"sql": "x + 0.2 = 0.3"}, 0),
        (["9 10 oops"], {"sql": "x > 5"}, 1),
        (["9 10 oops"], {"sql": "x IS NULL OR x * 2 > 5"}, 1),
        (["9 10 oops"], {"sql": "x = 9"}, 2),
        (["9 10 A1"], {"sql": "x IS NOT NULL"}, 0),
        (["2027-01-13 14/01/2027 soon"], {"sql": "x >= '2027-01-01'"}, 1),
        (["2027-01-01T00:00:00 2027-01-01T00:30:00+01:00"], {"sql": "x >= '2027-01-01'"}, 1),
        (["10115 20095"], {"sql": "x LIKE '1%' AND id >= 0"}, 1),
        ([" "], {"sql": "x IS NULL OR x > 0"}, 0),
        ([["9", "10", "oops"]], {"sql": "x > 5"}, 1),
    ],
)
def test_keys_and_conditions(tmp_path, parts, rule, count):
    data = column(tmp_path, *parts)
    assert (failed(data, rule), listed(data, rule)) == (count, count)


@pytest.mark.parametrize(
    ("cells", "condition", "count"),
    [("1 2", "x > $v", 1), ("1 2", "x = $v", 2), ("1.5 1.6", "x > $v", 0), ("a 1.495", "x = $v", 1)],
)
def test_a_variable_is_not_rounded(tmp_path, cells, condition, count):
    assert failed(column(tmp_path, cells), {"sql": condition}, variables=Variables({"v": "1.495"})) == count


@pytest.mark.parametrize(
    ("left", "right", "count"),
    [
        (decimals(10, 2, "19.99", "20.00"), decimals(38, 0, "20", "20"), 1),
        (decimals(38, 18, "19.994", "19.99"), decimals(38, 2, "19.99", "19.99"), 1),
        ([2**53 + 1, 2**62, 1], [float(2**53), float(2**62), 1.0], 1),
        (pa.array([0.1, 0.5], pa.float32()), [0.1, 0.5], 1),
        (pa.array([0.1], pa.float32()), "0.10", 0),
        ([19.99, 0.0, NAN], decimals(5, 2, "19.99", "0", "1"), 1),
        ([1.5, 2.0, 3.0], "1.50 oops 3", 1),
        ([1.5, NAN, None, NAN], "1.5 NaN  ", 1),
        ([1.0, None], "1 NaN", 0),
        ([7, 8], ["007", "8"], 1),
        (["1.0", "a"], ["1", "a"], 1),
        (["NULL", "", "a", "b\t"], "NULL  a b", 1),
        ([True, False], "TRUE true", 1),
        ([True, False, False], "t f t", 1),
        ([True], [1], 1),
        ([date(2027, 1, 13)] * 2, [datetime(2027, 1, 13), datetime(2027, 1, 13, 1)], 1),
        (pa.array([NEW_YEAR_NS, NEW_YEAR_NS + 1], pa.timestamp("ns")), [datetime(2027, 1, 1)] * 2, 1),
        ([datetime(2027, 1, 1, tzinfo=UTC)] * 2, "2027-01-01T01:00+01:00 2027-01-01T00:00+01:00", 1),
    ],
)
def test_two_sides(tmp_path, left, right, count):
    left, right = column(tmp_path / "left", left), column(tmp_path / "right", right)
    rule = {"same_rows": {"key": "id"}}
    assert (failed(left, rule, other=right), failed(right, rule, other=left)) == (count, count)


@pytest.mark.parametrize(
    ("part", "rule", "cause"),
    [
        ([1.5], {"pattern": {"column": "x", "regex": "1.50"}}, "binary floats"),
        ([date(2027, 1, 1)], {"range": {"column": "x", "min": 0}}, "holds DATE, not numbers"),
        (pa.array([1], pa.decimal256(50, 2)), {"unique": "x"}, "more than 38 digits"),
        (f"1.{'0' * 50}1", {"sql": "x > 1"}, "more digits than SQL"),
        ("01/02/2027", {"range": {"column": "x", "min": "2027-01-15"}}, "day first or month first"),
    ],
)
def test_what_cannot_be_judged_exactly_is_refused(tmp_path, part, rule, cause):
    with pytest.raises((Refused, DataError), match=cause):
        failed(column(tmp_path, part), rule)


@pytest.mark.parametrize(
    ("files", "rows"),
    [
        ({"0.parquet": {"unit_price": [1]}, "1.parquet": {"Unit Price": [-5]}}, [(1,), (-5,)]),
        ({"0.parquet": {"a": [1]}, "000001_0": {"a": [2]}, "README.md": "", "0.parquet.crc": ""}, [(1,), (2,)]),
        ({"day=1/0.parquet": {"Day": [5]}}, [(5,)]),
        (
            {"_p=a%2Fb/0.parquet": {"x": [1]}, "_p=__HIVE_DEFAULT_PARTITION__/0.parquet": {"x": [2]}},
            [(2, None), (1, "a/b")],
        ),
        ({"p=1/0.parquet": {"env": ["own"], "__file": [1], "file_index": [2], "c1": [3]}}, [("own", 1, 2, 3, 1)]),
        ({"0.csv": "a,b\n1.250,1.5\n", "1.csv": "a;b\n1.250;1,5\n"}, [(1.25, 1.5), (1250, 1.5)]),
        (
            {"0.csv": "d\n13/01/2027\n02/01/2027\n", "1.csv": "d\n01/13/2027\n02/01/2027\n"},
            [("2027-01-13",), ("2027-01-02",), ("2027-01-13",), ("2027-02-01",)],
        ),
    ],
)
def test_folders_give_their_true_rows(tmp_path, files, rows):
    table = open_table(write(tmp_path / "env=prod", files))
    assert [tuple(row.values()) for row in sample(table)] == rows


def test_a_linked_partition_is_read(tmp_path):
    write(tmp_path, {"t/p=1/0.csv": "a\n1\n", "elsewhere/0.csv": "a\n2\n"})
    (tmp_path / "t/p=2").symlink_to(tmp_path / "elsewhere")
    assert sample(open_table(tmp_path / "t")) == [{"a": 1, "p": 1}, {"a": 2, "p": 2}]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("_delta_log/0.json", "a Delta table"),
        ("metadata/v1.metadata.json", "an Iceberg table"),
        (".hoodie/hoodie.properties", "a Hudi table"),
        ("_spark_metadata/0", "a Spark stream"),
    ],
)
def test_a_table_with_a_log_is_refused_by_name(tmp_path, name, cause):
    write(tmp_path / "t", {"data/p=1/a1b2.parquet": {"a": [1]}, name: ""})
    assert discover(tmp_path) == {"t": tmp_path / "t"}
    for path in (tmp_path, tmp_path / "t", tmp_path / "t/data/p=1"):
        with pytest.raises(DataError, match=cause):
            open_table(path)


@pytest.mark.parametrize("name", ["part-1.csv.bz2", "part-1.orc", "part-1", "part-1.txt"])
def test_a_file_of_an_unknown_kind_is_named(tmp_path, name):
    with pytest.raises(DataError, match=f"{name}: expected CSV or Parquet"):
        open_table(write(tmp_path, {"part-0.csv": "a\n1\n", name: bz2.compress(b"a\n2\n")}))


def test_data_that_changes_under_a_check_gives_no_verdict(table, monkeypatch):
    monkeypatch.setattr(csv_source, "COPIED_BYTES", 0)
    data = table("a,b\n1,2\n")
    data.path.write_text("a,b\n1,2\n3,4\n")
    with pytest.raises(DataError, match="changed while it was being read"):
        failed(data, {"not_null": "a"})


@pytest.mark.parametrize(
    ("ahead", "zone", "status"),
    [
        (timedelta(minutes=1), UTC, "SUCCESSFUL"),
        (timedelta(hours=1), UTC, "ERRORED"),
        (timedelta(hours=9), None, "SUCCESSFUL"),  # the local time in Tokyo
        (timedelta(days=1), None, "ERRORED"),
        (timedelta(days=2_900_000), None, "ERRORED"),
    ],
)
def test_the_future_is_not_fresh(tmp_path, ahead, zone, status):
    times = [time.replace(tzinfo=zone) for time in (datetime(2020, 1, 1), datetime.now(UTC) + ahead)]
    rule = parse_rule({"freshness": {"within": "1h", "column": "x"}})
    assert evaluate(column(tmp_path, times), [rule]).status == status


def test_a_file_from_the_future_is_not_fresh(table):
    path = table("a\n1\n").path
    os.utime(path, (datetime.now().timestamp() + 86_400,) * 2)
    assert evaluate(open_table(path), [parse_rule({"freshness": {"within": "1h"}})]).status == "ERRORED"


@pytest.mark.parametrize(
    ("cells", "start", "end", "zone", "rows"),
    [
        # The hour from 01:00 repeats.
        ("2026-11-01T05:20Z 2026-11-01T05:40Z 2026-11-01T06:05Z 2026-11-01T06:20Z", "2026-11-01T01:30-04:00",
         "2026-11-01T01:10-05:00", "America/New_York", 2),
        ("2026-11-01T01:30 2026-11-01T02:00", "2026-11-01 01:00", "2026-11-01 01:59:59.999", "America/New_York", 1),
        # The day has no midnight.
        ("2026-09-05 2026-09-06 2026-09-06 2026-09-07", "2026-09-06", "2026-09-07", "America/Santiago", 2),
        ("2026-09-05 2026-09-06 2026-09-06", "2026-09-05", "2026-09-06T01:00-03:00", "America/Santiago", 1),
        # The day's last hour repeats.
        ("2027-04-04T02:30Z 2027-04-04T03:30Z 2027-04-04T04:00Z", "2027-04-03", "2027-04-03 23:59:59.999",
         "America/Santiago", 2),
        ("2027-01-01T23:59:59.999999999 2027-01-02", "2027-01-01", "2027-01-01 23:59:59.999", "Asia/Tokyo", 1),
        ("2027-01-01T23:00 2027-01-01T23:00Z", "2027-01-01", "2027-01-02", "Asia/Tokyo", 1),
        ("2027-01-01 9999-12-31", "0001-01-02", "9999-12-31 23:59:59.999", "America/New_York", 2),
        ("01/02/2027 02/01/2027 02/01/2027", "2027-02-01", "2027-02-02", "UTC", 1),
    ],
)  # fmt: skip
def test_bounds_select_exactly_what_they_name(tmp_path, cells, start, end, zone, rows):
    marker = {"type": "boundDateTime", "dateColumnName": "x", "format": "dd/MM/yyyy", "timeZoneId": zone}
    assert evaluate(select_rows(column(tmp_path, cells), marker | {"fromDate": start, "toDate": end}), []).rows == rows

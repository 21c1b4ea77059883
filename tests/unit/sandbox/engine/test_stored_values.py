"""One table, written in many ways, must give the failed rows that plain Python finds on its exact values."""

import csv
import random
import re
from collections import Counter
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from zoneinfo import ZoneInfo

import pandas as pd
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet as pq
import pytest

from adoc_highlevel._core.datafiles import csv_source
from adoc_highlevel.policies.files.rules import Rule, parse_rule
from adoc_sandbox.engine import RuleSet, evaluate, open_table, select_rows, write_failed_rows

ZONE = ZoneInfo("America/New_York")
START = datetime(2026, 11, 1, tzinfo=UTC)  # New York's clocks go back that night
SMALL_TYPES = [pa.int8(), pa.int16(), pa.int32(), pa.int64(), pa.uint8(), pa.uint16(), pa.uint32(), pa.uint64()]
#: The Arrow types that hold each column without loss.
TYPES = {
    "id": [pa.int32(), pa.int64()],
    "small": [*SMALL_TYPES, pa.float32(), pa.float64(), pa.decimal128(38, 0), pa.decimal128(38, 30)],
    "big": [pa.int64(), pa.uint64(), pa.decimal128(20, 0), pa.decimal128(38, 18), pa.string()],
    "price": [pa.float32(), pa.float64(), pa.decimal128(6, 2), pa.decimal128(38, 2), pa.decimal128(38, 18)],
    "fine": [pa.decimal128(38, 20), pa.decimal128(30, 25), pa.string()],
    "day": [pa.date32(), pa.date64(), pa.timestamp("ms"), pa.timestamp("us"), pa.timestamp("ns")],
    "moment": [pa.timestamp(unit, zone) for unit in ("s", "ms", "us", "ns") for zone in ("UTC", "Asia/Kolkata")],
    "word": [pa.string(), pa.large_string(), pa.dictionary(pa.int8(), pa.string())],
    "flag": [pa.bool_()],
}
VALUES = {
    "small": [0, 1, 2, 127],
    "big": [2**53, 2**53 + 1, 2**53 + 2, 2**63 - 1],
    "price": [Decimal(text) for text in ("-0.10", "0.10", "0.30", "19.99", "20.00")],
    "fine": [Decimal(f"1.{n:020}") for n in range(4)],
    "day": [date(2026, 11, 13) + timedelta(days=n) for n in range(4)],
    "moment": [START + timedelta(minutes=30 * n) for n in range(6, 62, 3)],
    "word": ["paid", "Paid", 'a "b", c', "x;y", "two\nlines", "é"],
    "flag": [True, False],
}


def random_rows(rng):
    return [
        {"id": number, **{name: rng.choice([None, *values, *values]) for name, values in VALUES.items()}}
        for number in range(40)
    ]


def as_arrow(rng, rows):
    """The rows, with each column in one of its types."""

    def convert(value, kind):
        if pa.types.is_floating(kind):
            return float(value)
        if pa.types.is_timestamp(kind) and not isinstance(value, datetime):
            return datetime(value.year, value.month, value.day)
        return Decimal(value) if pa.types.is_decimal(kind) else str(value) if kind == pa.string() else value

    kinds = {name: rng.choice(choices) for name, choices in TYPES.items()}
    return pa.table(
        {
            name: pa.array([None if row[name] is None else convert(row[name], kind) for row in rows], kind)
            for name, kind in kinds.items()
        }
    )


def arrow_parquet(rng, rows, path):
    pq.write_table(as_arrow(rng, rows), path.with_suffix(".parquet"))


def spark_parquet(rng, rows, path):
    table = as_arrow(rng, rows)
    table = table.set_column(5, "day", table["day"].cast(pa.date32()))
    pq.write_table(table, path.with_suffix(".parquet"), use_deprecated_int96_timestamps=True)


def pandas_parquet(rng, rows, path):
    as_arrow(rng, rows).to_pandas(types_mapper=pd.ArrowDtype).iloc[::-1].to_parquet(path.with_suffix(".parquet"))


def arrow_csv(rng, rows, path):
    pyarrow.csv.write_csv(as_arrow(rng, rows), path.with_suffix(".csv"))


def pandas_csv(rng, rows, path):
    frame = as_arrow(rng, rows).to_pandas()
    frame["big"] = pd.array([row["big"] for row in rows], "Int64")  # as floats they would lose digits
    frame.to_csv(path.with_suffix(rng.choice([".csv", ".csv.gz"])), index=False, sep=rng.choice(",\t|"))


def european_csv(rng, rows, path):
    def spell(value):
        if isinstance(value, datetime):
            return value.astimezone(ZONE).isoformat()
        if isinstance(value, date):
            return f"{value:%d/%m/%Y}"
        return str(value).replace(".", ",") if isinstance(value, Decimal) else value

    with path.with_suffix(".csv").open("w", newline="", encoding="utf-8-sig") as file:
        names = [name.title() for name in TYPES]
        csv.writer(file, delimiter=";").writerows([names, *(map(spell, row.values()) for row in rows)])


WRITERS = [[arrow_parquet, spark_parquet, pandas_parquet], [arrow_csv, pandas_csv, european_csv]]


def write(rng, rows, folder, writers, parts):
    """Each part has its own writer and types."""
    folder.mkdir()
    for number in range(parts):
        rng.choice(writers)(rng, rows[number::parts], folder / f"part-{number}")
    return open_table(folder)


def random_rules(rng, rows):
    """Rules, each with a function that tells whether a row fails it."""
    rules = []

    def add(kind, columns, fails, **options):
        rules.append((Rule(kind, f"rule {len(rules)}", columns, options), fails))

    def add_for_values(kind, name, passes, **options):
        add(kind, (name,), lambda row: row[name] is not None and not passes(row[name]), **options)

    def add_range(name, low, high):
        add_for_values("range", name, lambda value: low <= value <= high, min=low, max=high)

    def add_unique(*names):
        seen = Counter(tuple(row[name] for name in names) for row in rows)
        keys = {key for key, times in seen.items() if times > 1 and any(part is not None for part in key)}
        add("unique", names, lambda row: tuple(row[name] for name in names) in keys)

    for name, values in VALUES.items():
        add("not_null", (name,), lambda row, name=name: row[name] is None)
        allowed = rng.sample(values, len(values) // 2)
        add_for_values("allowed_values", name, allowed.__contains__, values=allowed)
    for name in ("small", "big", "price", "fine", "day", "moment"):
        add_range(name, *sorted(rng.choices(VALUES[name], k=2)))
    add_range("price", Decimal("0.1000001"), Decimal("19.989"))
    add_range("small", 0.5, 1000)
    add_unique("moment")
    for name in ("small", "big", "fine", "day", "moment"):
        add_unique(name, rng.choice(["price", "word", "flag"]))
    add_for_values("pattern", "word", lambda value: re.fullmatch("[a-z]+", value), regex="[a-z]+")
    add("sql", (), lambda row: row["small"] is None or row["small"] >= row["id"], condition="small < id")
    return rules


@pytest.fixture(params=range(8))
def case(request, tmp_path, monkeypatch):
    """A random source, rows, and the rows as a table: in Parquet and in CSV, in one file and in parts."""
    seed = request.param
    if seed % 3 == 0:
        monkeypatch.setattr(csv_source, "COPIED_BYTES", 0)  # read in place, as large files are
    rng = random.Random(seed)
    rows = random_rows(rng)
    return rng, rows, write(rng, rows, tmp_path / "table", WRITERS[seed % 2], parts=1 if seed % 4 < 2 else 3)


def test_each_rule_fails_the_same_rows(case, tmp_path):
    rng, rows, table = case
    rules, tests = zip(*random_rules(rng, rows), strict=True)
    expected = [{row["id"] for row in rows if fails(row)} for fails in tests]

    outcome = evaluate(table, rules)
    assert [result.failed_rows for result in outcome.results] == list(map(len, expected))
    assert outcome.failed_rows == write_failed_rows({"p": RuleSet(table, rules)}, tmp_path / "failed.parquet")
    written = pq.read_table(tmp_path / "failed.parquet").to_pylist()
    id_name = table.name_of("id")
    assert [
        {int(row[id_name]) for row in written if rule.name in row["failed_rules"].split("; ")} for rule in rules
    ] == expected


def test_a_day_in_a_zone_selects_the_same_rows(case):
    _, rows, table = case

    def count(column, day):
        bounds = {"fromDate": f"{day} 00:00:00.000", "toDate": f"{day} 23:59:59.999", "timeZoneId": ZONE.key}
        return evaluate(select_rows(table, {"type": "boundDateTime", "dateColumnName": column, **bounds}), []).rows

    days = Counter(row["moment"].astimezone(ZONE).date() for row in rows if row["moment"])
    assert {day: count("moment", day) for day in days} == days
    assert count("day", date(2026, 11, 14)) == sum(row["day"] == date(2026, 11, 14) for row in rows)


def test_a_copy_differs_only_in_the_cells_that_were_changed(case, tmp_path):
    rng, rows, table = case
    copy = [dict(row) for row in rows]
    for row, name in zip(rng.sample(copy, len(VALUES)), VALUES, strict=True):
        row[name] = rng.choice([value for value in VALUES[name] if value != row[name]])
    other = write(rng, copy, tmp_path / "copy", rng.choice(WRITERS), parts=rng.choice([1, 2]))
    outcome = evaluate(table, [parse_rule({"same_rows": {"key": "id"}})], other=other)
    assert outcome.results[0].detail == f"0 rows only on the left, 0 only on the right, {len(VALUES)} differ"

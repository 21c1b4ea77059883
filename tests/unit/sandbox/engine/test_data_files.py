import csv
import gzip
import random

import duckdb
import pytest

from adoc_highlevel._core import datafiles
from adoc_highlevel._core.datafiles import csv_source
from adoc_highlevel._core.datafiles.layout import CsvFile
from adoc_sandbox.engine import DataError, connect, discover, open_table, profile, sample

CLEAN = "id,day,amount,note\n007,2027-01-02,1234.5,a b\n010,2027-01-13,-0.25,\n"
ROWS = [("007", "2027-01-02", 1234.5, "a b"), ("010", "2027-01-13", -0.25, None)]


def values(table):
    return [tuple(row.values()) for row in sample(table)]


@pytest.fixture(params=["copied", "in place"])
def either_way(request, monkeypatch):
    """Small files are copied into the database, and large ones are read in place."""
    if request.param == "in place":
        monkeypatch.setattr(csv_source, "COPIED_BYTES", 0)


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("\n", "\r\n", 1),
        CLEAN.replace(",", "\t"),
        CLEAN.replace(",", " | "),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace("\n", "\n\n,,,\n"),
        "Orders of January\n" + CLEAN,
        "Orders,,,\nExported:,2027-02-01,,\n,,,\n" + CLEAN,
        "# orders, all of them\n" + CLEAN,
        CLEAN.replace("010", "id,day,amount,note\n010"),
        CLEAN.replace("id,day", " ID , Day "),
        "sep=;\nid;day;amount;note\n007;02.01.2027;1.234,50;a b\n010;13.01.2027;-0,25;\n",
        'id,day,amount,note\n007,1/2/2027,"1,234.50",a b\n010,1/13/2027,(0.25),NULL\n',
        "id,day,amount,note\n007,02/01/27,1234.5,a b\n010,13/01/27,\u22120.25,\n",
        'id,day,amount,note\n007,2-Jan-2027,1.2345e3,a b\n010,"January 13, 2027",0.25-,\n',
    ],
)
def test_exports_read_like_the_clean_file(table, content):
    read = table(content)
    assert values(read) == ROWS
    assert [read.column(name).type for name in ("id", "day", "amount")] == ["VARCHAR", "DATE", "DOUBLE"]


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the file is empty"),
        ("a,b\ncafé,1\n".encode("cp1252"), "not UTF-8"),
        (CLEAN.encode("utf-16"), "not UTF-8"),
        (CLEAN.encode("utf-16-le"), "not UTF-8"),
        (CLEAN + "011,2027-01-14\n", "line 4: 2 fields, but the header has 4"),
        (CLEAN + "011,2027-01-14,1,5,x\n", "line 4: 5 fields"),
        ("a,b\nx,y,z\nu,v,w\n", "line 2: 3 fields"),
        (CLEAN + '011,2027-01-14,1,"open\n012,2027-01-15,2,x\n', "line 4: .*quotation"),
        (CLEAN + '011,2027-01-14,1,"a \\"b\\" c"\n', "line 4: .*doubled, as Spark does only with escape"),
        (CLEAN + "Total,,1234.25,\n", "line 4: this looks like a total"),
        (CLEAN + "\nSource: the shop,,,\n", "a total or a note"),
        (CLEAN.partition("\n")[2], "expected a header row"),
        (CLEAN.replace("note\n", "note\n,,EUR,\n"), "line 2: this looks like a second header"),
        (CLEAN.replace("note\n", "note\n,,-,\n"), "line 2: .* a row of units"),
        ("a,b,\nx,y,z\n", "column 3 has values but no name"),
        ("id,Order ID,order_id\n1,2,3\n", "'order_id' twice"),
        ("id,day\n1,01/02/2027\n", "values in column 'day' could be day first or month first"),
        ('id,amount\n1,"1,234"\n', "values in column 'amount' could be decimal point or decimal comma"),
        ("id;amount\n1;1.234\n", "values in column 'amount'"),
        ("amount\n1,5\n2,5\n", "looks like data"),
        ("Names\n\nname\nx\n", "could be a title"),
    ],
)
def test_what_is_unclear_is_refused_with_file_and_cause(table, content, cause):
    with pytest.raises(DataError, match=rf"data0\.csv.*{cause}"):
        values(table(content))


@pytest.mark.parametrize(
    ("content", "rows"),
    [
        ("a;b\n1,234;0,5\n", [(1.234, 0.5)]),
        ("a,b\n01/02/2027,13/02/2027\n", [("2027-02-01", "2027-02-13")]),
        ("a,b\n1.234,x;y\n", [(1.234, "x;y")]),
        ("a,b\n12345678901234567890123,9007199254740993\n", [("12345678901234567890123", 9007199254740993)]),
        ("a,b,c\n+4930123,12E3,555 123 456\n", [("+4930123", "12E3", "555 123 456")]),
        ("n,country\n1,NA\n", [(1, "NA")]),
        ("n,sex\n1,NA\nNA,f\n", [(1, None), (None, "f")]),
        ("id\n1\n\n3\n\n", [(1,), (None,), (3,)]),
        ('a,b\n"x\r\ny\rz","say ""hi"""\n', [("x\r\ny\rz", 'say "hi"')]),
        (",a\n0,x\n", [(0, "x")]),
        (
            "at\n2027-01-01T01:00+02:00\n2027-01-01 03:00:00Z\n",
            [("2026-12-31 23:00:00+00",), ("2027-01-01 03:00:00+00",)],
        ),
        ("a,b\n2027-02-30,inf\n2027-02-28,1.5\n", [("2027-02-30", "inf"), ("2027-02-28", 1.5)]),
        ("a,b\n", []),
    ],
)
def test_values_keep_their_meaning(table, content, rows):
    assert values(table(content)) == rows


def test_a_type_that_changes_late_loses_nothing(table):
    read = table("a,b,c\n" + "1,1,1\n" * 30_000 + "1.5,x,01\n")
    assert [(column.type, column.max, column.distinct) for column in profile(read).columns] == [
        ("DOUBLE", 1.5, 2),
        ("VARCHAR", "x", 2),
        ("VARCHAR", "1", 2),
    ]


@pytest.mark.usefixtures("either_way")
@pytest.mark.parametrize("line", [",\n", "a,b\n", " , \n", "\n", "  \n", "1,x\r\n,\n"])
def test_lines_that_are_not_rows_are_found_far_down(table, line):
    figures = profile(table("a,b\n" + "1,x\n" * 300 + line + "2,y\n" * 300))
    assert figures.rows == 600 + line.count("x")
    assert [(column.type, column.nulls, column.distinct) for column in figures.columns] == [
        ("BIGINT", 0, 2),
        ("VARCHAR", 0, 2),
    ]


@pytest.mark.parametrize(
    ("cell", "value"), [("\\N", None), ("#N/A", None), ("x\xa0", "x"), ('"\nx"', "x"), ("NA", None), ("Null", "Null")]
)
def test_a_cell_far_down_is_read_like_one_at_the_top(table, cell, value):
    data = table("n,word\n" + "1,x\n" * 300 + f"NA,{cell}\n")
    assert sample(data, 301)[-1] == {"n": None, "word": value}


def test_the_rows_of_a_regular_file_do_not_pass_through_python(table, monkeypatch):
    monkeypatch.delattr(CsvFile, "rows")
    assert values(table('Orders\n\na,b\n1,"x, ""y""\nz"\n,\n2,\n')) == [(1, 'x, "y"\nz'), (2, None)]


def test_duckdb_never_downloads_an_extension():
    with connect() as db, pytest.raises(duckdb.CatalogException, match="exists in the delta extension"):
        db.execute("FROM delta_scan('.')")


def test_a_wide_file_keeps_its_rows_together(table):
    read = table("\n".join([",".join(f"c{n}" for n in range(30)), *(",".join([str(n)] * 30) for n in range(5000))]))
    assert [set(row.values()) for row in sample(read, 5000)] == [{n} for n in range(5000)]


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".parquet"):
            duckdb.connect().sql(content).write_parquet(str(path))
        else:
            path.write_bytes(gzip.compress(content.encode()) if name.endswith(".gz") else content.encode())


def test_a_folder_of_files_is_one_table(tmp_path):
    folder = tmp_path / "env=it's [1] $x"
    write(
        folder,
        {
            "top.csv": "a\n1\n",
            "notes.txt": "",
            "sales/~$orders.csv": "",
            "sales/orders/day=2027-01-01/a.csv": "id,Total Due\n1,2\n",
            "sales/orders/day=2027-01-02/b.csv.gz": "total_due;id\n4;3\n",
            "sales/orders/_temporary/c.csv": "broken",
            "events/part-0.parquet": "SELECT 1 AS a",
            "events/part-1.parquet": "SELECT 'x' AS b, 2.5::DOUBLE AS a",
            "visits/day=1/v.parquet": "SELECT 5 AS a",
        },
    )
    assert {name: values(open_table(path)) for name, path in discover(folder).items()} == {
        "top": [(1,)],
        "sales.orders": [(1, 2, "2027-01-01"), (3, 4, "2027-01-02")],
        "events": [(1.0, None), (2.5, "x")],
        "visits": [(5, 1)],
    }


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a.csv": "x,y\n1,2\n", "b.csv": "x,z\n1,2\n"}, r"b\.csv: its columns .* differ"),
        ({"a.csv": "x\n1\n", "b.parquet": "SELECT 1 AS x"}, "both CSV and Parquet"),
        ({"a.pq": "not Parquet at all"}, r"a\.pq"),
        ({"a.xlsx": ""}, "expected CSV or Parquet"),
    ],
)
def test_bad_folders(tmp_path, files, cause):
    write(tmp_path, files)
    with pytest.raises(DataError, match=cause):
        open_table(tmp_path)


def test_two_files_cannot_share_a_name(tmp_path):
    write(tmp_path, {"a.csv": "x\n1\n", "a.parquet": "SELECT 1"})
    with pytest.raises(DataError, match="would both be the table 'a'"):
        discover(tmp_path)


def test_a_changed_file_is_read_again_and_the_old_table_stays_valid(table):
    old = table("a\n1\n")
    assert open_table(old.path) is old
    old.path.write_text("a\n1\n2\n")
    assert (values(open_table(old.path)), values(old)) == ([(1,), (2,)], [(1,)])


@pytest.mark.parametrize("name", ["a.csv", "a.parquet"])
def test_the_reader_works_on_any_connection(tmp_path, name):
    write(tmp_path, {"a.csv": "Order ID;price\n01;2,5\n", "a.parquet": """SELECT '01' AS "Order ID", 2.5 AS price"""})
    relation = datafiles.read(duckdb.connect(), tmp_path / name)
    assert (relation.columns, relation.fetchall()) == (["Order ID", "price"], [("01", 2.5)])


def test_random_exports_are_split_rightly(tmp_path):
    rng, path = random.Random(0), tmp_path / "a.csv"
    pieces = [
        "a",
        "b c",
        "1,5",
        "x;y",
        "p|q|r",
        "t\tu",
        'say "no"',
        "line\nbreak",
        "a;b\nc;d\ne;f",
        "a, b, c",
        "#x",
        "",
    ]
    for _ in range(600):
        header = [f"name {n}" for n in range(rng.randint(2, 5))]
        rows = [[rng.choice(pieces) for _ in header] for _ in range(rng.randint(1, 6))]
        with path.open("w", newline="") as file:
            quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
            writer = csv.writer(file, delimiter=rng.choice(",;\t|"), quoting=quoting)
            writer.writerows([*rng.choice([[], [["A title"]], [["A title"], []]]), header, *filter(any, rows)])
        read = CsvFile(path)
        assert (read.header, list(read.rows())) == (header, list(filter(any, rows))), path.read_text()

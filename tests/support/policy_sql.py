"""A table of awkward values, and rules of every kind on it, for comparing `adoc check` with the SQL that is sent."""

from datetime import UTC, date, datetime
from decimal import Decimal

NAN, INFINITY = float("nan"), float("inf")
TEXTS = [
    *("SAVE10", "save10", "SAVE10\n", "SAVE\u0661\u0660", None, "", " ", "\u00a0", " a ", "it's", 'say "hi"', "a\\b"),
    *("a\\", "a%b", "a_b", "${spark.app.name}", "' OR 1=1 --", "a\rb", "a\nb", "a\x0bb", "a b", "\u00c9t\u00e9", "a&b"),
    *("\U0001f600", "a{b", "[x]", "a\u2028b", "\\u0041"),
]
#: Each column's type in DuckDB, and its values. The shorter lists repeat.
COLUMNS = {
    "id": ("BIGINT", list(range(len(TEXTS)))),
    "text": ("VARCHAR", TEXTS),
    "whole": ("BIGINT", [0, 1, -7, None, 500, 501, 2**53 + 1, 2**53, 4]),
    "money": ("DECIMAL(20,2)", [Decimal("0.10"), Decimal("-0.01"), None, Decimal("123456789012345678.91"), Decimal(0)]),
    "wide": ("DOUBLE", [0.1, NAN, None, INFINITY, -INFINITY, 0.0, 500.5, 0.30000000000000004]),
    "narrow": ("FLOAT", [0.1, NAN, None, 0.2, -1.5, 0.05]),
    "digits": (
        "VARCHAR",
        ["007", "1.50", "-0.5", "seven", None, "", "9007199254740993", "2", "NaN", "+7", "+7.0", "7E0", "-07"],
    ),
    "day": ("DATE", [date(2027, 1, 1), date(2027, 1, 31), None, date(2026, 12, 31), date(2027, 2, 1)]),
    "moment": ("TIMESTAMPTZ", [datetime(2027, 1, 31, tzinfo=UTC), datetime(2027, 1, 31, 0, 0, 1, tzinfo=UTC), None]),
    "dates": ("VARCHAR", ["2027-01-01", "2026-12-31 23:59:59", "soon", None, "2027-01-15T10:00:00"]),
    "flag": ("BOOLEAN", [True, False, None]),
    'odd `name` "it\'s"': ("BIGINT", [1, None, -1, 2]),
    "order": ("BIGINT", [1, 2, None]),
}
ODD = 'odd `name` "it\'s"'

PATTERNS = [
    *(r"SAVE\d\d", r"^SAVE[0-9]{2}$", r"(?i)save\d+", r"(?i)\x{e9}T\x{c9}", r"a.b", r"(?s)a.b", r"a\sb", r"\S+"),
    *(r"[\s\S]*", r"[^\s]+", r"a\\b?", r"it's|say \"hi\"", r"[[:alpha:]]+", r"\pL+", r"\p{Lu}.*", r"a[&&%]b", r"."),
    *(r"[[x\]]+", r"a{b", r"\$\{.*\}", r"\Qa\b\E", r"(?P<first>a).*", r".*\bb", r"a\vb", r"\w*", r"SAVE10$\n?"),
]
CONDITIONS = [
    *("whole > 0", "wide >= 0", "wide = wide", "NOT isnan(wide)", "isnan(wide) IS NULL", "narrow <= 0.1"),
    *("whole BETWEEN 0 AND 500 OR wide < 0", "whole NOT IN (1, 4)", "whole IS DISTINCT FROM 1", "flag"),
    *("flag IS NOT TRUE", "(whole IS NULL) = (wide IS NULL)", "-whole < 1", "whole % 2 = 0", "whole / 2 = 0.5"),
    *("id / whole > 1", "money / id >= 0", "2 * id / whole / 3 > 0", "money * 2 + 1 - id > 0", "abs(whole) < 10"),
    *("text = 'it''s'", "text <> 'a\\b'", "text IN ('a\\', '${spark.app.name}', '\\u0041')", "text > 'a'"),
    *("text LIKE 'a\\b'", "text LIKE 'a_b'", "text NOT LIKE '%\\'", "text ILIKE 'save%'", "length(text) = 1"),
    *("trim(text) <> ''", "ltrim(text) = text", "rtrim(text, 'b') = text", "trim(text, ' ') = text"),
    *("lower(text) = text", "upper(text) = text", "text || digits = 'SAVE10007'", "concat(text, digits) <> ''"),
    *("concat_ws('-', text, digits) LIKE '%-%'", "starts_with(text, 'a')", "ends_with(text, '\\')"),
    *("contains(text, '''')", "substr(text, 2, 1) = 'A'", "left(text, 1) = 'a'", "right(text, 1) = 'b'"),
    *("replace(text, '\\', '') = text", "regexp_matches(text, '\\d$')", "regexp_full_match(text, 'a.b')"),
    *("NOT regexp_matches(text, '\\s')", "regexp_matches(text, 'a') = flag", "text SIMILAR TO 'a.*'"),
    *("coalesce(whole, id) > 3", "nullif(whole, 0) IS NOT NULL", "greatest(whole, id) > 5", "least(wide, 1) = 1"),
    *("round(money, 1) = money", "CASE WHEN flag THEN whole > 0 ELSE wide > 0 END", "if(flag, id, whole) > 3"),
    *("CASE whole WHEN 0 THEN true WHEN 1 THEN false END", "TRY_CAST(digits AS DOUBLE) > 1"),
    *("TRY_CAST(digits AS DECIMAL(10, 2)) = 1.5", "whole::VARCHAR = '500'", "day >= DATE '2027-01-01'"),
    *("day > '2027-01-01'", "moment > TIMESTAMP '2027-01-31 00:00:00'", "moment::DATE = day", "year(day) = 2027"),
    *("month(day) = 1 AND day(day) = 31", "hour(moment) + minute(moment) = 0", "extract(year FROM day) = 2027"),
    *("day + INTERVAL 1 DAY > moment", "day - INTERVAL '1 month' < DATE '2027-01-01'", "day + 1 > moment::DATE"),
    *(
        "date_diff('day', day, moment) > 0",
        "day > current_date - INTERVAL 100 YEAR",
        "moment > now() - INTERVAL 99 YEAR",
    ),
    *('"odd `name` ""it\'s""" > 0', '"order" = 1', "WHOLE > 0 -- a comment"),
]
RULES = [
    {"not_null": ["whole", "wide", ODD]},
    {"range": {"column": "whole", "min": 0, "max": 500}},
    {"range": {"column": "whole", "max": 2**53}},
    {"range": {"column": "whole", "min": 0.5}},
    {"range": {"column": "money", "min": 0.1, "max": Decimal("123456789012345678.90")}},
    {"range": {"column": "wide", "min": 0}},
    {"range": {"column": "wide", "max": 0.3}},
    {"range": {"column": "narrow", "min": 0.1}},
    {"range": {"column": "narrow", "min": -1e-7, "max": 0.1}},
    {"range": {"column": "digits", "min": 0, "max": 2**53}},
    {"range": {"column": "day", "min": "2027-01-01", "max": "2027-01-31"}},
    {"range": {"column": "moment", "max": "2027-01-31"}},
    {"range": {"column": "moment", "max": "2027-01-31T01:00:00+01:00"}},
    {"range": {"column": "dates", "min": "2027-01-01"}},
    {"range": {"column": ODD, "min": 0}},
    {"allowed_values": {"column": "text", "values": ["it's", "a\\", "${spark.app.name}", "' OR 1=1 --", "a\nb", ""]}},
    {"allowed_values": {"column": "text", "values": ["\\u0041", "\U0001f600", "\u00a0", 'say "hi"']}},
    {"allowed_values": {"column": "whole", "values": [0, "1", 4.0, 2**53]}},
    {"allowed_values": {"column": "money", "values": [0.1, 0]}},
    {"allowed_values": {"column": "wide", "values": [0.1, 0.3, 0]}},
    {"allowed_values": {"column": "narrow", "values": [0.1, -1.5]}},
    {"allowed_values": {"column": "digits", "values": ["seven", 7, -7, 1.5]}},
    {"allowed_values": {"column": "day", "values": ["2027-01-01"]}},
    {"allowed_values": {"column": "flag", "values": [True]}},
    {"pattern": {"column": "whole", "regex": r"\d{1,3}"}},
    {"pattern": {"column": "money", "regex": r"\d\.\d0"}},
    {"pattern": {"column": "day", "regex": r"2027-\d\d-01"}},
    *({"pattern": {"column": "text", "regex": pattern}} for pattern in PATTERNS),
    *({"sql": condition} for condition in CONDITIONS),
]


def write_table(path):
    """Write the table as a Parquet file."""
    import duckdb

    names = ", ".join('"{}" {}'.format(name.replace('"', '""'), kind) for name, (kind, _) in COLUMNS.items())
    rows = [[values[row % len(values)] for _, values in COLUMNS.values()] for row in range(len(TEXTS))]
    with duckdb.connect() as db:
        db.execute(f"CREATE TABLE t ({names})")
        texts = [[None if value is None else str(value) for value in row] for row in rows]
        db.executemany(f"INSERT INTO t VALUES ({', '.join('?' * len(COLUMNS))})", texts)
        db.table("t").write_parquet(str(path))

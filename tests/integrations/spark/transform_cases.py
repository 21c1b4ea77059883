"""An awkward table, and SQL over it on which Sail is compared with Spark."""

import random
from datetime import UTC, date, datetime
from decimal import Decimal

import pyarrow as pa


def _column(values, read=str, kind=None):
    return pa.array([None if value == "~" else read(value) for value in values.split("|")], kind)


def _time(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC)


_DAYS = "2024-03-05|2023-12-31|2024-02-29|~|2021-01-03|1999-07-04|2024-01-31|1969-12-31"
_FRACTIONS = "19.99|-2.5|0|~|0.5|100.5|1.005|3.7"
TABLE = pa.table(
    {
        "k": pa.array(range(8), pa.int32()),
        "i": _column("1|-7|0|~|250|12|3|99", int, pa.int32()),
        "n": _column("30|-5|0|~|7|12|1700|2", int),
        "big": _column(f"3000000000|-5|0|~|{2**62}|12|1700000000|2", int),
        "x": _column(_FRACTIONS, float),
        "f": _column(_FRACTIONS, float, pa.float32()),
        "wild": _column("1e7|nan|inf|~|1e-5|-0.0|1.23456789e20|0.0", float),
        "d": _column("19.99|-2.50|0|~|0.50|100.55|12345678.91|3.70", Decimal, pa.decimal128(10, 2)),
        "e": _column("3|7|2|1|0|~|-9|11", Decimal, pa.decimal128(10, 0)),
        "b": [True, False, None, True, False, True, True, False],
        "s": _column("Ann Lee| pad ||~|ÄÖß é|a,b,c|O'Neil_50%|x1y22"),
        "ok": _column("12|7|1|~|100|0|-3|2"),
        "num": _column("12| 7 |1.7|~|1e2|abc|-3.5|99999999999"),
        "num2": _column("+5||.5|5.|NaN|Infinity|1,000|1d"),
        "num3": _column(".|-.5|\t3\n|1.999|-0|00012|0x1F|inf"),
        "flag": _column("true|Y|0|~|no| T |maybe|FALSE"),
        "iso": _column(_DAYS),
        "t1": _column("2024-03-05|2024-03-05 10:11:12|2024-03|~|2024/03/05|2024-03-05T10:11:12.5+02:00|no|2024-3-5"),
        "t2": _column("2024|2024-02-30| 2024-03-05 |2024-03-05T10:11:12Z|2024-03-05 10:11||20240305|24-03-05"),
        "t3": _column("5/3/2024|05/03/2024|31/02/2024|2024-03-05 25:00:00|2024-03-05T|2024-03-05 1:2:3|05 MAR 2024|~"),
        "day": _column(_DAYS, date.fromisoformat),
        "ts": _column(
            "2024-03-05 10:11:12|2023-12-31 23:59:59.5|2024-02-29|~|2021-01-03 01:02:03.123456|1999-07-04 12:00"
            "|2024-01-31 06:00|1969-12-31 23:59:59.5",
            _time,
            pa.timestamp("us", "UTC"),
        ),
    }
)


def _each(forms, columns=""):
    """Forms are parted by semicolons and line breaks, and @ stands for each column in turn."""
    parts = [form.strip() for line in forms.splitlines() for form in line.split(";") if form.strip()]
    return [form.replace("@", column) for column in columns.split() or [""] for form in parts]


_TYPES = ["string", "int", "bigint", "float", "double", "timestamp", "date", "boolean", "decimal", "decimal(12,3)"]
CASTS = [f"CAST({column} AS {kind})" for column in TABLE.column_names[1:] for kind in _TYPES] + [
    f"TRY_CAST({column} AS {kind})" for column in ("num", "num2", "t1", "wild", "big") for kind in _TYPES
]

_OPERANDS = ["i", "n", "x", "f", "d", "e", "ok"]
OPERATORS = [
    f"{left} {operator} {right}"
    for operator in ("+", "*", "/", "%", ">")
    for left in _OPERANDS
    for right in [*_OPERANDS, "2", "1.08"]
] + _each("""
    100 / d; 1 / 3; 1.0 / 3; d*d*d*d; d / e * 100; (d*1.08)/(e*1.5); big*big; i*2147483647; -d; -i; d - x; e - 1.08
    num > 0; num * 2; n > '1.5'; f = '19.99'; f = 19.99; x = 19.99; d IN (19.99, 0.5); i IN ('1', '12'); ok IN (1, 12)
    wild > 1; wild = wild; wild = 0; wild IN (0); wild / 0; b = 'true'; i NOT IN (1, NULL); i != 1; NOT i = 1
    i div 2 * 3; i * 5 div 2; x div 2; i - 1 - 2; 1 + 2 || 'a'; 'a' || 1 + 2; -2147483648; - -1; 1L + i; 1.5D * d
    -10 * d; 0.05 * d; CAST(2 AS int) * d; round(2) * d; d * 0.000001 / 3; big * d; big / d; NULL / 0.5
    CAST(d AS decimal) = 1; CAST(d AS int) > 0; CAST(x AS int) = 0; CAST(ts AS date) = DATE '2024-03-05'; (- -3) * d
    CAST(d AS decimal) IN (1, 4, 20, 7, 8); TRY_CAST(big AS int) > 0; CAST(d / e AS string); CAST(i AS string) = '01'
    i IN (nullif(n, 7), 2.5e0); CAST(ts AS date) > '2024-01-31'; CAST(n AS timestamp) > '1970-01-01 00:00:10'
    year(day) = 2024; floor(d) = 0; floor(x) = 0; date_trunc('month', ts) = '2024-03-01'; CAST(x AS float) = 19.99
    s IS NULL; s <=> NULL; s IS DISTINCT FROM ok; b IS NOT TRUE; b AND i > 0; b OR i > 0; s > 'a'
    day = ts; ts > '2024-01-31'; day = '2024-01-31 05:00:00'; iso > day; day IN ('2024-03-05')
    NULL; 'text'; "text"; 'a\\'b'; 'a\\nb'; '\\u00e9'; '\\d'; 1.50; 1e2; 3000000000; true
    TIMESTAMP '2024-01-01 10:00:00'
""")

NUMBERS = _each(
    """
    abs(@); round(@); round(@, 2); round(@, -1); floor(@); ceil(@); ceiling(@); sqrt(@); pow(@, 2); power(@, 3); ln(@)
    log10(@); exp(@ / 1e9); greatest(@, 1); least(@, 1.5); coalesce(@, 0); coalesce(@, 0.0); coalesce(@, 'n/a')
    nvl(@, 0); ifnull(@, 1); nullif(@, 0); if(b, @, 0.5); CASE WHEN b THEN @ ELSE 0 END; CASE @ WHEN 1 THEN 'a' END
    CASE WHEN b THEN @ ELSE x END; CASE WHEN b THEN @ ELSE 'no' END; 'v' || @; concat_ws('-', s, @); mod(@, 3)
    @ BETWEEN 0 AND 20; length(@); lpad(@, 8, '0'); string(@); double(@); int(@); isnan(@); isnull(@); isnotnull(@)
    sum(@) OVER (ORDER BY k); avg(@) OVER (PARTITION BY b); max(@) OVER (); lag(@, 1, 0) OVER (ORDER BY k)
    """,
    "i n x f d",
) + _each("""
    round(wild, 2); floor(wild); greatest(wild, 1); isnan(wild); CAST(wild AS decimal(38,10)); sqrt(-1); ln(0)
    round(ok)
    row_number() OVER (ORDER BY k); rank() OVER (ORDER BY i DESC NULLS FIRST); rank() OVER (ORDER BY wild)
    dense_rank() OVER (ORDER BY b DESC); ntile(3) OVER (ORDER BY k); percent_rank() OVER (ORDER BY k)
    count(*) OVER (); lead(s, 1, 'z') OVER (ORDER BY k); first(i) OVER (ORDER BY k); last(i) OVER (ORDER BY k)
    sum(i) OVER (ORDER BY k ROWS BETWEEN 1 PRECEDING AND CURRENT ROW); d / sum(d) OVER (); sum(d) OVER (ORDER BY b)
""")

TEXT = _each(r"""
    upper(s); lower(s); ucase(s); lcase(s); trim(s); ltrim(s); rtrim(s); length(s); char_length(s); ascii(s); reverse(s)
    substring(s, 2, 3); substr(s, -2); substring(s, 0, 2); substring(s, -20, 3); left(s, 2); right(s, 2); left(s, -1)
    concat(s, '-', ok); concat_ws(',', i, d, b, day); replace(s, 'a', 'X'); replace(s, '', 'x'); replace(s, 'a')
    repeat(s, 2); repeat(s, -1); lpad(s, 3); rpad(s, 9, '*'); lpad(s, 9, ''); instr(s, 'e'); instr(s, '')
    locate('e', s)
    split(s, ','); split(s, ',')[1]; split(s, ''); split(s, '\\s+'); split_part(s, ',', -1); substring_index(s, ',', 2)
    regexp_replace(s, '([a-z])([0-9])', '$2$1a'); regexp_replace(s, '\\w', '#'); regexp_replace(s, '[\\w ]', '')
    regexp_replace(s, '\\W', ''); regexp_replace(s, 'x', '\\$'); regexp_extract(s, '([0-9]+)', 1); regexp_like(s, '\\d')
    s RLIKE '(?i)^ann'; s RLIKE '[[:alpha:]]'; s LIKE 'A%'; s ILIKE 'a%'; s LIKE '%\_5%'; s NOT LIKE '_'; initcap(s)
    contains(s, 'e'); startswith(s, 'A'); endswith(s, 'c'); translate(s, 'ab', 'X'); levenshtein(s, 'Ann')
    nullif(s, '')
    md5(s); sha1(s); sha2(s, 256); length(uuid()); boolean(flag); bigint(num); float(x)
""")

TIMES = _each(
    """
    year(@); quarter(@); month(@); day(@); dayofmonth(@); dayofweek(@); weekday(@); dayofyear(@); weekofyear(@)
    hour(@); minute(@); second(@); datediff(@, DATE '2024-01-01'); date_diff(@, day); date_add(@, 3); date_sub(@, 3)
    add_months(@, 1); months_between(@, DATE '2023-01-15'); last_day(@); trunc(@, 'MM'); trunc(@, 'week')
    trunc(@, 'day')
    date_trunc('month', @); date_trunc('hour', @); date_format(@, 'dd/MM/yyyy HH:mm:ss'); date_format(@, 'yyyyMMdd')
    date_format(@, 'EEEE MMM d, MMMM'); to_date(@); to_timestamp(@); date(@); timestamp(@); unix_timestamp(@)
    extract(YEAR FROM @); extract(HOUR FROM @); @ + INTERVAL 1 DAY; @ - INTERVAL 1 MONTH; @ + INTERVAL 2 HOURS; @ - 1
    concat('v', @); coalesce(@, DATE '2000-01-01'); coalesce(@, '2000-01-01'); greatest(@, day)
    @ BETWEEN '2024-01-01' AND '2024-03-05'; current_date() > @; current_timestamp() > @; now() > @
    """,
    "day ts iso",
) + _each("""
    to_date(t3, 'dd/MM/yyyy'); to_date(t3, 'd/MM/yyyy'); to_date(t3, 'dd MMM yyyy'); to_date(t2, 'yyyyMMdd'); year(t1)
    to_date(t1, 'yyyy-MM'); to_timestamp(t1, 'yyyy-MM-dd HH:mm:ss'); unix_timestamp(t1); from_unixtime(n)
""")

_LEAVES = {
    "#": [*_OPERANDS, "2", "100", "0", "-3", "1.08", "0.5", "-0.25", "2.5e0"],
    "$": ["s", "ok", "num", "iso", "'a'"],
    "?": ["b", "true"],
    "&": ["day", "ts", "DATE '2024-01-01'"],
}
_FORMS = {
    "#": _each("""
        (# + #); (# - #); (# * #); (# / #); (# % #); (- #); abs(#); round(#, 1); round(#); floor(#); ceil(#)
        coalesce(#, #); nullif(#, #); greatest(#, #); if(?, #, #); CASE WHEN ? THEN # END; CAST(# AS decimal(12,2))
        CAST(# AS decimal); CAST(# AS double); CAST(# AS int); length($); year(&); datediff(&, &)
    """),
    "$": _each("concat($, #); upper($); CAST(# AS string); CAST(& AS string); substring($, 2); coalesce($, #)"),
    "?": _each("(# > #); (# = #); (# <=> #); (# IN (#, #)); (# BETWEEN # AND #); (& > &); (? AND ?); (NOT ?)"),
    "&": _each("date_add(&, 3); coalesce(&, &); (& + INTERVAL 1 MONTH); date_trunc('month', &); to_date(&)"),
}


def random_expressions(seed, count):
    """In a form, # is a number, $ text, ? a condition and & a time."""
    chance = random.Random(seed)

    def grow(kind, depth):
        if depth == 0:
            return chance.choice(_LEAVES[kind])
        form = chance.choice(_FORMS[kind])
        return "".join(grow(part, chance.randrange(depth)) if part in _FORMS else part for part in form)

    return [grow(chance.choice("###$?&"), 3) for _ in range(count)]

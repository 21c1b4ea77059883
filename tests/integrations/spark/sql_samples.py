"""The rows and the arguments with which each entry of the function table is called.

The rows come in groups, numbered in the column `g`. The first groups hold everyday values, with nulls, empty text,
negative numbers, other scripts and month ends, and Sail must answer on all of them. Each later group holds extreme
values, on which Sail may refuse instead.
"""

import random
import re
from datetime import UTC, date, datetime
from decimal import Decimal
from itertools import product

import pyarrow as pa

from adoc_highlevel.data_products.sail.arguments import _ZONE_ABBREVIATIONS
from adoc_highlevel.data_products.sail.table import all_forms
from adoc_highlevel.data_products.sail.values import split_list

EVERYDAY_GROUPS, EXTREME_GROUPS = 30, 12
INF, NAN = float("inf"), float("nan")


def _decimals(words):
    return [Decimal(word) for word in words.split()]


def _dates(words):
    return [date.fromisoformat(word) for word in words.split()]


def _times(words):
    return [datetime.fromisoformat(word).replace(tzinfo=UTC) for word in words.split()]


_DAYS = "2024-01-31 2024-02-29 2023-02-28 2023-12-31 2021-01-03 2024-03-31 2024-04-30 1999-07-04 1969-12-31 2024-12-30"
_WORDS = [
    "",
    "a",
    "e",
    ",",
    "Ann Lee",
    " pad  ",
    "a,b,,c",
    "ÄÖß é",
    "O'Neil_50%",
    "x1y22",
    "日本語 😀",
    "mcDONALD-o.k\tz",
    "aa",
]
#: For each kind of column: its Arrow type, its everyday values and its extreme values. Nulls are added to both.
POOLS = {
    "string": (
        pa.string(),
        _WORDS,
        ["line\n", "ßa ǆ", "İı ΑΣ", "a\r\nb", "e\u0301", "\\", "ab" * 50, "\u00a0x", "٣", '"q"\x01'],
    ),
    "int": (pa.int32(), [0, 1, 2, 3, -1, -2, -7, 5, 12, 25, 65, 250], [2**31 - 1, -(2**31), 2_000_000, 0]),
    "positive": (pa.int32(), [1, 2, 3, 5, 12], [0, -1, 2**31 - 1]),
    "nonzero": (pa.int32(), [1, 2, 3, -1, -2, 9, -9], [0, 2**31 - 1, -(2**31)]),
    "year": (pa.int32(), [2024, 2023, 1999, 1900], [0, -1, 10_000, 2**31 - 1]),
    "bigint": (pa.int64(), [0, 1, -5, 7, 15, 97, 1700, 233], [2**63 - 1, -(2**63), 3_000_000_000, 1_700_000_000_123]),
    "double": (
        pa.float64(),
        [0.0, 1.0, -1.0, 0.5, -2.5, 19.99, 100.5, 1.005, 0.125, 3.7, 2.675, 1234.5, -0.004, 10.0],
        [NAN, INF, -INF, -0.0, 1e300, 1e-300, 1.2345e20, 1e7, 12345678.9, 0.00012, -1e-5, 5e9],
    ),
    "float": (pa.float32(), [0.0, 1.0, -2.5, 19.99, 1.005], [NAN, INF, -0.0, 1e30]),
    "decimal": (
        pa.decimal128(10, 2),
        _decimals("0 1 -2.50 19.99 0.50 100.55 3.25 -0.05 1250 15"),
        _decimals("99999999.99 -99999999.99"),
    ),
    "boolean": (pa.bool_(), [True, False], [True]),
    "binary": (pa.binary(), [word.encode() for word in _WORDS], [b"\xff\x00", b"x" * 100]),
    "date": (pa.date32(), _dates(_DAYS), _dates("9999-12-31 1900-01-01 1600-02-29 2262-06-01")),
    "timestamp": (
        pa.timestamp("us", "UTC"),
        _times(
            "2024-01-31T06:00 2024-02-29 2023-12-31T23:59:59.5 2021-01-03T01:02:03.123456 1999-07-04T12:00 "
            "1969-12-31T23:59:59.5 2024-03-31T02:30 2024-03-10T02:30 2024-11-03T01:30 2024-02-29T18:45:10"
        ),
        _times("9999-12-31T23:59:59 1900-01-01T01:00 2262-06-01 1600-02-29T10:00 2110-07-01"),
    ),
    "strings": (
        pa.list_(pa.string()),
        [[], ["a"], ["a", "e", "a"], ["é", None, ""], [None], ["aa", "Ann Lee", "e", ",", None, None]],
        [["a"] * 40],
    ),
    "ints": (
        pa.list_(pa.int32()),
        [[], [1], [3, 1, 2, 1], [0, None, -7], [None], [2, 12, None, None]],
        [[2**31 - 1, 1]],
    ),
    "doubles": (pa.list_(pa.float64()), [[], [1.0], [0.5, None, -2.5]], [[NAN, 1.0, INF], [0.0, -0.0], [-INF]]),
    "map": (pa.map_(pa.string(), pa.int32()), [[], [("a", 1)], [("e", None), ("a", 2), ("", 3)]], [[("é", 0)]]),
    "numeral": (
        pa.string(),
        ["12", "7", "0", "-3", " 1.5 ", "abc", "", "101", "79927398713"],
        ["1e2", "NaN", "9" * 25, "ff"],
    ),
    "day_text": (pa.string(), [*_DAYS.split(), "2024-03-05 10:11:12", "no", ""], ["2024-3-5", "2024", "2024-02-30"]),
    "money": (
        pa.string(),
        ["$1,234.50", "$5", "$12.345", "19.99", " 7 ", "free", "-3.10", "+12", "", "007", "1,234", "1234", ".5", "5."],
        ["1,23", "$ 1", "1 2", "-", "$1234.50", "12,345", "-0", ",123", "0012", "1.10000", "$.", "1e2"],
    ),
    "weekday": (pa.string(), ["Mon", "tuesday", "SU", "fri", "x"], [" Mon", ""]),
    "written_time": (
        pa.string(),
        [
            *("05/03/2024", "5/3/2024", "31/02/2024", "12/31/99", "1/2/24", "20240229", "2024-03", "2024", "", "no"),
            *("05 MAR 2024", "05-Mar-24", "March 5, 2024", "Mar 5, 2024", "2024-03-05", "2024-03-05 10:11:12"),
            *("2024-03-05 24:00:00", "2024-03-05 10:11:60", "2024-03-05T10:11:12.5Z", "2024-03-05T10:11:12.123+02:00"),
            *("03/05/2024 12:30 AM", "03/05/2024 1:05 pm", "2024-03-05 10:11", "2024-03-05 10:11:12.123456"),
        ],
        ["00/00/0000", "31/12/9999", " 05/03/2024", "005/3/2024", "01/01/0001", "05/13/2024", "2024-03-05 1:2:3"],
    ),
    "json": (
        pa.string(),
        [
            *('{"a": 1, "b": "x"}', '{"a": {"b": [1, 2.50, {"c": "d e"}]}}', '{"a": "2.50", "b": null}', "{}", "[]"),
            *('{"b": "é\\"\\n", "a": 19.90}', '[1, "a", [2]]', '{"a": true, "c": [3, 4]}', "", "no", '{"a": [ ]}'),
            *('{"a": -7.0, "c": ["x"]}', '{"A": 3000000000, "a": "{ }"}', '[{"a": 1}, {"a": 2}]', '{"b": 5}', "null"),
        ],
        [
            *(
                '{"a": 1, "b',
                "{'a': 1}",
                '{"a": 1} x',
                '{"a": 1, "a": 2}',
                '{"a": 1e2, "b": 1e2}',
                '{"a": ["\\u00e9"]}',
            ),
            *(
                '{"a": 12345678.5}',
                '{"a": NaN}',
                '{"a": "x\ny"}',
                '{"a": 3000000000}',
                '{"a": [null], "b": {"z": 1.10}}',
                "5",
            ),
        ],
    ),
    "url": (
        pa.string(),
        [
            "https://example.com/a/b?x=1&y=a%20b#top",
            "http://u:p@Example.org:8080",
            "/only/path?x=",
            "",
            "ftp://h/f.txt",
        ],
        [
            "not a url",
            "http://é.example/ü",
            "example.com",
            "http://h/a/../b?x=1&x=2",
            "HTTP://h:80/",
            "mailto:a@b.c",
            "http://a_b/",
        ],
    ),
    "encoded": (
        pa.string(),
        ["", "QQ==", "4142", "w6k=", "QW5uIExlZQ=="],
        ["a", "%zz", "a+b%20c", "%C3%A9", "%ff", "Q Q", "QQ"],
    ),
    "pairs": (pa.string(), ["a:1,b:2", "a", "", "a:1:2,b:", "é=1&b=2"], ["a:1,a:2"]),
}


def _table():
    """Three columns of each kind, such as string1 to string3. The first two go through their pairs of values."""
    sizes = [1, 2, 3] + [10] * (EVERYDAY_GROUPS - 3) + [2] * EXTREME_GROUPS
    groups = [group for group, size in enumerate(sizes) for _ in range(size)]
    everyday_rows = sum(sizes[:EVERYDAY_GROUPS])
    columns = {"g": pa.array(groups, pa.int32()), "k": pa.array(range(len(groups)), pa.int32())}
    for kind, (arrow_type, everyday, extreme) in POOLS.items():
        chance, choices = random.Random(kind), [*everyday, None]
        pairs = list(product(choices, repeat=2))
        pairs = chance.sample(pairs, len(pairs))
        rows = [(*pairs[row % len(pairs)], chance.choice(choices)) for row in range(everyday_rows)]
        for group in range(EXTREME_GROUPS):
            value = extreme[group % len(extreme)]
            rows += [(value, *chance.choices(everyday, k=2)), (chance.choice(everyday), value, value)]
        for number, values in enumerate(zip(*rows, strict=True), 1):
            columns[f"{kind}{number}"] = pa.array(values, arrow_type)
    return pa.table(columns)


TABLE = _table()

#: The arguments for each kind of parameter. `#` stands for the number of one of the three columns.
_SIMPLE = ["string#", "int#", "double#", "decimal#", "date#", "timestamp#", "boolean#", "bigint#"]
_REGEXES = [r"'([a-z])([0-9]+)'", r"'(\\w+)\\W'", r"'^(.)'", r"'(?i)(ann|[,\\s])'", r"'(\\S)$'", r"'(\\p{L}{2})\\b'"]
ARGUMENTS = {
    "string": ["string#", "'a'"],
    "int": ["int#", "2"],
    "bigint": ["bigint#", "int#"],
    "double": ["double#", "int#", "decimal#"],
    "date": ["date#", "timestamp#", "day_text#"],
    "timestamp": ["timestamp#", "date#", "day_text#"],
    "binary": ["binary#", "string#"],
    "boolean": ["boolean#"],
    "number": ["int#", "bigint#", "double#", "float#", "decimal#", "numeral#"],
    "integer": ["bigint#", "int#"],
    "decimal": ["decimal#"],
    "any": [*_SIMPLE, "strings#"],
    "key": _SIMPLE,
    "finite": _SIMPLE,
    "plain": ["string#", "int#", "bigint#", "boolean#", "date#", "timestamp#"],
    "moderate": ["double#", "int#", "decimal#"],
    "finite_number": ["int#", "bigint#", "double#", "float#", "decimal#"],
    "number_format": ["'$9,999.99'", "'999'", "'S999.99'", "'000'", "'99,999'"],
    "word": ["'x'", "'y'"],
    "size": ["int#", "4"],
    "offset": ["int#", "-2"],
    "days": ["int#", "-1"],
    "positive": ["positive#", "2"],
    "nonzero": ["nonzero#", "-1"],
    "whole": ["2", "0", "-1", "1"],
    "digits": ["1", "2", "0"],
    "flag": ["true", "false"],
    "fraction": ["0.5", "0.9", "0", "1", "0.3"],
    "constant": ["'x'"],
    "character": ["'*'"],
    "separator": ["','", "':'"],
    "zone": ["'America/New_York'", "'Europe/Berlin'", "'UTC'", "'US/Pacific'", *map(repr, _ZONE_ABBREVIATIONS)],
    "regex": [*_REGEXES, "'(z*)'", r"'(\\s*|a)'"],
    "repeated_regex": [*_REGEXES, r"'([\\w-.]|\\,)'", "'^(a*)'"],
    "replacement": ["''", "'<$1a>'", r"'\\$'"],
    "json_path": ["'$.a'", "'$.b'", "'$.a.b'", "'$.a.b[1]'", "'$.a.b[2].c'", "'$[0]'", "'$[1].a'", "\"$['c']\""],
    "time_format": [
        "'yyyy-MM-dd HH:mm:ss.SSS'",
        "'y yy M MMM MMMM d D DDD E EE EEE EEEE'",
        "'H h hh m s a S SS SSSSSS XXX Z'",
        "\"yyyy-'Q'Q QQ QQQ q (dd_MM)\"",
    ],
    "time_pattern": [
        *(
            "'dd/MM/yyyy'",
            "'d/M/yyyy'",
            "'M/d/yy'",
            "'yyyyMMdd'",
            "'yyyy-MM'",
            "'yyyy'",
            "'dd MMM yyyy'",
            "'dd-MMM-yy'",
        ),
        *(
            "'MMMM d, yyyy'",
            "'MMM d, yyyy'",
            "'yyyy-MM-dd HH:mm:ss'",
            "\"yyyy-MM-dd'T'HH:mm:ss.SSSXXX\"",
            "'yyyy-MM-dd'",
        ),
        *("'MM/dd/yyyy h:mm a'", "'MM/dd/yyyy hh:mm a'", "'yyyy-MM-dd H:mm'", "'yyyy-MM-dd HH:mm:ss.SSSSSS'"),
    ],
    "T": ["string#", "int#", "double#"],
    "S": ["string#", "int#", "double#"],
    "E": ["string#", "int#"],
    "K": ["string#"],
    "as_first": ["string#", "int#", "double#"],
    "array<T>": ["strings#", "ints#", "doubles#"],
    "array<S>": ["strings#", "ints#", "doubles#"],
    "array<E>": ["strings#", "ints#"],
    "array<string>": ["strings#", "ints#"],
    "array<double>": ["array(0.25, 0.5)"],
    "array<array<T>>": ["array(strings1, strings2)", "array(ints1, ints2)"],
    "map<K,V>": ["map#"],
    "lambda<T,R>": ["x -> concat(x, string1)"],
    "lambda<T,int,R>": ["(x, i) -> i + length(x)"],
    "lambda<T,boolean>": ["x -> length(x) > 1"],
    "lambda<T,int,boolean>": ["(x, i) -> i < int1"],
    "lambda<K,V,boolean>": ["(key, value) -> value > 1"],
    "A": ["0"],
    "lambda<A,T,A>": ["(total, x) -> total + length(x)"],
    "lambda<A,R>": ["total -> total / 2"],
}
#: Functions that read a certain kind of text, and the columns that they get in place of `string#`.
_TEXT_COLUMNS = {
    "json": "get_json_object json_array_length json_object_keys",
    "url": "parse_url",
    "encoded": "unbase64 unhex url_decode try_url_decode",
    "numeral": "luhn_check",
    "weekday": "next_day",
    "pairs": "str_to_map",
    "written_time": "to_date to_timestamp unix_timestamp",
}
_NUMBERS = ["int1", "bigint1", "double1", "float1", "decimal1", "numeral1", "boolean1"]
#: Functions whose arguments depend on each other, with whole lists of arguments for them.
_OWN_ARGUMENTS = {
    **{f"{kind} (any)": _NUMBERS for kind in ("boolean", "int", "bigint", "float", "double", "decimal")},
    **{f"{kind} (any)": ["int1", "bigint1", "numeral1"] for kind in ("tinyint", "smallint")},
    "binary (any)": ["string1"],
    "date (any)": ["day_text1", "timestamp1"],
    "timestamp (any)": ["day_text1", "date1", "bigint1", "double1", "decimal1"],
    "to_date try_to_date (any)": ["day_text1", "timestamp1"],
    "to_timestamp try_to_timestamp (any)": ["day_text1", "date1", "bigint1"],
    **{f"{name} (key)": ["int1", "double1", "decimal1", "numeral1"] for name in ("nullifzero", "zeroifnull")},
    "conv (string, '16', '2|8|10|16|36')": [
        f"substring(md5(string1), 1, 15), 16, {base}" for base in (2, 8, 10, 16, 36)
    ],
    "conv (string, '10', '2|8|10|16|36')": [f"positive1 * 99, 10, {base}" for base in (2, 8, 10, 16, 36)],
    "regexp_extract": [f"string1, {regex}{group}" for regex in _REGEXES for group in ("", ", 0")],
    "regexp_extract_all": [f"string1, {regex}{group}" for regex in _REGEXES for group in ("", ", 0")],
    "unix_timestamp to_unix_timestamp (timestamp, constant = '')": ["timestamp1", "date1", "date1, 'yyyy'"],
    "concat_ws (string, any...)": ["string1, string2, strings1, int1, ints1"],
    "to_date try_to_date (string, time_pattern)": ["written_time1, 'd/M/yyyy'", "written_time1, 'yyyy-MM-dd H:mm'"],
    "unix_timestamp to_unix_timestamp (string!, time_pattern = 'yyyy-MM-dd HH:mm:ss')": [
        "written_time1",
        "written_time1, 'M/d/yy'",
    ],
    "to_utc_timestamp": ["timestamp1, 'America/New_York'", "date1, 'Europe/Berlin'", "day_text1, 'PST'"],
    "convert_timezone (zone, zone, timestamp)": ["'America/New_York', 'Europe/Berlin', timestamp1"],
    "convert_timezone (zone, timestamp)": ["'America/New_York', timestamp1"],
    "like": ["string1, 'A%'", r"string1, '%\_5_\%'"],
    "ilike": ["string1, 'a%'", "string1, '%ö%'"],
    "make_date": ["year1, int1, int2", "year1, 2, 29"],
    "make_timestamp": ["year1, positive1, int1, int2, positive2, int3", "2024, 2, 29, 23, 59, 60"],
    "format_string": [
        "'%s|%5s|%-9s|%s 100%%', string1, int1, decimal1, double1",
        "'%d|%05d|%,d|%-4d|', int1, int2, bigint1 * 1000, int3",
        "'%.2f|%8.1f|%,.0f|%f', double1, double2, double3 * 1000, double1",
    ],
    "named_struct": ["'a', int1, 'B', strings1"],
    "map": ["'a', int1, 'b', double1", "k, string1"],
    "map_from_arrays": [
        "array('a', 'b'), array(int1, int2)",
        "array_distinct(array_compact(strings1)), array_distinct(array_compact(strings1))",
    ],
    "map_concat": ["map1, map('z', int1)"],
    "to_json": [
        "struct(string1, int1, double1, decimal1, date1, timestamp1, boolean1, strings1, map1)",
        "array(struct(int1 AS a))",
        "map1",
    ],
    "from_json": [
        "json1, 'a INT, b STRING'",
        "json1, 'a DOUBLE, c ARRAY<STRING>'",
        "json1, 'struct<a:struct<b:array<string>>>'",
        "replace(json1, '\"x\"', '5'), 'c ARRAY<BIGINT>'",
        "json1, 'a BOOLEAN'",
        "to_json(struct(numeral1 AS a)), 'a DOUBLE'",
        "to_json(struct(numeral1 AS a)), 'a INT'",
        "to_json(struct(double1 AS a)), 'a DECIMAL(8,2)'",
        "json1, 'a STRING'",
        "if(json1 LIKE '[{%', json1, ''), 'array<struct<a:int>>'",
        "if(json1 LIKE '[%', json1, 'no'), 'array<string>'",
        "json1, 'map<string,string>'",
    ],
    "to_number": ["string(positive1), '99'", "'$' || positive1 || ',000.5', '$99,999.99'"],
    "try_to_number": [f"money1, '{shape}'" for shape in ("$9,999.99", "999", "S999.99", "99,999", "S$9,999,999")],
    "sequence (int!, int!, nonzero!)": ["0, positive1 * nonzero1, nonzero1", "1, 10, positive1"],
    "sequence (date!, date!)": ["date1, date_add(date1, int1)"],
    "sequence (date!, date!, interval day!)": ["date1, date_add(date1, positive1), INTERVAL 2 DAYS"],
    "sequence (date!, date!, interval month!)": ["date1, add_months(date1, positive1), INTERVAL 1 MONTH"],
    "sequence (timestamp!, timestamp!, interval hour!)": ["timestamp1, timestamp1 + INTERVAL 1 DAY, INTERVAL 7 HOURS"],
    "mode": ["if(k % 10 = 7 AND g < 30 AND NOT boolean3, -1, g)", "string(nullif(g, 4))"],
    "min_by": ["string1, k", "int1, nullif(-k, -7)"],
    "max_by": ["string1, k", "int1, nullif(-k, -7)"],
    "ntile": ["1", "3"],
    "nth_value": ["string1, 1", "double1, 3"],
}
_OTHERS = {
    **dict.fromkeys(
        ("int", "size", "offset", "positive", "days", "nonzero"),
        ("bigint(positive2)", "string(positive2)", "positive2 + 0.5"),
    ),
    **dict.fromkeys(("string", "binary"), ("int3",)),
    **dict.fromkeys(("double", "moderate"), ("numeral1",)),
}
_RUNNING = "OVER (PARTITION BY g ORDER BY k)"
_SLIDING = "OVER (PARTITION BY g ORDER BY k ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING)"


def _samples(form, kind):
    if kind.startswith("'"):
        return [word if re.fullmatch(r"-?\d+|true|false", word) else f"'{word}'" for word in kind[1:-1].split("|")]
    if kind.endswith("!") and kind[:-1] in POOLS and kind != "string!":
        return [f"{kind[:-1]}#"]
    if kind.startswith("string"):
        for column, names in _TEXT_COLUMNS.items():
            if form.names[0] in names.split():
                return [f"{column}#"]
    return ARGUMENTS[kind.removesuffix("!")]


def _argument_lists(form):
    """Every sample of every parameter is used at least once, and so is each number of arguments."""
    if own := _OWN_ARGUMENTS.get(form.signature.partition(" -> ")[0]) or _OWN_ARGUMENTS.get(form.names[0]):
        return own
    kinds = [parameter.kind for parameter in form.parameters]
    samples = [_samples(form, kind) for kind in kinds + kinds[-1:] * form.repeats]
    lists = [
        [options[turn % len(options)].replace("#", str(place % 3 + 1)) for place, options in enumerate(samples)]
        for turn in range(max(map(len, samples), default=1))
    ]
    if any(kind in ("string", "int", "double") for kind in kinds[1:]):  # A column among constants.
        lists.append([lists[0][0], *lists[1 % len(lists)][1:]])
    required = sum(parameter.default is None for parameter in form.parameters)
    lists += [arguments[:count] for count in range(required, len(samples)) for arguments in lists[:6]]
    return list(dict.fromkeys(", ".join(arguments) for arguments in lists))


def _call(name, arguments):
    if (name, arguments) == ("array", ""):  # Arrow has no array of nothing.
        return "coalesce(ints1, array())"
    if name in ("make_interval", "make_ym_interval"):  # Nor has it these kinds of interval.
        return f"date1 + {name}({arguments})"
    if not name.isidentifier():
        return f"~{arguments}" if name == "~" else arguments.replace(", ", f" {name} ")
    if name in ("percentile_cont", "percentile_disc"):
        return "{}({}) WITHIN GROUP (ORDER BY {})".format(name, *arguments.split(", "))
    if len(arguments.split(", ")) == 3 and re.match(r"time(stamp)?(add|diff)|date_?(add|diff)", name):
        arguments = arguments.replace("'", "")
    return f"{name}({arguments})"


def calls_of(form):
    """The calls that try one entry: all its arguments under its first name, and some under each synonym."""
    lists = _argument_lists(form)
    calls = [_call(form.names[0], arguments) for arguments in lists] + [
        _call(name, lists[0]) for name in form.names[1:]
    ]
    if form.section == "window":
        ties = "OVER (PARTITION BY g ORDER BY boolean1 DESC)"
        over = ties if re.search("rank|cume", form.names[0]) else _RUNNING
        return [f"{call} {over}" for call in calls] + [f"{calls[0]} IGNORE NULLS {over}"] * ("@nulls" in form.rewrite)
    return calls


def clauses_of(form):
    """Further calls of an aggregate, with clauses. Sail may refuse these."""
    if form.section != "aggregate":
        return []
    call = calls_of(form)[0]
    forms = [
        f"{call} {_RUNNING}",
        f"{call} {_SLIDING}",
        f"{call} OVER (PARTITION BY g)",
        f"{call} FILTER (WHERE boolean3)",
    ]
    return [*forms, f"{call} IGNORE NULLS {_RUNNING}", call.replace("(", "(DISTINCT ", 1)]


def conversions_of(form):
    """Calls with one argument of another type, which Spark converts for some functions only. Sail may refuse these."""
    arguments = split_list(_argument_lists(form)[0])
    if form.section in ("cast", "random", "generator", "window") or len(arguments) < len(form.parameters):
        return []
    if any("lambda" in parameter.kind for parameter in form.parameters):
        return []
    changes = [
        (place, other) for place, parameter in enumerate(form.parameters) for other in _OTHERS.get(parameter.kind, ())
    ]
    changes += [(len(arguments) - 1, "NULL")] if len(arguments) > 1 and form.section != "aggregate" else []
    return [_call(form.names[0], ", ".join([*arguments[:at], other, *arguments[at + 1 :]])) for at, other in changes]


SECTIONS = list(dict.fromkeys(form.section for form in all_forms()))

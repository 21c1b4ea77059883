"""The ways in which files spell numbers, times and missing values, and SQL that rewrites each in a standard way.

The standard spellings are `-1234.5e3` and `2027-01-31 08:00:00.123+02:00`. Rewriting text as text loses no digit.
The patterns are valid both in Python and in DuckDB.
"""

from itertools import product

from .names import literal, literals

#: Missing in any column of a CSV file.
MISSING = ("", "NULL", "\\N", "#N/A")
#: Missing among numbers, times and booleans, in either case. Among text, `NA` may be a country.
MISSING_UNLESS_TEXT = ("na", "n/a", "nan", "null", "none", "-")
WHITESPACE = " \t\n\r\v\f\x85\xa0\u2007\u2009\u202f\u3000"

#: A number as a program would accept it, leading zeros included.
ANY_STANDARD_NUMBER = r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d{1,4})?"
BOOLEAN = "(?i:true|false)"
OFFSET = r" ?(Z|UTC|[+-]\d\d(:?\d\d)?)"

_ISO_DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?"
_ISO_TIME = rf"{_ISO_DAY}([T ]\d\d?:\d\d(:\d\d(\.\d+)?)?({OFFSET})?)?"
_LOCAL_TIME = r"(?i:\d\d?[-/]\d\d?[-/]\d\d|\d\d?\.\d\d?\.\d{4}|\d\d?[ -][a-z]{3,9}[ -]\d\d|[a-z]{3,9} \d\d?,? \d{4}).*"
_CLOCKS = ["", " %H:%M", " %H:%M:%S", " %H:%M:%S.%f", " %I:%M %p", " %I:%M:%S %p"]
_UNAMBIGUOUS_DAYS = [
    *("%d.%m.%Y", "%d-%b-%y", "%d-%b-%Y", "%d %b %y", "%d %b %Y", "%d %B %Y", "%d-%B-%Y"),
    *("%b %d, %Y", "%B %d, %Y", "%b %d %Y", "%B %d %Y"),
]
_DAYS = {
    "day first": ["%d/%m/%y", "%d/%m/%Y", "%d-%m-%y", "%d-%m-%Y"],
    "month first": ["%m/%d/%y", "%m/%d/%Y", "%m-%d-%y", "%m-%d-%Y"],
}
_THOUSANDS_MARKS = "\xa0\u202f\u2019'"
_DECIMAL_AND_THOUSANDS_MARKS = {"decimal point": (".", ","), "decimal comma": (",", ".")}
_ACCOUNTING_MINUS = "^\u2212(.*)" + r"|^\((.*\d[.,]\d+)\)$|^(.*\d[.,]\d+)-$"

#: For each kind of value, the conventions under which one spelling can mean different values.
CONVENTIONS = {"number": tuple(_DECIMAL_AND_THOUSANDS_MARKS), "time": tuple(_DAYS)}


def number_pattern(convention: str) -> str:
    """Returns the pattern of a number. `007`, `+49301`, `12E3` and `555 123 456` are left to be codes."""
    point, thousands = _DECIMAL_AND_THOUSANDS_MARKS[convention]
    whole = rf"(0|[1-9]\d*|[1-9]\d{{0,2}}([{thousands}{_THOUSANDS_MARKS}]\d{{3}})+)"
    spaced = r"[1-9]\d{0,2}( \d{3})+"
    fraction = rf"[+-]?({whole}|{spaced})?[{point}]\d+([eE][+-]?\d{{1,4}})?"
    return rf"-?{whole}([eE][+-]\d{{1,4}})?|{fraction}|-?[Ii]nf(inity)?"


_NUMBERS = [*map(number_pattern, CONVENTIONS["number"]), "\u2212.*", r"\([\d.,' ]+\)", r"[\d.,' ]+-"]
#: Matches every spelling of a number, time or boolean, and little else.
MAYBE_NOT_TEXT = "|".join([*_NUMBERS, _ISO_TIME, _LOCAL_TIME, BOOLEAN])


def matches(text: str, pattern: str) -> str:
    """Returns SQL that tests whether the whole of the SQL value `text` matches a pattern."""
    return f"regexp_full_match({text}, {literal(pattern)})"


def cleaned(text: str) -> str:
    """Returns SQL for a CSV cell without the spaces around it, or NULL if it spells "missing"."""
    trimmed = f"trim({text}, {literal(WHITESPACE)})"
    return f"(CASE WHEN {trimmed} NOT IN ({literals(MISSING)}) THEN {trimmed} END)"


def is_missing_word(text: str) -> str:
    """Returns SQL that tests whether a cell is one of `MISSING_UNLESS_TEXT`."""
    return f"(CASE WHEN strlen({text}) <= 4 THEN lower({text}) IN ({literals(MISSING_UNLESS_TEXT)}) ELSE false END)"


def standard_spelling(text: str, convention: str) -> str:
    """Returns SQL for the SQL value `text` in the standard spelling, or NULL if the convention cannot read it."""
    return _standard_time(text, convention) if convention in _DAYS else _standard_number(text, convention)


def _standard_number(text: str, convention: str) -> str:
    point, thousands = _DECIMAL_AND_THOUSANDS_MARKS[convention]
    signed = rf"regexp_replace({text}, {literal(_ACCOUNTING_MINUS)}, '-\1\2\3')"
    simple = matches(text, rf"-?(0|[1-9]\d*)([{point}]\d+)?")
    digits = f"regexp_replace({signed}, {literal(f'[{thousands} {_THOUSANDS_MARKS}]')}, '', 'g')"
    return (
        f"(CASE WHEN {simple} THEN replace({text}, '{point}', '.')"
        f" WHEN {matches(signed, number_pattern(convention))} THEN replace({digits}, '{point}', '.') END)"
    )


def _standard_time(text: str, convention: str) -> str:
    dashed = rf"regexp_replace({text}, '^(\d+)[/.](\d+)[/.]', '\1-\2-')"
    with_seconds = rf"regexp_replace({dashed}, '([T ]\d\d?:\d\d)( ?[ZU+-])', '\1:00\2')"
    iso = rf"regexp_replace({with_seconds}, ' ([Z+-])', '\1')"
    formats = [day + clock for clock, day in product(_CLOCKS, _DAYS[convention] + _UNAMBIGUOUS_DAYS)]
    local = f"try_strptime({text}, [{literals(formats)}])"
    return (
        f"(CASE WHEN {matches(text, _ISO_TIME)} THEN CASE WHEN TRY_CAST({iso} AS TIMESTAMP) IS NOT NULL THEN {iso} END"
        f" WHEN NOT {matches(text, _LOCAL_TIME)} THEN NULL"
        f" WHEN contains({text}, ':') THEN {local}::VARCHAR ELSE {local}::DATE::VARCHAR END)"
    )


def has_offset(standard: str) -> str:
    """Returns SQL that tests whether a time in the standard spelling ends in a UTC offset."""
    return matches(standard, rf".*:[\d.]+{OFFSET}")


def number_key(standard: str) -> str:
    """Returns SQL for text that is the same for two numbers exactly if they are equal, however many digits they have.

    Both `19.90` and `1.99e1` give `199e-1`.
    """
    pattern = r"^(?:(-)|\+)?(\d*)\.?(\d*)(?:e([+-]?\d+))?$"
    parts = f"regexp_extract(n, '{pattern}', ['sign', 'whole', 'fraction', 'exponent'])"
    digits = "(p.whole || p.fraction)"
    exponent = f"coalesce(TRY_CAST(p.exponent AS INTEGER), 0) + strlen(p.whole) - strlen(rtrim({digits}, '0'))"
    key = (
        f"CASE WHEN contains(n, 'inf') THEN replace(n, 'inity', '') WHEN contains(n, 'nan') THEN 'nan'"
        f" WHEN n IS NULL THEN NULL WHEN trim({digits}, '0') = '' THEN '0'"
        f" ELSE p.sign || trim({digits}, '0') || 'e' || ({exponent}) END"
    )
    # A lambda over a list of one gives a value a name, so that it is computed once.
    return f"list_transform([lower({standard})], lambda n: list_transform([{parts}], lambda p: {key})[1])[1]"

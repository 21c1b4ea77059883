"""The small languages inside constant arguments: regular expressions and the patterns of dates and times."""

import re

from .values import UnsupportedSqlError

#: Java's classes hold ASCII only. Sail's would match the letters and digits of every script.
_CLASSES = {"w": "0-9A-Za-z_", "d": "0-9", "s": r" \t\n\x0B\f\r"}
LINE_ENDS = r"\n\r\x{85}\x{2028}\x{2029}"
_ESCAPE = r"\\(?:[pP]\{\w+\}|x[0-9A-Fa-f]{2}|u[0-9A-Fa-f]{4}|.)"
_SHARED_ESCAPE = r"\\(?:[pP]\{(?:[LNPSZM][a-z]?)\}|x..|u....|[tnrfbBAz])"
#: Look-around, atomic groups, possessive quantifiers and most flags, outside a class.
_JAVA_ONLY = r"\(\?(?![:]|[is]+\)|<[A-Za-z])|[*+?}]\+"

#: What Spark reads for each field of a time pattern.
_TIME_FIELDS = {
    "yyyy": "[0-9]{4}",
    "yy": "[0-9]{2}",
    "MMMM": "(?:January|February|March|April|May|June|July|August|September|October|November|December)",
    "MMM": "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)",
    "MM": "[0-9]{2}",
    "M": "[0-9]+",
    "dd": "[0-9]{2}",
    "d": "[0-9]+",
    "HH": "(?:[01][0-9]|2[0-3])",
    "H": "0*(?:[01]?[0-9]|2[0-3])",
    "hh": "(?:0[1-9]|1[0-2])",
    "h": "0*(?:[1-9]|1[0-2])",
    "mm": "[0-5][0-9]",
    "ss": "[0-5][0-9]",
    "SSS": "[0-9]{1,3}",
    "SSSSSS": "[0-9]{1,6}",
    "a": "[AP]M",
    "XXX": "(?:Z|[+-][0-9]{2}:[0-9]{2})",
}
#: The fields that both engines write alike.
_WRITTEN_FIELDS = {
    *_TIME_FIELDS,
    "y",
    "m",
    "s",
    "S",
    "SS",
    "E",
    "EE",
    "EEE",
    "EEEE",
    "D",
    "DDD",
    "Q",
    "QQ",
    "QQQ",
    "q",
    "Z",
}


def translate_regex(pattern: str) -> str:
    """Write a Java regular expression as Sail's library must be given it, or refuse it."""
    pieces = re.findall(rf"(?s){_ESCAPE}|\[\^?(?:{_ESCAPE}|[^\]\\])+\]|.", pattern)
    outline = "".join(piece if len(piece) == 1 else "x" for piece in pieces)
    ignores_case = re.search(r"\(\?s?i", outline)
    if re.search(_JAVA_ONLY, outline) or "[" in outline or (ignores_case and not pattern.isascii()):
        raise UnsupportedSqlError(f"the regular expression {pattern!r}")
    dot = "." if re.match(r"\(\?i?s", pattern) else f"[^{LINE_ENDS}]"
    return "".join(dot if piece == "." else _translate_piece(piece, pattern) for piece in pieces)


def _translate_piece(piece: str, pattern: str) -> str:
    def translate_escape(found: re.Match[str]) -> str:
        escape = found[0]
        if members := _CLASSES.get(escape[1:].lower()):
            return f"[{'^' * escape[1].isupper()}{members}]"
        if not escape[1].isalnum():
            return rf"\x{{{ord(escape[1]):x}}}"
        if not re.fullmatch(_SHARED_ESCAPE, escape):
            raise UnsupportedSqlError(f"{escape} in the regular expression {pattern!r}")
        return escape

    if piece.startswith("[") and re.search(r"\[|&&|--|~~", re.sub(_ESCAPE, "x", piece[1:])):
        raise UnsupportedSqlError(f"the class {piece} in a regular expression")
    return re.sub(f"(?s){_ESCAPE}", translate_escape, piece)


def translate_repeated_regex(pattern: str) -> str:
    """Like `translate_regex`, for a search of all matches. The engines differ on where empty matches count."""
    outline = re.sub(rf"(?s){_ESCAPE}|\[(?:{_ESCAPE}|[^\]\\])+\]", "x", re.sub(r"\\[bBAz]", "", pattern))
    try:
        matches_nothing = re.search(re.sub(r"\(\?<\w+>", "(", outline), "")
    except re.error:
        raise UnsupportedSqlError(f"the regular expression {pattern!r}") from None
    if matches_nothing and not re.fullmatch(r"\^[^|]*", outline):
        raise UnsupportedSqlError(f"the regular expression {pattern!r}, which can match empty text")
    return translate_regex(pattern)


def has_end_anchor(pattern: str) -> bool:
    """Tell whether a regular expression uses `$`, which in Java also matches before a last line break."""
    return "$" in re.sub(rf"(?s){_ESCAPE}|\[[^\]]*\]", "", pattern)


def translate_replacement(replacement: str) -> str:
    """Write the replacement of `regexp_replace` as Sail must be given it, or refuse it."""
    if not re.fullmatch(r"(?s)(?:[^$\\]|\\.|\$\d(?!\d))*", replacement):
        raise UnsupportedSqlError(f"the replacement {replacement!r}")
    return re.sub(
        r"(?s)\\(.)|\$(\d)", lambda found: f"${{{found[2]}}}" if found[2] else found[1].replace("$", "$$"), replacement
    )


def _time_pieces(pattern: str) -> list[str]:
    return [found[0] for found in re.finditer(r"(?s)'[^']+'|([A-Za-z])\1*|.", pattern)]


def _is_fixed_text(piece: str) -> bool:
    return re.fullmatch(r"'[^'%]+'|[-/:.,_ ()]", piece) is not None


def check_time_format(pattern: str) -> str:
    """Return a pattern by which both engines write a time alike, or refuse it."""
    if not pattern or not all(piece in _WRITTEN_FIELDS or _is_fixed_text(piece) for piece in _time_pieces(pattern)):
        raise UnsupportedSqlError(f"the time format {pattern!r}")
    return pattern


def time_shape(pattern: str) -> str:
    """Return a regular expression for the text that Spark reads by a time pattern. Sail alone would read more."""
    pieces = _time_pieces(pattern)
    known = all(piece in _TIME_FIELDS or _is_fixed_text(piece) for piece in pieces)
    letters = {piece[0] for piece in pieces}
    if not known or "y" not in letters or ("h" in letters) != ("a" in letters):
        raise UnsupportedSqlError(f"reading times by the pattern {pattern!r}")
    parts = (_TIME_FIELDS.get(piece) or re.escape(piece.strip("'")) for piece in pieces)
    return f"(?i)^{''.join(parts)}$"

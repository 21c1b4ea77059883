"""Regular expressions, between a file's RE2 syntax and the Java syntax that Spark reads.

Most of a pattern means the same in both. The parts that do not are rewritten, and those that cannot be are refused.
"""

import re

from .errors import PolicyFileError

_SPACES = r" \t\n\f\r"
_BOUNDARY = r"(?:(?<=\w)(?!\w)|(?<!\w)(?=\w))"
_NO_BOUNDARY = r"(?:(?<=\w)(?=\w)|(?<!\w)(?!\w))"
#: Java's \s has one more character, its \b knows more letters, and its $ also matches before a last line break.
_OUTSIDE_CLASS = {
    r"\s": f"[{_SPACES}]",
    r"\S": f"[^{_SPACES}]",
    r"\b": _BOUNDARY,
    r"\B": _NO_BOUNDARY,
    r"\v": r"\x0B",
    "$": r"\z",
}
_POSIX = ("alnum", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space", "upper")
#: Inside a class, Java gives a meaning to [ and &&.
_INSIDE_CLASS = {
    r"\s": _SPACES,
    r"\S": r"\x00-\x08\x0B\x0E-\x1F!-\x{10FFFF}",
    r"\v": r"\x0B",
    "[": r"\[",
    "&": r"\&",
    "[:xdigit:]": r"\p{XDigit}",
    **{f"[:{name}:]": rf"\p{{{name.title()}}}" for name in _POSIX},
}
#: Without this flag, Java's dot also stops at \r and three more characters.
_DOT_AS_IN_RE2 = "(?d)"

_ESCAPE = r"\\[pPx]\{[^}]*\}|\\[pP]\w|\\x[0-9A-Fa-f]{2}|\\."
_CLASS = r"\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]\\])*+\]"
_REPEAT = r"(?:[*+?]|\{\d+(?:,\d*)?\})"
_TOKEN = re.compile(rf"\\Q.*?(?:\\E|\Z)|{_ESCAPE}|{_CLASS}|\(\?P?<\w+>|\(\?[\w-]*.?|{_REPEAT}+|.", re.DOTALL)
_CLASS_TOKEN = re.compile(rf"\[:\^?\w+:\]|{_ESCAPE}|.", re.DOTALL)
_SAME_ESCAPE = re.compile(r"\\(?:[adDfnrtwW]|[^\w]|_|x\w\w|x\{[0-9A-Fa-f]+\}|[pP](?:[A-Z]|\{[A-Z][a-z]?\}))")


def to_java(pattern: str, *, whole: bool) -> str:
    """A Java pattern that finds a match wherever the RE2 one does. With `whole`, only the whole text may match."""
    tokens = _TOKEN.findall(pattern)
    java = "".join(map(_token, tokens))
    _check_structure(pattern, tokens)
    return (_DOT_AS_IN_RE2 if "." in tokens else "") + (rf"\A(?:{java})\z" if whole else java)


def from_java(java: str) -> tuple[str, bool] | None:
    """The RE2 pattern and `whole` that `to_java` would turn into this one, if there are any."""
    pattern = java.removeprefix(_DOT_AS_IN_RE2)
    inner = re.fullmatch(r"\\A\(\?:(.*)\)\\z", pattern, re.DOTALL)
    pattern, whole = (inner[1], True) if inner else (pattern, False)
    restored = re.sub(r"\(\?([is-]*)iu", r"(?\1i", pattern)
    for ours, theirs in [*_OUTSIDE_CLASS.items(), *_INSIDE_CLASS.items()]:
        if ours != "[":
            restored = restored.replace(theirs, ours)
    for candidate in (restored, pattern):
        try:
            if to_java(candidate, whole=whole) == java:
                return candidate, whole
        except PolicyFileError:
            continue
    return None


def _token(token: str) -> str:
    if token in _OUTSIDE_CLASS:
        return _OUTSIDE_CLASS[token]
    if token.startswith(r"\Q"):
        return token.removesuffix(r"\E") + r"\E"
    if token.startswith("[") and len(token) > 1:
        start = "[^" if token.startswith("[^") else "["
        return start + "".join(map(_class_token, _CLASS_TOKEN.findall(token[len(start) : -1]))) + "]"
    if token.startswith("(?"):
        return _group(token)
    if re.match(_REPEAT, token) and not re.fullmatch(rf"{_REPEAT}\??", token):
        raise _refusal(token)
    if token == "{":
        return r"\{"
    return token if token in (r"\A", r"\z") else _plain(token)


def _class_token(token: str) -> str:
    if token in _INSIDE_CLASS:
        return _INSIDE_CLASS[token]
    if token.startswith("[:"):
        raise _refusal(token)
    return r"\]" if token == "]" else _plain(token)


def _plain(token: str) -> str:
    if token.startswith("\\") and not _SAME_ESCAPE.fullmatch(token):
        raise _refusal(token)
    return token


def _group(token: str) -> str:
    if token.endswith(">") and "<" in token:
        return "(?:"
    if not re.fullmatch(r"\(\?[is]*(-[is]+)?[:)]", token):
        raise _refusal(token)
    return token.replace("i", "iu")  # RE2 ignores the case of all letters, and Java only that of ASCII ones


def _check_structure(pattern: str, tokens: list[str]) -> None:
    """Find what is unbalanced or out of order, by compiling an outline in the syntax that Python shares."""

    def outline(token: str) -> str:
        if token.startswith("(?"):
            return "" if token.endswith(")") else "("
        if token.startswith("[") and len(token) > 1:
            ranges = re.findall(r"(?<![\\\w])(?:\w-\w)+", token)
            return f"[x{''.join(ranges)}]"
        return "x" if token.startswith(("\\", "^", "$")) else token

    try:
        re.compile("".join(map(outline, tokens)))
    except (re.error, OverflowError, RecursionError) as error:
        cause = error.msg if isinstance(error, re.error) else "it is too large"
        raise PolicyFileError(f"{pattern!r} is not a regular expression: {cause}") from None


def _refusal(token: str) -> PolicyFileError:
    return PolicyFileError(f"{token} in a regular expression has no translation to Spark; write it another way")

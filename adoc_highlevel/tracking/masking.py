"""Finds credentials in text and in JSON values, and replaces them by `***`."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

MASK = "***"

#: How the name of a secret ends, as in `password`, `DB_PASSWORD` or `clientSecret`. `token_count` is no secret.
_NAME = (
    r"(?:passw(?:or)?d|pwd|passphrase|(?:db|pg|mysql|smtp|ftp|user|admin|root)[_.-]?pass"
    r"|secret|token|authorization|credentials?|cookie"
    r"|(?:api|access|secret|private|account)[ _.-]?key|account\.key\.[\w.-]{1,100}+)"
)
_QUOTED = r"""b?"(?:\\.|[^"\\\n])*+"?|b?'(?:\\.|[^'\\\n])*+'?|\\"[^"\n]*+"?|\{[^}\n]*+\}?"""
#: Up to a space or a quote, or to the next setting of a query or a connection string.
_UNQUOTED = r"""(?:[^\s'";&,]|;(?![\w -]{1,40}=|\s|$)|[&,](?![\w-]{1,40}=|\s|$))++"""
_VALUE = rf"(?P<secret>{_QUOTED}|{_UNQUOTED})"
#: What may stand between a name's `=` and its value, as in `Basic abc`, `['abc']` and `SecretStr('abc')`.
_BEFORE_VALUE = r"""(?:(?:bearer|basic|token)[ ]|(?:\[|\w{0,30}\()(?=b?['"]))?"""
#: What separates two arguments, on a command line or in the `repr` of a list.
_NEXT_ARGUMENT = r"""(?:['"],)?[ \t]++"""

_NAME_HINTS = ("pass", "pwd", "secret", "token", "authorization", "credential", "cookie", "key")
#: Each pattern comes with words of which the text must have one, since those are much quicker to look for.
_PATTERNS = [
    (hints, re.compile(pattern, re.IGNORECASE))
    for hints, pattern in [
        (("private key",), r"-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----(?P<secret>(?:[^-]|-(?!----END))++)"),
        (("@",), r"""://[^\s:/'"]{0,256}+:(?!\d{1,5}/)(?P<secret>(?:(?!://)[^\s'"]){1,2048})@"""),
        (("@",), r"https?://(?P<secret>[\w.~%+=-]{1,2048}+)@"),  # A lone user name is often a token.
        (("@tcp", "@unix"), r"""(?<![\w.-])[\w.-]{1,64}+:(?!//)(?P<secret>[^\s'"]{1,256})@(?:tcp[46]?|unix)\("""),
        # A URL inside another's query is percent-encoded.
        (("%40",), r"%3A%2F%2F[\w.-]{0,256}+%3A(?P<secret>(?:(?!%3A%2F%2F)[\w.~%+-]){1,2048})%40"),
        (("%3d",), rf"{_NAME}%3D(?P<secret>(?:(?!%26|%3B)[\w.~%+-])++)"),
        (("jdbc:oracle",), r"jdbc:oracle:\w{1,10}:\w{1,128}/(?P<secret>[^\s@]{1,256}+)@"),
        (("bearer",), r"\bbearer[ ](?P<secret>(?=[a-z]{0,64}+[\d._~+/=-]\w)[\w.~+/=-]{8,}+)"),
        (_NAME_HINTS, rf"""{_NAME}\\?['"]?[ \t]{{0,8}}(?:[=-]>|[=:])[ \t]{{0,8}}{_BEFORE_VALUE}{_VALUE}"""),
        (_NAME_HINTS, rf"""\(b?['"][\w.-]{{0,80}}{_NAME}['"], ?(?P<secret>{_QUOTED})\)"""),
        (_NAME_HINTS, rf"<[\w:-]{{0,40}}{_NAME}>(?P<secret>[^<\n]++)</"),
        (("auth",), rf"""auth['"]?[=:] ?\(['"][^'"\n]{{0,128}}+['"], ?(?P<secret>{_QUOTED})"""),
        (_NAME_HINTS, rf"(?<![\w-])-[\w.-]{{0,40}}{_NAME}{_NEXT_ARGUMENT}(?!['\"]?--){_VALUE}"),
        ((*_NAME_HINTS, "identified by"), rf"(?:{_NAME}|identified by)[ ](?P<secret>'[^'\n]*+')"),
        (("sig",), r"""[?&](?:[\w-]{0,20}signature|sig)=(?P<secret>[^\s&'"]++)"""),
        (("-u",), rf"""(?<![\w-])(?:-u|--user){_NEXT_ARGUMENT}['"]?[^\s:'"]{{1,128}}+:(?P<secret>[^\s'"]++)"""),
        (("mysql", "mariadb"), rf"""\b(?:mysql|mariadb)[^\n]{{0,300}}?[ '"](?-i:-p)(?P<secret>{_UNQUOTED})"""),
        (("sshpass", "login"), rf"""\b(?:sshpass|login)\b[^\n]{{0,300}}?[ '"](?-i:-p){_NEXT_ARGUMENT}{_VALUE}"""),
    ]
]
_ANY_HINT = re.compile("|".join(sorted({re.escape(hint) for hints, _ in _PATTERNS for hint in hints})))
_SECRET_NAME = re.compile(rf"{_NAME}s?$(?<!tokens)(?<!keys)", re.IGNORECASE)


def mask_text(text: str) -> str:
    """Mask the passwords of URLs, the values of settings and options with a secret's name, and private keys."""
    lowered = text.lower()
    if _ANY_HINT.search(lowered):
        for hints, pattern in _PATTERNS:
            if any(hint in lowered for hint in hints):
                text = pattern.sub(_masked, text)
    return text


def mask_json(value: Any, mask: Callable[[str], str]) -> Any:
    """Copy a JSON value, masking whatever stands under a secret's name. Other strings pass through `mask`."""
    if isinstance(value, str):
        return mask(value)
    if isinstance(value, dict):
        return {
            mask(key): _hide(item) if _holds_a_secret(value, key) else mask_json(item, mask)
            for key, item in value.items()
        }
    if isinstance(value, list):
        return [
            _hide(item)
            if _announces_a_secret(before, len(value)) or _is_secret_argument(value, before, item)
            else mask_json(item, mask)
            for before, item in zip([None, *value], value, strict=False)
        ]
    return value


def _masked(match: re.Match[str]) -> str:
    secret = match["secret"]
    quote = secret[0] if secret[0] in "'\"" else ""
    before, after = match.string[match.start() : match.start("secret")], match.string[match.end("secret") : match.end()]
    return f"{before}{quote}{MASK}{quote}{after}"


def _hide(value: object) -> object:
    return value if value is None or isinstance(value, bool) else MASK


def _holds_a_secret(entries: dict[str, Any], key: str) -> bool:
    if key == "value":  # as in {"name": "API_TOKEN", "value": ...}
        return any(names_a_secret(entries.get(label)) for label in ("name", "key"))
    is_login = key == "auth" and isinstance(entries[key], list)  # a user and a password, as HTTP libraries take them
    return is_login or names_a_secret(key)


def _is_secret_argument(command: list[Any], before: object, item: object) -> bool:
    """Whether only the command shows an argument to be a secret, as in `["curl", "-u", "etl:abc"]`."""
    if not (isinstance(before, str) and isinstance(item, str) and "-" in (before[:1], item[:1])):
        return False
    program = " ".join(word[-100:] for word in command[:2] if isinstance(word, str))
    return mask_text(item) == item and not mask_text(f"{program} {before} {item}").endswith(item)


def _announces_a_secret(item: object, length: int) -> bool:
    """Whether the next item of a list is a secret: after `--password`, or in a pair such as a header."""
    return isinstance(item, str) and (item.startswith("-") or length == 2) and " " not in item and names_a_secret(item)


def names_a_secret(name: object) -> bool:
    """Tell whether a key or a field has the name of a secret."""
    return isinstance(name, str) and _ends_like_a_secret(name[-120:])


@lru_cache(1024)
def _ends_like_a_secret(ending: str) -> bool:
    return _SECRET_NAME.search(ending) is not None

"""Rules and thresholds, as the config writes them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import Any

from . import settings
from .errors import ConfigError, unknown

COMPARISONS = ("same_count", "same_rows")
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@dataclass(frozen=True)
class Thresholds:
    """The lowest scores, in percent, for SUCCESSFUL and for WARNING."""

    success: float = 100
    warning: float = 100

    def status(self, score: Fraction) -> str:
        if score >= Fraction(str(self.success)):
            return "SUCCESSFUL"
        return "WARNING" if score >= Fraction(str(self.warning)) else "ERRORED"

    def updated(self, given: Mapping[str, Any]) -> "Thresholds":
        """These thresholds, changed by a config's `success` and `warning` keys."""
        success = _percent(given.get("success", self.success), "success", 100)
        inherited = min(self.warning, success) if self.warning < self.success else success
        return Thresholds(success, _percent(given.get("warning", inherited), "warning", success))


def _percent(value: object, key: str, most: float) -> float:
    """A share such as 0.95, taken as a percentage, would let nearly all bad data pass."""
    number = settings.number(value, key, 0, most)
    if 0 < number <= 1:
        raise ConfigError(f"{key}: scores are in percent, so write {number * 100:g} rather than {number}")
    return number


@dataclass(frozen=True)
class Rule:
    kind: str
    name: str
    columns: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    thresholds: Thresholds = Thresholds()


def parse_rule(entry: object, thresholds: Thresholds = Thresholds()) -> Rule:
    """Reads one entry of a policy's `rules`, such as `{"not_null": "id", "success": 99}`."""
    given = settings.mapping({entry: None} if isinstance(entry, str) else entry)
    kinds = [key for key in given if key not in ("name", "success", "warning")]
    for kind in kinds:
        if kind not in _PARSERS:
            raise ConfigError(unknown("rule", kind, _PARSERS))
    if len(kinds) != 1:
        raise ConfigError(f"expected one rule, found {' and '.join(kinds) or 'none'}; start each rule with '- '")
    kind = kinds[0]
    columns, options = _PARSERS[kind](given[kind], kind)
    label = " ".join(options["condition"].split()) if kind == "sql" else ", ".join(columns)
    name = settings.text(given.get("name", f"{kind}({label})" if label else kind), "name")
    return Rule(kind, name, columns, options, thresholds.updated(given))


_Parsed = tuple[tuple[str, ...], dict[str, Any]]


def _options(value: object, kind: str, required: tuple[str, ...], optional: tuple[str, ...] = ()) -> dict[str, Any]:
    with settings.at(kind):
        given = settings.mapping(value, required + optional, required)
    return {key: option for key, option in given.items() if option is not None}


def _column(options: dict[str, Any]) -> tuple[str, ...]:
    return (settings.text(options.pop("column"), "column"),) if "column" in options else ()


def _bounds(options: dict[str, Any], kind: str, read: Callable[[Any, str], Any]) -> dict[str, Any]:
    bounds = {key: read(value, key) for key, value in options.items()}
    if not bounds:
        raise ConfigError(f"{kind}: give min, max or both")
    try:
        reversed_ = len(bounds) == 2 and bounds["min"] > bounds["max"]
    except TypeError:
        raise ConfigError(f"{kind}: min and max must be of one kind") from None
    if reversed_:
        raise ConfigError(f"{kind}: min is above max")
    return bounds


def _number_or_time(value: object, key: str) -> float | datetime:
    if not isinstance(value, str | date):
        return settings.number(value, key)
    try:
        if "-" in str(value):
            return datetime.fromisoformat(str(value))
    except ValueError:
        pass
    raise ConfigError(f"{key}: expected a number, or a date like 2027-01-31, not {value!r}")


def _range(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("column",), ("min", "max"))
    return _column(options), _bounds(options, kind, _number_or_time)


def _row_count(value: object, kind: str) -> _Parsed:
    return (), _bounds(_options(value, kind, (), ("min", "max")), kind, lambda n, key: settings.number(n, key, 0))


def _pattern(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("column", "regex"))
    return _column(options), {"regex": settings.text(options["regex"], "regex")}


def _allowed_values(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("column", "values"))
    values = settings.items(options["values"], "values")
    if not all(isinstance(each, str | int | float | date) for each in values):
        raise ConfigError("values: each must be text, a number or a date; missing values are always allowed")
    return _column(options), {"values": values}


def _freshness(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("within",), ("column",))
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?([smhd])", str(options["within"]))
    if not found:
        raise ConfigError(f"within: expected a time like 90s, 30m, 24h or 7d, not {options['within']!r}")
    return _column(options), {"within": timedelta(**{_UNITS[found[2]]: float(found[1])})}


def _same_count(value: object, kind: str) -> _Parsed:
    return (), _options({} if value is None else value, kind, ())


def _same_rows(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("key",), ("columns",))
    compared = settings.names(options["columns"], "columns") if "columns" in options else ()
    return settings.names(options["key"], "key"), {"columns": compared}


_PARSERS: dict[str, Callable[[object, str], _Parsed]] = {
    "not_null": lambda value, kind: (settings.names(value, kind), {}),
    "unique": lambda value, kind: (settings.names(value, kind), {}),
    "range": _range,
    "pattern": _pattern,
    "allowed_values": _allowed_values,
    "row_count": _row_count,
    "sql": lambda value, kind: ((), {"condition": settings.text(value, kind)}),
    "freshness": _freshness,
    "same_count": _same_count,
    "same_rows": _same_rows,
}

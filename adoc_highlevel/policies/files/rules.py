"""Rules and thresholds, as a policy file writes them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from decimal import Decimal
from fractions import Fraction
from typing import Any

from . import settings
from .errors import PolicyFileError, unknown

COMPARISONS = ("same_count", "same_rows")
DEFAULT_WEIGHT = 100
_COMMON_KEYS = frozenset({"name", "success", "warning", "weight"})
_UNITS = {"s": "seconds", "m": "minutes", "h": "hours", "d": "days"}


@dataclass(frozen=True)
class Thresholds:
    """The lowest scores, in percent, for SUCCESSFUL and for WARNING."""

    success: float = 100
    warning: float = 100

    def status(self, score: Fraction) -> str:
        """SUCCESSFUL, WARNING or ERRORED."""
        if score >= Fraction(str(self.success)):
            return "SUCCESSFUL"
        return "WARNING" if score >= Fraction(str(self.warning)) else "ERRORED"

    def updated(self, given: Mapping[str, Any]) -> "Thresholds":
        """These thresholds, changed by a file's `success` and `warning` keys."""
        success = _percent(given.get("success", self.success), "success", 100)
        inherited = min(self.warning, success) if self.warning < self.success else success
        return Thresholds(success, _percent(given.get("warning", inherited), "warning", success))


def _percent(value: object, key: str, most: float) -> float:
    """A share such as 0.95, taken as a percentage, would let nearly all bad data pass."""
    number = settings.number(value, key, 0, most)
    if 0 < number <= 1:
        raise PolicyFileError(f"{key}: scores are in percent, so write {number * 100:g} rather than {number}")
    return number


@dataclass(frozen=True)
class Rule:
    """One entry of a policy's `rules`.

    Attributes:
        kind: Its key in the file, such as `not_null`. An item in its wire form has the kind `wire`.
        name: The given name, or else one made from the kind and the columns.
        columns: The columns that it checks. For `same_rows`, the key.
        options: Its other values, such as `min`. A wire item's fields are here as they stand.
        thresholds: Its own, or else the policy's.
        weight: Its share of the score of a policy with `scoring: weighted`.
        stated: Which of `name`, `success`, `warning` and `weight` the file gives for it.
    """

    kind: str
    name: str
    columns: tuple[str, ...] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    thresholds: Thresholds = Thresholds()
    weight: float = DEFAULT_WEIGHT
    stated: frozenset[str] = frozenset()


def parse_rule(entry: object, thresholds: Thresholds = Thresholds()) -> Rule:
    """Read one entry of a policy's `rules`, such as `{"not_null": "id", "success": 99}`."""
    given = settings.mapping({entry: None} if isinstance(entry, str) else entry)
    kinds = [key for key in given if key not in _COMMON_KEYS]
    for kind in kinds:
        if kind not in _PARSERS:
            raise PolicyFileError(unknown("rule", kind, _PARSERS))
    if len(kinds) != 1:
        raise PolicyFileError(f"expected one rule, found {' and '.join(kinds) or 'none'}; start each rule with '- '")
    kind, stated = kinds[0], frozenset(given.keys() & _COMMON_KEYS)
    if kind == "wire" and stated:
        raise PolicyFileError(f"{min(stated)}: a rule in its wire form has all of its settings under 'wire'")
    columns, options = _PARSERS[kind](given[kind], kind)
    name = settings.text(given.get("name", _default_name(kind, columns, options)), "name")
    weight = settings.number(given.get("weight", DEFAULT_WEIGHT), "weight", 0)
    return Rule(kind, name, columns, options, thresholds.updated(given), weight, stated)


def _default_name(kind: str, columns: tuple[str, ...], options: Mapping[str, Any]) -> str:
    if kind == "wire":
        return wire_name(options)
    label = " ".join(options["condition"].split()) if kind == "sql" else ", ".join(columns)
    return f"{kind}({label})" if label else kind


def wire_name(item: Mapping[str, Any]) -> str:
    """What to call an item that is in its wire form."""
    column = f"({item['columnName']})" if item.get("columnName") else ""
    return str(item.get("name") or "").strip() or f"{item.get('measurementType')}{column}"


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
        raise PolicyFileError(f"{kind}: give min, max or both")
    try:
        reversed_ = len(bounds) == 2 and bounds["min"] > bounds["max"]
    except TypeError:
        raise PolicyFileError(f"{kind}: min and max must be of one kind") from None
    if reversed_:
        raise PolicyFileError(f"{kind}: min is above max")
    return bounds


def _number_or_time(value: object, key: str) -> settings.Number | datetime:
    if not isinstance(value, str | date):
        return settings.exact_number(value, key)
    try:
        if "-" in str(value):
            return datetime.fromisoformat(str(value))
    except ValueError:
        pass
    raise PolicyFileError(f"{key}: expected a number, or a date like 2027-01-31, not {value!r}")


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
    if not all(isinstance(each, str | int | float | Decimal | date) for each in values):
        raise PolicyFileError("values: each must be text, a number or a date; missing values are always allowed")
    return _column(options), {"values": values}


def _freshness(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("within",), ("column",))
    found = re.fullmatch(r"(\d{1,6}(?:\.\d+)?) ?([smhd])", str(options["within"]))
    if not found:
        raise PolicyFileError(f"within: expected a time like 90s, 30m, 24h or 7d, not {options['within']!r}")
    return _column(options), {"within": timedelta(**{_UNITS[found[2]]: float(found[1])})}


def _same_count(value: object, kind: str) -> _Parsed:
    return (), _options({} if value is None else value, kind, ())


def _same_rows(value: object, kind: str) -> _Parsed:
    options = _options(value, kind, ("key",), ("columns",))
    compared = settings.names(options["columns"], "columns") if "columns" in options else ()
    return settings.names(options["key"], "key"), {"columns": compared}


def _wire(value: object, kind: str) -> _Parsed:
    item = settings.wire_fields(value)
    with settings.at(kind):
        settings.text(item.get("measurementType"), "measurementType")
        if "id" in item:
            raise PolicyFileError("leave out 'id', which the server makes")
        for mapping in settings.items(item["mappings"], "mappings") if "mappings" in item else ():
            for side in ("leftColumnName", "rightColumnName"):
                settings.text(settings.mapping(mapping).get(side), side)
    return (), item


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
    "wire": _wire,
}

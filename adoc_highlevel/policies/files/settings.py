"""Checks on a file's values, with errors that say where the value stands."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

from adoc_api.errors import InvalidInputError

from .errors import PolicyFileError, unknown

Json = dict[str, Any]
Number = int | float | Decimal

#: A few YAML aliases can stand for billions of values, so what is sent as it stands is counted.
MAX_WIRE_VALUES = 100_000
MAX_WIRE_DEPTH = 50


@contextmanager
def at(place: str) -> Iterator[None]:
    """Put a file's or key's name before the message of any input error from the block."""
    try:
        yield
    except InvalidInputError as error:
        raise PolicyFileError(f"{place}: {error}") from None


def mapping(value: object, keys: Collection[str] | None = None, required: Collection[str] = ()) -> Json:
    """Keys and values. With `keys`, no others are allowed."""
    if not isinstance(value, Mapping):
        raise PolicyFileError(f"expected keys and values, not {_shown(value)}")
    for key in value:
        if keys is not None and key not in keys:
            raise PolicyFileError(unknown("key", key, keys))
        if not isinstance(key, str) or not key:
            raise PolicyFileError(f"the name {key!r} must be text; put it in quotes")
    for key in required:
        if value.get(key) is None:
            raise PolicyFileError(f"{key!r} is missing")
    return dict(value)


def section(given: Mapping[str, Any], key: str) -> Json:
    """The keys and values under `key`, which may be absent or empty."""
    with at(key):
        return mapping({} if given.get(key) is None else given[key])


def text(value: object, key: str) -> str:
    """Text that is not blank."""
    if not isinstance(value, str) or not value.strip():
        raise PolicyFileError(f"{key}: expected text, not {_shown(value)}")
    return value


def boolean(value: object, key: str) -> bool:
    """True or false."""
    if not isinstance(value, bool):
        raise PolicyFileError(f"{key}: expected true or false")
    return value


def items(value: object, key: str) -> list[Any]:
    """A list that is not empty."""
    if not isinstance(value, list | tuple) or not value:
        raise PolicyFileError(f"{key}: expected a list of one or more, not {_shown(value)}")
    return list(value)


def names(value: object, key: str) -> tuple[str, ...]:
    """One name, or a list of them."""
    return tuple(text(name, key) for name in (items(value, key) if isinstance(value, list | tuple) else [value]))


def exact_number(value: object, key: str) -> Number:
    """A finite number, with all of its digits."""
    if isinstance(value, bool) or not isinstance(value, Number) or value != value or not -1e38 < value < 1e38:
        raise PolicyFileError(f"{key}: expected a number, not {_shown(value)}")
    return value


def number(value: object, key: str, low: float = -math.inf, high: float = math.inf) -> float:
    """A number from `low` to `high`."""
    exact = exact_number(value, key)
    if not low <= exact <= high:
        raise PolicyFileError(f"{key}: {value} is not between {low:g} and {high:g}")
    return float(exact) if isinstance(exact, Decimal) else exact


def read_number(digits: str) -> Number:
    """The number that some text spells. It is a Decimal only if a float would lose digits."""
    if digits.lstrip("+-").isdecimal():
        return int(digits)
    rounded = float(digits)
    return rounded if Decimal(repr(rounded)) == Decimal(digits) else Decimal(digits)


def wire_fields(value: object) -> Json:
    """A copy of fields that are sent as they stand, once it is sure that JSON can hold them."""
    count = 0

    def copy(part: object, depth: int) -> Any:
        nonlocal count
        count += 1
        if count > MAX_WIRE_VALUES or depth > MAX_WIRE_DEPTH:
            raise PolicyFileError(f"more than {MAX_WIRE_VALUES:,} values, or {MAX_WIRE_DEPTH} levels")
        if isinstance(part, Mapping):
            return {key: copy(inner, depth + 1) for key, inner in mapping(part).items()}
        if isinstance(part, list | tuple):
            return [copy(inner, depth + 1) for inner in part]
        if part is None or isinstance(part, str) or (isinstance(part, int) and -(2**63) <= part < 2**64):
            return part
        if isinstance(part, float) and math.isfinite(part):
            return part
        raise PolicyFileError(f"{_shown(part)} cannot be sent as JSON; put it in quotes")

    with at("wire"):
        fields: Json = copy(mapping(value), 0)
    return fields


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    return f"a {type(value).__name__}" if value and isinstance(value, Mapping | list) else repr(value)[:60]

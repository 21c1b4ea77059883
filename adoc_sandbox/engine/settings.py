"""Checks on the config's values, with errors that say where the value stands."""

import math
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from .errors import ConfigError, EngineError, unknown


@contextmanager
def at(place: str) -> Iterator[None]:
    """Puts a file's or key's name before the message of any error from the block."""
    try:
        yield
    except EngineError as error:
        raise ConfigError(f"{place}: {error}") from None


def mapping(value: object, keys: Collection[str] | None = None, required: Collection[str] = ()) -> dict[str, Any]:
    """With `keys`, no others are allowed."""
    if not isinstance(value, Mapping):
        raise ConfigError(f"expected keys and values, not {_shown(value)}")
    for key in value:
        if keys is not None and key not in keys:
            raise ConfigError(unknown("key", key, keys))
        if not isinstance(key, str) or not key:
            raise ConfigError(f"the name {key!r} must be text; put it in quotes")
    for key in required:
        if value.get(key) is None:
            raise ConfigError(f"{key!r} is missing")
    return dict(value)


def text(value: object, key: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise ConfigError(f"{key}: expected text, not {_shown(value)}")
    return value


def items(value: object, key: str) -> list[Any]:
    if not isinstance(value, list | tuple) or not value:
        raise ConfigError(f"{key}: expected a list of one or more, not {_shown(value)}")
    return list(value)


def names(value: object, key: str) -> tuple[str, ...]:
    """One name, or a list of them."""
    return tuple(text(name, key) for name in (items(value, key) if isinstance(value, list | tuple) else [value]))


def number(value: object, key: str, low: float = -math.inf, high: float = math.inf) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e38:
        raise ConfigError(f"{key}: expected a number, not {_shown(value)}")
    if not low <= value <= high:
        raise ConfigError(f"{key}: {value} is not between {low:g} and {high:g}")
    return value


def _shown(value: object) -> str:
    if value is None:
        return "nothing"
    return f"a {type(value).__name__}" if value and isinstance(value, Mapping | list) else repr(value)[:60]

"""Laying stated fields over present ones, and finding what a server did not keep."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from .body import SERVER_MADE, read_thresholds

_THRESHOLDS = ("thresholdLevel", "thresholdConfig")


class Difference(NamedTuple):
    """A value that is not there as it should be. `path` holds the keys and list positions that lead to it."""

    path: tuple[str | int, ...]
    expected: object
    found: object


def differences(expected: Any, found: Any, path: tuple[str | int, ...] = ()) -> Iterator[Difference]:
    """Where `found` lacks something of `expected`.

    Further fields, what the server makes, the order of a list, and an empty value in place of none do not count.
    """
    if expected is None or (_is_empty(expected) and _is_empty(found)):
        return
    if isinstance(expected, dict) and isinstance(found, dict):
        if path and path[-1] in _THRESHOLDS and (scores := read_thresholds(expected)):
            if read_thresholds(found) != scores:
                yield Difference(path, expected, found)
            return
        is_value = "value" in path  # an item's own parameters may have any names
        for key, value in expected.items():
            if is_value or key not in SERVER_MADE:
                yield from differences(value, found.get(key), (*path, key))
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        for index, (part, at_same_place) in enumerate(zip(expected, found, strict=True)):
            if not holds(at_same_place, part) and not any(holds(other, part) for other in found):
                yield from differences(part, at_same_place, (*path, index))
    elif expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield Difference(path, expected, found)


def holds(found: Any, expected: Any) -> bool:
    """Whether `found` has all of `expected`."""
    return next(differences(expected, found), None) is None


def merged(present: Any, stated: Any) -> Any:
    """`present` with `stated` laid over it. A stated null clears a field, and an object of another `type` replaces."""
    if isinstance(present, dict) and isinstance(stated, dict):
        if present.get("type") != stated.get("type", present.get("type")):
            return stated
        changes = {key: merged(present.get(key), value) for key, value in stated.items()}
        return present | {key: value for key, value in changes.items() if value is not present.get(key)}
    if stated is None:
        return present if _is_empty(present) else None
    return present if holds(present, stated) else stated


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ("", [], {})

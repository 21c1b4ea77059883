"""Wire values: laying stated fields over present ones, finding differences, and leaving out what the server makes."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from .body import SERVER_MADE, plain_number, read_thresholds

_THRESHOLDS = ("thresholdLevel", "thresholdConfig")
_NOT_IN_FILES = SERVER_MADE | {"executionOrder", "tagAssociations", "assetId"}


class Difference(NamedTuple):
    """A value that is not there as it should be. `path` holds the keys and list positions that lead to it."""

    path: tuple[str | int, ...]
    expected: object
    found: object


def differences(
    expected: Any, found: Any, ignored: Collection[str] = (), path: tuple[str | int, ...] = ()
) -> Iterator[Difference]:
    """Where `found` lacks something of `expected`.

    Further fields, the `ignored` ones, the order of a list, and an empty value in place of none do not count.
    """
    if expected is None or (_is_empty(expected) and _is_empty(found)):
        return
    if isinstance(expected, dict) and isinstance(found, dict):
        if path and path[-1] in _THRESHOLDS and (scores := read_thresholds(expected)):
            if read_thresholds(found) != scores:
                yield Difference(path, expected, found)
            return
        for key, value in expected.items():
            if key not in ignored:  # an item's `value` may hold any names
                yield from differences(value, found.get(key), () if key == "value" else ignored, (*path, key))
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        unpaired, missing = list(found), []
        for index, part in enumerate(expected):
            place = next((at for at, other in enumerate(unpaired) if not any(differences(part, other, ignored))), None)
            if place is None:
                missing.append(index)
            else:
                del unpaired[place]
        for index, other in zip(missing, unpaired, strict=True):
            yield from differences(expected[index], other, ignored, (*path, index))
    elif expected != found or isinstance(expected, bool) != isinstance(found, bool):
        yield Difference(path, expected, found)


def stated_part(present: Any, stated: Any) -> Any:
    """The part of `present` that `stated` has keys for."""
    if isinstance(present, dict) and isinstance(stated, dict):
        return {key: stated_part(present.get(key), value) for key, value in stated.items()}
    if isinstance(present, list) and isinstance(stated, list) and stated and isinstance(stated[0], dict):
        shape = {key: value for each in stated if isinstance(each, dict) for key, value in each.items()}
        return [stated_part(each, shape) for each in present]
    return portable(present)


def portable(value: Any) -> Any:
    """A wire value in a stable order, without nulls, ids and what else the server makes."""
    if isinstance(value, list):
        return list(map(portable, value))
    if not isinstance(value, dict):
        return plain_number(value)
    kept = [key for key in value if key not in _NOT_IN_FILES and value[key] is not None]
    kept.sort(key=lambda key: (key not in ("measurementType", "type"), key))
    return {key: _sorted(value[key]) if key == "value" else portable(value[key]) for key in kept}


def _sorted(value: Any) -> Any:
    return {key: _sorted(value[key]) for key in sorted(value)} if isinstance(value, dict) else value


def merged(present: Any, stated: Any) -> Any:
    """`present` with `stated` laid over it. A stated null clears a field, and an object of another `type` replaces."""
    if isinstance(present, dict) and isinstance(stated, dict):
        if present.get("type") != stated.get("type", present.get("type")):
            return stated
        changes = {key: merged(present.get(key), value) for key, value in stated.items()}
        return present | {key: value for key, value in changes.items() if value is not present.get(key)}
    if stated is None:
        return present if _is_empty(present) else None
    return stated if any(differences(stated, present)) else present


def _is_empty(value: object) -> bool:
    return value is None or value is False or value in ("", [], {})

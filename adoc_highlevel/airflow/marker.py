"""Markers as plain dicts, which Airflow can template, map over and show."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError, validate_call

from adoc_api.errors import InvalidInputError

from ..policies import incremental_markers, markers

if TYPE_CHECKING:
    from adoc_api.catalog.models import MarkerConfig

_SUFFIX = "_marker_config"
_BUILDERS = {
    name.removesuffix(_SUFFIX): value
    for module in (markers, incremental_markers)
    for name, value in vars(module).items()
    if name.endswith(_SUFFIX)
}


def build_marker(fields: object) -> MarkerConfig:
    """Build a marker from a dict. For example, `{"type": "bounds_id", ...}` calls `bounds_id_marker_config(...)`.

    Args:
        fields: The builder's arguments, and its name as `type`. A template renders as text, so text is converted to
            the type that the builder takes.

    Returns:
        The marker.

    Raises:
        InvalidInputError: The type is unknown, or an argument is missing, empty or wrong.
    """
    if not isinstance(fields, Mapping) or fields.get("type") not in _BUILDERS:
        raise InvalidInputError(
            f"marker must be a dict of a builder's arguments, with a 'type' out of {', '.join(_BUILDERS)}; "
            f"not {fields!r}"
        )
    arguments: dict[str, Any] = dict(fields)
    if blank := [name for name, value in arguments.items() if value in ("", "None")]:
        raise InvalidInputError(f"marker's {blank[0]} is {arguments[blank[0]]!r}: its template found no value")
    try:
        marker: MarkerConfig = validate_call(_BUILDERS[arguments.pop("type")])(**arguments)
    except ValidationError as error:
        problems = "; ".join(f"{problem['loc'][0]}: {problem['msg']}" for problem in error.errors())
        raise InvalidInputError(f"marker of type {fields['type']}, {problems}") from None
    return marker

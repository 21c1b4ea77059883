"""Checks the gate's arguments. Python, the command line and Airflow all come through here, so their defaults agree."""

from __future__ import annotations

from datetime import date, tzinfo
from typing import NamedTuple

from adoc_api import UnknownVariant
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .markers import API_TYPE_BY_MARKER_CLASS, day_marker

_RANGE_MARKERS = (models.BoundsIdMarkerConfig, models.BoundsDateTimeMarkerConfig, models.BoundsFileEventMarkerConfig)


class CurrentRun(NamedTuple):
    """A `pipeline_run_id` that the caller did not pass, but that comes from the block around the gate.

    New executions are linked to it. One that has started already cannot be, and here that is no error.
    """

    id: int


def choose_marker(
    *,
    marker: models.MarkerConfig | None,
    day: date | str | None = None,
    date_column: str | None = None,
    date_format: str | None = None,
    time_zone: str | tzinfo | None = None,
    incremental: bool,
) -> models.MarkerConfig | None:
    """The one marker that the gate's ways of choosing rows come to, or None for no marker.

    Raises:
        InvalidInputError: The arguments contradict each other, or one of them would have no effect.
    """
    if day is not None:
        if marker is not None or incremental:
            raise InvalidInputError(f"Give day or {'incremental' if incremental else 'a marker'}, not both")
        if not isinstance(date_column, str) or not date_column:
            raise InvalidInputError("day needs date_column, the name of the column that holds each row's date or time")
        return day_marker(day, date_column, date_format, time_zone)
    for name, value in (("date_column", date_column), ("date_format", date_format), ("time_zone", time_zone)):
        if value is not None:
            raise InvalidInputError(f"{name} applies only to day, which was not given")
    if marker is not None and not isinstance(marker, (*API_TYPE_BY_MARKER_CLASS, UnknownVariant)):
        raise InvalidInputError(
            f"marker takes MarkerConfig, not {type(marker).__name__}, as from a builder such as bounds_id_marker_config"
        )
    if incremental and isinstance(marker, _RANGE_MARKERS):
        raise InvalidInputError("An incremental run reads what is new, so it cannot take a marker with fixed bounds")
    return marker

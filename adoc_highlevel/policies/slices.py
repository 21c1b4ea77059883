"""Which rows an execution checked, in the few words that a history has room for."""

from __future__ import annotations

from contextlib import suppress
from datetime import UTC, datetime, time, tzinfo
from typing import NamedTuple

from adoc_api.catalog import models
from adoc_api.catalog.models.marker_config import read_marker_config
from adoc_api.errors import InvalidInputError

from .bounds import zone_named
from .markers import describe_marker

_LAST_SECOND = time(23, 59, 59)


class Slice(NamedTuple):
    """The rows that an execution checked.

    Attributes:
        text: Such as "2027-01-02" or "order_id from 1 to 120". None stands for all rows.
        start: Where a range of time starts.
        column: The column that a range of time applies to.
    """

    text: str | None = None
    start: datetime | None = None
    column: str | None = None


def recorded_marker(execution: models.Execution) -> models.MarkerConfig | None:
    """The marker in the server's record of an execution. A reconciliation has one for each side."""
    wire = execution.marker_config or execution.left_marker_config or execution.right_marker_config
    if wire and execution.execution_type != "FULL":
        with suppress(ValueError, TypeError):
            return read_marker_config(wire)
    return None


def slice_of(execution: models.Execution) -> Slice:
    """The slice that the server recorded for an execution."""
    if execution.execution_type == "INCREMENTAL":
        return Slice("incremental")
    marker = recorded_marker(execution)
    if marker is None:
        return Slice("selective" if execution.execution_type == "SELECTIVE" else None)
    if isinstance(marker, models.BoundsDateTimeMarkerConfig | models.BoundsFileEventMarkerConfig):
        with suppress(ValueError, TypeError):  # A bound is missing, or is text in a format of the user's own.
            start, end = (datetime.fromisoformat(bound or "") for bound in (marker.from_date, marker.to_date))
            zone = "" if marker.time_zone_id in (None, "UTC") else f" {marker.time_zone_id}"
            first_moment = start.replace(tzinfo=start.tzinfo or _zone(marker.time_zone_id))
            return Slice(_range_text(start, end) + zone, first_moment, marker.date_column_name)
    return Slice(describe_marker(marker))


def _range_text(start: datetime, end: datetime) -> str:
    if start.time() == time() and end.date() == start.date() and end.time() >= _LAST_SECOND:
        return start.date().isoformat()
    return " to ".join(str(bound.date() if bound.time() == time() else bound) for bound in (start, end))


def _zone(name: str | None) -> tzinfo:
    """The server knows names that Python does not, such as GMT+05:30. UTC then serves to put slices in order."""
    try:
        return zone_named(name or "UTC")
    except InvalidInputError:
        return UTC

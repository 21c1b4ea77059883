"""The arguments and options that several commands share."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from datetime import datetime
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from .._core.flat_rows import FlatRow
from .._core.flat_rows import joined as joined
from ..runview.timeline import duration
from . import output

if TYPE_CHECKING:
    from adoc_api.catalog.models import MarkerConfig
    from adoc_api.types import Model

T = TypeVar("T")
M = TypeVar("M", bound="Model")
Command = Callable[..., None]
Ref = int | str
#: Titles, each with the function that gives an item's cell.
Columns = dict[str, Callable[[T], object]]


def ref(text: str) -> Ref:
    """Read an argument that names something. All digits make an id."""
    return int(text) if text.isascii() and text.isdigit() else text


class OutputFile(click.Path):
    """A file to write. Its folder is made before the work starts, so that a path that cannot be used costs nothing."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False, writable=True, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        """Check the path, and make its folder."""
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        with suppress(OSError):  # The check below reports it.
            path.parent.mkdir(parents=True, exist_ok=True)
        if path.is_dir() or not (path.exists() or (path.parent.is_dir() and os.access(path.parent, os.W_OK))):
            self.fail(f"{str(value)!r} is not a file in a folder that can be written to.", param, ctx)
        return path


as_json = click.option("--json", "as_json", is_flag=True, help="Print everything, as JSON.")
html = click.option("--html", type=OutputFile(), help="Write the run as one self-contained page.")
timeout = click.option(
    "--timeout", type=click.FloatRange(0), default=3600, metavar="SECONDS", help="How long to wait; an hour by default."
)


def _earliest_time(text: str) -> datetime:
    from .._core.times import earliest_time

    return earliest_time(text)


since = click.option(
    "--since",
    type=_earliest_time,
    metavar="WHEN",
    help="Only what started since then: a date or time such as 2027-01-01, or a length of time such as 12h or 30d.",
)


def together(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    """Combine several options into one decorator."""

    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


listed = together(click.option("--limit", type=click.IntRange(0), metavar="N", help="Stop after N rows."), as_json)


def columns(flat_row: FlatRow[T], names: dict[str, str]) -> Columns[T]:
    """The columns of a table: each title with the name of a flat row's column. Statuses and seconds are dressed up."""

    def cell(name: str) -> Callable[[T], object]:
        read = flat_row.readers[name]
        if name.endswith(("status", "result")):
            return lambda item: output.status(read(item))
        return (lambda item: duration(read(item))) if name == "seconds" else read

    return {output.Right(title) if name == "seconds" else title: cell(name) for title, name in names.items()}


def show_list(
    items: Iterable[M],
    columns: Columns[M],
    *,
    limit: int | None,
    as_json: bool,
    empty: str,
    to_dict: Callable[[M], object] = lambda item: item.to_dict(),
) -> None:
    """What a command with the `listed` options prints."""
    items = islice(items, limit)
    if as_json:
        output.show_json([to_dict(item) for item in items])
        return
    first = list(islice(items, 1))  # So that a failure comes before the header.
    rows = ([cell(item) for cell in columns.values()] for part in (first, items) for item in part)
    output.listing(list(columns), rows, empty=empty)


def marker(command: Command) -> Command:
    """Add the options that choose rows. The command gets them as `marker` and `incremental`."""

    @click.option("--day", metavar="DATE", help="One calendar day of --date-column, such as 2027-01-01.")
    @click.option("--date-column", metavar="NAME", help="Bound the rows by this date or time column.")
    @click.option("--id-column", metavar="NAME", help="Bound the rows by this id column.")
    @click.option("--file-events", is_flag=True, help="Bound the rows by when their files arrived.")
    @click.option("--from", "start", metavar="VALUE", help="The lower bound: an id, or a time such as 2027-01-01.")
    @click.option("--to", "end", metavar="VALUE", help="The upper bound.")
    @click.option("--time-zone", metavar="ZONE", help="The zone of the times. By default their own, or else UTC.")
    @click.option("--date-format", metavar="PATTERN", help="The date column's Java pattern; yyyy-MM-dd by default.")
    @click.option("--marker", "wire", metavar="JSON", help="Any other marker, in the server's JSON.")
    @click.option("--incremental", is_flag=True, help="Only the rows that are new since the last incremental run.")
    @wraps(command)
    def with_marker(incremental: bool, **rest: Any) -> None:
        from ..policies.gate_options import choose_marker

        rows = _RowOptions(*(rest.pop(name) for name in _RowOptions._fields))
        rows.validate()
        command(marker=choose_marker(marker=rows.marker(), incremental=incremental), incremental=incremental, **rest)

    return with_marker


class _RowOptions(NamedTuple):
    """The options that choose rows, as they were typed."""

    day: str | None
    date_column: str | None
    id_column: str | None
    file_events: bool
    start: str | None
    end: str | None
    time_zone: str | None
    date_format: str | None
    wire: str | None

    def validate(self) -> None:
        if "" in self:  # An unset shell variable must not widen the bounds.
            raise click.UsageError("A marker option is empty")
        if sum(map(bool, (self.date_column, self.id_column, self.file_events, self.wire))) > 1:
            raise click.UsageError("Give only one of --date-column, --id-column, --file-events and --marker")
        if self.day and (self.start or self.end):
            raise click.UsageError("Give --day without --from and --to")
        if self.day and not self.date_column:
            raise click.UsageError("--day needs --date-column, which names the column that holds each row's date")
        if not self.day and bool(self.date_column or self.id_column or self.file_events) != bool(
            self.start or self.end
        ):
            raise click.UsageError(
                "--from or --to goes together with --date-column, --id-column or --file-events. For one day, use --day"
            )
        if self.time_zone and not (self.date_column or self.file_events):
            raise click.UsageError("--time-zone applies only to --date-column and --file-events")
        if self.date_format and not self.date_column:
            raise click.UsageError("--date-format applies only to --date-column")

    def marker(self) -> MarkerConfig | None:
        from ..policies import markers

        if self.date_column and self.day:
            return markers.day_marker(self.day, self.date_column, self.date_format, self.time_zone)
        if self.date_column:
            return markers.bounds_date_time_marker_config(
                date_column_name=self.date_column,
                from_date=self.start,
                to_date=self.end,
                format=self.date_format or markers.DATE_FORMAT,
                time_zone_id=self.time_zone,
            )
        if self.id_column:
            first, last = (None if bound is None else click.INT(bound) for bound in (self.start, self.end))
            return markers.bounds_id_marker_config(id_column_name=self.id_column, from_id=first, to_id=last)
        if self.file_events:
            return markers.bounds_file_event_marker_config(
                from_date=self.start, to_date=self.end, time_zone_id=self.time_zone
            )
        return _read_marker(self.wire) if self.wire else None


def _read_marker(wire: str) -> MarkerConfig:
    from adoc_api.catalog.models.marker_config import VARIANTS

    try:
        fields = json.loads(wire)
        if not isinstance(fields, dict) or fields.get("type") not in VARIANTS:
            raise ValueError(f'it must be an object whose "type" is one of {", ".join(VARIANTS)}')
        return VARIANTS[fields["type"]].from_dict(fields)
    except (ValueError, TypeError, RecursionError) as error:
        raise click.BadParameter(str(error), param_hint="--marker") from None


def dicts(models: Sequence[Model]) -> list[dict[str, Any]]:
    """Models in their wire form."""
    return [model.to_dict() for model in models]

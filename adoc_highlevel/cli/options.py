"""The arguments and options that several commands share."""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

import adoc_highlevel as public

from . import output

if TYPE_CHECKING:
    from adoc_api.types import Model

M = TypeVar("M", bound="Model")
Command = Callable[..., None]
Ref = int | str
#: Titles, each with the function that gives an item's cell.
Columns = dict[str, Callable[[M], object]]


def ref(text: str) -> Ref:
    """All digits make an id."""
    return int(text) if text.isascii() and text.isdigit() else text


class OutputFile(click.Path):
    """Checked before the work starts, so that a mistyped folder costs nothing."""

    def __init__(self) -> None:
        super().__init__(dir_okay=False, readable=False, writable=True, path_type=Path)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(os.fsdecode(super().convert(value, param, ctx)))
        if path.is_dir() or not (path.exists() or (path.parent.is_dir() and os.access(path.parent, os.W_OK))):
            self.fail(f"{str(value)!r} is not a file in a folder that can be written to.", param, ctx)
        return path


as_json = click.option("--json", "as_json", is_flag=True, help="Print everything, as JSON.")
html = click.option("--html", type=OutputFile(), help="Write the run as one self-contained page.")
timeout = click.option(
    "--timeout", type=click.FloatRange(0), default=3600, metavar="SECONDS", help="How long to wait; an hour by default."
)


def together(*decorators: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


listed = together(click.option("--limit", type=click.IntRange(0), metavar="N", help="Stop after N rows."), as_json)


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
    """Adds the options that choose rows, and hands the command one `marker`."""

    @click.option("--date-column", metavar="NAME", help="Bound the rows by this date or time column.")
    @click.option("--id-column", metavar="NAME", help="Bound the rows by this id column.")
    @click.option("--file-events", is_flag=True, help="Bound the rows by when their files arrived.")
    @click.option("--from", "start", metavar="VALUE", help="The lower bound: an id, or a time such as 2027-01-01.")
    @click.option("--to", "end", metavar="VALUE", help="The upper bound.")
    @click.option("--time-zone", metavar="ZONE", default="UTC", help="The zone of the times; UTC by default.")
    @click.option("--date-format", metavar="PATTERN", default="yyyy-MM-dd", help="The date column's Java pattern.")
    @click.option("--marker", "wire", metavar="JSON", help="Any other marker, in the server's JSON.")
    @click.option("--incremental", is_flag=True, help="Only the rows that are new since the last incremental run.")
    @wraps(command)
    def with_marker(
        date_column: str | None,
        id_column: str | None,
        file_events: bool,
        start: str | None,
        end: str | None,
        time_zone: str,
        date_format: str,
        wire: str | None,
        **rest: Any,
    ) -> None:
        if "" in (date_column, id_column, start, end, wire):  # An unset shell variable must not widen the bounds.
            raise click.UsageError("A marker option is empty")
        is_bounded = bool(date_column or id_column or file_events)
        if sum(map(bool, (date_column, id_column, file_events, wire))) > 1:
            raise click.UsageError("Give only one of --date-column, --id-column, --file-events and --marker")
        if is_bounded != bool(start or end):
            raise click.UsageError("--from or --to goes together with --date-column, --id-column or --file-events")
        times: dict[str, Any] = {"from_date": start, "to_date": end, "time_zone_id": time_zone}
        chosen: object = None
        if date_column:
            chosen = public.bounds_date_time_marker_config(date_column_name=date_column, format=date_format, **times)
        elif id_column:
            first, last = (None if bound is None else click.INT(bound) for bound in (start, end))
            chosen = public.bounds_id_marker_config(id_column_name=id_column, from_id=first, to_id=last)
        elif file_events:
            chosen = public.bounds_file_event_marker_config(**times)
        elif wire:
            chosen = _read_marker(wire)
        command(marker=chosen, **rest)

    return with_marker


def _read_marker(wire: str) -> object:
    from adoc_api.catalog.models.marker_config import VARIANTS

    try:
        fields = json.loads(wire)
        if not isinstance(fields, dict) or fields.get("type") not in VARIANTS:
            raise ValueError(f'it must be an object whose "type" is one of {", ".join(VARIANTS)}')
        return VARIANTS[fields["type"]].from_dict(fields)
    except (ValueError, TypeError, RecursionError) as error:
        raise click.BadParameter(str(error), param_hint="--marker") from None


def joined(words: Iterable[object]) -> str:
    return ", ".join(str(word) for word in words if word is not None)


def dicts(models: Sequence[Model]) -> list[dict[str, Any]]:
    return [model.to_dict() for model in models]

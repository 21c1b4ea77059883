"""`adoc datasources`, `adoc assets`, `adoc crawl` and `adoc profile`."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from adoc_api.errors import AdocError, NotFoundError
from adoc_api.retry import deadline

from .._core.assets import assets_by_id
from .._core.polling import CANCEL_SECONDS
from ..catalog import flat_rows
from ..client import AdocClient
from . import failures, options, output

if TYPE_CHECKING:
    from adoc_api.catalog import models

    from ..catalog.profile import Profile
    from ..catalog.results import TaggingResult

_DATASOURCE = options.columns(
    flat_rows.DATASOURCE,
    {
        "Id": "id",
        "Name": "name",
        "Type": "source_type",
        "Status": "status",
        "Virtual": "is_virtual",
        "Description": "description",
    },
)
_ASSET = options.columns(
    flat_rows.ASSET,
    {"Id": "id", "Uid": "uid", "Type": "asset_type", "Datasource": "datasource", "Description": "description"},
)
_COLUMN = options.columns(flat_rows.TABLE_COLUMN, {"Id": "id", "Name": "name", "Type": "data_type", "Uid": "uid"})


@click.group()
def datasources() -> None:
    """List and show datasources."""


@datasources.command("list")
@options.listed
def list_datasources(limit: int | None, as_json: bool) -> None:
    """List the datasources."""
    found: Iterable[models.Datasource] = AdocClient().get_datasources()
    options.show_list(found, _DATASOURCE, limit=limit, as_json=as_json, empty="There are no datasources.")


@datasources.command("show")
@click.argument("datasource", type=options.ref)
@options.as_json
def show_datasource(datasource: options.Ref, as_json: bool) -> None:
    """Show a datasource."""
    found = AdocClient().get_datasource(datasource)
    if as_json:
        output.show_json(found.to_dict())
        return
    output.heading(found.name)
    known = {title: cell(found) for title, cell in _DATASOURCE.items() if title != "Name"}
    output.facts(known | {"Schedule": found.schedule, "Time zone": found.time_zone, "Updated": found.updated_at})


@click.group()
def assets() -> None:
    """List, show and tag assets."""


_asset_type = click.option(
    "--type",
    "asset_types",
    multiple=True,
    metavar="TYPE",
    help="Only this type, such as TABLE. Repeat it for more. By default, every type but columns.",
)


@assets.command("list", short_help="List the catalog's assets.")
@click.argument("pattern", required=False)
@_asset_type
@click.option("--datasource", type=options.ref, metavar="DATASOURCE", help="Only this datasource's.")
@click.option("--pipeline", type=options.ref, metavar="PIPELINE", help="Those that its latest run read or wrote.")
@options.listed
def list_assets(
    pattern: str | None,
    asset_types: tuple[str, ...],
    datasource: options.Ref | None,
    pipeline: options.Ref | None,
    limit: int | None,
    as_json: bool,
) -> None:
    """List the assets whose uids match PATTERN, such as 'lake.sales.*', or else all of them."""
    adoc = AdocClient()
    found: Iterable[models.Asset]
    if pipeline is None:
        wanted = "*" if pattern is None else pattern
        found = adoc.find_assets(wanted, asset_type=asset_types or None, datasource=datasource)
    elif pattern is not None or asset_types or datasource is not None:
        raise click.UsageError("--pipeline cannot be combined with a pattern, --type or --datasource")
    else:
        nodes = adoc.get_pipeline(pipeline).get_latest_pipeline_run().get_details().nodes
        found = assets_by_id(adoc.api, sorted({node.asset_id for node in nodes if node.asset_id})).values()
    options.show_list(found, _ASSET, limit=limit, as_json=as_json, empty="No assets were found.")


@assets.command("columns")
@click.argument("asset", type=options.ref)
@options.listed
def list_columns(asset: options.Ref, limit: int | None, as_json: bool) -> None:
    """List a table's columns."""
    columns = AdocClient().get_asset(asset).get_columns()
    options.show_list(columns, _COLUMN, limit=limit, as_json=as_json, empty="The asset has no columns.")


_ASSETS_HELP = "Each ASSET is an id, a uid, or a pattern such as 'lake.sales.*'. The command is safe to repeat."


@assets.command("tag", epilog=_ASSETS_HELP)
@click.argument("targets", metavar="ASSET...", nargs=-1, required=True, type=options.ref)
@click.option(
    "--tag", "tags", multiple=True, required=True, metavar="TAG", help="KEY=VALUE or a plain tag. Repeat it for more."
)
@_asset_type
@options.as_json
def tag(targets: tuple[options.Ref, ...], tags: tuple[str, ...], asset_types: tuple[str, ...], as_json: bool) -> None:
    """Put tags on assets, creating the tags that are missing."""
    adoc = AdocClient()
    _report_tagging(lambda: adoc.tag_assets(_expand(adoc, targets, asset_types), tags), as_json)


@assets.command("untag", epilog=f"{_ASSETS_HELP} ADOC publishes no call that removes a KEY=VALUE tag.")
@click.argument("targets", metavar="ASSET...", nargs=-1, required=True, type=options.ref)
@click.option("--tag", "tags", multiple=True, required=True, metavar="NAME", help="A plain tag. Repeat it for more.")
@_asset_type
@options.as_json
def untag(targets: tuple[options.Ref, ...], tags: tuple[str, ...], asset_types: tuple[str, ...], as_json: bool) -> None:
    """Take plain tags off assets."""
    adoc = AdocClient()
    _report_tagging(lambda: adoc.untag_assets(_expand(adoc, targets, asset_types), tags), as_json)


def _expand(
    adoc: AdocClient, targets: Iterable[options.Ref], asset_types: tuple[str, ...]
) -> Iterator[options.Ref | models.Asset]:
    """The assets that the arguments name, with each pattern replaced by its matches."""
    for target in targets:
        if isinstance(target, str) and ("*" in target or "?" in target):
            matches = adoc.find_assets(target, asset_type=asset_types or None)
            if not matches:
                raise click.ClickException(f"No asset matches {target!r}, so nothing was changed")
            yield from matches
        elif asset_types:
            raise click.UsageError(f"--type narrows patterns, and {target!r} is not one")
        else:
            yield target


def _report_tagging(change: Callable[[], TaggingResult], as_json: bool) -> None:
    from ..catalog.results import TaggingError  # Here, so that `adoc --help` loads no models.

    try:
        result = change()
    except TaggingError as error:
        result = error.result
    for failure in result.failures:
        failures.say("error", f"{failure.asset}: {failure.error}")
    if as_json:
        failed = [{"asset": failure.asset, "error": str(failure.error)} for failure in result.failures]
        output.show_json({"changed": result.changed, "unchanged": result.unchanged, "failures": failed})
    else:
        output.line(f"Assets: {result}")
    if result.failures:
        raise click.exceptions.Exit(failures.FAILED)


@assets.command("show")
@click.argument("asset", type=options.ref)
@options.as_json
def show_asset(asset: options.Ref, as_json: bool) -> None:
    """Show an asset, with its tags, labels and metadata."""
    adoc = AdocClient()
    found = adoc.get_asset(asset)
    tags, labels, metadata = found.get_tags(), found.get_labels(), found.get_metadata()
    values = []
    with suppress(NotFoundError):  # An older server has no tag service.
        values = adoc.get_tags_for_entity(found)
    if as_json:
        more = {"tags": options.dicts(tags), "labels": options.dicts(labels), "metadata": options.dicts(metadata)}
        output.show_json(found.to_dict() | more | {"tagAssociations": options.dicts(values)})
        return
    output.heading(found.uid)
    output.facts(
        {
            **{title: cell(found) for title, cell in _ASSET.items() if title != "Uid"},
            "Tags": options.joined(
                [*(one.name for one in tags), *(f"{one.key_name}={one.value_name}" for one in values)]
            ),
            "Labels": options.joined(f"{label.key}={label.value}" for label in labels),
        }
    )
    output.table(["Metadata", "Value"], [[item.key, item.value] for item in metadata], indent=2, apart=True)


@click.command()
@click.argument("datasource", type=options.ref)
@options.timeout
@options.as_json
def crawl(datasource: options.Ref, timeout: float, as_json: bool) -> None:
    """Crawl a datasource, and wait for the result."""
    with output.progress("Starting") as show:
        found = AdocClient().get_datasource(datasource)
        found.start_crawler(timeout=0)
        result = found.wait_for_crawler(timeout=timeout, on_poll=lambda now: show({found.name: now.status}))
    if as_json:
        output.show_json(result.to_dict())
    else:
        output.line(f"Crawl of {found.name}: ", output.status(result.status))


@click.command(short_help="Profile an asset, and wait for the result.")
@click.argument("asset", type=options.ref)
@options.marker
@options.timeout
@options.as_json
def profile(
    asset: options.Ref, marker: models.MarkerConfig | None, incremental: bool, timeout: float, as_json: bool
) -> None:
    """Profile an asset, and wait for the result. A timeout, Ctrl-C or SIGTERM cancels it."""
    kind = "INCREMENTAL" if incremental else "SELECTIVE" if marker else "FULL"
    with output.progress("Starting") as show:
        found = AdocClient().get_asset(asset)
        started = found.start_profile(kind, marker_config=marker)
        try:
            started.wait(timeout=timeout, on_poll=lambda now: show({found.uid: now.status}))
        finally:
            if started.succeeded is None:
                _cancel(started)
    if as_json:
        output.show_json(started.to_dict())
        return
    counted = "" if started.rows is None else f", {started.rows:,} rows"
    output.line(f"Profile {started.id} of {found.uid}: ", output.status(started.status), counted)
    columns = (started.profiled_data or {}).get("columns")  # Free-form on the wire.
    if isinstance(columns, list) and all(isinstance(column, dict) for column in columns):
        keys = list({key: None for column in columns for key in column})
        rows = [[_rounded(column.get(key)) for key in keys] for column in columns]
        output.table([key.capitalize() for key in keys], rows, indent=2, apart=True)


def _cancel(started: Profile) -> None:
    try:
        with deadline(CANCEL_SECONDS):
            started.cancel()
    except AdocError as error:
        failures.say("warning", f"Profile {started.id} could not be cancelled, and may still run: {error}")


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) and abs(value) >= 0.01 else value

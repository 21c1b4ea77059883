"""`adoc datasources`, `adoc assets`, `adoc crawl` and `adoc profile`."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

import click

import adoc_highlevel as public

from . import failures, options, output
from .policies import assets_of

_DATASOURCE: options.Columns[public.Datasource] = {
    "Id": lambda one: one.id,
    "Name": lambda one: one.name,
    "Type": lambda one: one.source_type and one.source_type.name,
    "Status": lambda one: output.status(one.status),
    "Virtual": lambda one: one.is_virtual,
    "Description": lambda one: one.description,
}
_ASSET: options.Columns[public.Asset] = {
    "Id": lambda one: one.id,
    "Uid": lambda one: one.uid,
    "Type": lambda one: one.asset_type and one.asset_type.name,
    "Datasource": lambda one: one.assembly and one.assembly.name,
    "Description": lambda one: one.description,
}


@click.group()
def datasources() -> None:
    """List and show datasources."""


@datasources.command("list")
@options.listed
def list_datasources(**how: Any) -> None:
    """List the datasources."""
    options.show_list(public.AdocClient().get_datasources(), _DATASOURCE, empty="There are no datasources.", **how)


@datasources.command("show")
@click.argument("datasource", type=options.ref)
@options.as_json
def show_datasource(datasource: options.Ref, as_json: bool) -> None:
    """Show a datasource."""
    found = public.AdocClient().get_datasource(datasource)
    if as_json:
        output.show_json(found.to_dict())
        return
    output.heading(found.name)
    known = {title: cell(found) for title, cell in _DATASOURCE.items() if title != "Name"}
    output.facts(known | {"Schedule": found.schedule, "Time zone": found.time_zone, "Updated": found.updated_at})


@click.group()
def assets() -> None:
    """List and show assets."""


@assets.command("list", short_help="List the assets that policies check, or that a pipeline uses.")
@click.option("--pipeline", type=options.ref, metavar="PIPELINE", help="Those that its latest run read or wrote.")
@options.listed
def list_assets(pipeline: options.Ref | None, **how: Any) -> None:
    """List the assets that policies check, or that a pipeline uses. The server has no call that lists them all."""
    from .._core.concurrency import map_concurrently

    adoc = public.AdocClient()
    if pipeline is None:
        ids = {asset.table_asset_id for policy in adoc.list_all_policies() for asset in assets_of(policy)}
    else:
        ids = {node.asset_id for node in adoc.get_pipeline(pipeline).get_latest_pipeline_run().get_details().nodes}

    def fetch(asset_id: int) -> public.Asset | None:
        with suppress(public.NotFoundError):  # A policy may outlive its asset.
            return adoc.get_asset(asset_id)
        return None

    found = filter(None, map_concurrently(fetch, sorted(filter(None, ids))))
    options.show_list(found, _ASSET, empty="No assets were found.", **how)


@assets.command("show")
@click.argument("asset", type=options.ref)
@options.as_json
def show_asset(asset: options.Ref, as_json: bool) -> None:
    """Show an asset, with its tags, labels and metadata."""
    found = public.AdocClient().get_asset(asset)
    tags, labels, metadata = found.get_tags(), found.get_labels(), found.get_metadata()
    if as_json:
        more = {"tags": options.dicts(tags), "labels": options.dicts(labels), "metadata": options.dicts(metadata)}
        output.show_json(found.to_dict() | more)
        return
    output.heading(found.uid)
    output.facts(
        {
            **{title: cell(found) for title, cell in _ASSET.items() if title != "Uid"},
            "Tags": options.joined(tag.name for tag in tags),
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
        found = public.AdocClient().get_datasource(datasource)
        found.start_crawler()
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
def profile(asset: options.Ref, marker: Any, incremental: bool, timeout: float, as_json: bool) -> None:
    """Profile an asset, and wait for the result. A timeout, Ctrl-C or SIGTERM cancels it."""
    kind = public.ProfilingType("INCREMENTAL" if incremental else "SELECTIVE" if marker else "FULL")
    with output.progress("Starting") as show:
        found = public.AdocClient().get_asset(asset)
        started = found.start_profile(public.StartProfilingRequest(kind, marker))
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


def _cancel(started: public.Profile) -> None:
    from adoc_api.retry import deadline

    try:
        with deadline(5):
            started.cancel()
    except public.AdocError as error:
        failures.say("warning", f"Profile {started.id} could not be cancelled, and may still run: {error}")


def _rounded(value: object) -> object:
    return round(value, 4) if isinstance(value, float) and abs(value) >= 0.01 else value

"""Finds things by id or by name. An int is always an id, and a string always a name or uid."""

from __future__ import annotations

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import TYPE_CHECKING, Any, Literal, TypeVar

from adoc_api import Client, catalog, pipeline
from adoc_api.errors import AdocError, NotFoundError

from .arguments import Ref, id_or_name
from .concurrency_async import map_concurrently
from .loops_async import paginate
from .paging import PAGE_SIZE, Fetched, Page, PipelineServicePages, page_of_reply

if TYPE_CHECKING:
    from adoc_api.catalog.models import Asset, Datasource, Policy, PolicyListing
    from adoc_api.pipeline.models import Pipeline, PipelineListing

T = TypeVar("T")

#: In a path, the server would read these as routes of its own.
_ROUTE_WORDS = {
    ".",
    "..",
    "summary",
    "runs",
    "spans",
    "executions",
    "execution",
    "data-quality",
    "reconciliation",
    "data-cadence",
}


async def _find(
    kind: str, ref: Ref, get: Callable[[str], Awaitable[T]], ids_named: Callable[[], AsyncIterator[int]]
) -> T:
    """Ask directly, unless a path could make the name mean something else; then search the list for its id."""
    ref = id_or_name(kind, ref)
    if isinstance(ref, int) or not is_ambiguous(ref):
        return await get(str(ref))
    async for found in ids_named():
        return await get(str(found))
    raise not_found(kind, ref)


def is_ambiguous(name: str) -> bool:
    """Whether the server could read this name, in a path, as an id or as another route."""
    return name in _ROUTE_WORDS or "/" in name or name.strip().lstrip("+-").isdigit()


def not_found(kind: str, ref: int | str) -> NotFoundError:
    """The error for a name or id that was not found."""
    hint = ". For an id, pass an int" if isinstance(ref, str) and ref.isdigit() else ""
    return NotFoundError(f"There is no {kind} {ref!r}{hint}", status=404)


def pipeline_rows(api: Client, **filters: Any) -> AsyncIterator[PipelineListing]:
    """The rows of the pipeline list. `filters` are keywords of the generated `list_pipelines`."""
    pages = PipelineServicePages()

    async def fetch(number: int) -> Page[PipelineListing]:
        reply = await pipeline.list_pipelines.asyncio(client=api, **pages.query(number), **filters)
        if without_uid := [row for row in reply.pipelines if row.pipeline_summary.uid is None]:
            await map_concurrently(fill_in_uid, without_uid)
        return pages.read(reply.pipelines, reply)

    async def fill_in_uid(row: PipelineListing) -> None:
        """A server older than 26.5 lists no uids."""
        try:
            reply = await pipeline.get_pipeline.asyncio(str(row.pipeline_summary.id), client=api)
        except AdocError as error:
            if error.transient:
                raise
        else:
            row.pipeline_summary.uid = reply.pipeline.uid

    return paginate(fetch, lambda row: row.pipeline_summary.id)


async def find_pipeline(api: Client, ref: Ref) -> Pipeline:
    """The pipeline with this id or uid."""

    def ids() -> AsyncIterator[int]:
        return (row.pipeline_summary.id async for row in pipeline_rows(api) if row.pipeline_summary.uid == ref)

    return (await _find("pipeline", ref, lambda text: pipeline.get_pipeline.asyncio(text, client=api), ids)).pipeline


def policy_rows(api: Client, *, only_active: bool = False, **filters: Any) -> AsyncIterator[PolicyListing]:
    """The rows of the policy list. `filters` are keywords of the generated `list_policies`."""
    filters["rule_status"] = "ACTIVE" if only_active else "ALL"

    async def fetch(number: int) -> Fetched[PolicyListing]:
        decode = await catalog.list_policies.asyncio_deferred(
            client=api, page=number, size=PAGE_SIZE, sort_by="updatedAt:DESC", with_latest_execution=True, **filters
        )
        return lambda: page_of_reply((reply := decode()).rules, reply)

    return paginate(fetch, lambda row: row.rule.id)


async def find_policy(api: Client, ref: Ref, get: Callable[[str], Awaitable[T]]) -> T:
    """A policy by id or name. `get` is the endpoint to ask, since each type of policy has its own."""
    return await _find(
        "policy", ref, get, lambda: (row.rule.id async for row in policy_rows(api) if row.rule.name == ref)
    )


async def find_any_policy(api: Client, ref: Ref) -> Policy:
    """The policy with this id or name, whatever its type."""
    return await find_policy(api, ref, lambda text: catalog.get_policy.asyncio(text, client=api))


async def find_datasource(api: Client, ref: Ref, *, properties: bool = False) -> Datasource:
    """The datasource with this id or name; with `properties`, its settings too."""

    async def ids() -> AsyncIterator[int]:
        for one in (await catalog.list_datasources.asyncio(client=api)).data:
            if one.name == ref:
                yield one.id

    found = await _find(
        "datasource", ref, lambda text: catalog.get_datasource.asyncio(text, client=api, properties=properties), ids
    )
    return found.data


async def find_asset(api: Client, ref: Ref) -> Asset:
    """The asset with this id or uid. A uid in another case is accepted if none matches exactly."""
    ref = id_or_name("asset", ref)
    if isinstance(ref, int):
        found = [one for one in (await catalog.find_assets.asyncio(client=api, ids=[ref])).data if one.id == ref]
    else:
        rows = (await catalog.find_assets.asyncio(client=api, uid=ref)).data
        found = [one for one in rows if one.uid == ref] or [one for one in rows if one.uid.lower() == ref.lower()]
    if not found:
        raise not_found("asset", ref)
    return found[0]


async def find_id(api: Client, kind: Literal["asset", "datasource", "pipeline", "policy"], ref: Ref) -> int:
    """The id of a thing that is given by id, by name or as itself. Only a name costs a request."""
    ref = id_or_name(kind, ref)
    if isinstance(ref, int):
        return ref
    finders: dict[str, Callable[[Client, str], Awaitable[Any]]] = {
        "asset": find_asset,
        "datasource": find_datasource,
        "pipeline": find_pipeline,
        "policy": find_any_policy,
    }
    return int((await finders[kind](api, ref)).id)

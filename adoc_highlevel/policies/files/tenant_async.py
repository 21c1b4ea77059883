"""Reads a tenant's policies and tables, in few round trips."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

from adoc_api import Client, catalog
from adoc_api.errors import NotFoundError, ResponseError

from ..._core.assets_async import assets_by_id, assets_by_uid, columns_of
from ..._core.concurrency_async import map_concurrently
from ..._core.lookup_async import find_any_policy
from ..._core.loops_async import paginate
from ..._core.paging import PAGE_SIZE, Page, page_of_reply
from .body import DATA_QUALITY, RECONCILIATION, WRITABLE_TYPES, Body
from .records import TenantPolicy
from .tables import Table, kind_of

if TYPE_CHECKING:
    from adoc_api.catalog.models import Asset, PolicyWithDetails

#: For more names than this, reading the lists takes fewer round trips than asking for each name.
MOST_LOOKED_UP_SINGLY = 64


async def read_policy(api: Client, policy_type: str, policy_id: int) -> TenantPolicy:
    """A data-quality or reconciliation policy, with its body."""
    is_comparison = WRITABLE_TYPES[policy_type] == RECONCILIATION
    endpoint = catalog.get_reconciliation_policy if is_comparison else catalog.get_data_quality_policy
    reply = await endpoint.asyncio(str(policy_id), client=api)
    if reply.details is None or reply.rule.id != policy_id or reply.rule.type not in WRITABLE_TYPES:
        raise ResponseError(f"The server did not answer with policy {policy_id} and its rules")
    return _tenant_policy(reply)


async def find_policy(api: Client, name: str) -> TenantPolicy | None:
    """The policy that has this name, whatever its type and whether or not it is archived."""
    try:
        found = await find_any_policy(api, name)
    except NotFoundError:
        return None
    if found.type in WRITABLE_TYPES:
        return await read_policy(api, found.type, found.id)
    return TenantPolicy(found.id, found.name, str(found.type), bool(found.archived))


async def live_policies(api: Client) -> list[TenantPolicy]:
    """Every data-quality and reconciliation policy that is not archived."""

    async def of_type(policy_type: str) -> list[PolicyWithDetails]:
        is_comparison = policy_type == RECONCILIATION
        endpoint = catalog.list_reconciliation_policies if is_comparison else catalog.list_data_quality_policies

        async def fetch(number: int) -> Page[PolicyWithDetails]:
            reply = await endpoint.asyncio(client=api, page=number, size=PAGE_SIZE, sort_by="name:asc")
            return page_of_reply(reply.rules, reply)

        return [row async for row in paginate(fetch, lambda row: row.rule.id)]

    lists = await map_concurrently(of_type, (DATA_QUALITY, RECONCILIATION))
    rows = {row.rule.id: row for rows in lists for row in rows}.values()
    live = [row for row in rows if row.rule.type in WRITABLE_TYPES and not row.rule.archived]
    whole = [_tenant_policy(row) for row in live if row.details and row.details.items]
    brief = [row.rule for row in live if not (row.details and row.details.items)]
    return whole + await map_concurrently(lambda policy: read_policy(api, policy.type, policy.id), brief)


async def find_policies(api: Client, names: Collection[str], listed: Iterable[TenantPolicy]) -> dict[str, TenantPolicy]:
    """The policies with these names. A name that is not among the `listed` ones is asked for by itself."""
    found = {policy.name: policy for policy in listed if policy.name in names}
    missing = [name for name in names if name not in found]
    replies = await map_concurrently(lambda name: find_policy(api, name), missing)
    return found | {name: policy for name, policy in zip(missing, replies, strict=True) if policy}


async def tables_by_uid(api: Client, uids: Iterable[str]) -> dict[str, Table]:
    """The tables with these uids. One that the catalog lacks is left out."""
    assets = await assets_by_uid(api, uids)
    return dict(zip(assets, await _with_columns(api, assets.values()), strict=True))


async def tables_by_id(api: Client, ids: Iterable[int | None]) -> dict[int | None, Table]:
    """The tables with these ids. One that the catalog lacks is left out."""
    assets = await assets_by_id(api, (each for each in ids if each is not None))
    return dict(zip(assets, await _with_columns(api, assets.values()), strict=True))


async def _with_columns(api: Client, assets: Iterable[Asset]) -> list[Table]:
    async def table(asset: Asset) -> Table:
        columns = await columns_of(api, asset.id)
        kinds = {column.name: kind_of(column.data_type, column.bucketed_data_type) for column in columns}
        return Table(asset.uid, asset.id, kinds)

    return await map_concurrently(table, assets)


def _tenant_policy(reply: PolicyWithDetails) -> TenantPolicy:
    fields, policy = reply.to_dict(), reply.rule
    is_composite = any(
        fields["rule"].get(key) or fields.get(key) for key in ("isCompositeRule", "parentId", "childRules")
    )
    return TenantPolicy(
        policy.id,
        policy.name,
        str(policy.type),
        bool(policy.archived),
        policy.version,
        is_composite,
        Body.from_reply(fields),
    )

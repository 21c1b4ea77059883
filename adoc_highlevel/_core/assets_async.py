"""Lists assets, and looks up many assets and their columns in few round trips."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from adoc_api import Client, catalog
from adoc_api.errors import BadRequestError, NotFoundError

from .concurrency_async import map_concurrently
from .lookup_async import find_asset
from .loops_async import paginate
from .paging import PAGE_SIZE, Fetched, page_of_reply

if TYPE_CHECKING:
    from adoc_api.catalog.models import Asset, AssetListing, ChildAsset

#: Keeps the URL of one look-up under 2,000 characters.
IDS_PER_REQUEST = 100
#: From this many uids on, reading the catalog's list is quicker than asking for each.
MANY_UIDS = 200
#: In a large catalog, the list is given up after this many rows for each uid that is wanted.
ROWS_PER_UID = 20


async def assets_by_id(api: Client, ids: Iterable[int]) -> dict[int, Asset]:
    """The assets with these ids. An id that names no asset is left out."""
    wanted = list(dict.fromkeys(ids))
    groups = [wanted[start : start + IDS_PER_REQUEST] for start in range(0, len(wanted), IDS_PER_REQUEST)]
    replies = await map_concurrently(lambda group: catalog.find_assets.asyncio(client=api, ids=group), groups)
    found = {asset.id: asset for reply in replies for asset in reply.data}
    return {asset_id: found[asset_id] for asset_id in wanted if asset_id in found}


async def assets_by_uid(api: Client, uids: Iterable[str]) -> dict[str, Asset]:
    """The assets with these uids, by the uid as it was given. A uid that names no asset is left out.

    Some assets may have only the fields that `listed_assets` gives.
    """
    wanted = list(dict.fromkeys(uids))
    found: dict[str, Asset] = {}
    if len(wanted) >= MANY_UIDS:
        with suppress(BadRequestError, NotFoundError):  # The list is not published, so a server may lack it.
            found = await _found_in_list(api, set(wanted))

    async def look_up(uid: str) -> None:
        with suppress(NotFoundError):
            found[uid] = await find_asset(api, uid)

    await map_concurrently(look_up, [uid for uid in wanted if uid not in found])
    return {uid: found[uid] for uid in wanted if uid in found}


async def _found_in_list(api: Client, uids: set[str]) -> dict[str, Asset]:
    found: dict[str, Asset] = {}
    rows_left = ROWS_PER_UID * len(uids)
    async for asset in listed_assets(api, await datasources_holding(api, uids)):
        if asset.uid in uids:
            found[asset.uid] = asset
        rows_left -= 1
        if len(found) == len(uids) or not rows_left:
            break
    return found


async def datasources_holding(api: Client, uids: Iterable[str]) -> list[int] | None:
    """The ids of the datasources that can hold these uids, or None if any could.

    A crawled asset's uid starts with its datasource's name. In a virtual datasource, users choose the uids.
    """
    names = {uid.partition(".")[0].casefold() for uid in uids}
    datasources = (await catalog.list_datasources.asyncio(client=api)).data
    if not names <= {one.name.casefold() for one in datasources}:
        return None
    return [one.id for one in datasources if one.is_virtual or one.name.partition(".")[0].casefold() in names]


async def listed_assets(
    api: Client, datasource_ids: list[int] | None = None, type_names: list[str] | None = None
) -> AsyncIterator[Asset]:
    """Each asset of these datasources and types. Without `type_names`, every type but columns.

    An asset has its id, uid, name, description and parent's id, its type's name, and its datasource's id and name.

    Raises:
        NotFoundError: The server has no asset type with one of these names.
    """
    given: set[int] = set()
    if type_names is None:
        # Leaving columns out needs the ids of all the other types, which are looked up only once a column turns up.
        async for row in _rows(api, datasource_ids, None):
            if is_column_type(row.asset_type or ""):
                break
            given.add(row.asset_id)
            yield _as_asset(row)
        else:
            return
    types = await asset_type_ids(api, type_names)
    async for row in _rows(api, datasource_ids, list(types.values())):
        if row.asset_id not in given and (row.asset_type is None or row.asset_type.upper() in types):
            yield _as_asset(row)


async def asset_type_ids(api: Client, names: list[str] | None) -> dict[str, int]:
    """The ids of these asset types, by name in upper case. Without `names`, those of every type but columns.

    Raises:
        NotFoundError: The server has no asset type with one of these names.
    """
    listed = (await catalog.list_asset_types.asyncio(client=api)).data
    known = {one.name.upper(): one.id for one in listed if one.id is not None}
    if names is None:
        return {name: type_id for name, type_id in known.items() if not is_column_type(name)}
    for name in names:
        if name.upper() not in known:
            raise NotFoundError(f"There is no asset type {name!r}. The server has {', '.join(known)}", status=404)
    return {name.upper(): known[name.upper()] for name in names}


def _rows(api: Client, datasource_ids: list[int] | None, type_ids: list[int] | None) -> AsyncIterator[AssetListing]:
    async def fetch(number: int) -> Fetched[AssetListing]:
        decode = await catalog.list_assets.asyncio_deferred(
            client=api,
            page=number,
            size=PAGE_SIZE,
            sort_by="id:ASC",
            asset_type_ids=type_ids,
            assembly_ids=datasource_ids,
        )
        return lambda: page_of_reply((reply := decode()).assets, reply)

    rows = paginate(fetch, lambda row: row.asset_id)
    # A server may ignore the filter.
    return (row async for row in rows if datasource_ids is None or row.assembly_id in (None, *datasource_ids))


def _as_asset(row: AssetListing) -> Asset:
    models = catalog.models
    asset = models.Asset(
        row.asset_id,
        row.asset_uid,
        row.name,
        description=row.description,
        parent_id=row.parent_id,
        assembly_id=row.assembly_id,
        is_custom=row.is_custom,
    )
    if row.asset_type is not None:
        asset.asset_type = models.AssetType(row.asset_type, can_profile=row.can_profile)
    if row.assembly_id is not None and row.assembly_name is not None:
        asset.assembly = models.Datasource(row.assembly_id, row.assembly_name)
    return asset


async def columns_of(api: Client, asset_id: int) -> list[ChildAsset]:
    """A table's columns, in the server's order."""
    children = (await catalog.list_child_assets.asyncio(asset_id, client=api)).child_assets
    return [child for child in children if child.child_type is None or is_column_type(child.child_type.name)]


def is_column_type(name: str) -> bool:
    """Whether an asset type is COLUMN, or one source's word for a column, such as FILE_COLUMN or BIG_QUERY_FIELD."""
    return name.upper().endswith(("COLUMN", "FIELD", "ATTRIBUTE", "DOCUMENT_KEY"))

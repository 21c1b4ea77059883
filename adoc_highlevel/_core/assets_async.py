"""Looks up many assets, and their columns, in few round trips."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from typing import TYPE_CHECKING

from adoc_api import Client, catalog
from adoc_api.errors import NotFoundError

from .concurrency_async import map_concurrently
from .lookup_async import find_asset

if TYPE_CHECKING:
    from adoc_api.catalog.models import Asset, ChildAsset

#: Keeps the URL of one look-up under 2,000 characters.
IDS_PER_REQUEST = 100


async def assets_by_id(api: Client, ids: Iterable[int]) -> dict[int, Asset]:
    """The assets with these ids. An id that names no asset is left out."""
    wanted = list(dict.fromkeys(ids))
    groups = [wanted[start : start + IDS_PER_REQUEST] for start in range(0, len(wanted), IDS_PER_REQUEST)]
    replies = await map_concurrently(lambda group: catalog.find_assets.asyncio(client=api, ids=group), groups)
    found = {asset.id: asset for reply in replies for asset in reply.data}
    return {asset_id: found[asset_id] for asset_id in wanted if asset_id in found}


async def assets_by_uid(api: Client, uids: Iterable[str]) -> dict[str, Asset]:
    """The assets with these uids, by the uid as it was given. A uid that names no asset is left out."""
    wanted = list(dict.fromkeys(uids))
    found: dict[str, Asset] = {}

    async def look_up(uid: str) -> None:
        with suppress(NotFoundError):
            found[uid] = await find_asset(api, uid)

    await map_concurrently(look_up, wanted)
    return {uid: found[uid] for uid in wanted if uid in found}


async def columns_of(api: Client, asset_id: int) -> list[ChildAsset]:
    """A table's columns, in the server's order."""
    children = (await catalog.list_child_assets.asyncio(asset_id, client=api)).child_assets
    return [child for child in children if child.child_type is None or is_column_type(child.child_type.name)]


def is_column_type(name: str) -> bool:
    """Whether an asset type is COLUMN, or a source's own kind of column, such as BIGQUERY_COLUMN."""
    return name.upper().endswith(("COLUMN", "FIELD"))

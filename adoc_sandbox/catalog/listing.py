"""Listing and searching assets, and the assets under one."""

from contextlib import suppress
from operator import attrgetter

from adoc_api.errors import InvalidInputError
from adoc_sandbox.catalog.crawler import read_columns_once
from adoc_sandbox.catalog.kinds import COLUMN
from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.service import Json, Request, Service, State, page_of, sorted_by

_SORT_FIELDS = {name: attrgetter(name) for name in ("id", "name", "uid")}


class Handlers(Service):
    """The operations that give many assets. A table's columns are among them once something has asked for them."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)
        # The latest list and what it was made from, so that its other pages need not make it again.
        self._listed: list[Asset] = []
        self._listed_for: tuple[int, Json] | None = None

    async def list_assets(self, request: Request) -> Json:
        """One page of the assets of some types and datasources."""
        filters = {name: value for name, value in request.query.items() if name not in ("page", "size")}
        if self._listed_for != (self._registry.version, filters):
            self._listed = await self._matching(filters)
            self._listed_for = self._registry.version, filters
        page, meta = page_of(self._listed, request.query)
        return {
            "assets": [_listing(asset) for asset in page],
            "meta": {"total": meta["count"], "limit": meta["size"], "offset": meta["page"] * meta["size"]},
        }

    async def _matching(self, filters: Json) -> list[Asset]:
        type_ids, datasource_ids = filters.get("asset_type_ids", []), filters.get("assembly_ids", [])

        def in_datasources() -> list[Asset]:
            assets = self._registry.assets.values()
            return [asset for asset in assets if not datasource_ids or asset.datasource.id in datasource_ids]

        if COLUMN["id"] in type_ids:
            for table in in_datasources():
                with suppress(InvalidInputError):  # A table that cannot be read has no columns to list.
                    await read_columns_once(self._registry, table)
        assets = [asset for asset in in_datasources() if not type_ids or asset.asset_type["id"] in type_ids]
        return sorted_by(assets, filters, _SORT_FIELDS)

    def search_assets(self, request: Request) -> Json:
        """The assets with some ids, or whose names hold some text."""
        part, ids = request.query.get("name", "").casefold(), request.query.get("ids")
        assets = [
            asset
            for asset in self._registry.assets.values()
            if part in asset.name.casefold() and (ids is None or asset.id in ids)
        ]
        return {
            "assets": [{**asset.wire(), "assemblyId": asset.datasource.id} for asset in assets],
            "assemblies": [datasource.wire() for datasource in dict.fromkeys(asset.datasource for asset in assets)],
        }

    async def list_child_assets(self, request: Request) -> Json:
        """A crawled table's columns, or else the assets whose parent this is."""
        parent = self._registry.requested_asset(request)
        await read_columns_once(self._registry, parent)
        children = parent.columns or [asset for asset in self._registry.assets.values() if asset.parent_id == parent.id]
        return {"childAssets": [_child(asset) for asset in children]}


def _listing(asset: Asset) -> Json:
    return {
        "assetId": asset.id,
        "assetUid": asset.uid,
        "name": asset.name,
        "description": asset.settings.get("description", ""),
        "assetType": asset.asset_type["name"],
        "sourceType": asset.datasource.source_type["name"],
        "assemblyId": asset.datasource.id,
        "assemblyName": asset.datasource.name,
        "parentId": asset.parent_id,
        "canProfile": asset.asset_type["canProfile"],
        "isCustom": asset.settings.get("isCustom", False),
        "isWatched": False,
        "openAlertIds": [],
        "openAlertStates": [],
    }


def _child(asset: Asset) -> Json:
    return {
        "assetId": asset.id,
        "uid": asset.uid,
        "name": asset.name,
        "parentId": asset.parent_id,
        "childType": asset.asset_type,
        "dataType": next((item["value"] for item in asset.metadata if item["key"] == "dataType"), None),
        "isCustom": asset.settings.get("isCustom", False),
    }

"""Assets, with their relations, metadata, labels and plain tags."""

import hashlib
from collections import Counter
from contextlib import suppress
from operator import attrgetter

import orjson

from adoc_sandbox.catalog.crawler import read_columns
from adoc_sandbox.catalog.kinds import ASSET_TYPES, COLUMN
from adoc_sandbox.catalog.registry import Asset, Registry
from adoc_sandbox.engine import EngineError
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, now, page_of, sorted_by

_SORT_FIELDS = {name: attrgetter(name) for name in ("id", "name", "uid")}


class Handlers(Service):
    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)
        self._tags: dict[str, Json] = {}

    def list_asset_types(self, request: Request) -> Json:
        return {"data": list(ASSET_TYPES.values())}

    async def find_assets(self, request: Request) -> Json:
        uid, ids = request.query.get("uid"), request.query.get("ids")
        if uid is None and ids is None:
            raise Refusal(422, "Give a uid or ids")
        if uid is None:
            assets = [self._registry.asset(asset_id) for asset_id in dict.fromkeys(ids or ())]
        else:
            assets = [self._registry.asset(uid) or await self._unread_column(uid)]
        return {"data": [asset.wire() for asset in assets if asset and (ids is None or asset.id in ids)]}

    async def list_assets(self, request: Request) -> Json:
        """One page of the assets of these types and datasources."""
        type_ids, datasource_ids = request.query.get("asset_type_ids"), request.query.get("assembly_ids")
        if not type_ids or COLUMN["id"] in type_ids:
            for table in list(self._registry.assets.values()):
                with suppress(EngineError):  # A table that cannot be read is listed without columns.
                    await self._know_columns(table)
        assets = [
            asset
            for asset in self._registry.assets.values()
            if (not type_ids or asset.asset_type["id"] in type_ids)
            and (not datasource_ids or asset.datasource.id in datasource_ids)
        ]
        page, meta = page_of(sorted_by(assets, request.query, _SORT_FIELDS), request.query)
        return {
            "assets": [_listing(asset) for asset in page],
            "meta": {"total": meta["count"], "limit": meta["size"], "offset": meta["page"] * meta["size"]},
        }

    def search_assets(self, request: Request) -> Json:
        """The assets with these ids, or whose names hold this text."""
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
        """A crawled table's columns, or the assets whose parent this is."""
        parent = self._registry.requested_asset(request)
        await self._know_columns(parent)
        children = parent.columns or [asset for asset in self._registry.assets.values() if asset.parent_id == parent.id]
        return {"childAssets": [_child(asset) for asset in children]}

    async def _unread_column(self, uid: str) -> Asset | None:
        for table in [asset for asset in self._registry.assets.values() if uid.startswith(f"{asset.uid}.")]:
            await self._know_columns(table)
        return self._registry.asset(uid)

    async def _know_columns(self, asset: Asset) -> None:
        if asset.path and asset.columns is None:
            await read_columns(self._registry, asset)

    def upsert_asset(self, request: Request) -> Json:
        given = request.body["data"]
        datasource = self._registry.datasource(given["assemblyId"])
        asset_type = found(ASSET_TYPES.get(given["assetTypeId"]), f"Asset type {given['assetTypeId']}")
        parent_id = None if given.get("parentId") is None else self._registry.existing_asset(given["parentId"]).id
        if (other := self._registry.asset(given["uid"])) and other.datasource is not datasource:
            raise Refusal(409, f"Asset {other.uid!r} belongs to datasource {other.datasource.name!r}")
        asset = self._registry.put(given["uid"], given["name"], datasource, asset_type, parent_id)
        settings = ("description", "isCustom", "currentSnapshot", "snapshots")
        asset.settings = {key: given[key] for key in settings if given.get(key) is not None}
        asset.metadata = [
            _fact(item.get("key", ""), item.get("value") or "", item.get("dataType"), item.get("source"))
            for item in given.get("metadata", ())
        ]
        return {"data": asset.wire()}

    def upsert_asset_relation(self, request: Request) -> Json:
        given = request.body["data"]
        self._registry.datasource(given["assemblyId"])
        start, end = (self._registry.existing_asset(given[key]) for key in ("fromAssetUUID", "toAssetUUID"))
        key = start.id, end.id, given["relationType"]
        relation = start.relations[key] = end.relations[key] = {
            "id": start.relations[key]["id"] if key in start.relations else self.state.next_id(),
            "fromAssetId": start.id,
            "toAssetId": end.id,
            "relation": given["relationType"],
            **{name: given.get(name) for name in ("metaData", "currentSnapshot", "snapshots")},
        }
        return {"data": relation}

    def list_asset_relations(self, request: Request) -> Json:
        """In both directions, as long as both ends exist."""
        relations, assets = self._registry.requested_asset(request).relations, self._registry.assets
        return {"relations": [each for (start, end, _), each in relations.items() if start in assets and end in assets]}

    async def get_asset_metadata(self, request: Request) -> Json:
        asset = self._registry.requested_asset(request)
        await self._know_columns(asset)
        items = [*asset.metadata, *(_fact(key, value) for key, value in asset.custom_metadata.items())]
        digest = hashlib.sha256(orjson.dumps(items)).hexdigest()
        times = {"createdAt": asset.created_at, "updatedAt": asset.updated_at}
        return {"data": {"assetId": asset.id, "items": items, "metaDataHash": digest, **times}}

    async def add_custom_metadata(self, request: Request) -> Json:
        """The keys sent take the place of all earlier custom keys."""
        asset = self._registry.requested_asset(request)
        await self._know_columns(asset)
        asset.custom_metadata, asset.updated_at = request.body, now()
        return await self.get_asset_metadata(request)

    def list_asset_labels(self, request: Request) -> list[Json]:
        return self._registry.requested_asset(request).labels

    def put_asset_labels(self, request: Request) -> list[Json]:
        asset = self._registry.requested_asset(request)
        asset.labels = [{"key": label["key"], "value": label["value"]} for label in request.body["labels"]]
        return asset.labels

    def list_asset_tags(self, request: Request) -> Json:
        return {"assetTags": list(self._registry.requested_asset(request).tags.values())}

    def add_asset_tag(self, request: Request) -> Json:
        asset, name = self._registry.requested_asset(request), request.body["name"]
        tag = self._tags.setdefault(name, {"id": self.state.next_id(), "name": name, "createdAt": now()})
        attached = {"id": self.state.next_id(), "tagId": tag["id"], "assetId": asset.id, "name": name}
        return asset.tags.setdefault(name, {**attached, "autoTagged": False, "domains": [], "state": "ACCEPTED"})

    def list_catalog_tags(self, request: Request) -> Json:
        counts = Counter(name for asset in self._registry.assets.values() for name in asset.tags)
        plain = {"enabled": True, "accelDataDefined": False, "domains": [], "processingStatus": "PROCESSED"}
        tags = [
            {**tag, **plain, "assets": counts[name], "classification": "", "strategy": ""}
            for name, tag in self._tags.items()
        ]
        return {"tags": tags, "metadata": {"count": len(tags), "page": 0, "size": len(tags)}}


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


def _fact(key: str, value: str, data_type: str | None = None, source: str | None = None) -> Json:
    return {"key": key, "value": value, "dataType": data_type or "STRING", "source": source or "USER"}

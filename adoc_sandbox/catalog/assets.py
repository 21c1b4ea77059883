"""Assets, with their relations, metadata and labels."""

import hashlib

import orjson

from adoc_sandbox.catalog.crawler import read_columns_once
from adoc_sandbox.catalog.kinds import ASSET_TYPES
from adoc_sandbox.catalog.registry import Asset, Registry, metadata_entry
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, now

_METADATA_FIELDS = ("key", "value", "dataType", "source")


class Handlers(Service):
    """The operations on one asset."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)

    def list_asset_types(self, request: Request) -> Json:
        """Every asset type, or only those that a crawl has found."""
        if not request.query.get("onlyCrawledAssetTypes"):
            return {"data": list(ASSET_TYPES.values())}
        crawled = {asset.asset_type["id"] for asset in self._registry.assets.values() if asset.crawled}
        return {"data": [asset_type for type_id, asset_type in ASSET_TYPES.items() if type_id in crawled]}

    async def find_assets(self, request: Request) -> Json:
        """The asset with a uid, or the assets with some ids."""
        uid, ids = request.query.get("uid"), request.query.get("ids")
        if uid is None and ids is None:
            raise Refusal(422, "Give a uid or ids")
        if uid is None:
            assets = [self._registry.asset(asset_id) for asset_id in dict.fromkeys(ids or ())]
        else:
            assets = [self._registry.asset(uid) or await self._unread_column(uid)]
        return {"data": [asset.wire() for asset in assets if asset and (ids is None or asset.id in ids)]}

    async def _unread_column(self, uid: str) -> Asset | None:
        """The column with this uid, after reading each table that it could belong to."""
        prefix = uid
        while prefix := prefix.rpartition(".")[0]:
            if table := self._registry.asset(prefix):
                await read_columns_once(self._registry, table)
        return self._registry.asset(uid)

    def upsert_asset(self, request: Request) -> Json:
        """Create an asset, or replace the one with this uid. It keeps its tags, labels and custom metadata."""
        given = request.body["data"]
        datasource = self._registry.datasource(given["assemblyId"])
        asset_type = found(ASSET_TYPES.get(given["assetTypeId"]), f"Asset type {given['assetTypeId']}")
        parent_id = None if given.get("parentId") is None else self._registry.existing_asset(given["parentId"]).id
        if (other := self._registry.asset(given["uid"])) and other.datasource is not datasource:
            raise Refusal(409, f"Asset {other.uid!r} belongs to datasource {other.datasource.name!r}")
        if any(item.get(field) is None for item in given.get("metadata", ()) for field in _METADATA_FIELDS):
            raise Refusal(422, f"Each metadata entry needs {', '.join(_METADATA_FIELDS)}")
        asset = self._registry.put(given["uid"], given["name"], datasource, asset_type, parent_id)
        settings = ("description", "isCustom", "currentSnapshot", "snapshots")
        asset.settings = {key: given[key] for key in settings if given.get(key) is not None}
        asset.metadata = [{field: item[field] for field in _METADATA_FIELDS} for item in given.get("metadata", ())]
        return {"data": asset.wire()}

    def upsert_asset_relation(self, request: Request) -> Json:
        """Relate two assets. Doing so again changes the same relation."""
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
        """An asset's relations in both directions, as long as both ends exist."""
        relations, assets = self._registry.requested_asset(request).relations, self._registry.assets
        return {"relations": [each for (start, end, _), each in relations.items() if start in assets and end in assets]}

    async def get_asset_metadata(self, request: Request) -> Json:
        """An asset's metadata. Like ADOC, it answers 404 when there is none."""
        asset = self._registry.requested_asset(request)
        await read_columns_once(self._registry, asset)
        if not (asset.metadata or asset.custom_metadata):
            raise Refusal(404, f"Asset {asset.id} has no metadata")
        return _metadata_reply(asset)

    async def add_custom_metadata(self, request: Request) -> Json:
        """Replace all the custom keys with those that were sent."""
        asset = self._registry.requested_asset(request)
        await read_columns_once(self._registry, asset)
        asset.custom_metadata, asset.updated_at = request.body, now()
        return _metadata_reply(asset)

    def list_asset_labels(self, request: Request) -> list[Json]:
        """An asset's labels."""
        return self._registry.requested_asset(request).labels

    def put_asset_labels(self, request: Request) -> list[Json]:
        """Replace all the labels with those that were sent."""
        asset = self._registry.requested_asset(request)
        asset.labels = [
            {field: label[field] for field in ("key", "value", "labelType") if label.get(field) is not None}
            for label in request.body["labels"]
        ]
        return asset.labels


def _metadata_reply(asset: Asset) -> Json:
    items = [*asset.metadata, *(metadata_entry(key, value, "USER") for key, value in asset.custom_metadata.items())]
    digest = hashlib.sha256(orjson.dumps(items)).hexdigest()
    times = {"createdAt": asset.created_at, "updatedAt": asset.updated_at}
    return {"data": {"assetId": asset.id, "items": items, "metaDataHash": digest, **times}}

"""The datasources and assets that the catalog knows, by id and by name."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from adoc_sandbox.catalog.kinds import COLUMN, DATABASE, FOLDER_SOURCE, TABLE
from adoc_sandbox.service import Json, Request, State, found, now

TENANT = "sandbox"


@dataclass(eq=False)
class Datasource:
    id: int
    name: str
    source_type: Json
    description: str = ""
    is_virtual: bool = False
    connection_id: int | None = None
    properties: Json = field(default_factory=dict, repr=False)
    configured_as: str | None = None  # its name in the config, which its assets' uids keep if it is renamed
    snapshot: Json | None = None
    created_at: str = field(default_factory=now)
    updated_at: str = field(default_factory=now)

    def wire(self, with_properties: bool = False) -> Json:
        return {
            "id": self.id,
            "name": self.name,
            "description": self.description,
            "sourceType": self.source_type,
            "isVirtual": self.is_virtual,
            "connectionId": self.connection_id,
            "assemblyProperties": self.properties if with_properties else None,
            "currentSnapshot": self.snapshot and self.snapshot["uuid"],
            "createdAt": self.created_at,
            "updatedAt": self.updated_at,
            "crawler": {"name": self.name},
            "autoProfile": False,
            "isSecured": False,
            "status": "ACTIVE",
            "tenantId": TENANT,
            "timeZone": "UTC",
        }


@dataclass(eq=False)
class Asset:
    id: int
    uid: str
    name: str
    datasource: Datasource
    asset_type: Json
    parent_id: int | None = None
    path: Path | None = None  # a crawled table's file or folder
    columns: list[Asset] | None = None  # a crawled table's, once they have been read
    crawled: bool = False
    settings: Json = field(default_factory=dict)  # the wire fields that a caller has set
    metadata: list[Json] = field(default_factory=list)
    custom_metadata: dict[str, str] = field(default_factory=dict)
    labels: list[Json] = field(default_factory=list)
    tags: dict[str, Json] = field(default_factory=dict)
    relations: dict[tuple[int, int, str], Json] = field(default_factory=dict)
    created_at: str = field(default_factory=now)
    updated_at: str = field(default_factory=now)

    def wire(self) -> Json:
        return {
            "id": self.id,
            "uid": self.uid,
            "name": self.name,
            "parentId": self.parent_id,
            "assembly": self.datasource.wire(),
            "assetType": self.asset_type,
            "sourceType": self.datasource.source_type,
            "createdAt": self.created_at,
            "updatedAt": self.updated_at,
            "description": "",
            "isActive": True,
            "isCustom": False,
            "isDeleted": False,
            "isSegmented": False,
            **self.settings,
        }


class Registry:
    """Configured datasources start crawled, except that a table's columns are read only when first asked for."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.datasources: dict[int, Datasource] = {}
        self.datasources_by_name: dict[str, Datasource] = {}
        self.assets: dict[int, Asset] = {}
        self._assets_by_uid: dict[str, Asset] = {}
        for name in state.config.datasources:
            datasource = Datasource(state.next_id(), name, FOLDER_SOURCE, configured_as=name)
            self.datasources[datasource.id] = self.datasources_by_name[name] = datasource
            self.set_tables(datasource, state.config.assets(name))
        for policy in state.config.policies.values():
            for uid in policy.assets:
                self._expect_table(uid)

    def _expect_table(self, uid: str) -> None:
        """Give a policy's table an id even if it has no files yet, so that the policy can run once a job writes it."""
        if uid not in self._assets_by_uid:
            datasource = self.datasources_by_name[uid.partition(".")[0]]
            self.put(uid, uid.rpartition(".")[2], datasource, TABLE, parent_id=None)

    def asset(self, uid_or_id: str | int) -> Asset | None:
        return self._assets_by_uid.get(uid_or_id) if isinstance(uid_or_id, str) else self.assets.get(uid_or_id)

    def requested_asset(self, request: Request) -> Asset:
        return self.existing_asset(request.path["assetId"])

    def existing_asset(self, uid_or_id: str | int) -> Asset:
        return found(self.asset(uid_or_id), f"Asset {uid_or_id!r}")

    def datasource(self, datasource_id: int) -> Datasource:
        return found(self.datasources.get(datasource_id), f"Datasource {datasource_id}")

    def put(self, uid: str, name: str, datasource: Datasource, asset_type: Json, parent_id: int | None) -> Asset:
        """An asset that already has this uid keeps its id, and all that users have attached to it."""
        asset = self._assets_by_uid.get(uid)
        if asset is None:
            asset = Asset(self._state.next_id(), uid, name, datasource, asset_type)
            self.assets[asset.id] = self._assets_by_uid[uid] = asset
        asset.name, asset.datasource, asset.asset_type, asset.parent_id = name, datasource, asset_type, parent_id
        asset.updated_at = now()
        return asset

    def set_tables(self, datasource: Datasource, paths: Mapping[str, Path]) -> None:
        """Record what a crawl saw: these tables, by uid, and the folders above them. What it did not see is gone."""
        root = self._state.config.datasources[str(datasource.configured_as)]
        seen: set[Asset] = set()
        for table_uid, path in paths.items():
            uid, parent_id = str(datasource.configured_as), None
            for folder in path.relative_to(root).parent.parts:
                uid = f"{uid}.{folder}"
                if uid not in paths:
                    database = self._found(uid, folder, datasource, DATABASE, parent_id)
                    seen.add(database)
                    parent_id = database.id
            table = self._found(table_uid, table_uid.removeprefix(f"{uid}."), datasource, TABLE, parent_id)
            table.path = path
            seen.update([table, *(table.columns or ())])
        self.remove(asset for asset in self.assets_of(datasource) if asset.crawled and asset not in seen)

    def set_columns(self, table: Asset, types: Mapping[str, str]) -> None:
        columns = []
        for name, kind in types.items():
            uid = f"{table.uid}.{name}"
            if (other := self.asset(uid)) is None or other.path is None:  # a table keeps its uid
                column = self._found(uid, name, table.datasource, COLUMN, table.id)
                column.metadata = [_crawled_fact("dataType", kind)]
                columns.append(column)
        self.remove(column for column in set(table.columns or ()) - set(columns) if column.path is None)
        table.columns = columns
        table.metadata = [_crawled_fact("columns", ", ".join(types))]

    def _found(self, uid: str, name: str, datasource: Datasource, asset_type: Json, parent_id: int | None) -> Asset:
        asset = self.put(uid, name, datasource, asset_type, parent_id)
        asset.crawled, asset.path = True, None
        return asset

    def assets_of(self, datasource: Datasource) -> list[Asset]:
        return [asset for asset in self.assets.values() if asset.datasource is datasource]

    def remove(self, assets: Iterable[Asset]) -> None:
        for asset in assets:
            if self.assets.pop(asset.id, None):
                del self._assets_by_uid[asset.uid]


def _crawled_fact(key: str, value: str) -> Json:
    return {"key": key, "value": value, "dataType": "STRING", "source": "CRAWLER"}

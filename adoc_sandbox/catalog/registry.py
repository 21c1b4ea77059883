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
    """A datasource from the config, or one that a request created."""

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
        """The datasource as a reply holds it."""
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
    """A folder, table or column that a crawl found, or an asset that a request created."""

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
        """The asset as a reply holds it."""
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
    """The catalog. The datasources of the config start out crawled, but a table's columns are read on first use."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.version = 0  # goes up whenever an asset is put or removed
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
        """The asset with this uid or id, if there is one."""
        return self._assets_by_uid.get(uid_or_id) if isinstance(uid_or_id, str) else self.assets.get(uid_or_id)

    def requested_asset(self, request: Request) -> Asset:
        """The asset that a request's path names, or a 404."""
        return self.existing_asset(request.path["assetId"])

    def existing_asset(self, uid_or_id: str | int) -> Asset:
        """The asset with this uid or id, or a 404."""
        return found(self.asset(uid_or_id), f"Asset {uid_or_id!r}")

    def datasource(self, datasource_id: int) -> Datasource:
        """The datasource with this id, or a 404."""
        return found(self.datasources.get(datasource_id), f"Datasource {datasource_id}")

    def put(self, uid: str, name: str, datasource: Datasource, asset_type: Json, parent_id: int | None) -> Asset:
        """Create or change an asset. One that has this uid already keeps its id, and what users attached to it."""
        asset = self._assets_by_uid.get(uid)
        if asset is None:
            asset = Asset(self._state.next_id(), uid, name, datasource, asset_type)
            self.assets[asset.id] = self._assets_by_uid[uid] = asset
        asset.name, asset.datasource, asset.asset_type, asset.parent_id = name, datasource, asset_type, parent_id
        asset.updated_at = now()
        self.version += 1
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
                    database = self._put_crawled(uid, folder, datasource, DATABASE, parent_id)
                    seen.add(database)
                    parent_id = database.id
            table = self._put_crawled(table_uid, table_uid.removeprefix(f"{uid}."), datasource, TABLE, parent_id)
            table.path = path
            seen.update([table, *(table.columns or ())])
        self.remove(asset for asset in self.assets_of(datasource) if asset.crawled and asset not in seen)

    def set_columns(self, table: Asset, types: Mapping[str, str]) -> None:
        """Record a table's columns, from each one's type by name. Columns that it no longer has are removed."""
        columns = []
        for name, kind in types.items():
            uid = f"{table.uid}.{name}"
            if (other := self.asset(uid)) is None or other.path is None:  # a table keeps its uid
                column = self._put_crawled(uid, name, table.datasource, COLUMN, table.id)
                column.metadata = [metadata_entry("dataType", kind, "CRAWLER")]
                columns.append(column)
        self.remove(column for column in set(table.columns or ()) - set(columns) if column.path is None)
        table.columns = columns
        table.metadata = [metadata_entry("columns", ", ".join(types), "CRAWLER")]

    def _put_crawled(
        self, uid: str, name: str, datasource: Datasource, asset_type: Json, parent_id: int | None
    ) -> Asset:
        asset = self.put(uid, name, datasource, asset_type, parent_id)
        asset.crawled, asset.path = True, None
        return asset

    def assets_of(self, datasource: Datasource) -> list[Asset]:
        """Every asset of a datasource."""
        return [asset for asset in self.assets.values() if asset.datasource is datasource]

    def remove(self, assets: Iterable[Asset]) -> None:
        """Forget these assets."""
        for asset in assets:
            if self.assets.pop(asset.id, None):
                del self._assets_by_uid[asset.uid]
                self.version += 1


def metadata_entry(key: str, value: str, source: str) -> Json:
    """One fact about an asset, in its wire form."""
    return {"key": key, "value": value, "dataType": "STRING", "source": source}

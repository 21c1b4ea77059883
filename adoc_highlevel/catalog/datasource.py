# Written by `make generate` from adoc_highlevel/catalog/datasource_async.py. Do not edit.
"""A datasource."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Self
from uuid import uuid4

import attrs

from adoc_api import catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref
from .._core.handle import Handle
from .._core.lookup import find_asset, find_datasource, find_id, not_found
from .._core.loops import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError
from .asset import Asset, save_asset


class Datasource(Handle, models.Datasource):
    """A system that holds assets."""

    __slots__ = ()

    def start_crawler(self) -> models.CrawlerStart:
        started = (catalog.start_crawler.sync(self.name, client=self._api, body={})).data
        if started.is_success is False:
            raise JobFailedError(f"The server did not start the crawler of {self.name!r}")
        return started

    def get_crawler_status(self) -> models.CrawlerStatus:
        return (catalog.get_crawler_status.sync(self.name, client=self._api)).data

    def wait_for_crawler(
        self, *, timeout: float | None = 3600, on_poll: Callable[[models.CrawlerStatus], object] | None = None
    ) -> models.CrawlerStatus:
        """Wait for the latest crawl, and raise `JobFailedError` unless it succeeds."""
        what = f"the crawl of {self.name!r}"
        crawl = wait(
            self.get_crawler_status,
            lambda now: job_succeeded(now.status) is not None,
            what=what,
            schedule=Schedule(timeout),
            on_poll=on_poll,
        )
        if not job_succeeded(crawl.status):
            raise JobFailedError(f"The crawl of {self.name!r} ended {crawl.status!r}")
        return crawl

    def initialise_snapshot(self, uid: str | None = None) -> models.Snapshot:
        """Begin a new version of the datasource. Assets created afterwards belong to it."""
        wanted = models.CreateSnapshot(uid or str(uuid4()), models.AssociatedItemType.ASSEMBLY, self.id)
        snapshot = (catalog.initialise_snapshot.sync(client=self._api, body=models.SnapshotRequest(wanted))).data
        self.current_snapshot = snapshot.uuid
        return snapshot

    def get_current_snapshot(self) -> models.Snapshot:
        return catalog.get_current_snapshot.sync(self.id, client=self._api)

    def create_asset(
        self,
        uid: str,
        *,
        name: str,
        asset_type_id: int | str,
        description: str | None = None,
        parent_id: Ref | None = None,
        metadata: Iterable[models.AssetMetadata] | None = None,
    ) -> Asset:
        """Create an asset. If the uid exists already, change only what is passed."""
        if isinstance(asset_type_id, str):
            types = {one.name.upper(): one.id for one in (catalog.list_asset_types.sync(client=self._api)).data}
            if asset_type_id.upper() not in types:
                raise not_found("asset type", asset_type_id)
            asset_type_id = types[asset_type_id.upper()]
        parent_id = None if parent_id is None else find_id(self._api, "asset", parent_id)
        wanted = models.CreateAsset(name, uid, self.id, asset_type_id, self._source_type().id, description, parent_id)
        wanted.current_snapshot = self.current_snapshot
        wanted.metadata = None if metadata is None else list(metadata)
        return save_asset(self._api, wanted)

    def get_asset(self, identifier: Ref) -> Asset:
        asset = find_asset(self._api, identifier)
        if asset.assembly and asset.assembly.id != self.id:
            raise not_found(f"asset in {self.name!r} called", asset.uid)
        return Asset._from_model(asset, self._api)

    def update(
        self,
        *,
        name: str | None = None,
        description: str | None = None,
        connection_id: int | None = None,
        properties: Mapping[str, str] | None = None,
    ) -> Self:
        """Change only what is passed. The server's PUT takes the whole datasource, so the rest is read first."""
        self._refresh(find_datasource(self._api, self.id, properties=True))
        settings = {**(self.assembly_properties or {}), **(properties or {})}
        wanted = models.CreateDataSource(
            name=name or self.name,
            source_type=self._source_type(),
            description=self.description if description is None else description,
            is_virtual=self.is_virtual,
            connection_id=connection_id or self.connection_id,
            properties=[models.ConfigProperty(key, value) for key, value in settings.items()] or None,
        )
        reply = catalog.update_datasource.sync(self.id, client=self._api, body=datasource_body(wanted))
        self._refresh(reply.data)
        return self

    def delete(self) -> None:
        catalog.delete_datasource.sync(self.id, client=self._api)

    def _source_type(self) -> models.SourceType:
        if self.source_type is None:
            raise InvalidInputError(f"The server gave no source type for {self.name!r}")
        return self.source_type


def datasource_body(wanted: models.CreateDataSource) -> models.DatasourceRequest:
    """The catalog refuses keys that it does not expect, so a fetched source type is cut down to its id and name."""
    source_type = models.SourceType(wanted.source_type.id, wanted.source_type.name)
    is_virtual = wanted.connection_id is None if wanted.is_virtual is None else wanted.is_virtual
    return models.DatasourceRequest(attrs.evolve(wanted, source_type=source_type, is_virtual=is_virtual))

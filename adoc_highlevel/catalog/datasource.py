# Written by `make generate` from adoc_highlevel/catalog/datasource_async.py. Do not edit.
"""A datasource."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Self
from uuid import uuid4

import attrs

from adoc_api import catalog
from adoc_api.catalog import models
from adoc_api.errors import AdocError, BadRequestError, InvalidInputError, NotFoundError

from .._core.assets import asset_type_ids
from .._core.handle import Extra, Handle
from .._core.lookup import find_asset, find_datasource, find_id, not_found
from .._core.loops import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError, WaitTimeout
from .asset import Asset, save_asset
from .inputs import AssetRef, asset_id_or_uid, asset_type_names


class Datasource(Handle, models.Datasource):
    """A system that holds assets, such as a warehouse or a bucket. Get one with `get_datasource`.

    Attributes:
        id: The datasource's id.
        name: Its name, with which its crawled assets' uids begin.
        source_type: Its type, such as SNOWFLAKE.
        is_virtual: Whether users create its assets, with no system behind it.
    """

    __slots__ = ()

    #: How the crawl before ours ended, for as long as the server still answers with that. A crawl has no id or time.
    _previous_crawl = Extra[models.CrawlerStatus]()

    def start_crawler(self, *, timeout: float = 10) -> models.CrawlerStart:
        """Start to look for this datasource's assets. The call waits only until the server shows the new crawl.

        Args:
            timeout: Seconds to wait for the crawler's status to change. If it has not, `wait_for_crawler` waits on.

        Returns:
            The server's confirmation.

        Raises:
            JobFailedError: The server did not start the crawler.

        Example:
            lake.start_crawler()
            lake.wait_for_crawler()
        """
        schedule = Schedule(timeout)
        before = None
        with suppress(BadRequestError, NotFoundError):  # The datasource has never been crawled.
            before = self.get_crawler_status()
        started = (catalog.start_crawler.sync(self.name, client=self._api, body={})).data
        if started.is_success is False:
            raise JobFailedError(f"The server did not start the crawler of {self.name!r}")
        if before is not None and job_succeeded(before.status) is not None:
            self._previous_crawl = before
            with suppress(AdocError):  # The crawl has started, whatever happens to these reads.
                self._wait_for_new_crawl(schedule, on_poll=None)
        return started

    def get_crawler_status(self) -> models.CrawlerStatus:
        """Ask how the latest crawl is doing.

        Returns:
            The server's answer. Its `status` is free text, such as RUNNING or COMPLETED.
        """
        crawl = (catalog.get_crawler_status.sync(self.name, client=self._api)).data
        if crawl != self._previous_crawl:
            self._previous_crawl = None
        return crawl

    def wait_for_crawler(
        self,
        *,
        timeout: float | None = 3600,
        start_timeout: float = 120,
        on_poll: Callable[[models.CrawlerStatus], object] | None = None,
    ) -> models.CrawlerStatus:
        """Wait for the latest crawl to finish. After `start_crawler`, the previous crawl's status does not count.

        Args:
            timeout: Seconds to wait in all, or None for no limit.
            start_timeout: How many of them to wait while the server still shows the previous crawl's status.
            on_poll: Called with each status.

        Returns:
            The crawl's final status.

        Raises:
            JobFailedError: The crawl failed.
            WaitTimeout: The crawl did not finish in time, or the server never showed that it began.
        """
        schedule = Schedule(timeout)
        if self._previous_crawl is not None:
            self._wait_for_new_crawl(Schedule(min(start_timeout, max(schedule.remaining, 0))), on_poll)
        crawl = wait(
            self.get_crawler_status,
            lambda now: job_succeeded(now.status) is not None,
            what=f"the crawl of {self.name!r}",
            schedule=schedule,
            on_poll=on_poll,
            status_of=lambda now: now.status,
        )
        if not job_succeeded(crawl.status):
            raise JobFailedError(f"The crawl of {self.name!r} ended {crawl.status!r}")
        return crawl

    def _wait_for_new_crawl(self, schedule: Schedule, on_poll: Callable[[models.CrawlerStatus], object] | None) -> None:
        try:
            wait(
                self.get_crawler_status,
                lambda _: self._previous_crawl is None,
                what=f"the new crawl of {self.name!r} to begin",
                schedule=schedule,
                on_poll=on_poll,
                status_of=lambda now: now.status,
            )
        except WaitTimeout as error:
            error._extend("The status has not changed since before the start, so it may be the previous crawl's")
            raise

    def initialise_snapshot(self, uid: str | None = None) -> models.Snapshot:
        """Begin a new version of the datasource. Only the vendor's 2021 SDK shows this call.

        Args:
            uid: The version's name. By default, a random one.

        Returns:
            The snapshot. Assets that you create through this object from now on belong to it.
        """
        wanted = models.CreateSnapshot(uid or str(uuid4()), models.AssociatedItemType.ASSEMBLY, self.id)
        reply = catalog.initialise_snapshot.sync(client=self._api, body=models.SnapshotRequest(wanted))
        self.current_snapshot = reply.data.uuid
        return reply.data

    def get_current_snapshot(self) -> models.Snapshot:
        """Get the datasource's latest version. Only the vendor's 2021 SDK shows this call.

        Returns:
            The snapshot.

        Raises:
            NotFoundError: The datasource has none.
        """
        return catalog.get_current_snapshot.sync(self.id, client=self._api)

    def create_asset(
        self,
        uid: str,
        *,
        name: str,
        asset_type_id: int | str | models.AssetType,
        description: str | None = None,
        parent_id: AssetRef | None = None,
        metadata: Iterable[models.AssetMetadata] | None = None,
    ) -> Asset:
        """Create an asset. If the uid exists, change only what you pass. Only the vendor's 2021 SDK shows this call.

        Args:
            uid: The asset's dotted path, which by custom begins with the datasource's name.
            name: The name to show.
            asset_type_id: The type's id, its name such as `"TABLE"`, or the type itself.
            description: What the asset is.
            parent_id: The id or uid of the asset that it lies under, or that asset itself.
            metadata: Facts about it, which replace those that it had. An entry's type is STRING and its source is USER,
                unless you say otherwise.

        Returns:
            The asset.

        Raises:
            NotFoundError: The type or the parent does not exist.
        """
        if isinstance(asset_type_id, str | models.AssetType):
            [asset_type_id] = (asset_type_ids(self._api, asset_type_names(asset_type_id))).values()
        parent = None if parent_id is None else find_id(self._api, "asset", asset_id_or_uid(parent_id))
        source_type = self._source_type()
        wanted = models.CreateAsset(name, uid, self.id, asset_type_id, source_type.id, description, parent)
        wanted.current_snapshot = self.current_snapshot
        wanted.metadata = None if metadata is None else list(metadata)
        return save_asset(self._api, wanted)

    def get_asset(self, identifier: AssetRef) -> Asset:
        """Get one of this datasource's assets.

        Args:
            identifier: The asset's id or whole uid, or the asset itself.

        Returns:
            The asset.

        Raises:
            NotFoundError: This datasource has no such asset.
        """
        asset = find_asset(self._api, asset_id_or_uid(identifier))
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
        """Change the settings that you pass, and keep the others. Only the vendor's 2021 SDK shows this call.

        Args:
            name: The new name.
            description: The new description.
            connection_id: The id of the connection to use from now on.
            properties: The properties to set.

        Returns:
            This datasource, as it is now.

        Raises:
            APIError: The server refused, for example because the name is taken.
        """
        # The server takes a whole datasource, so the other settings are read first.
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
        """Delete the datasource and its assets from the catalog.

        Raises:
            NotFoundError: It is gone already.
        """
        catalog.delete_datasource.sync(self.id, client=self._api)

    def _source_type(self) -> models.SourceType:
        if self.source_type is None:
            raise InvalidInputError(f"The server gave no source type for {self.name!r}")
        return self.source_type


def datasource_body(wanted: models.CreateDataSource) -> models.DatasourceRequest:
    """The request that creates or replaces a datasource."""
    # The catalog refuses fields that it does not expect, so a fetched source type is cut down to its id and name.
    source_type = models.SourceType(wanted.source_type.id, wanted.source_type.name)
    is_virtual = wanted.connection_id is None if wanted.is_virtual is None else wanted.is_virtual
    return models.DatasourceRequest(attrs.evolve(wanted, source_type=source_type, is_virtual=is_virtual))

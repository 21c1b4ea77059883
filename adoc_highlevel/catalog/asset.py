# Written by `make generate` from adoc_highlevel/catalog/asset_async.py. Do not edit.
"""An asset of the catalog."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Self

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError, NotFoundError

from .._core.arguments import as_list, require_type
from .._core.assets import columns_of
from .._core.handle import Handle
from .._core.lookup import find_asset, find_datasource
from .._core.loops import wait
from .._core.polling import Schedule, job_succeeded
from ..errors import JobFailedError
from .inputs import StartProfilingRequest
from .profile import Profile


class Asset(Handle, models.Asset):
    """A table, column, file or anything else that the catalog knows."""

    __slots__ = ()

    def update(self, *, name: str | None = None, description: str | None = None) -> Self:
        """Change only what is passed."""
        self._refresh(find_asset(self._api, self.id))
        source_type = self.source_type or (self.assembly and self.assembly.source_type)
        if not (self.assembly and self.asset_type and source_type):
            raise InvalidInputError(f"The server gave no datasource or type for {self.uid!r}, so it cannot be updated")
        wanted = models.CreateAsset(
            name or self.name, self.uid, self.assembly.id, self.asset_type.id, source_type.id, description
        )
        self._refresh(save_asset(self._api, wanted))
        return self

    def get_columns(self) -> list[models.ChildAsset]:
        """List this table's columns."""
        return columns_of(self._api, self.id)

    def get_tags(self) -> list[models.AssetTag]:
        return (catalog.list_asset_tags.sync(self.id, client=self._api)).asset_tags

    def add_tag(self, name: str) -> models.AssetTag:
        return catalog.add_asset_tag.sync(self.id, client=self._api, body=models.AssetTagRequest(name))

    def get_labels(self) -> list[models.Label]:
        return (catalog.list_asset_labels.sync(self.id, client=self._api)).labels

    def add_labels(self, labels: Mapping[str, str] | Iterable[models.Label]) -> list[models.Label]:
        """Set these keys, and keep the other labels."""
        new = [models.Label(*pair) for pair in labels.items()] if isinstance(labels, Mapping) else as_list(labels)
        for label in new:
            require_type("A label", label, models.Label)
        keys = {label.key for label in new}
        kept = [models.Label(old.key, old.value) for old in self.get_labels() if old.key not in keys]
        body = models.LabelRequest(kept + new)
        return (catalog.put_asset_labels.sync(self.id, client=self._api, body=body)).labels

    def get_metadata(self) -> list[models.AssetMetadata]:
        return (catalog.get_asset_metadata.sync(self.id, client=self._api)).data.items

    def add_custom_metadata(self, metadata: Mapping[str, str]) -> list[models.AssetMetadata]:
        """Set these keys, and keep the others, whether the server merges or replaces."""
        require_type("metadata", metadata, Mapping)
        before = [item for item in self.get_metadata() if item.key is not None]
        custom = {str(old.key): old.value or "" for old in before if (old.source or "").upper() in ("CUSTOM", "USER")}
        custom.update(metadata)
        after = (catalog.add_custom_metadata.sync(self.id, client=self._api, body=custom)).data.items
        # What the server calls a custom entry's source is not documented, so put back any that it dropped.
        keys = {item.key for item in after}
        if lost := {str(old.key): old.value or "" for old in before if old.key not in keys}:
            after = (catalog.add_custom_metadata.sync(self.id, client=self._api, body=lost | custom)).data.items
        return after

    def create_asset_relation(
        self, to_asset: int | str | models.Asset, relation_type: models.RelationType
    ) -> models.AssetRelation:
        target = to_asset if isinstance(to_asset, models.Asset) else find_asset(self._api, to_asset)
        datasource = self.assembly or find_datasource(self._api, self.uid.partition(".")[0])
        relation = models.CreateAssetRelation(
            self.uid,
            target.uid,
            datasource.id,
            relation_type,
            current_snapshot=self.current_snapshot,
            snapshots=self.snapshots,
        )
        return (catalog.upsert_asset_relation.sync(client=self._api, body=models.AssetRelationRequest(relation))).data

    def get_related_assets(self) -> list[models.AssetRelation]:
        return (catalog.list_asset_relations.sync(self.id, client=self._api)).relations

    def sample_data(
        self, *, timeout: float | None = 600, on_poll: Callable[[models.Sample], object] | None = None
    ) -> models.Sample:
        """Ask for some of the asset's rows, and wait for them."""
        schedule = Schedule(timeout)
        sample = catalog.start_sample.sync(self.id, client=self._api, body={})
        if (request_id := sample.request_id) and job_succeeded(sample.job_execution_status) is not False:
            sample = wait(
                lambda: catalog.get_sample.sync(request_id, client=self._api),
                lambda now: job_succeeded(now.job_execution_status) is not None,
                what=f"a sample of {self.uid!r}",
                schedule=schedule,
                on_poll=on_poll,
            )
        if not job_succeeded(sample.job_execution_status):
            raise JobFailedError(f"The sample of {self.uid!r} ended {sample.job_execution_status}: {sample.error_msg}")
        return sample

    def start_profile(self, request: StartProfilingRequest | None = None) -> Profile:
        """Start a profile, by default of all rows."""
        request = request or StartProfilingRequest(models.ProfilingType.FULL)
        require_type("request", request, StartProfilingRequest)
        body = request.body()
        return Profile.of_asset(
            (catalog.start_profile.sync(self.id, client=self._api, body=body)).data, self._api, self.id
        )

    def get_latest_profile_status(self) -> Profile:
        return Profile.of_asset((catalog.get_latest_profile.sync(self.id, client=self._api)).data, self._api, self.id)


def save_asset(api: Client, wanted: models.CreateAsset) -> Asset:
    """The server's PUT takes the whole asset, so fill what `wanted` leaves open from the one that is there."""
    wanted.is_custom, snapshots = False, []
    with suppress(NotFoundError):
        old = Asset._from_model(find_asset(api, wanted.uid), api)
        wanted.is_custom, snapshots = bool(old.is_custom), old.snapshots or []
        for field in ("description", "parent_id", "current_snapshot"):
            if getattr(wanted, field) is None:
                setattr(wanted, field, getattr(old, field))
        if wanted.metadata is None:
            wanted.metadata = old.get_metadata()
    wanted.snapshots = list(dict.fromkeys(filter(None, [*snapshots, wanted.current_snapshot])))
    wanted.metadata = wanted.metadata or []
    return Asset._from_model((catalog.upsert_asset.sync(client=api, body=models.AssetRequest(wanted))).data, api)

"""An asset of the catalog."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Self

import attrs

from adoc_api import Client, catalog
from adoc_api.catalog import models
from adoc_api.errors import InvalidInputError, NotFoundError

from .._core.arguments import as_list, require_type
from .._core.assets_async import columns_of
from .._core.handle import Handle
from .._core.lookup_async import find_asset, find_datasource
from .inputs import AssetRef, StartProfilingRequest, TagRef, asset_id_or_uid, profiling_request, read_tags
from .profile_async import AsyncProfile
from .sample_async import take_sample
from .tagging_async import plain_tags, removable_names, remove_plain_tags


class AsyncAsset(Handle, models.Asset):
    """A table, column, file or anything else that the catalog knows. Get one with `get_asset` or `find_assets`.

    Attributes:
        id: The asset's id.
        uid: Its dotted path from the datasource down, such as `lake.sales.orders`.
        name: Its own name, such as `orders`.
        asset_type: Its type, such as TABLE.
        assembly: Its datasource.
        parent_id: The id of the asset that it lies under.
    """

    __slots__ = ()

    async def get_columns(self) -> list[models.ChildAsset]:
        """List this table's columns.

        Returns:
            Each column's `name`, `data_type`, `uid` and `asset_id`. An asset that is no table has none.

        Example:
            columns = adoc.get_asset("lake.sales.orders").get_columns()
        """
        return await columns_of(self._api, self.id)

    async def update(self, *, name: str | None = None, description: str | None = None) -> Self:
        """Change the fields that you pass, and keep the others. Only the vendor's 2021 SDK shows this call.

        Args:
            name: The new name. The uid stays.
            description: The new description.

        Returns:
            This asset, as it is now.

        Raises:
            NotFoundError: The asset no longer exists.
        """
        self._refresh(await find_asset(self._api, self.id))
        source_type = self.source_type or (self.assembly and self.assembly.source_type)
        type_id = self.asset_type.id if self.asset_type else None
        if not (self.assembly and source_type) or type_id is None:
            raise InvalidInputError(f"The server gave no datasource or type for {self.uid!r}, so it cannot be updated")
        wanted = models.CreateAsset(name or self.name, self.uid, self.assembly.id, type_id, source_type.id, description)
        wanted.is_deleted = self.is_deleted
        self._refresh(await save_asset(self._api, wanted))
        return self

    async def get_tags(self) -> list[models.AssetTag]:
        """List this asset's plain tags. For its keys and values, use the client's `get_tags_for_entity`.

        Returns:
            The tags that it carries, without those that were rejected or removed.
        """
        return await plain_tags(self._api, self.id)

    async def add_tag(self, tag: str | models.AssetTag | models.CatalogTag) -> models.AssetTag:
        """Put a plain tag on this asset. For keys and values, use the client's `tag_assets`.

        Args:
            tag: The tag's name, or a tag that `get_tags` returned. A new name creates the tag.

        Returns:
            The tag, as attached.
        """
        text = tag.name if isinstance(tag, models.AssetTag | models.CatalogTag) else tag
        require_type("tag", text, str)
        return await catalog.add_asset_tag.asyncio(self.id, client=self._api, body=models.AssetTagRequest(text))

    async def remove_tag(self, tag: TagRef) -> bool:
        """Take a plain tag off this asset.

        Args:
            tag: The tag's name, or a tag that `get_tags` returned.

        Returns:
            Whether the asset had the tag.

        Raises:
            InvalidInputError: The tag is a key and value. ADOC publishes no call that removes one.
        """
        return await remove_plain_tags(self._api, self.id, removable_names(read_tags(tag)))

    async def get_labels(self) -> list[models.Label]:
        """List this asset's labels.

        Returns:
            Each label's key and value.
        """
        return (await catalog.list_asset_labels.asyncio(self.id, client=self._api)).labels

    async def add_labels(self, labels: Mapping[str, str] | Iterable[models.Label]) -> list[models.Label]:
        """Set these labels, and keep the others.

        Args:
            labels: A value for each key, or `Label` objects.

        Returns:
            All of the asset's labels.
        """
        new = [models.Label(*pair) for pair in labels.items()] if isinstance(labels, Mapping) else as_list(labels)
        for label in new:
            require_type("A label", label, models.Label)
        keys = {label.key for label in new}
        kept = [old for old in await self.get_labels() if old.key not in keys]
        # The catalog refuses fields that it does not expect, so those that only a reply has are left out.
        body = models.LabelRequest([models.Label(label.key, label.value, label.label_type) for label in kept + new])
        return (await catalog.put_asset_labels.asyncio(self.id, client=self._api, body=body)).labels

    async def get_metadata(self) -> list[models.AssetMetadata]:
        """List what crawls and users have recorded about this asset.

        Returns:
            Each entry's key, value, type and source. An asset without metadata gives an empty list.

        Raises:
            NotFoundError: The asset no longer exists.
        """
        try:
            return (await catalog.get_asset_metadata.asyncio(self.id, client=self._api)).data.items
        except NotFoundError:
            await find_asset(self._api, self.id)  # The server answers 404 both for no metadata and for no asset.
            return []

    async def add_custom_metadata(self, custom_metadata: Mapping[str, str]) -> list[models.AssetMetadata]:
        """Set these metadata keys, and keep the others, whether the server merges or replaces.

        Args:
            custom_metadata: A value for each key.

        Returns:
            All of the asset's metadata.
        """

        async def write(values: dict[str, str]) -> list[models.AssetMetadata]:
            return (await catalog.add_custom_metadata.asyncio(self.id, client=self._api, body=values)).data.items

        require_type("custom_metadata", custom_metadata, Mapping)
        before = [item for item in await self.get_metadata() if item.key is not None]
        custom = {str(old.key): old.value or "" for old in before if (old.source or "").upper() in ("CUSTOM", "USER")}
        custom.update(custom_metadata)
        after = await write(custom)
        # The source that the server gives a custom entry is not documented, so put back any entry that it dropped.
        keys = {item.key for item in after}
        dropped = {str(old.key): old.value or "" for old in before if old.key not in keys}
        return await write(dropped | custom) if dropped else after

    async def create_asset_relation(
        self, to_asset: AssetRef, relation_type: models.RelationType
    ) -> models.AssetRelation:
        """Relate this asset to another. Only the vendor's 2021 SDK shows this call.

        Args:
            to_asset: The other asset's id or uid, or the asset itself.
            relation_type: FOREIGN_KEY, DEPENDS_ON or SIBLING.

        Returns:
            The relation.

        Raises:
            NotFoundError: The other asset does not exist.
        """
        if not isinstance(to_asset, models.Asset):
            to_asset = await find_asset(self._api, asset_id_or_uid(to_asset))
        datasource = self.assembly or await find_datasource(self._api, self.uid.partition(".")[0])
        relation = models.CreateAssetRelation(
            self.uid,
            to_asset.uid,
            datasource.id,
            relation_type,
            current_snapshot=self.current_snapshot,
            snapshots=self.snapshots,
        )
        body = models.AssetRelationRequest(relation)
        return (await catalog.upsert_asset_relation.asyncio(client=self._api, body=body)).data

    async def get_related_assets(self) -> list[models.AssetRelation]:
        """List this asset's relations. Only the vendor's 2021 SDK shows this call.

        Returns:
            Each relation, with the ids of its two ends.
        """
        return (await catalog.list_asset_relations.asyncio(self.id, client=self._api)).relations

    async def sample_data(
        self,
        *,
        use_cache: bool = False,
        timeout: float | None = 600,
        on_poll: Callable[[models.Sample], object] | None = None,
    ) -> models.Sample:
        """Read up to 100 of this asset's rows, and wait for them.

        Args:
            use_cache: Accept the rows of an earlier sample, which come at once but may be out of date.
            timeout: Seconds to wait, or None for no limit.
            on_poll: Called with each answer while waiting.

        Returns:
            The sample. Its `sample_data` holds the rows, in a layout that the vendor does not publish.

        Raises:
            JobFailedError: The server could not read the rows.
            WaitTimeout: The rows did not come in time.
        """
        return await take_sample(self._api, self, use_cache=use_cache, timeout=timeout, on_poll=on_poll)

    async def start_profile(
        self,
        profiling_type: models.ProfilingType | str | StartProfilingRequest | None = None,
        start_profiling_request: StartProfilingRequest | None = None,
        *,
        marker_config: models.MarkerConfig | None = None,
    ) -> AsyncProfile:
        """Start to profile this asset. The call does not wait.

        Args:
            profiling_type: FULL, which is the default, INCREMENTAL or SELECTIVE. Or a `StartProfilingRequest`.
            start_profiling_request: The type and the marker in one object, in place of the other arguments.
            marker_config: Chooses the rows. SELECTIVE needs one.

        Returns:
            The profile, usually unfinished. Its `wait` gives the result.

        Raises:
            InvalidInputError: The marker does not suit the type, or the arguments contradict each other.
            ConflictError: An earlier profile of this asset is unfinished.

        Example:
            profile = orders.start_profile(profiling_type="INCREMENTAL")
        """
        request = profiling_request(profiling_type, start_profiling_request, marker_config)
        reply = await catalog.start_profile.asyncio(self.id, client=self._api, body=request)
        return AsyncProfile._of_asset(reply.data, self._api, self.id)

    async def get_latest_profile_status(self) -> AsyncProfile:
        """Get this asset's newest profile, in brief.

        Returns:
            The profile, without its results. Its `get_status` or `wait` fetches them.

        Raises:
            NotFoundError: The asset has never been profiled.
        """
        reply = await catalog.get_latest_profile.asyncio(self.id, client=self._api)
        return AsyncProfile._of_asset(reply.data, self._api, self.id)


async def save_asset(api: Client, wanted: models.CreateAsset) -> AsyncAsset:
    """Create or change an asset. The server takes a whole asset, so what `wanted` leaves open is read first."""
    try:
        stored = await find_asset(api, wanted.uid)
    except NotFoundError:
        stored = None
    old = stored or models.Asset(0, wanted.uid, wanted.name)
    metadata = wanted.metadata
    if metadata is None:
        metadata = await AsyncAsset._from_model(stored, api).get_metadata() if stored else []
    snapshot = wanted.current_snapshot or old.current_snapshot
    whole = attrs.evolve(
        wanted,
        description=(old.description or "") if wanted.description is None else wanted.description,
        parent_id=old.parent_id if wanted.parent_id is None else wanted.parent_id,
        current_snapshot=snapshot,
        snapshots=list(dict.fromkeys(filter(None, [*(old.snapshots or []), snapshot]))),
        metadata=[_with_every_field(item) for item in metadata],
        is_custom=bool(old.is_custom),
        is_deleted=bool(wanted.is_deleted),
        derived_from_imprint_list=[],
    )
    reply = await catalog.upsert_asset.asyncio(client=api, body=models.AssetRequest(whole))
    return AsyncAsset._from_model(reply.data, api)


def _with_every_field(item: models.AssetMetadata) -> models.AssetMetadata:
    """The server requires all four fields of a metadata entry."""
    require_type("A metadata entry", item, models.AssetMetadata)
    if not item.key:
        raise InvalidInputError(f"A metadata entry needs a key: {item!r}")
    return models.AssetMetadata(item.data_type or "STRING", item.key, item.source or "USER", item.value or "")

"""The client's verbs for tags.

Every client imports this module, so the modules that load models are imported inside the verbs.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

from adoc_api import Client, catalog, tags

from .._core.arguments import Ref, as_list, id_of, id_or_name
from .._core.lazy_list import AsyncLazyList
from .._core.lookup_async import find_id
from .._core.loops_async import paginate
from .._core.paging import PAGE_SIZE, Page, page_of

if TYPE_CHECKING:
    from adoc_api.catalog import models
    from adoc_api.tags.models import Tag, TagKey, TagKeyType, TagPair, TagStatus, TagValue

    from .inputs import AssetRef, TagRef, TagValueRef
    from .results import TaggingResult


class AsyncTagVerbs:
    """The part of the client that deals with tags.

    ADOC has two kinds. A plain tag is one word, such as `pii`. The tag service, which is replacing plain tags, has keys
    with values, such as `domain=sales`.
    """

    api: Client

    async def tag_assets(
        self,
        assets: AssetRef | Iterable[AssetRef] | AsyncLazyList[AssetRef],
        tags: Mapping[str, str | Iterable[str]] | TagRef | Iterable[TagRef],
    ) -> TaggingResult:
        """Put tags on many assets, several at a time. It creates what is missing, and is safe to repeat.

        An asset keeps its other tags, and that includes other values of the same key.

        Args:
            assets: Ids, uids, assets or columns, such as the result of `find_assets` or `get_columns`.
            tags: A dict of keys, each with a value or a list of values. Or one or more tags, each a plain tag's name,
                `"key=value"`, or a tag that another verb returned.

        Returns:
            Which assets were changed, and which had the tags already.

        Raises:
            TaggingError: Some assets failed. The others are tagged, and the error's `result` has each outcome.
            InvalidInputError: A tag is empty, or something in `assets` is no asset. Nothing was changed.
            APIError: A key or value could not be created. No asset was changed.

        Example:
            adoc.tag_assets(adoc.find_assets("lake.sales.*"), {"domain": "sales"})
        """
        from .inputs import read_tags
        from .tagging_async import tag_assets

        return await tag_assets(self.api, assets, read_tags(tags))

    async def untag_assets(
        self, assets: AssetRef | Iterable[AssetRef] | AsyncLazyList[AssetRef], tags: TagRef | Iterable[TagRef]
    ) -> TaggingResult:
        """Take plain tags off many assets, several at a time. It is safe to repeat.

        Args:
            assets: Ids, uids, assets or columns, such as the result of `find_assets` or `get_columns`.
            tags: One or more plain tags, by name or as `get_tags` returned them.

        Returns:
            Which assets were changed, and which had none of the tags.

        Raises:
            TaggingError: Some assets failed. The others are untagged, and the error's `result` has each outcome.
            InvalidInputError: A tag is a key and value. ADOC publishes no call that removes one.

        Example:
            adoc.untag_assets(adoc.find_assets("lake.sales.*"), "draft")
        """
        from .inputs import read_tags
        from .tagging_async import removable_names, untag_assets

        return await untag_assets(self.api, assets, removable_names(read_tags(tags)))

    async def get_tags(self) -> list[models.CatalogTag]:
        """List the plain tags that assets can carry.

        Returns:
            Every plain tag in the catalog.
        """

        async def fetch(number: int) -> Page[models.CatalogTag]:
            reply = await catalog.list_catalog_tags.asyncio(client=self.api, page=number, size=PAGE_SIZE)
            return page_of(reply.tags, reply.metadata)

        return [tag async for tag in paginate(fetch, lambda tag: (tag.id, tag.name))]

    async def create_tag(
        self,
        key: str,
        values: Sequence[str] = (),
        *,
        key_type: TagKeyType | None = None,
        description: str | None = None,
    ) -> Tag:
        """Create a key of the tag service, with its first values.

        Args:
            key: The key's name.
            values: Its first values.
            key_type: GOVERNED or USER. By default, the server chooses.
            description: What the key is for.

        Returns:
            The key and its values, with their ids.

        Raises:
            APIError: The server refused, for example because the key exists.
        """
        body = tags.models.CreateTagRequest(key, as_list(values) or None, key_type, description)
        return await tags.create_tag.asyncio(client=self.api, body=body)

    async def add_values_to_tag_key(
        self, key_id: int | str | Tag | TagKey | TagPair, values: Sequence[str]
    ) -> list[TagValue]:
        """Add values to a key of the tag service.

        Args:
            key_id: The key's id, or the key as `create_tag` or `search_tag_key_values` returned it.
            values: The values to add.

        Returns:
            The values that are new.

        Raises:
            NotFoundError: There is no such key.
        """
        key = key_id.key if isinstance(key_id, tags.models.Tag) else key_id
        if isinstance(key, tags.models.TagKey):
            found = key.id
        else:
            found = str(key.key_id if isinstance(key, tags.models.TagPair) else key)
        body = tags.models.AddValuesRequest(as_list(values), found)
        return (await tags.add_tag_values.asyncio(found, client=self.api, body=body)).values

    def search_tag_key_values(
        self,
        *,
        key_name: str | None = None,
        key_type: TagKeyType | None = None,
        key_status: TagStatus | None = None,
        key_ids: list[str] | None = None,
        key_created_by: str | None = None,
        value: str | None = None,
        value_status: TagStatus | None = None,
        key_value_ids: list[str] | None = None,
        value_created_by: str | None = None,
        data_protection: bool | None = None,
        sort_by: str | None = None,
    ) -> AsyncLazyList[TagPair]:
        """Search the tag service's keys and values.

        Args:
            key_name: Text to look for in the key's name. The server may also match a part of the name.
            key_type: Only GOVERNED keys, or only USER keys.
            key_status: Only keys with this status.
            key_ids: Only the keys with these ids.
            key_created_by: Only the keys that this user created.
            value: Text to look for in the value. The server may also match a part of the value.
            value_status: Only values with this status.
            key_value_ids: Only the values with these ids.
            value_created_by: Only the values that this user created.
            data_protection: Only the values that mark protected data, or only those that do not.
            sort_by: A field and a direction, such as `"value:ASC"`.

        Returns:
            A pair for each matching key and value, fetched while you read.
        """
        from .tagging_async import search_pages

        return search_pages(
            lambda page: tags.search_tags.asyncio(
                client=self.api,
                page=page,
                size=PAGE_SIZE,
                sort_by=sort_by,
                key_name=key_name,
                key_type=key_type,
                key_status=key_status,
                key_ids=key_ids,
                key_created_by=key_created_by,
                value=value,
                value_status=value_status,
                key_value_ids=key_value_ids,
                value_created_by=value_created_by,
                data_protection=data_protection,
            )
        )

    async def associate_tags(
        self, entity_id: AssetRef | Ref, key_value_ids: Iterable[TagValueRef], entity_type: str = "ASSET"
    ) -> list[models.TagDetail]:
        """Attach existing values of the tag service to one asset, policy or other entity.

        For assets, `tag_assets` is simpler: it takes keys and values by name.

        Args:
            entity_id: The entity's id. For an asset or a policy, its uid, its name or the thing itself will also do.
            key_value_ids: The values, by id or as another verb returned them.
            entity_type: A `TagEntityType`, such as `"ASSET"` or `"POLICY"`.

        Returns:
            The values that were attached.

        Raises:
            BadRequestError: The server refused a value. It may have attached the others.
        """
        from .inputs import tag_value_id
        from .tagging_async import associate

        kind = catalog.models.TagEntityType(entity_type)
        value_ids = [tag_value_id(value) for value in as_list(key_value_ids)]
        return await associate(self.api, await self._entity_id(entity_id, kind), kind, value_ids)

    async def get_tags_for_entity(
        self, entity_id: AssetRef | Ref, entity_type: str = "ASSET"
    ) -> list[models.TagDetail]:
        """List the keys and values that are attached to an asset, a policy or another entity.

        Args:
            entity_id: The entity's id. For an asset or a policy, its uid, its name or the thing itself will also do.
            entity_type: A `TagEntityType`, such as `"ASSET"` or `"POLICY"`.

        Returns:
            Each value, with its key.

        Raises:
            NotFoundError: There is no such entity.
        """
        kind = catalog.models.TagEntityType(entity_type)
        found = await self._entity_id(entity_id, kind)
        return (await catalog.list_entity_tags.asyncio(found, client=self.api, entity_type=kind)).data

    async def _entity_id(self, entity: AssetRef | Ref, kind: str) -> int:
        from .inputs import asset_id_or_uid

        if kind == "ASSET":
            return await find_id(self.api, "asset", asset_id_or_uid(entity))
        if kind == "POLICY":
            return await find_id(self.api, "policy", id_or_name("policy", entity))
        return id_of(kind.lower(), entity)

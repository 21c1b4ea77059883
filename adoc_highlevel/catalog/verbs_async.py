"""The client's verbs for datasources, assets and tags."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

import adoc_highlevel as public
from adoc_api import Client, catalog, tags

from .._core import lookup_async as lookup
from .._core.arguments import Ref, as_list, id_of, require_type
from .._core.loops_async import paginate
from .._core.paging import PAGE_SIZE, Page

if TYPE_CHECKING:
    from adoc_api.catalog import models
    from adoc_api.tags.models import Tag, TagKeyType, TagPair, TagStatus, TagValue


class TagFilters(TypedDict, total=False):
    sort_by: str
    key_name: str
    key_type: TagKeyType
    key_status: TagStatus
    key_ids: list[str]
    key_created_by: str
    value: str
    value_status: TagStatus
    key_value_ids: list[str]
    value_created_by: str
    data_protection: bool


class AsyncCatalogVerbs:
    api: Client

    async def create_datasource(self, datasource: models.CreateDataSource) -> public.AsyncDatasource:
        from .datasource_async import datasource_body

        require_type("datasource", datasource, catalog.models.CreateDataSource)
        reply = await catalog.create_datasource.asyncio(client=self.api, body=datasource_body(datasource))
        return public.AsyncDatasource._from_model(reply.data, self.api)

    async def get_datasource(self, identifier: Ref, *, properties: bool = False) -> public.AsyncDatasource:
        return public.AsyncDatasource._from_model(
            await lookup.find_datasource(self.api, identifier, properties=properties), self.api
        )

    async def get_datasources(self, source_type: str | None = None) -> AsyncIterator[public.AsyncDatasource]:
        for datasource in (await catalog.list_datasources.asyncio(client=self.api, source_type=source_type)).data:
            yield public.AsyncDatasource._from_model(datasource, self.api)

    async def get_all_source_types(self) -> list[models.SourceType]:
        return (await catalog.list_source_types.asyncio(client=self.api)).data

    async def get_asset(self, identifier: Ref) -> public.AsyncAsset:
        return public.AsyncAsset._from_model(await lookup.find_asset(self.api, identifier), self.api)

    async def get_asset_types(self) -> list[models.AssetType]:
        return (await catalog.list_asset_types.asyncio(client=self.api)).data

    async def get_connection_types(self) -> list[models.ConnectionType]:
        return (await catalog.list_connection_types.asyncio(client=self.api)).data

    async def get_analytics_pipeline(self, identifier: int | str) -> models.AnalyticsPipeline:
        """A data plane, which a connection needs."""
        return (await catalog.get_analytics_pipeline.asyncio(str(identifier), client=self.api)).pipeline

    async def create_connection(self, connection: models.CreateConnection) -> models.Connection:
        return (await catalog.create_connection.asyncio(client=self.api, body=_form(connection))).connection

    async def check_connection(self, connection: models.CreateConnection) -> models.ActionResult:
        """Have the server try a connection's settings, without saving them."""
        return (await catalog.check_connection.asyncio(client=self.api, body=_form(connection))).result

    async def get_tags(self) -> list[models.CatalogTag]:
        """The plain tags that assets carry."""
        return (await catalog.list_catalog_tags.asyncio(client=self.api)).tags

    async def create_tag(
        self,
        key: str,
        values: Sequence[str] = (),
        *,
        key_type: TagKeyType | None = None,
        description: str | None = None,
    ) -> Tag:
        """Create a key of the tag service, with its first values."""
        body = tags.models.CreateTagRequest(key, as_list(values) or None, key_type, description)
        return await tags.create_tag.asyncio(client=self.api, body=body)

    async def add_values_to_tag_key(self, key_id: int | str, values: Sequence[str]) -> list[TagValue]:
        body = tags.models.AddValuesRequest(as_list(values), str(key_id))
        return (await tags.add_tag_values.asyncio(str(key_id), client=self.api, body=body)).values

    def search_tag_key_values(self, **filters: Unpack[TagFilters]) -> AsyncIterator[TagPair]:
        async def fetch(number: int) -> Page[TagPair]:
            reply = await tags.search_tags.asyncio(client=self.api, page=number, size=PAGE_SIZE, **filters)
            return Page(reply.results, reply.total, reply.size)

        return paginate(fetch, lambda pair: (pair.key_id, pair.key_value_id))

    async def associate_tags(
        self, entity_id: Ref, key_value_ids: Iterable[int | str], entity_type: str = "ASSET"
    ) -> list[models.TagDetail]:
        """Attach the tag service's values to an asset, a policy or another entity. Raises if any is refused."""
        kind = catalog.models.TagEntityType(entity_type)
        ids = [id_of("tag value", value) for value in as_list(key_value_ids)]
        body = catalog.models.AssociateTagsRequest(await self._entity_id(entity_id, kind), kind, ids)
        reply = await catalog.associate_tags.asyncio(client=self.api, body=body)
        if reply.errors:
            refused = "; ".join(f"{error.key_value_id}: {error.message or error.code}" for error in reply.errors)
            raise public.BadRequestError(
                f"{len(reply.created)} attached, but refused {refused}", operation="associateTags"
            )
        return reply.created

    async def get_tags_for_entity(self, entity_id: Ref, entity_type: str = "ASSET") -> list[models.TagDetail]:
        kind = catalog.models.TagEntityType(entity_type)
        found = await self._entity_id(entity_id, kind)
        return (await catalog.list_entity_tags.asyncio(found, client=self.api, entity_type=kind)).data

    async def _entity_id(self, ref: Ref, kind: str) -> int:
        if kind in ("ASSET", "POLICY"):
            return await lookup.find_id(self.api, "asset" if kind == "ASSET" else "policy", ref)
        return id_of(kind.lower(), ref)


def _form(connection: models.CreateConnection) -> models.ConnectionForm:
    return catalog.models.ConnectionForm(catalog.models.ConnectionRequest(connection))

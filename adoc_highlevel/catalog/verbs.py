# Written by `make generate` from adoc_highlevel/catalog/verbs_async.py. Do not edit.
"""The client's verbs for datasources, assets and tags."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypedDict, Unpack

import adoc_highlevel as public
from adoc_api import Client, catalog, tags

from .._core import lookup as lookup
from .._core.arguments import Ref, as_list, id_of, require_type
from .._core.loops import paginate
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


class CatalogVerbs:
    api: Client

    def create_datasource(self, datasource: models.CreateDataSource) -> public.Datasource:
        from .datasource import datasource_body

        require_type("datasource", datasource, catalog.models.CreateDataSource)
        reply = catalog.create_datasource.sync(client=self.api, body=datasource_body(datasource))
        return public.Datasource._from_model(reply.data, self.api)

    def get_datasource(self, identifier: Ref, *, properties: bool = False) -> public.Datasource:
        return public.Datasource._from_model(
            lookup.find_datasource(self.api, identifier, properties=properties), self.api
        )

    def get_datasources(self, source_type: str | None = None) -> Iterator[public.Datasource]:
        for datasource in (catalog.list_datasources.sync(client=self.api, source_type=source_type)).data:
            yield public.Datasource._from_model(datasource, self.api)

    def get_all_source_types(self) -> list[models.SourceType]:
        return (catalog.list_source_types.sync(client=self.api)).data

    def get_asset(self, identifier: Ref) -> public.Asset:
        return public.Asset._from_model(lookup.find_asset(self.api, identifier), self.api)

    def get_asset_types(self) -> list[models.AssetType]:
        return (catalog.list_asset_types.sync(client=self.api)).data

    def get_connection_types(self) -> list[models.ConnectionType]:
        return (catalog.list_connection_types.sync(client=self.api)).data

    def get_analytics_pipeline(self, identifier: int | str) -> models.AnalyticsPipeline:
        """A data plane, which a connection needs."""
        return (catalog.get_analytics_pipeline.sync(str(identifier), client=self.api)).pipeline

    def create_connection(self, connection: models.CreateConnection) -> models.Connection:
        return (catalog.create_connection.sync(client=self.api, body=_form(connection))).connection

    def check_connection(self, connection: models.CreateConnection) -> models.ActionResult:
        """Have the server try a connection's settings, without saving them."""
        return (catalog.check_connection.sync(client=self.api, body=_form(connection))).result

    def get_tags(self) -> list[models.CatalogTag]:
        """The plain tags that assets carry."""
        return (catalog.list_catalog_tags.sync(client=self.api)).tags

    def create_tag(
        self,
        key: str,
        values: Sequence[str] = (),
        *,
        key_type: TagKeyType | None = None,
        description: str | None = None,
    ) -> Tag:
        """Create a key of the tag service, with its first values."""
        body = tags.models.CreateTagRequest(key, as_list(values) or None, key_type, description)
        return tags.create_tag.sync(client=self.api, body=body)

    def add_values_to_tag_key(self, key_id: int | str, values: Sequence[str]) -> list[TagValue]:
        body = tags.models.AddValuesRequest(as_list(values), str(key_id))
        return (tags.add_tag_values.sync(str(key_id), client=self.api, body=body)).values

    def search_tag_key_values(self, **filters: Unpack[TagFilters]) -> Iterator[TagPair]:
        def fetch(number: int) -> Page[TagPair]:
            reply = tags.search_tags.sync(client=self.api, page=number, size=PAGE_SIZE, **filters)
            return Page(reply.results, reply.total, reply.size)

        return paginate(fetch, lambda pair: (pair.key_id, pair.key_value_id))

    def associate_tags(
        self, entity_id: Ref, key_value_ids: Iterable[int | str], entity_type: str = "ASSET"
    ) -> list[models.TagDetail]:
        """Attach the tag service's values to an asset, a policy or another entity. Raises if any is refused."""
        kind = catalog.models.TagEntityType(entity_type)
        ids = [id_of("tag value", value) for value in as_list(key_value_ids)]
        body = catalog.models.AssociateTagsRequest(self._entity_id(entity_id, kind), kind, ids)
        reply = catalog.associate_tags.sync(client=self.api, body=body)
        if reply.errors:
            refused = "; ".join(f"{error.key_value_id}: {error.message or error.code}" for error in reply.errors)
            raise public.BadRequestError(
                f"{len(reply.created)} attached, but refused {refused}", operation="associateTags"
            )
        return reply.created

    def get_tags_for_entity(self, entity_id: Ref, entity_type: str = "ASSET") -> list[models.TagDetail]:
        kind = catalog.models.TagEntityType(entity_type)
        found = self._entity_id(entity_id, kind)
        return (catalog.list_entity_tags.sync(found, client=self.api, entity_type=kind)).data

    def _entity_id(self, ref: Ref, kind: str) -> int:
        if kind in ("ASSET", "POLICY"):
            return lookup.find_id(self.api, "asset" if kind == "ASSET" else "policy", ref)
        return id_of(kind.lower(), ref)


def _form(connection: models.CreateConnection) -> models.ConnectionForm:
    return catalog.models.ConnectionForm(catalog.models.ConnectionRequest(connection))

"""The client's verbs for datasources, connections and assets.

Every client imports this module, so the modules that load models are imported inside the verbs.
"""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterable
from typing import TYPE_CHECKING

from adoc_api import catalog
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref, require_type
from .._core.lazy_list import AsyncLazyList
from .._core.lookup_async import find_asset, find_datasource, find_id
from .tag_verbs_async import AsyncTagVerbs

if TYPE_CHECKING:
    from adoc_api.catalog import models

    from .asset_async import AsyncAsset
    from .datasource_async import AsyncDatasource
    from .inputs import AssetRef


class AsyncCatalogVerbs(AsyncTagVerbs):
    """The part of the client that deals with the catalog."""

    def find_assets(
        self,
        pattern: str = "*",
        *,
        asset_type: str | models.AssetType | Iterable[str | models.AssetType] | None = None,
        datasource: Ref | None = None,
    ) -> AsyncLazyList[AsyncAsset]:
        """Find every asset whose uid matches a pattern.

        Args:
            pattern: Matched against the whole uid, in any letter case. `*` stands for any text, dots included, and `?`
                for one character.
            asset_type: One or more types, such as `"TABLE"`. By default, every type but columns.
            datasource: Only the assets of this datasource: its id, its name or the datasource itself.

        Returns:
            The assets in the order of their ids, fetched while you read. Each has its id, uid, name, description and
            parent's id, its type's name, and its datasource's id and name. `get_asset` gives the other fields.

        Raises:
            InvalidInputError: The pattern or the list of types is empty.
            NotFoundError: There is no such type or datasource. This is raised when you read the first asset.

        Example:
            tables = adoc.find_assets("lake.sales.*", asset_type="TABLE")
            emails = adoc.find_assets("*.email", asset_type="COLUMN")
        """
        from .._core.assets_async import datasources_holding, listed_assets
        from .asset_async import AsyncAsset
        from .flat_rows import ASSET
        from .inputs import asset_type_names, uid_matcher

        require_type("pattern", pattern, str)
        if not pattern:
            raise InvalidInputError('The pattern is empty. To find every asset, give "*"')
        matches = uid_matcher(pattern)
        type_names = None if asset_type is None else asset_type_names(asset_type)

        async def assets() -> AsyncIterator[AsyncAsset]:
            datasource_ids = None
            if datasource is not None:
                datasource_ids = [await find_id(self.api, "datasource", datasource)]
            elif not pattern.startswith("*"):
                datasource_ids = await datasources_holding(self.api, [pattern])
            async for asset in listed_assets(self.api, datasource_ids, type_names):
                if matches(asset.uid):
                    yield AsyncAsset._from_model(asset, self.api)

        return AsyncLazyList(assets(), ASSET)

    async def get_asset(self, identifier: AssetRef) -> AsyncAsset:
        """Get a table, a column or any other asset.

        Args:
            identifier: The asset's id or uid, or an asset or column that another verb returned.

        Returns:
            The asset.

        Raises:
            NotFoundError: There is no such asset.

        Example:
            orders = adoc.get_asset("lake.sales.orders")
        """
        from .asset_async import AsyncAsset
        from .inputs import asset_id_or_uid

        return AsyncAsset._from_model(await find_asset(self.api, asset_id_or_uid(identifier)), self.api)

    async def get_asset_types(self, *, only_crawled: bool = False) -> list[models.AssetType]:
        """List the types of asset, such as TABLE and COLUMN.

        Args:
            only_crawled: Give only the types that a crawl has found on this server.

        Returns:
            The types. Their ids differ from one server to the next.
        """
        only = only_crawled or None
        return (await catalog.list_asset_types.asyncio(client=self.api, only_crawled_asset_types=only)).data

    async def get_datasource(self, identifier: Ref, *, properties: bool = False) -> AsyncDatasource:
        """Get a datasource.

        Args:
            identifier: The datasource's id or name, or the datasource itself.
            properties: Also fetch its settings, into `assembly_properties`.

        Returns:
            The datasource.

        Raises:
            NotFoundError: There is no such datasource.
        """
        from .datasource_async import AsyncDatasource

        return AsyncDatasource._from_model(await find_datasource(self.api, identifier, properties=properties), self.api)

    def get_datasources(self, source_type: str | models.SourceType | None = None) -> AsyncLazyList[AsyncDatasource]:
        """List the datasources.

        Args:
            source_type: Only those of this type, such as `"SNOWFLAKE"`.

        Returns:
            The datasources, fetched when you read the first.
        """
        from .datasource_async import AsyncDatasource
        from .flat_rows import DATASOURCE

        type_name = source_type.name if isinstance(source_type, catalog.models.SourceType) else source_type

        async def datasources() -> AsyncIterator[AsyncDatasource]:
            for datasource in (await catalog.list_datasources.asyncio(client=self.api, source_type=type_name)).data:
                yield AsyncDatasource._from_model(datasource, self.api)

        return AsyncLazyList(datasources(), DATASOURCE)

    async def create_datasource(self, datasource: models.CreateDataSource) -> AsyncDatasource:
        """Create a datasource. Only the vendor's 2021 SDK shows this call, so a current server may differ.

        Args:
            datasource: Its settings. One without a connection is virtual, unless `is_virtual` says otherwise.

        Returns:
            The new datasource.

        Raises:
            APIError: The server refused, for example because the name is taken.
        """
        from .datasource_async import AsyncDatasource, datasource_body

        require_type("datasource", datasource, catalog.models.CreateDataSource)
        reply = await catalog.create_datasource.asyncio(client=self.api, body=datasource_body(datasource))
        return AsyncDatasource._from_model(reply.data, self.api)

    async def get_all_source_types(self) -> list[models.SourceType]:
        """List the types of datasource, such as SNOWFLAKE and KAFKA.

        Returns:
            The types. Their ids differ from one server to the next.
        """
        return (await catalog.list_source_types.asyncio(client=self.api)).data

    async def get_connection_types(self) -> list[models.ConnectionType]:
        """List the types of connection.

        Returns:
            The types. A source type names its own in `connection_type_id`.
        """
        return (await catalog.list_connection_types.asyncio(client=self.api)).data

    async def get_analytics_pipeline(self, identifier: int | str) -> models.AnalyticsPipeline:
        """Get a data plane, which the API calls an analytics pipeline. A connection needs its id.

        Args:
            identifier: The data plane's id or name.

        Returns:
            The data plane.

        Raises:
            NotFoundError: There is no such data plane.
        """
        return (await catalog.get_analytics_pipeline.asyncio(str(identifier), client=self.api)).pipeline

    async def create_connection(self, connection: models.CreateConnection) -> models.Connection:
        """Store the settings with which a data plane reaches a system.

        Args:
            connection: The settings.

        Returns:
            The new connection. Give its id to `create_datasource`.

        Raises:
            APIError: The server refused, for example because the name is taken.
        """
        return (await catalog.create_connection.asyncio(client=self.api, body=_form(connection))).connection

    async def check_connection(self, connection: models.CreateConnection) -> models.ActionResult:
        """Have the server try a connection's settings, without storing them.

        Args:
            connection: The settings.

        Returns:
            The outcome, whose `status` is SUCCESS or FAILURE.
        """
        return (await catalog.check_connection.asyncio(client=self.api, body=_form(connection))).result


def _form(connection: models.CreateConnection) -> models.ConnectionForm:
    return catalog.models.ConnectionForm(catalog.models.ConnectionRequest(connection))

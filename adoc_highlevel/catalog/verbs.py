# Written by `make generate` from adoc_highlevel/catalog/verbs_async.py. Do not edit.
"""The client's verbs for datasources, connections and assets.

Every client imports this module, so the modules that load models are imported inside the verbs.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from adoc_api import catalog
from adoc_api.errors import InvalidInputError

from .._core.arguments import Ref, require_type
from .._core.lazy_list import LazyList
from .._core.lookup import find_asset, find_datasource, find_id
from .tag_verbs import TagVerbs

if TYPE_CHECKING:
    from adoc_api.catalog import models

    from .asset import Asset
    from .datasource import Datasource
    from .inputs import AssetRef


class CatalogVerbs(TagVerbs):
    """The part of the client that deals with the catalog."""

    def find_assets(
        self,
        pattern: str = "*",
        *,
        asset_type: str | models.AssetType | Iterable[str | models.AssetType] | None = None,
        datasource: Ref | None = None,
    ) -> LazyList[Asset]:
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
        from .._core.assets import datasources_holding, listed_assets
        from .asset import Asset
        from .flat_rows import ASSET
        from .inputs import asset_type_names, uid_matcher

        require_type("pattern", pattern, str)
        if not pattern:
            raise InvalidInputError('The pattern is empty. To find every asset, give "*"')
        matches = uid_matcher(pattern)
        type_names = None if asset_type is None else asset_type_names(asset_type)

        def assets() -> Iterator[Asset]:
            datasource_ids = None
            if datasource is not None:
                datasource_ids = [find_id(self.api, "datasource", datasource)]
            elif not pattern.startswith("*"):
                datasource_ids = datasources_holding(self.api, [pattern])
            for asset in listed_assets(self.api, datasource_ids, type_names):
                if matches(asset.uid):
                    yield Asset._from_model(asset, self.api)

        return LazyList(assets(), ASSET)

    def get_asset(self, identifier: AssetRef) -> Asset:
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
        from .asset import Asset
        from .inputs import asset_id_or_uid

        return Asset._from_model(find_asset(self.api, asset_id_or_uid(identifier)), self.api)

    def get_asset_types(self, *, only_crawled: bool = False) -> list[models.AssetType]:
        """List the types of asset, such as TABLE and COLUMN.

        Args:
            only_crawled: Give only the types that a crawl has found on this server.

        Returns:
            The types. Their ids differ from one server to the next.
        """
        only = only_crawled or None
        return (catalog.list_asset_types.sync(client=self.api, only_crawled_asset_types=only)).data

    def get_datasource(self, identifier: Ref, *, properties: bool = False) -> Datasource:
        """Get a datasource.

        Args:
            identifier: The datasource's id or name, or the datasource itself.
            properties: Also fetch its settings, into `assembly_properties`.

        Returns:
            The datasource.

        Raises:
            NotFoundError: There is no such datasource.
        """
        from .datasource import Datasource

        return Datasource._from_model(find_datasource(self.api, identifier, properties=properties), self.api)

    def get_datasources(self, source_type: str | models.SourceType | None = None) -> LazyList[Datasource]:
        """List the datasources.

        Args:
            source_type: Only those of this type, such as `"SNOWFLAKE"`.

        Returns:
            The datasources, fetched when you read the first.
        """
        from .datasource import Datasource
        from .flat_rows import DATASOURCE

        type_name = source_type.name if isinstance(source_type, catalog.models.SourceType) else source_type

        def datasources() -> Iterator[Datasource]:
            for datasource in (catalog.list_datasources.sync(client=self.api, source_type=type_name)).data:
                yield Datasource._from_model(datasource, self.api)

        return LazyList(datasources(), DATASOURCE)

    def create_datasource(self, datasource: models.CreateDataSource) -> Datasource:
        """Create a datasource. Only the vendor's 2021 SDK shows this call, so a current server may differ.

        Args:
            datasource: Its settings. One without a connection is virtual, unless `is_virtual` says otherwise.

        Returns:
            The new datasource.

        Raises:
            APIError: The server refused, for example because the name is taken.
        """
        from .datasource import Datasource, datasource_body

        require_type("datasource", datasource, catalog.models.CreateDataSource)
        reply = catalog.create_datasource.sync(client=self.api, body=datasource_body(datasource))
        return Datasource._from_model(reply.data, self.api)

    def get_all_source_types(self) -> list[models.SourceType]:
        """List the types of datasource, such as SNOWFLAKE and KAFKA.

        Returns:
            The types. Their ids differ from one server to the next.
        """
        return (catalog.list_source_types.sync(client=self.api)).data

    def get_connection_types(self) -> list[models.ConnectionType]:
        """List the types of connection.

        Returns:
            The types. A source type names its own in `connection_type_id`.
        """
        return (catalog.list_connection_types.sync(client=self.api)).data

    def get_analytics_pipeline(self, identifier: int | str) -> models.AnalyticsPipeline:
        """Get a data plane, which the API calls an analytics pipeline. A connection needs its id.

        Args:
            identifier: The data plane's id or name.

        Returns:
            The data plane.

        Raises:
            NotFoundError: There is no such data plane.
        """
        return (catalog.get_analytics_pipeline.sync(str(identifier), client=self.api)).pipeline

    def create_connection(self, connection: models.CreateConnection) -> models.Connection:
        """Store the settings with which a data plane reaches a system.

        Args:
            connection: The settings.

        Returns:
            The new connection. Give its id to `create_datasource`.

        Raises:
            APIError: The server refused, for example because the name is taken.
        """
        return (catalog.create_connection.sync(client=self.api, body=_form(connection))).connection

    def check_connection(self, connection: models.CreateConnection) -> models.ActionResult:
        """Have the server try a connection's settings, without storing them.

        Args:
            connection: The settings.

        Returns:
            The outcome, whose `status` is SUCCESS or FAILURE.
        """
        return (catalog.check_connection.sync(client=self.api, body=_form(connection))).result


def _form(connection: models.CreateConnection) -> models.ConnectionForm:
    return catalog.models.ConnectionForm(catalog.models.ConnectionRequest(connection))

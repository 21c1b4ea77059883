"""Crawls: what is in a datasource's folder now becomes its assets."""

import asyncio

from adoc_api.errors import InvalidInputError
from adoc_sandbox.catalog.registry import Asset, Datasource, Registry
from adoc_sandbox.engine import open_table
from adoc_sandbox.service import Json, Request, Service, State, found, not_emulated


class Handlers(Service):
    """The operations of the crawler."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)
        self._crawls: dict[Datasource, asyncio.Task[list[str]]] = {}
        self._just_started: set[Datasource] = set()

    def start_crawler(self, request: Request) -> Json:
        """Start a crawl, which takes the place of an unfinished one."""
        datasource = self._datasource(request)
        if datasource in self._crawls:
            self._crawls[datasource].cancel()
        self._crawls[datasource] = self.state.spawn(self._crawl(datasource))
        self._just_started.add(datasource)
        return {"data": {"assemblyName": datasource.name, "isSuccess": True}}

    def get_crawler_status(self, request: Request) -> Json:
        """The latest crawl's status. However quick a crawl is, it shows as RUNNING once, as a real one would."""
        datasource = self._datasource(request)
        crawl = self._crawls.get(datasource)
        if datasource in self._just_started or (crawl and not crawl.done()):
            self._just_started.discard(datasource)
            status = {"status": "RUNNING"}
        elif crawl and crawl.result():
            status = {"status": "FAILED", "message": "\n".join(crawl.result())}
        else:
            status = {"status": "COMPLETED"}
        return {"data": {"assemblyName": datasource.name, **status}}

    def _datasource(self, request: Request) -> Datasource:
        name = request.path["name"]
        datasource = found(self._registry.datasources_by_name.get(name), f"Datasource {name!r}")
        if datasource.configured_as is None:
            raise not_emulated(f"a crawler for {name!r}: only the datasources in its config have files")
        return datasource

    async def _crawl(self, datasource: Datasource) -> list[str]:
        """Crawl, and return the problems. One table that cannot be read does not stop the others from being read."""
        try:
            paths = await asyncio.to_thread(self.state.config.assets, datasource.configured_as)
        except InvalidInputError as error:
            return [str(error)]
        if datasource.id not in self._registry.datasources:
            return []
        self._registry.set_tables(datasource, paths)
        problems = []
        for table in self._registry.assets_of(datasource):
            try:
                await read_columns(self._registry, table)
            except InvalidInputError as error:
                problems.append(str(error))
        return problems


async def read_columns_once(registry: Registry, asset: Asset) -> None:
    """Read a crawled table's columns, unless they are known already."""
    if asset.columns is None:
        await read_columns(registry, asset)


async def read_columns(registry: Registry, asset: Asset) -> None:
    """Record a crawled table's columns as its files have them now. Any other asset is left alone."""
    if asset.path:
        table = await asyncio.to_thread(open_table, asset.path)
        if asset.id in registry.assets:
            registry.set_columns(asset, {column.name: column.type for column in table.columns})

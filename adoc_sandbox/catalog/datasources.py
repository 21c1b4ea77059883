"""Datasources, their snapshots, and connections."""

from adoc_sandbox.catalog.kinds import CONNECTION_TYPES, SOURCE_TYPES
from adoc_sandbox.catalog.registry import TENANT, Datasource, Registry
from adoc_sandbox.service import Json, Refusal, Request, Service, State, by_id_or_name, found, not_emulated, now


class Handlers(Service):
    """The operations on datasources, snapshots and connections."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._registry = state.part(Registry)
        self._connections: dict[int, str] = {}
        self._data_plane = {
            "id": 1,
            "name": "sandbox",
            "createdAt": now(),
            "updatedAt": now(),
            "url": None,
            "externalUrl": None,
            "dataplaneType": "COMPUTE",
            "statusReportInterval": 60,
            "tenantId": TENANT,
            "version": "sandbox",
            **dict.fromkeys(
                ("isHosted", "isInternalCall", "isPaused", "isRequestSentByDataplane", "isRotationInProgress"), False
            ),
        }

    def list_source_types(self, request: Request) -> Json:
        """Every type of datasource."""
        return {"data": list(SOURCE_TYPES.values())}

    def list_datasources(self, request: Request) -> Json:
        """The datasources, or those with one name or type."""
        name, source_type = request.query.get("name"), request.query.get("sourceType")
        return {
            "data": [
                datasource.wire()
                for datasource in self._registry.datasources.values()
                if name in (None, datasource.name) and source_type in (None, datasource.source_type["name"])
            ]
        }

    def get_datasource(self, request: Request) -> Json:
        """A datasource, by its id or name."""
        reference = request.path["ref"]
        datasource = by_id_or_name(reference, self._registry.datasources, self._registry.datasources_by_name)
        return {"data": found(datasource, f"Datasource {reference!r}").wire(request.query.get("properties", False))}

    def create_datasource(self, request: Request) -> Json:
        """Create a datasource. It has no files, so it cannot be crawled."""
        return self._save(Datasource(self.state.next_id(), "", {}), request.body["assembly"])

    def update_datasource(self, request: Request) -> Json:
        """Replace a datasource's settings."""
        return self._save(self._registry.datasource(request.path["ref"]), request.body["assembly"])

    def _save(self, datasource: Datasource, given: Json) -> Json:
        """A setting that is left out goes back to its default."""
        by_name = self._registry.datasources_by_name
        type_id, connection_id = given["sourceType"]["id"], given.get("connectionId")
        source_type = found(SOURCE_TYPES.get(type_id), f"Source type {type_id}")
        if connection_id is not None:
            found(self._connections.get(connection_id), f"Connection {connection_id}")
        if by_name.get(given["name"], datasource) is not datasource:
            raise Refusal(409, f"A datasource named {given['name']!r} already exists")
        by_name.pop(datasource.name, None)
        datasource.name, datasource.source_type, datasource.connection_id = given["name"], source_type, connection_id
        datasource.description = given.get("description") or ""
        datasource.is_virtual = given.get("isVirtual", False)
        datasource.properties = {each["key"]: each["value"] for each in given.get("properties") or ()}
        datasource.updated_at = now()
        self._registry.datasources[datasource.id] = by_name[datasource.name] = datasource
        return {"data": datasource.wire()}

    def delete_datasource(self, request: Request) -> None:
        """Delete a datasource and its assets."""
        datasource = self._registry.datasource(request.path["ref"])
        self._registry.remove(self._registry.assets_of(datasource))
        del self._registry.datasources[datasource.id], self._registry.datasources_by_name[datasource.name]

    def initialise_snapshot(self, request: Request) -> Json:
        """Begin a new version of a datasource."""
        given = request.body["data"]
        if given["associatedItemType"] != "ASSEMBLY":
            raise not_emulated(f"snapshots of a {given['associatedItemType']}")
        datasource = self._registry.datasource(given["associatedItemId"])
        datasource.snapshot = {
            "id": self.state.next_id(),
            "uuid": given["uuid"],
            "associatedItemType": "ASSEMBLY",
            "associatedItemId": datasource.id,
            "status": "INITIALISED",
            "crawlingType": "FULL",
            "selectedAssets": [],
            "createdAt": now(),
        }
        return {"data": datasource.snapshot}

    def get_current_snapshot(self, request: Request) -> Json:
        """A datasource's latest version."""
        datasource = self._registry.datasource(request.path["datasourceId"])
        return found(datasource.snapshot, f"A snapshot of datasource {datasource.name!r}")

    def list_connection_types(self, request: Request) -> Json:
        """Every type of connection."""
        return {"data": list(CONNECTION_TYPES.values())}

    def get_analytics_pipeline(self, request: Request) -> Json:
        """The sandbox's one data plane."""
        return {"pipeline": self._analytics_pipeline(request.path["ref"])}

    def check_connection(self, request: Request) -> Json:
        """Say whether a connection names a type and a data plane that exist."""
        status, message = "SUCCESS", "The connection type and data plane exist. The sandbox opens no connections."
        try:
            self._connection(request.body["request"]["connection"])
        except Refusal as refusal:
            status, message = "FAILURE", refusal.message
        return action_result(status, message)

    def create_connection(self, request: Request) -> Json:
        """Store a connection, without its properties: they hold passwords, and the sandbox has no use for them."""
        connection = self._connection(request.body["request"]["connection"])
        if connection["name"] in self._connections.values():
            raise Refusal(409, f"A connection named {connection['name']!r} already exists")
        self._connections[connection["id"]] = connection["name"]
        return {"connection": connection}

    def _connection(self, given: Json) -> Json:
        type_id = given["connectionTypeId"]
        return {
            "id": self.state.next_id(),
            "name": given["name"],
            "description": given.get("description"),
            "connectionType": found(CONNECTION_TYPES.get(type_id), f"Connection type {type_id}"),
            "analyticsPipeline": self._analytics_pipeline(str(given["analyticsPipelineId"])),
            "assembliesCount": 0,
            "configuration": {},
            "createdAt": now(),
            "updatedAt": now(),
        }

    def _analytics_pipeline(self, reference: str) -> Json:
        if reference not in (str(self._data_plane["id"]), self._data_plane["name"]):
            raise Refusal(404, f"Data plane {reference!r} was not found; the sandbox has one, 'sandbox', with id 1")
        return self._data_plane


def action_result(status: str, message: str) -> Json:
    """The reply to a connection check, which ADOC also gives to a cancellation."""
    return {"result": {"status": status, "message": message, "isParentAvailable": False, "parentList": {}}}

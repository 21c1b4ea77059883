"""The tag service: keys and their values. It writes its ids as strings, which the catalog writes as integers."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import itemgetter

from adoc_sandbox.service import (
    Json,
    Refusal,
    Request,
    Response,
    Service,
    State,
    found,
    not_emulated,
    page_of,
    sorted_by,
)

_SORT_FIELDS: dict[str, Callable[[Json], object]] = {
    "keyName": itemgetter("keyName"),
    "value": lambda pair: pair.get("value", ""),
}
#: The gRPC code that goes with an HTTP status. Any other gets 2, which means "unknown".
_GRPC_CODES = {400: 3, 401: 16, 403: 7, 404: 5, 409: 6, 422: 9, 429: 8, 500: 13, 503: 14, 504: 4}


@dataclass
class _Key:
    wire: Json
    values: dict[str, Json] = field(default_factory=dict)


class TagValues:
    """The service's values, for the parts of the sandbox that attach them to things.

    Attributes:
        details: Each value with its key, in the catalog's form, by the value's id.
    """

    def __init__(self, state: State) -> None:
        self.details: dict[int, Json] = {}


class Handlers(Service):
    """The operations of the tag service."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._keys: dict[str, _Key] = {}
        self._key_names: set[str] = set()
        self._values = state.part(TagValues)

    def error(self, refusal: Refusal) -> Response:
        """This service answers with a gRPC status, unlike the rest of ADOC."""
        status = {"code": _GRPC_CODES.get(refusal.status, 2), "message": refusal.message, "details": []}
        return Response.json(refusal.status, status)

    def create_tag(self, request: Request) -> Json:
        """Create a key with its first values."""
        given = request.body
        if given["key"] in self._key_names:
            raise Refusal(409, f"A tag key named {given['key']!r} already exists")
        wire = {
            "id": str(self.state.next_id()),
            "name": given["key"],
            "type": given.get("type", "USER"),
            "description": given.get("keyDescription"),
            "status": "ACTIVE",
        }
        key = self._keys[wire["id"]] = _Key(wire)
        self._key_names.add(given["key"])
        return {"key": wire, "values": self._add_values(key, given.get("values", ()))}

    def add_tag_values(self, request: Request) -> Json:
        """Add values to a key. Like ADOC, it answers with only those that are new."""
        key_id = request.path["keyId"]
        return {
            "values": self._add_values(found(self._keys.get(key_id), f"Tag key {key_id!r}"), request.body["values"])
        }

    def _add_values(self, key: _Key, values: Iterable[str]) -> list[Json]:
        new_values = [value for value in dict.fromkeys(values) if value not in key.values]
        for value in new_values:
            value_id = self.state.next_id()
            ids = {"keyValueId": str(value_id), "keyId": key.wire["id"]}
            key.values[value] = {**ids, "value": value, "status": "ACTIVE", "dataProtection": False}
            self._values.details[value_id] = {
                "keyValueId": value_id,
                "keyId": int(key.wire["id"]),
                "keyName": key.wire["name"],
                "keyType": key.wire["type"],
                "valueName": value,
                "valueStatus": "ACTIVE",
            }
        return [key.values[value] for value in new_values]

    def search_tags(self, request: Request) -> Json:
        """One page of keys and values. Names and values match in part, and in any letter case."""
        pairs = [pair for key in self._keys.values() for pair in _pairs(key)]
        for name, wanted in request.query.items():
            if name in ("keyName", "value"):
                pairs = [pair for pair in pairs if wanted.casefold() in pair.get(name, "").casefold()]
            elif name in ("keyIds", "keyValueIds"):
                pairs = [pair for pair in pairs if pair.get(name.removesuffix("s")) in wanted or not wanted]
            elif name in ("keyType", "keyStatus", "valueStatus", "dataProtection"):
                pairs = [pair for pair in pairs if pair.get(name) == wanted]
            elif name not in ("page", "size", "sortBy"):
                raise not_emulated(f"the tag filter {name}")
        page, meta = page_of(sorted_by(pairs, request.query, _SORT_FIELDS), request.query)
        return {"results": page, "total": meta["count"], "page": meta["page"], "size": meta["size"]}


def _pairs(key: _Key) -> list[Json]:
    """A row for each value, or one row for a key without values."""
    row = {"keyId": key.wire["id"], "keyName": key.wire["name"], "keyType": key.wire["type"], "keyStatus": "ACTIVE"}
    return [
        {**row, "keyValueId": value["keyValueId"], "value": name, "valueStatus": "ACTIVE", "dataProtection": False}
        for name, value in key.values.items()
    ] or [row]

"""The tag service's keys and values, and the catalog's associations of them with other things."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from operator import itemgetter

from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, not_emulated, page_of, sorted_by

_SORT_FIELDS: dict[str, Callable[[Json], object]] = {
    "keyName": itemgetter("keyName"),
    "value": lambda pair: pair.get("value", ""),
}


@dataclass
class _Key:
    wire: Json
    values: dict[str, Json] = field(default_factory=dict)


class Tags(Service):
    """The tag service writes its ids as strings, and the catalog writes the same ids as integers."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._keys: dict[str, _Key] = {}
        self._key_names: set[str] = set()
        self._details: dict[int, Json] = {}
        self._attached: defaultdict[tuple[str, int], dict[int, Json]] = defaultdict(dict)

    def detail(self, key_value_id: int) -> Json:
        return found(self._details.get(key_value_id), f"Tag value {key_value_id}")

    def create_tag(self, request: Request) -> Json:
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
        key_id = request.path["keyId"]
        return {
            "values": self._add_values(found(self._keys.get(key_id), f"Tag key {key_id!r}"), request.body["values"])
        }

    def _add_values(self, key: _Key, values: Iterable[str]) -> list[Json]:
        for value in values:
            if value not in key.values:
                value_id = self.state.next_id()
                ids = {"keyValueId": str(value_id), "keyId": key.wire["id"]}
                key.values[value] = {**ids, "value": value, "status": "ACTIVE", "dataProtection": False}
                self._details[value_id] = {
                    "keyValueId": value_id,
                    "keyId": int(key.wire["id"]),
                    "keyName": key.wire["name"],
                    "keyType": key.wire["type"],
                    "valueName": value,
                    "valueStatus": "ACTIVE",
                }
        return [key.values[value] for value in dict.fromkeys(values)]

    def search_tags(self, request: Request) -> Json:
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

    def associate_tags(self, request: Request) -> Json:
        attached = self._attached_to(request.body["entityType"], request.body["entityId"])
        created, errors = [], []
        for value_id in request.body["keyValueIds"]:
            if value_id not in self._details:
                errors.append(
                    {"keyValueId": value_id, "code": "NOT_FOUND", "message": f"No tag value has id {value_id}"}
                )
            elif value_id not in attached:
                attached[value_id] = self._details[value_id]
                created.append(attached[value_id])
        return {"created": created, "errors": errors}

    def list_entity_tags(self, request: Request) -> list[Json]:
        return list(self._attached_to(request.query["entityType"], request.path["entityId"]).values())

    def _attached_to(self, entity_type: str, entity_id: int) -> dict[int, Json]:
        if entity_type == "ASSET":
            self.state.part(Registry).existing_asset(entity_id)
        return self._attached[entity_type, entity_id]


def _pairs(key: _Key) -> list[Json]:
    """A row for each value, or one row for a key without values."""
    row = {"keyId": key.wire["id"], "keyName": key.wire["name"], "keyType": key.wire["type"], "keyStatus": "ACTIVE"}
    return [
        {**row, "keyValueId": value["keyValueId"], "value": name, "valueStatus": "ACTIVE", "dataProtection": False}
        for name, value in key.values.items()
    ] or [row]

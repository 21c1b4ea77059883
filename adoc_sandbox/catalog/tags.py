"""What the catalog attaches to things: the tag service's values, and plain tags."""

from collections import Counter, defaultdict

from adoc_sandbox.catalog.registry import Registry
from adoc_sandbox.catalog.tag_service import TagValues
from adoc_sandbox.service import Json, Refusal, Request, Service, State, found, now, page_of


class Tags(Service):
    """The operations that attach tags, list them and remove them."""

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self._values = state.part(TagValues)
        self._attached: defaultdict[tuple[str, int], dict[int, Json]] = defaultdict(dict)
        self._plain_tags: dict[str, Json] = {}

    def detail(self, key_value_id: int) -> Json:
        """A value of the tag service with its key, or a 404."""
        return found(self._values.details.get(key_value_id), f"Tag value {key_value_id}")

    def associate_tags(self, request: Request) -> Json:
        """Attach values to an entity. An unknown value is reported in the reply, whose status is still 200."""
        attached = self._attached_to(request.body["entityType"], request.body["entityId"])
        created, errors = [], []
        for value_id in request.body["keyValueIds"]:
            if value_id not in self._values.details:
                errors.append(
                    {"keyValueId": value_id, "code": "NOT_FOUND", "message": f"No tag value has id {value_id}"}
                )
            elif value_id not in attached:
                attached[value_id] = self._values.details[value_id]
                created.append(attached[value_id])
        return {"created": created, "errors": errors}

    def list_entity_tags(self, request: Request) -> list[Json]:
        """The values that are attached to an entity."""
        return list(self._attached_to(request.query["entityType"], request.path["entityId"]).values())

    def _attached_to(self, entity_type: str, entity_id: int) -> dict[int, Json]:
        if entity_type == "ASSET":
            self.state.part(Registry).existing_asset(entity_id)
        return self._attached[entity_type, entity_id]

    def list_asset_tags(self, request: Request) -> Json:
        """An asset's plain tags. One that was taken off stays in the list, in the state REMOVED."""
        return {"assetTags": list(self.state.part(Registry).requested_asset(request).tags.values())}

    def add_asset_tag(self, request: Request) -> Json:
        """Put a plain tag on an asset. A new name creates the tag."""
        asset, name = self.state.part(Registry).requested_asset(request), self._requested_name(request.body)
        tag = self._plain_tags.setdefault(name, {"id": self.state.next_id(), "name": name, "createdAt": now()})
        new = {"id": self.state.next_id(), "tagId": tag["id"], "assetId": asset.id, "name": name}
        attached = asset.tags.setdefault(name, {**new, "autoTagged": False, "domains": []})
        attached["state"] = "ACCEPTED"
        return attached

    def _requested_name(self, body: Json) -> str:
        if name := body.get("name"):
            return str(name)
        if body.get("id") is None:
            raise Refusal(422, "Give a tag's name or id")
        names = {tag["id"]: name for name, tag in self._plain_tags.items()}
        return found(names.get(body["id"]), f"Tag {body['id']}")

    def remove_asset_tag(self, request: Request) -> bool:
        """Take a plain tag off an asset, and say whether it had the tag."""
        for tag in self.state.part(Registry).requested_asset(request).tags.values():
            if tag["tagId"] == request.path["tagId"] and tag["state"] == "ACCEPTED":
                tag["state"] = "REMOVED"
                return True
        return False

    def list_catalog_tags(self, request: Request) -> Json:
        """One page of the plain tags, each with the number of assets that carry it."""
        assets = self.state.part(Registry).assets.values()
        counts = Counter(name for asset in assets for name, tag in asset.tags.items() if tag["state"] == "ACCEPTED")
        fixed = {"enabled": True, "accelDataDefined": False, "domains": [], "processingStatus": "PROCESSED"}
        page, meta = page_of(list(self._plain_tags.values()), request.query)
        tags = [{**tag, **fixed, "assets": counts[tag["name"]], "classification": "", "strategy": ""} for tag in page]
        return {"tags": tags, "metadata": meta}

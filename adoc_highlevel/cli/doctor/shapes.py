"""Compares a reply with its schema, and describes the differences by field names and types alone.

A general JSON Schema validator does not fit: it knows nothing of the other forms that the client reads
(`x-wrapped-in`, `x-also`, `x-bare`, nulls, times as numbers), and its messages quote the data.
"""

import re
from collections.abc import Callable
from typing import Any

from adoc_api.values import DECODING_ERRORS, read_time, rename, unwrap, wrap

Json = dict[str, Any]

_JSON_TYPES = {
    dict: "object",
    list: "array",
    str: "string",
    bool: "boolean",
    int: "integer",
    float: "number",
    type(None): "null",
}
#: A key that does not look like this is more likely data than the name of a field.
_FIELD_NAME = re.compile(r"[A-Za-z_]{1,60}[0-9]{0,2}")


class Comparison:
    """How one reply differs from the spec. A path reads like `rules[].rule.id`, with `*` for the keys of a map.

    Args:
        spec: The service's bundled spec.
        operation_id: The operation that was called.
        reply: The JSON that it returned.

    Attributes:
        mismatches: By path, each required field that is missing and each value of the wrong type.
        new_values: The path of each enum value or union variant that the spec does not list.
        unknown_fields: By path, the type of each field that the spec does not list.
    """

    def __init__(self, spec: Json, operation_id: str, reply: Any) -> None:
        self._spec = spec
        self.mismatches: dict[str, str] = {}
        self.new_values: set[str] = set()
        self.unknown_fields: dict[str, str] = {}
        reads = (item["get"] for item in spec["paths"].values() if "get" in item)
        operation = next(read for read in reads if read["operationId"] == operation_id)
        success = next(response for status, response in operation["responses"].items() if status.startswith("2"))
        self._compare(self._resolve(success)["content"]["application/json"]["schema"], reply, "")

    def _compare(self, schema: Json, value: Any, path: str) -> None:
        schema = self._resolve(schema)
        if "discriminator" in schema:
            self._compare_union(schema, value, path)
        elif properties := self._properties(schema):
            self._compare_model(schema, properties, value, path)
        elif options := [option for option in schema.get("oneOf", ()) if option.get("type") != "null"]:
            fitting = (option for option in options if _has_type(self._resolve(option), value))
            self._compare(next(fitting, options[0]), value, path)
        elif not _has_type(schema, value):
            self._mismatch(path, _expected(schema), value)
        elif isinstance(value, list):
            self._compare_members(schema.get("items"), value, f"{path}[]")
        elif isinstance(value, dict):
            self._compare_members(schema.get("additionalProperties"), list(value.values()), f"{path}.*")
        elif "enum" in schema and value not in schema["enum"]:
            self.new_values.add(path)

    def _compare_members(self, schema: object, members: list[Any], path: str) -> None:
        if isinstance(schema, dict):
            for member in members:
                if member is not None:
                    self._compare(schema, member, path)

    def _compare_union(self, schema: Json, value: Any, path: str) -> None:
        if not isinstance(value, dict):
            self._mismatch(path, "object", value)
            return
        key = schema["discriminator"]["propertyName"]
        for variant in map(self._resolve, schema["oneOf"]):
            if self._properties(variant)[key].get("const") == value.get(key):
                self._compare(variant, value, path)
                return
        self.new_values.add(_join(path, key))

    def _compare_model(self, schema: Json, properties: Json, value: Any, path: str) -> None:
        value = self._usual_form(schema, properties, value)
        if not isinstance(value, dict):
            self._mismatch(path, "object", value)
            return
        required = {name for part in self._parts(schema) for name in part.get("required", ())}
        unknown = value.keys() - properties.keys()
        has_other_collection = any(isinstance(value[name], list | dict) for name in unknown)
        for name, field in properties.items():
            if value.get(name) is not None:
                self._compare(field, value[name], _join(path, name))
            elif name in required and not self._may_be_absent(
                field, may_be_renamed=has_other_collection and name not in value
            ):
                self.mismatches[_join(path, name)] = "is required, but is missing or null"
        # An object without any known field may be a map whose keys are data.
        if value.keys() & properties.keys():
            for name in unknown:
                shown = name if _FIELD_NAME.fullmatch(name) else "*"
                self.unknown_fields[_join(path, shown)] = _JSON_TYPES[type(value[name])]

    def _usual_form(self, schema: Json, properties: Json, value: Any) -> Any:
        """Undo the variations that the spec allows, as the generated model does."""
        value = unwrap(value, tuple(schema.get("x-wrapped-in", ())))
        for key, others in schema.get("x-also", {}).items():
            value = rename(value, key, tuple(others))
        if key := schema.get("x-bare"):
            value = wrap(value, key, holds_object=bool(self._properties(self._resolve(properties[key]))))
        return value

    def _may_be_absent(self, field: Json, *, may_be_renamed: bool) -> bool:
        """An absent list or map reads as empty, which is right unless the server sent it under another name."""
        field = self._resolve(field)
        types = _types(field)
        is_collection = not self._properties(field) and bool({"array", "object"} & set(types))
        is_nullable = "null" in types or {"type": "null"} in field.get("oneOf", ())
        return is_nullable or (is_collection and not may_be_renamed)

    def _mismatch(self, path: str, expected: str, value: Any) -> None:
        self.mismatches[path or "the reply"] = f"should be {expected}, but is {_JSON_TYPES[type(value)]}"

    def _properties(self, schema: Json) -> Json:
        return {name: field for part in self._parts(schema) for name, field in part.get("properties", {}).items()}

    def _parts(self, schema: Json) -> list[Json]:
        """The schemas that a schema is made of by `allOf`, and itself."""
        return [*(part for one in schema.get("allOf", ()) for part in self._parts(self._resolve(one))), schema]

    def _resolve(self, node: Json) -> Json:
        while "$ref" in node:
            kind, name = node["$ref"].split("/")[-2:]
            node = self._spec["components"][kind][name]
        return node


def _has_type(schema: Json, value: Any) -> bool:
    """Whether the client reads a value as the type that the schema promises."""
    types = _types(schema)
    if schema.get("format") == "date-time":
        return _is_read_by(read_time, value)
    if "number" in types and isinstance(value, int | str) and _is_read_by(float, value):
        return True
    return not types or _JSON_TYPES[type(value)] in types


def _is_read_by(read: Callable[[Any], object], value: Any) -> bool:
    try:
        read(value)
    except DECODING_ERRORS:
        return False
    return True


def _types(schema: Json) -> list[str]:
    types = schema.get("type", [])
    return [types] if isinstance(types, str) else types


def _expected(schema: Json) -> str:
    if schema.get("format") == "date-time":
        return "an ISO or epoch time"
    return " or ".join(name for name in _types(schema) if name != "null")


def _join(path: str, name: str) -> str:
    return f"{path}.{name}" if path else name

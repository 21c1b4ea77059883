"""Joins what openapi-python-client parsed with what its parser drops, in the shape that the templates use."""

import json
import re
from dataclasses import dataclass
from typing import Any

from . import GenerationError
from .codecs import Codec, class_name, codec_for, module_name
from .specs import Json, operations, resolve


@dataclass(frozen=True)
class Field:
    """A model's property or an endpoint's parameter."""

    name: str
    key: str
    codec: Codec
    required: bool
    description: str
    secret: bool
    #: The source of the only value that the field can have.
    constant: str | None

    @property
    def optional(self) -> bool:
        return not self.constant and (not self.required or self.codec.nullable)

    @property
    def annotation(self) -> str:
        return f"{self.codec.type} | None" if self.optional and self.codec.type != "Any" else self.codec.type


def _field(spec: Json, parsed: Any, schema: Json, description: str | None) -> Field:
    key, target = parsed.name.get_untrusted_value(), resolve(spec, schema)
    only = [target["const"]] if "const" in target else target.get("enum", []) if "$ref" not in schema else []
    # The parser turns `type` into `type_`, though only keywords need that.
    name = "type" if parsed.python_name == "type_" else re.sub(r"^(format|filter|input)_$", r"\1", parsed.python_name)
    return Field(
        name=name,
        key=key,
        codec=codec_for(spec, schema),
        required=parsed.required,
        description=description or "",
        secret=target.get("format") == "password" or schema.get("x-secret", False),
        constant=json.dumps(only[0]) if len(only) == 1 and parsed.required else None,
    )


def _properties(spec: Json, schema: Json) -> Json:
    inherited = [_properties(spec, resolve(spec, part)) for part in schema.get("allOf", ())]
    return {key: value for found in (*inherited, schema.get("properties", {})) for key, value in found.items()}


def _imports(names: set[str]) -> dict[str, str]:
    """Each name with the model module that defines it."""
    return {name: module_name(name.removeprefix("read_")) for name in sorted(names)}


def _in_cycle(spec: Json, name: str) -> bool:
    """Whether a schema refers to itself by way of others."""

    def references(key: str) -> set[str]:
        return set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(spec["components"]["schemas"][key])))

    seen: set[str] = set()
    found = references(name) - {name}
    while found and name not in found:
        seen |= found
        found = {further for key in found for further in references(key)} - seen
    return name in found


def model_view(spec: Json, parsed: Any) -> Json:
    name = str(parsed.class_info.name)
    schema_name, schema = next(item for item in spec["components"]["schemas"].items() if class_name(item[0]) == name)
    known = {one.name.get_untrusted_value(): one for one in parsed.required_properties + parsed.optional_properties}
    fields = [_field(spec, known[key], one, one.get("description")) for key, one in _properties(spec, schema).items()]
    return {
        "name": name,
        "description": schema.get("description", ""),
        "fields": sorted(fields, key=lambda field: (bool(field.constant), field.optional)),
        "imports": _imports({used for field in fields for used in field.codec.uses} - {name}),
        "in_cycle": _in_cycle(spec, schema_name),
        "wrapped_in": schema.get("x-wrapped-in"),
        "also": schema.get("x-also", {}),
        "bare": next((field for field in fields if field.key == schema.get("x-bare")), None),
    }


def union_view(spec: Json, name: str, schema: Json) -> Json:
    """A variant without a `const` tag takes the unknown tags, in place of `UnknownVariant`."""
    key = schema["discriminator"]["propertyName"]
    tags = {
        class_name(option["$ref"].rpartition("/")[2]): _properties(spec, resolve(spec, option))[key].get("const")
        for option in schema["oneOf"]
    }
    untagged = [variant for variant, tag in tags.items() if tag is None]
    if len(untagged) > 1:
        raise GenerationError(f"{name}: give each of {untagged} a `const` {key}")
    return {
        "name": class_name(name),
        "module": module_name(name),
        "description": schema.get("description", ""),
        "key": key,
        "variants": {tag: variant for variant, tag in tags.items() if tag is not None},
        "fallback": next(iter(untagged), None),
        "imports": _imports(set(tags)),
    }


def endpoint_view(spec: Json, parsed: Any) -> Json:
    route, operation = next(
        found for found in operations(spec) if module_name(found[1]["operationId"]) == module_name(parsed.name)
    )
    declared = [
        resolve(spec, one) for one in (*spec["paths"][route].get("parameters", ()), *operation.get("parameters", ()))
    ]

    def parameters(place: str) -> list[Field]:
        raw = {one["name"]: one for one in declared if one["in"] == place}
        pairs = [(one, raw[one.name.get_untrusted_value()]) for one in getattr(parsed, f"{place}_parameters")]
        return [_field(spec, one, source["schema"], source.get("description")) for one, source in pairs]

    def content(holder: Json) -> tuple[str | None, Codec | None]:
        for media_type, media in resolve(spec, holder).get("content", {}).items():
            return media_type, codec_for(spec, media.get("schema", {}))
        return None, None

    successes = [response for status, response in operation["responses"].items() if status.startswith("2")]
    if len(successes) != 1:
        raise GenerationError(f"{operation['operationId']} needs exactly one 2xx response")
    content_type, body = content(operation.get("requestBody", {}))
    _, result = content(successes[0])
    path, query, headers = parameters("path"), parameters("query"), parameters("header")
    by_key = {field.key: field for field in path}
    pieces = re.split(r"\{(.+?)\}", route.partition("#")[0])
    codecs = [*(field.codec for field in (*path, *query, *headers)), body, result]
    server = spec["servers"][0]
    return {
        "name": operation["operationId"],
        "method": parsed.method.upper(),
        "description": "\n\n".join(
            filter(None, (operation.get("summary", "").rstrip(".") + ".", operation.get("description")))
        ),
        "base_path": server["url"].partition("}")[2],
        "drops_suffix": server.get("x-drops-suffix"),
        "retry_safe": operation["x-retry-safe"],
        "pieces": [by_key[piece] if index % 2 else piece for index, piece in enumerate(pieces) if piece],
        "path": path,
        "query": query,
        "headers": headers,
        "content_type": content_type,
        "body": body,
        "result": result,
        "imports": _imports({used for codec in codecs if codec for used in codec.uses}),
    }

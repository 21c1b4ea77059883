"""Joins what openapi-python-client parsed with what its parser drops, in the shape that the templates use."""

import json
import re
from dataclasses import dataclass
from typing import Any

from . import GenerationError, docstrings
from .codecs import Codec, class_name, codec_for, module_name
from .specs import Json, operations, references, resolve


@dataclass(frozen=True)
class Field:
    """A model's property or an endpoint's parameter.

    Attributes:
        name: Its name in Python.
        key: Its name on the wire.
        codec: How it is read and written.
        required: Whether the spec requires it.
        description: The spec's own words, if any.
        help: Its entry in the docstring of its model or endpoint.
        secret: Whether it is left out of `repr`.
        constant: The source of the only value that it can have, if there is only one.
    """

    name: str
    key: str
    codec: Codec
    required: bool
    description: str
    help: str
    secret: bool
    constant: str | None

    @property
    def optional(self) -> bool:
        """Whether it may be None."""
        return not self.constant and (not self.required or self.codec.nullable)

    @property
    def annotation(self) -> str:
        """The source of its type."""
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
        help=f"{name}: {docstrings.describe_value(spec, name, key, schema, description)}",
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
    schemas = spec["components"]["schemas"]
    seen: set[str] = set()
    found = references(schemas[name]) - {name}
    while found and name not in found:
        seen |= found
        found = {further for key in found for further in references(schemas[key])} - seen
    return name in found


def model_view(spec: Json, parsed: Any) -> Json:
    """Return what `model.py.jinja` needs for one parsed model."""
    name = str(parsed.class_info.name)
    schema_name, schema = next(item for item in spec["components"]["schemas"].items() if class_name(item[0]) == name)
    known = {one.name.get_untrusted_value(): one for one in parsed.required_properties + parsed.optional_properties}
    fields = [_field(spec, known[key], one, one.get("description")) for key, one in _properties(spec, schema).items()]
    fields.sort(key=lambda field: (bool(field.constant), field.optional))
    unknown_keys = "additional_properties: Keys that the spec does not list. They are sent back as they came."
    return {
        "name": name,
        "doc": docstrings.paragraphs(
            docstrings.describe_schema(spec, schema_name),
            docstrings.section("Attributes", [*(field.help for field in fields), unknown_keys]),
        ),
        "fields": fields,
        "positional": schema.get("x-positional", len(fields)),
        "imports": _imports({used for field in fields for used in field.codec.uses} - {name}),
        "in_cycle": _in_cycle(spec, schema_name),
        "wrapped_in": schema.get("x-wrapped-in"),
        "also": schema.get("x-also", {}),
        "bare": next((field for field in fields if field.key == schema.get("x-bare")), None),
    }


def enum_doc(spec: Json, name: str) -> str:
    """Return the docstring of the enum class with this name."""
    schema_name = next(key for key in spec["components"]["schemas"] if class_name(key) == name)
    return docstrings.paragraphs(
        docstrings.describe_schema(spec, schema_name),
        "Each member is a string. A value that is not listed is kept, with `is_known` false.",
    )


def union_view(spec: Json, name: str, schema: Json) -> Json:
    """Return what `union.py.jinja` needs.

    A variant without a `const` tag takes the unknown tags, in place of `UnknownVariant`.
    """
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
        "doc": docstrings.paragraphs(
            docstrings.describe_schema(spec, name),
            f"This is a type for annotations and `isinstance`. Build one of its variants: {', '.join(tags)}.",
        ),
        "key": key,
        "variants": {tag: variant for variant, tag in tags.items() if tag is not None},
        "fallback": next(iter(untagged), None),
        "imports": _imports(set(tags)),
    }


def _row_codec(spec: Json, response: Json, key: str) -> Codec:
    """The codec of the rows that `x-rows` names."""
    reply = resolve(spec, resolve(spec, response)["content"]["application/json"]["schema"])
    codec = codec_for(spec, reply.get("properties", {}).get(key, {}).get("items", {}))
    if not codec.is_model or reply.keys() & {"x-also", "x-bare", "x-wrapped-in"}:
        raise GenerationError(f"x-rows must name a list of models that always arrives under its key, unlike {key!r}")
    return codec


def endpoint_view(spec: Json, parsed: Any) -> Json:
    """Return what `endpoint_module.py.jinja` needs for one parsed endpoint."""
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
    rows = _row_codec(spec, successes[0], operation["x-rows"]) if "x-rows" in operation else None
    codecs = [*(field.codec for field in (*path, *query, *headers)), body, result, rows]
    server = spec["servers"][0]
    base_path = server["url"].partition("}")[2]
    summary = docstrings.sentence(operation.get("summary") or f"Call {operation['operationId']}")
    options = [*query, *(field for field in headers if not field.constant)]
    arguments = [*(field.help for field in path), "client: The client to send it with, such as `adoc.api`."]
    if body:
        described = resolve(spec, operation["requestBody"]).get("description")
        arguments.append(f"body: {described or f'What to send, as `{body.type}`.'}")
    arguments += [field.help for field in options]
    return {
        "name": operation["operationId"],
        "method": parsed.method.upper(),
        "summary": summary,
        "route": base_path + route.partition("#")[0],
        "doc": docstrings.paragraphs(
            summary,
            operation.get("description"),
            docstrings.section("Args", arguments),
            docstrings.section("Returns", [resolve(spec, successes[0])["description"]]) if result else None,
            docstrings.section("Raises", docstrings.describe_errors(spec, operation)),
        ),
        "options": options,
        "base_path": base_path,
        "drops_suffix": server.get("x-drops-suffix"),
        "retry_safe": operation["x-retry-safe"],
        "pieces": [by_key[piece] if index % 2 else piece for index, piece in enumerate(pieces) if piece],
        "path": path,
        "query": query,
        "headers": headers,
        "content_type": content_type,
        "body": body,
        "result": result,
        "rows": rows and {"key": operation["x-rows"], "type": rows.type},
        "imports": _imports({used for codec in codecs if codec for used in codec.uses}),
    }

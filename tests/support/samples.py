"""Seeded values that fit a schema of our specs. Cheap enough to draw for every operation."""

from datetime import UTC, datetime

from generator.specs import resolve

TEXTS = ["orders", "a b", "größe", "50% & more?", "x/y#z", 'it\'s "quoted"', "日本"]
#: Below this depth, objects get only their required properties, so that schemas which refer to themselves end.
MAX_DEPTH = 6


def draw(document, schema, random, *, optional=0.5, depth=0):
    """A JSON value for `schema`, never null. `optional` is the chance that an optional property is present."""

    def inner(part):
        return draw(document, part, random, optional=optional, depth=depth + 1)

    schema = _flattened(document, schema)
    if "const" in schema:
        return schema["const"]
    if "enum" in schema:
        return random.choice([value for value in schema["enum"] if value is not None])
    if options := schema.get("oneOf") or schema.get("anyOf"):
        return inner(random.choice([option for option in options if option.get("type") != "null"]))
    if "properties" in schema:
        return {
            name: inner(part)
            for name, part in schema["properties"].items()
            if name in schema.get("required", ()) or (depth < MAX_DEPTH and random.random() < optional)
        }

    kind = schema.get("type", "string")
    kind = kind if isinstance(kind, str) else kind[0]
    if kind == "object":
        values = schema.get("additionalProperties")
        return {random.choice(TEXTS): inner(values if isinstance(values, dict) else {})}
    if kind == "array":
        count = max(schema.get("minItems", 0), 1 if depth < MAX_DEPTH else 0)
        return [inner(schema.get("items", {})) for _ in range(count)]
    if kind == "boolean":
        return random.random() < 0.5
    if kind in ("integer", "number"):
        lowest = schema.get("minimum", 0)
        return random.randint(lowest, schema.get("maximum", lowest + 10_000))
    if schema.get("format") == "date-time":
        return f"{datetime.fromtimestamp(random.randrange(2**31), UTC):%Y-%m-%dT%H:%M:%S}.123Z"
    return random.choice(schema.get("examples", TEXTS))


def required_only(document, schema):
    """The schema without its optional properties, at any depth."""
    schema = _flattened(document, schema)
    if "items" in schema:
        return schema | {"items": required_only(document, schema["items"])}
    if "properties" not in schema:
        return schema
    required = schema.get("required", [])
    properties = {name: required_only(document, schema["properties"][name]) for name in required}
    return {"type": "object", "required": required, "properties": properties}


def _flattened(document, schema):
    """The schema without `$ref` or `allOf` at its top."""
    schema = resolve(document, schema)
    if "allOf" not in schema:
        return schema
    parts = [_flattened(document, part) for part in schema["allOf"]]
    if len(parts) == 1 and "properties" not in schema:
        return parts[0]
    return {
        "properties": {name: value for part in (*parts, schema) for name, value in part.get("properties", {}).items()},
        "required": [name for part in (*parts, schema) for name in part.get("required", ())],
    }

"""For each schema: its Python type, and the expressions that read and write it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from openapi_python_client.strings import ClassName, snake_case

from . import GenerationError
from .specs import Json, resolve

Expression = Callable[[str], str]
PRIMITIVES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}


@dataclass(frozen=True)
class Codec:
    """How generated code handles the values of one schema.

    Attributes:
        type: The source of the Python type.
        read: Takes the source of a wire value and gives the source of its conversion. None leaves it as it is.
            It may use the variable `consume`, which is the argument of `from_dict`.
        write: The same, from the Python value to the wire.
        uses: The names to import from other model modules.
        empty: The source of what a required field reads as when it is absent.
        nullable: Whether the schema allows null.
        is_model: Whether the value is a model or a union of models.
    """

    type: str
    read: Expression | None = None
    write: Expression | None = None
    uses: frozenset[str] = frozenset()
    empty: str | None = None
    nullable: bool = False
    is_model: bool = False

    def reading(self, source: str) -> str:
        """Return the expression that reads the wire value `source`."""
        return self.read(source) if self.read else source

    def writing(self, source: str) -> str:
        """Return the expression that writes the Python value `source`."""
        return self.write(source) if self.write else source


def class_name(schema_name: str) -> str:
    """Return the class name that openapi-python-client gives a schema."""
    return str(ClassName(schema_name, "field_"))


def module_name(name: str) -> str:
    """Return the module name for a schema or an operation."""
    return str(snake_case(name))


def is_model(schema: Json) -> bool:
    """Whether a schema becomes a model class."""
    return "properties" in schema or len(schema.get("allOf", ())) > 1


def codec_for(spec: Json, schema: Json, depth: int = 0) -> Codec:
    """Return a schema's codec. `depth` counts the collections around it, so that their loop variables differ."""
    if "$ref" in schema:
        return _named(spec, schema, depth)
    if is_model(schema) or "discriminator" in schema:
        raise GenerationError(f"Give this schema a name under components/schemas: {schema}")
    if options := schema.get("oneOf") or schema.get("anyOf") or schema.get("allOf"):
        return _either(spec, options, depth)
    kind = schema.get("type")
    if "const" in schema and isinstance(schema["const"], str):
        return Codec("str")
    if isinstance(kind, list):
        kinds = [one for one in kind if one != "string" or schema.get("format") != "double"]
        return _either(spec, [{**schema, "type": one} for one in kinds], depth)
    if kind == "array":
        return _collection(codec_for(spec, schema.get("items", {}), depth + 1), f"item{depth or ''}", is_list=True)
    if kind == "object":
        values = schema.get("additionalProperties")
        inner = codec_for(spec, values if isinstance(values, dict) else {}, depth + 1)
        return _collection(inner, f"item{depth or ''}", is_list=False)
    if schema.get("format") == "date-time":
        return Codec("datetime", "read_time({})".format, "write_time({})".format)
    if schema.get("format") == "epoch-seconds":
        return Codec("datetime", "read_time({})".format, "{}.timestamp()".format)
    if kind == "number":
        return Codec("float", "float({})".format, "write_number({})".format)
    return Codec(PRIMITIVES[kind]) if kind else Codec("Any", empty="None")


def _named(spec: Json, reference: Json, depth: int) -> Codec:
    schema, name = resolve(spec, reference), class_name(reference["$ref"].rpartition("/")[2])
    uses, read = frozenset({name}), f"read_{module_name(name)}"
    if "discriminator" in schema:
        return Codec(name, f"{read}({{}})".format, "{}.to_dict()".format, uses | {read}, is_model=True)
    if is_model(schema):
        return Codec(name, f"{name}.from_dict({{}}, consume)".format, "{}.to_dict()".format, uses, is_model=True)
    if "enum" in schema and schema.get("type") == "string":
        return Codec(name, f"{read}({{}})".format, "str({})".format, uses | {read})
    return codec_for(spec, schema, depth)


def _either(spec: Json, options: list[Json], depth: int) -> Codec:
    codecs = [codec_for(spec, option, depth) for option in options if option.get("type") != "null"]
    nullable = len(codecs) < len(options)
    if len(codecs) == 1:
        return replace(codecs[0], nullable=nullable or codecs[0].nullable)
    if any(codec.uses or codec.type == "datetime" for codec in codecs):
        raise GenerationError(f"A union of named schemas needs a name and a discriminator: {options}")
    return Codec(" | ".join(dict.fromkeys(codec.type for codec in codecs)), nullable=nullable)


def _collection(inner: Codec, item: str, *, is_list: bool) -> Codec:
    def each(convert: Expression | None) -> Expression | None:
        if convert is None:
            return None
        value = f"None if {item} is None else {convert(item)}" if inner.nullable else convert(item)
        if is_list:
            return lambda source: f"[{value} for {item} in {source}]"
        return lambda source: f"{{key: {value} for key, {item} in {source}.items()}}"

    inner_type = f"{inner.type} | None" if inner.nullable else inner.type
    outer_type = f"list[{inner_type}]" if is_list else f"dict[str, {inner_type}]"
    return Codec(outer_type, each(inner.read), each(inner.write), inner.uses, empty="[]" if is_list else "{}")

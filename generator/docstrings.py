"""Writes the Google-style docstrings of endpoints and models from the descriptions in a spec."""

import json
import textwrap
from collections.abc import Iterable
from pathlib import Path

from ruamel.yaml import YAML

from .codecs import class_name, module_name
from .runtime.errors import class_for
from .specs import Json, operations, references, resolve

WIDTH = 108
#: A parameter with more values than this names its enum and does not list them.
MAX_LISTED_VALUES = 12
_GLOSSARY: dict[str, str] = YAML(typ="safe").load(Path(__file__).with_name("glossary.yaml"))


def literal(text: str) -> str:
    """Return text as a wrapped docstring literal, which nothing in the text can break out of."""
    escaped = text.strip().replace("\\", "\\\\").replace('"', '\\"')
    body = "\n".join(_wrap(line) for line in escaped.splitlines())
    return f'"""{body}\n"""' if "\n" in body else f'"""{body}"""'


def paragraphs(*texts: str | None) -> str:
    """Join the texts that are not empty with blank lines."""
    return "\n\n".join(text.strip("\n") for text in texts if text)


def section(title: str, entries: Iterable[str]) -> str:
    """Return a section such as `Args:`, with each entry on one line."""
    return "\n".join([f"{title}:", *(f"    {' '.join(entry.split())}" for entry in entries)])


def sentence(text: str | None) -> str:
    """Return text that ends in a full stop, or an empty string."""
    text = (text or "").strip()
    return text if not text or text.endswith((".", "?", "!")) else f"{text}."


def describe_value(spec: Json, name: str, key: str, schema: Json, description: str | None) -> str:
    """Describe a field or a parameter: in the spec's words or else the glossary's, then by its values.

    Where there is nothing to say, this gives its name on the wire, by which the vendor's documents know it.
    """
    target = _without_null(spec, schema)
    is_list = target.get("type") == "array"
    item = _without_null(spec, target.get("items", {})) if is_list else target
    values = [str(value) for value in item.get("enum", ()) if value is not None]
    facts = [description or target.get("description", "").partition("\n")[0] or _GLOSSARY.get(name)]
    if "const" in target:
        facts.append(f"Always {json.dumps(target['const'])}")
    elif 0 < len(values) <= MAX_LISTED_VALUES:
        facts.append(f"{'Any' if is_list else 'One'} of {', '.join(values)}")
    if "maxItems" in target:
        facts.append(f"At most {target['maxItems']} items")
    return " ".join(sentence(fact) for fact in facts if fact) or f"`{key}` on the wire."


def describe_schema(spec: Json, name: str) -> str:
    """Return a named schema's description. If it has none, say where the schema is used."""
    schemas = spec["components"]["schemas"]
    if description := schemas[name].get("description"):
        return sentence(description)
    for role, part in (("request body", "requestBody"), ("answer", "responses")):
        users = [one["operationId"] for _, one in operations(spec) if name in references(one.get(part, {}))]
        if users:
            return f"The {role} of {_some(map(module_name, users))}."
    kind = "The values of a field" if "enum" in schemas[name] else "A part"
    if holders := [other for other, schema in schemas.items() if other != name and name in references(schema)]:
        return f"{kind} of {_some(map(class_name, holders))}."
    return f"The `{name}` schema."


def describe_errors(spec: Json, operation: Json) -> list[str]:
    """Return the entries of an endpoint's `Raises:` section."""
    entries = [
        f"{class_for(int(status)).__name__}: {sentence(resolve(spec, response)['description'])} (HTTP {status})"
        for status, response in operation["responses"].items()
        if status.isdigit() and int(status) >= 400
    ]
    lost_answer = (
        "No whole answer came, even after retries."
        if operation["x-retry-safe"]
        else "No whole answer came. If `may_have_arrived` is set, the server may have acted, so it was not sent again."
    )
    return [
        *entries,
        "APIError: The server refused. The subclass, such as `NotFoundError`, follows the HTTP status.",
        f"TransportError: {lost_answer}",
        "ResponseError: The answer is not what this operation returns.",
    ]


def _without_null(spec: Json, schema: Json) -> Json:
    options = [option for option in schema.get("oneOf", ()) if option.get("type") != "null"]
    return resolve(spec, options[0] if len(options) == 1 else schema)


def _some(names: Iterable[str]) -> str:
    quoted = [f"`{name}`" for name in names]
    return ", ".join(quoted[:3]) + (" and others" if len(quoted) > 3 else "")


def _wrap(line: str) -> str:
    """An indented line is an entry of a section, so its further lines are indented once more."""
    indent = " " * 8 if line.startswith(" ") else ""
    return textwrap.fill(line, WIDTH, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)

"""Reading a request as its operation's spec describes it, and refusing one that does not fit."""

import re
from collections.abc import Mapping
from email import message_from_bytes
from typing import Any
from urllib.parse import parse_qs

import jsonschema_rs
import orjson

from adoc_sandbox.service import InvalidRequest, Json, Request

MAX_DEPTH = 200

_INTEGER = re.compile(r"-?[0-9]{1,100}")
_BOOLEANS = {"true": True, "True": True, "false": False, "False": False}


class Contract:
    """One operation's parameters and body, compiled."""

    def __init__(self, spec: Json, document: Json) -> None:
        self._document = document
        self._parameters: dict[str, Json] = {"path": {}, "query": {}, "header": {}}
        required: dict[str, list[str]] = {place: [] for place in self._parameters}
        for parameter in map(self._resolve, spec["parameters"]):
            place = parameter["in"]
            name = parameter["name"].lower() if place == "header" else parameter["name"]
            self._parameters[place][name] = self._resolve(parameter["schema"])
            if parameter.get("required"):
                required[place].append(name)
        self._validators = {
            place: self._compile({"properties": schemas, "required": required[place]})
            for place, schemas in self._parameters.items()
            if schemas
        }

        body = self._resolve(spec.get("requestBody", {}))
        self._body_required = body.get("required", False)
        self._body_type = next(iter(body.get("content", ())), None)
        if self._body_type:
            self._validators["body"] = self._compile(body["content"][self._body_type].get("schema", {}))

        status, reply = next((code, reply) for code, reply in spec["responses"].items() if code.startswith("2"))
        self.status = int(status)
        self.reply_type: str = next(iter(self._resolve(reply).get("content", ())), "application/json")

    def read(self, request: Request, path: Mapping[str, str], query: str, content: bytes) -> None:
        """Fill in the request's path, query and body. Query parameters that the spec lacks are left out."""
        request.path = self._read_parameters("path", path)
        if "query" in self._validators:
            request.query = self._read_parameters("query", parse_query(query))
        if "header" in self._validators:
            self._read_parameters("header", request.headers)
        if self._body_type and (content or self._body_required):
            content_type = request.headers.get("content-type", "")
            if content and content_type.partition(";")[0].strip().lower() != self._body_type:
                raise InvalidRequest(f"The body must be sent as {self._body_type}, not {content_type!r}", 415)
            request.body = self._checked("body", parse_body(content, content_type))

    def _read_parameters(self, place: str, given: Mapping[str, str]) -> Json:
        schemas = self._parameters[place]
        values = {name: self._typed(given[name], schema) for name, schema in schemas.items() if name in given}
        return self._checked(place, values) if schemas else values

    def _typed(self, text: str, schema: Json) -> Any:
        """`text` as the schema's type, or unchanged, for the validator to refuse, if it is not one."""
        kind = schema.get("type")
        if kind == "array":
            items = self._resolve(schema.get("items", {}))
            return [self._typed(item, items) for item in text.split(",")] if text else []
        if kind == "boolean":
            return _BOOLEANS.get(text, text)
        if kind == "integer" and _INTEGER.fullmatch(text):
            return int(text)
        return text

    def _checked(self, place: str, value: Json) -> Json:
        try:
            self._validators[place].validate(value)
        except jsonschema_rs.ValidationError as error:
            where = ".".join(map(str, [place, *error.instance_path]))
            message = error.message if len(error.message) < 400 else f"{error.message[:200]}…{error.message[-200:]}"
            raise InvalidRequest(f"{where}: {message}") from None
        return value

    def _compile(self, schema: Json) -> jsonschema_rs.Draft202012Validator:
        rooted = {**schema, "components": {"schemas": self._document.get("components", {}).get("schemas", {})}}
        return jsonschema_rs.Draft202012Validator(rooted, validate_formats=True)

    def _resolve(self, node: Json) -> Json:
        while "$ref" in node:
            reference, node = node["$ref"], self._document
            for key in reference.split("/")[1:]:
                node = node[key]
        return node


def parse_query(query: str) -> dict[str, str]:
    """The decoded parameters. The values of a repeated name are joined by commas."""
    return {name: ",".join(values) for name, values in parse_qs(query, keep_blank_values=True).items()}


def parse_body(content: bytes, content_type: str) -> Any:
    """The body's JSON. A multipart body gives the JSON of each part, by name."""
    if not content_type.lower().startswith("multipart/"):
        return _parse_json(content)
    form = message_from_bytes(f"Content-Type: {content_type}\r\n\r\n".encode() + content)
    parts = {}
    for part in form.walk():
        name, payload = part.get_param("name", header="content-disposition"), part.get_payload(decode=True)
        if isinstance(name, str) and isinstance(payload, bytes):
            parts[name] = _parse_json(payload)
    return parts


def _parse_json(content: bytes) -> Any:
    try:
        value = orjson.loads(content)
    except orjson.JSONDecodeError as error:
        raise InvalidRequest(f"Not valid JSON: {error}") from None
    if content.count(b"{") + content.count(b"[") > MAX_DEPTH:
        _refuse_deep_nesting(value)
    return value


def _refuse_deep_nesting(value: Any) -> None:
    """What is stored must fit in a reply, and orjson writes 255 levels at most."""
    level = [value]
    for _ in range(MAX_DEPTH):
        members = (node.values() if isinstance(node, dict) else node for node in level if isinstance(node, dict | list))
        level = [child for children in members for child in children]
        if not level:
            return
    raise InvalidRequest(f"The body is nested more than {MAX_DEPTH} levels deep")

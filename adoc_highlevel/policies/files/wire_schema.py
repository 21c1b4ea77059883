"""Checks what a file gives in wire form against the specs, so that a wrong type is found before anything is sent."""

from functools import cache
from importlib import resources

import jsonschema_rs
import orjson

from .body import RECONCILIATION, sides_of
from .errors import PolicyFileError
from .settings import Json


def check_item(item: Json) -> None:
    """Refuse a rule's wire form if a field that the specs know has the wrong type."""
    _check("PolicyRule", item)
    for mapping in item.get("mappings", ()):
        _check("ColumnMapping", mapping)


def check_settings(fields: Json, policy_type: str) -> None:
    """Refuse a policy's `wire` if a field that the specs know has the wrong type."""
    required: Json = {"name": "any"} | {side.asset: {} for side in sides_of(policy_type)}
    _check("ReconciliationDefinition" if policy_type == RECONCILIATION else "DataQualityDefinition", required | fields)
    _check("DataQualityPolicyRequest", {"transformUDFs": fields.get("transformUDFs")}, is_part=True)


def _check(schema: str, fields: Json, *, is_part: bool = False) -> None:
    given = {key: value for key, value in fields.items() if value is not None}  # a null clears a field
    for error in _validator(schema).iter_errors(given):
        if error.instance_path or not is_part:
            place = ".".join(map(str, ["wire", *error.instance_path]))
            raise PolicyFileError(f"{place}: {error.message[:200]}")


@cache
def _validator(schema: str) -> jsonschema_rs.Draft202012Validator:
    spec = orjson.loads((resources.files("adoc_api") / "catalog" / "openapi.json").read_bytes())
    root = {"$ref": f"#/components/schemas/{schema}", "components": {"schemas": spec["components"]["schemas"]}}
    return jsonschema_rs.Draft202012Validator(root)

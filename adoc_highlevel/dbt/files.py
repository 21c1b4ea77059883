"""Opens dbt's two artifacts, and checks that they are whole, of a known version and from one invocation."""

from __future__ import annotations

import json
import re
from pathlib import Path
from typing import Any, NamedTuple

import jsonschema_rs

from adoc_api.errors import InvalidInputError

Json = dict[str, Any]

MAX_FILE_BYTES = 2**30
#: The commands that do work in the warehouse, as `args.which` names them.
COMMANDS = ("build", "run", "test", "seed", "snapshot", "clone", "retry", "run-operation")
STATUSES = ("success", "no-op", "partial success", "error", "skipped", "pass", "warn", "fail", "runtime error")

_SCHEMA_ADDRESS = re.compile(r"https://schemas\.getdbt\.com/dbt/(?P<kind>[\w-]+)/v(?P<version>\d{1,6})\.json")


def _object(required: Json, optional: Json | None = None) -> Json:
    return {"type": "object", "required": list(required), "properties": required | (optional or {})}


# These schemas hold only the fields that we read from dbt's published ones.
_TEXT = {"type": "string", "minLength": 1}
_TEXT_OR_NULL = {"type": ["string", "null"]}
_NODE = _object(
    {"resource_type": _TEXT},
    {
        **dict.fromkeys(("database", "schema", "alias", "identifier", "relation_name"), _TEXT_OR_NULL),
        **dict.fromkeys(("original_file_path", "attached_node", "column_name"), _TEXT_OR_NULL),
        "config": _object({}, {"materialized": _TEXT_OR_NULL}),
        "depends_on": _object({}, {"nodes": {"type": "array", "items": _TEXT}}),
    },
)
_NODES = {"type": "object", "additionalProperties": _NODE}
_MANIFEST = _object(
    {
        "metadata": _object({"invocation_id": _TEXT, "project_name": _TEXT}, {"adapter_type": _TEXT_OR_NULL}),
        "nodes": _NODES,
        "sources": _NODES,
    },
    {"unit_tests": _NODES},
)
_RESULT = _object(
    {
        "unique_id": _TEXT,
        "status": {"enum": list(STATUSES)},
        "timing": {"type": "array", "items": _object({}, {"started_at": _TEXT_OR_NULL, "completed_at": _TEXT_OR_NULL})},
    },
    {"message": _TEXT_OR_NULL, "failures": {"type": ["integer", "null"]}, "adapter_response": {"type": "object"}},
)
_RUN_RESULTS = _object(
    {
        "metadata": _object(
            {"invocation_id": _TEXT, "dbt_version": _TEXT, "generated_at": _TEXT},
            {"invocation_started_at": _TEXT_OR_NULL},
        ),
        "results": {"type": "array", "items": _RESULT},
        "elapsed_time": {"type": "number", "minimum": 0, "maximum": 10**8},
        "args": _object({"which": _TEXT}),
    }
)


class _Artifact(NamedTuple):
    file_name: str
    kind: str
    versions: range
    schema: Json


_MANIFEST_FILE = _Artifact("manifest.json", "manifest", range(10, 13), _MANIFEST)
_RUN_RESULTS_FILE = _Artifact("run_results.json", "run-results", range(4, 7), _RUN_RESULTS)


def load_artifacts(folder: Path) -> tuple[Json, Json]:
    """Read the manifest and the run results of an invocation that ran something.

    Args:
        folder: dbt's target folder.

    Returns:
        The manifest and the run results.

    Raises:
        InvalidInputError: A file is unusable, the two are from different invocations, or dbt ran nothing.
    """
    if not folder.is_dir():
        raise InvalidInputError(f"{folder} is not a folder. Give dbt's target folder, which holds run_results.json")
    run_results = _load(folder, _RUN_RESULTS_FILE)
    command = run_results["args"]["which"]
    if command not in COMMANDS:
        name = "docs generate" if command == "generate" else command
        raise InvalidInputError(
            f"{folder} holds the results of 'dbt {name}', which builds and tests nothing. "
            "Record straight after dbt build, run, test, seed or snapshot, since later commands overwrite their results"
        )
    manifest = _load(folder, _MANIFEST_FILE)
    ids = manifest["metadata"]["invocation_id"], run_results["metadata"]["invocation_id"]
    if ids[0] != ids[1]:
        raise InvalidInputError(
            f"In {folder}, manifest.json is from the invocation {ids[0]}, but run_results.json is from {ids[1]}. "
            "A later command, such as dbt ls or dbt parse, has replaced one, or dbt stopped before it ran a node"
        )
    if not run_results["results"]:
        raise InvalidInputError(f"{folder} holds the results of a 'dbt {command}' that ran nothing")
    return manifest, run_results


def _load(folder: Path, artifact: _Artifact) -> Json:
    path = folder / artifact.file_name
    document = _parse(path)
    _check_version(path, document, artifact)
    try:
        jsonschema_rs.validate(artifact.schema, document)
    except jsonschema_rs.ValidationError as error:
        # The library's own message quotes the value, which may be a whole node with its SQL.
        problem = error.message if isinstance(error.instance, str | None) or "required" in error.schema_path else ""
        place = "/".join(map(str, error.instance_path)) or "the top level"
        raise InvalidInputError(
            f"{path} does not follow dbt's schema at {place}: {problem or 'a wrong value'}"
        ) from None
    checked: Json = document
    return checked


def _parse(path: Path) -> Any:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise InvalidInputError(f"{path} is larger than the limit of {MAX_FILE_BYTES // 2**20:,} MB")
        content = path.read_bytes()
    except FileNotFoundError:
        raise InvalidInputError(
            f"{path} does not exist. Give dbt's target folder, after a command such as dbt build has written to it"
        ) from None
    except OSError as error:
        raise InvalidInputError(f"{path} cannot be read: {error.strerror}") from None
    try:
        return json.loads(content)  # dbt writes NaN and Infinity, which orjson refuses.
    except (ValueError, RecursionError) as error:
        raise InvalidInputError(f"{path} is cut short or is not JSON ({error}). Is dbt still writing it?") from None


def _check_version(path: Path, document: object, artifact: _Artifact) -> None:
    match document:
        case {"metadata": {"dbt_schema_version": str(address)}} if found := _SCHEMA_ADDRESS.fullmatch(address):
            kind, version = found["kind"], int(found["version"])
        case _:
            raise InvalidInputError(
                f"{path} is not a dbt artifact: metadata.dbt_schema_version names no schema of dbt's"
            )
    if kind != artifact.kind:
        raise InvalidInputError(f"{path} is dbt's {kind} artifact, not its {artifact.kind}")
    if version not in artifact.versions:
        oldest, newest = artifact.versions[0], artifact.versions[-1]
        advice = "Use dbt 1.6 or later" if version < oldest else "It needs a newer adoc-client"
        raise InvalidInputError(
            f"{path} has version {version} of dbt's {kind} schema, and only {oldest} to {newest} are known. {advice}"
        )

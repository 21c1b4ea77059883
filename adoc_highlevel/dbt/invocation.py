"""One dbt invocation, reduced to what may be sent. No SQL, variable or raw message gets into these records."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

from adoc_api.errors import InvalidInputError

from .files import Json, load_artifacts
from .messages import summarise

#: The kinds of node that make a table or a view, and those that test one.
BUILT_KINDS = ("model", "seed", "snapshot")
TEST_KINDS = ("test", "unit_test")
#: dbt lists these among its results, though it does no work for them.
_IDLE_KINDS = ("exposure", "saved_query")


@dataclass(frozen=True, slots=True)
class Relation:
    """A table or a view, with its names as the warehouse stores them. Some warehouses have no `database`."""

    database: str | None
    schema: str | None
    name: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """What dbt did with one node.

    Attributes:
        unique_id: dbt's id of the node, such as `model.shop.orders`.
        kind: The first part of that id.
        status: dbt's word for the outcome.
        started_at: When dbt began to compile it. A node without times, such as a skipped one, has those of its turn.
        ended_at: When dbt had finished with it.
        message: What may be sent of dbt's message.
        failures: For a data test that ran, the number of failures that dbt counted.
        rows_affected: The number of rows that it wrote, if the warehouse said.
        path: Its file in the project.
        materialized: How it is stored, such as `table` or `view`.
        column: The column that a test checks.
        parents: The ids of the nodes that it names.
        subject: For a test, the id of the one node that it belongs to.
        inputs: The relations that it reads.
        output: The relation that it writes.
    """

    unique_id: str
    kind: str
    status: str
    started_at: datetime
    ended_at: datetime
    message: str | None
    failures: int | None
    rows_affected: int | None
    path: str | None
    materialized: str | None
    column: str | None
    parents: list[str]
    subject: str | None
    inputs: list[Relation]
    output: Relation | None


@dataclass(frozen=True, slots=True, kw_only=True)
class Invocation:
    """One finished dbt command.

    Attributes:
        id: dbt's invocation id.
        project: The name of the root project.
        command: The command, such as `build`. A retry has that of the invocation that it repeats.
        dbt_version: The version of dbt.
        adapter: The kind of warehouse.
        started_at: When dbt started.
        ended_at: When it wrote its results.
        interrupted: It was stopped, so the nodes that had not finished are missing from `results`.
        results: The nodes that it ran or skipped, in dbt's order.
    """

    id: str
    project: str
    command: str
    dbt_version: str
    adapter: str | None
    started_at: datetime
    ended_at: datetime
    interrupted: bool
    results: list[Result]


def read_invocation(folder: Path) -> Invocation:
    """Read an invocation from dbt's target folder.

    Raises:
        InvalidInputError: The artifacts are unusable, or do not belong together.
    """
    manifest, run_results = load_artifacts(folder)
    metadata, adapter = run_results["metadata"], manifest["metadata"].get("adapter_type")
    nodes: dict[str, Json] = manifest["nodes"] | manifest["sources"] | manifest.get("unit_tests", {})
    written_at = _moment(metadata["generated_at"])
    # Before dbt 1.10, the only start is that of the execution, which leaves out the time of parsing.
    began_at = written_at - timedelta(seconds=run_results["elapsed_time"])
    results, latest = [], began_at
    for entry in run_results["results"]:
        unique_id = entry["unique_id"]
        kind = _kind(unique_id)
        if kind in BUILT_KINDS + TEST_KINDS and unique_id not in nodes:
            raise InvalidInputError(f"In {folder}, run_results.json has {unique_id}, which manifest.json lacks")
        if kind not in _IDLE_KINDS and not _is_ephemeral(nodes.get(unique_id, {})):
            results.append(_result(entry, nodes, adapter, latest))
            latest = max(latest, results[-1].ended_at)
    if metadata.get("invocation_started_at"):
        began_at = _moment(metadata["invocation_started_at"])
    return Invocation(
        id=metadata["invocation_id"],
        project=manifest["metadata"]["project_name"],
        command=run_results["args"]["which"],
        dbt_version=metadata["dbt_version"],
        adapter=adapter,
        started_at=min([began_at, *(result.started_at for result in results)]),
        ended_at=max(written_at, latest),
        interrupted=_was_interrupted(run_results, nodes),
        results=results,
    )


def _result(entry: Json, nodes: Mapping[str, Json], adapter: str | None, turn: datetime) -> Result:
    kind, status, node = _kind(entry["unique_id"]), entry["status"], nodes.get(entry["unique_id"], {})
    times = [_moment(step[end]) for step in entry["timing"] for end in ("started_at", "completed_at") if step.get(end)]
    parents, is_built = _parents(node), kind in BUILT_KINDS
    rows = entry.get("adapter_response", {}).get("rows_affected")
    # The message of a unit test that failed holds rows, and that of a success says nothing new.
    has_message = status in ("error", "runtime error", "skipped") and entry.get("message")
    return Result(
        unique_id=entry["unique_id"],
        kind=kind,
        status=status,
        started_at=min(times, default=turn),
        ended_at=max(times, default=turn),
        message=summarise(entry["message"]) if has_message else None,
        failures=entry.get("failures") if kind == "test" else None,
        rows_affected=int(rows) if is_built and isinstance(rows, int | float) and 0 <= rows < 2**63 else None,
        path=node.get("original_file_path"),
        materialized=node.get("config", {}).get("materialized") if is_built else None,
        column=node.get("column_name"),
        parents=parents,
        subject=node.get("attached_node") or (parents[0] if len(parents) == 1 else None),
        inputs=[_relation(source, adapter) for source in _stored_parents(node, nodes)] if is_built else [],
        output=_relation(node, adapter) if is_built else None,
    )


def _stored_parents(node: Json, nodes: Mapping[str, Json]) -> list[Json]:
    """The tables and views that a node reads. An ephemeral model is stored nowhere, so its own parents count."""
    stored, waiting = [], _parents(node)
    seen = set(waiting)
    while waiting:
        parent = nodes.get(waiting.pop(), {})
        if _is_ephemeral(parent):
            unseen = [unique_id for unique_id in _parents(parent) if unique_id not in seen]
            seen.update(unseen)
            waiting += unseen
        elif parent.get("resource_type") in (*BUILT_KINDS, "source"):
            stored.append(parent)
    return stored


def _relation(node: Json, adapter: str | None) -> Relation:
    def stored_name(name: str | None) -> str | None:
        if not name:
            return None
        if len(name) > 2 and name[0] == name[-1] and name[0] in '"`':  # The project has put the quotes in the name.
            return name[1:-1]
        is_quoted = f'"{name}"' in (node.get("relation_name") or "")
        return name.upper() if adapter == "snowflake" and not is_quoted else name

    names = node.get("database"), node.get("schema"), node.get("identifier") or node.get("alias")
    return Relation(*map(stored_name, names))


def _was_interrupted(run_results: Json, nodes: Mapping[str, Json]) -> bool:
    """dbt writes its manifest again as it finishes, with each node's compiled form. After Ctrl-C, it does not."""
    compiled = [
        nodes[entry["unique_id"]].get("compiled")
        for entry in run_results["results"]
        if entry.get("compiled") and _kind(entry["unique_id"]) in ("model", "snapshot", "test", "operation")
        if entry["unique_id"] in nodes
    ]
    if compiled or run_results["args"]["which"] not in ("build", "seed"):
        return bool(compiled) and not any(compiled)
    # A seed is not compiled, but loading it writes a file, whose path that second manifest has.
    loaded = [entry["unique_id"] for entry in run_results["results"] if entry["status"] == "success"]
    paths = [nodes[unique_id].get("build_path", "") for unique_id in loaded if _kind(unique_id) == "seed"]
    return set(paths) == {None}


def _kind(unique_id: str) -> str:
    return unique_id.partition(".")[0]


def _parents(node: Json) -> list[str]:
    return list(dict.fromkeys(node.get("depends_on", {}).get("nodes", ())))


def _is_ephemeral(node: Json) -> bool:
    return bool(node.get("config", {}).get("materialized") == "ephemeral")


def _moment(text: str) -> datetime:
    """dbt's times are in UTC, whether or not they say so."""
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = datetime.min
    if not 2000 <= moment.year < 3000:
        raise InvalidInputError(f"run_results.json has {text[:50]!r} where a recent time in ISO 8601 belongs")
    return moment.astimezone(UTC) if moment.tzinfo else moment.replace(tzinfo=UTC)

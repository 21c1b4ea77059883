"""Converts a journal of format 1 to the present format.

In format 1, a line is a record with a `key` (the end of block `k` has the key `~k`), a `note` that adds fields to a
record, or a list of `delivered` keys. The file is `<start>-<token>.<group>.jsonl`.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress

import orjson

from .records import (
    ROOT,
    Action,
    Done,
    End,
    Entry,
    Event,
    Job,
    Join,
    Json,
    RemoteParent,
    RunIds,
    RunName,
    RunStart,
    SpanName,
    SpanStart,
    UidsShared,
    encode,
)

HEADER = b'{"format":1}\n'


def convert(lines: Iterable[bytes]) -> Iterator[bytes]:
    """Yield the new lines for the lines after the header. A damaged one is passed on, to be set aside."""
    records: dict[int, Json] = {}
    for line in lines:
        if not line.endswith(b"\n"):  # The process died while writing it, so the call never returned.
            break
        try:
            _merge(orjson.loads(line), records)
        except (ValueError, LookupError, TypeError):
            yield line
    for record in records.values():
        try:
            yield from map(encode, list(_entries(record)))
        except (LookupError, TypeError):
            yield orjson.dumps(record) + b"\n"
    yield encode(UidsShared())  # Format 1 looked up the uid of every span.


def _merge(fields: Json, records: dict[int, Json]) -> None:
    """Add a record, or lay a note over the record that it is about."""
    if "key" in fields:
        records[fields["key"]] = fields
    elif "note" in fields:
        with suppress(KeyError):
            records[fields["note"]].update(fields)
    else:
        for key in fields["delivered"]:
            # The end of a block that was still open when its run ended was delivered without being written.
            implied = {"key": key, "kind": "end", "at": 0.0, "outcome": "aborted", "context": None}
            if key < 0 or key in records:
                records.setdefault(key, implied)["done"] = True


def _entries(old: Json) -> Iterator[Entry]:
    key, at, context = old["key"], old["at"], old.get("context")
    refused, steps = bool(old.get("rejected")), []
    match old["kind"]:
        case "run" | "visit":
            yield _root(old)
            if old.get("run") or old.get("done"):
                run_ids = RunIds(*old["run"]) if old.get("run") else None
                if old.get("done") or old["kind"] == "run":
                    yield Done(Action.START_RUN, ROOT, not run_ids, run_ids=run_ids, creator=bool(old.get("creator")))
            steps = [Done(Action.START_ROOT, ROOT, refused, old.get("id"), old.get("uid"))]
        case "job":
            yield Job(key, at, old["body"])
            steps = [Done(Action.SAVE_JOB, key, refused)]
        case "span":
            yield SpanStart(key, at, old["parent"], old.get("wanted") or old["uid"], old.get("job"), context)
            steps = [Done(Action.START_SPAN, key, refused, None if refused else old.get("id"), old["uid"])]
        case "event":
            yield Event(key, at, old["parent"], old["uid"], context, old.get("log"))
            steps = [Done(Action.SEND_EVENT, key, refused)]
        case "end":
            yield End(~key, at, old["outcome"], context, bool(old.get("closes")))
            steps = [Done(Action.END_SPAN, ~key, refused), *([Done(Action.END_RUN, ROOT)] if ~key == ROOT else [])]
        case other:
            raise LookupError(other)
    if old.get("done"):
        yield from steps


def _root(old: Json) -> RunStart | Join:
    sharing = old["shared"]
    run = RunName(
        old["pipeline"], old["continuation_id"], "shared" if sharing else "private", old.get("since") or old["at"]
    )
    settings: Json = {name: old[name] for name in ("name", "description", "meta") if name in old}
    if old["kind"] == "run":
        return RunStart(old["at"], run, old["finish"], settings, old.get("context"))
    span, run_ids = old["span"] and SpanName(**old["span"]), old["run"] and RunIds(*old["run"])
    parent = RemoteParent(old["url"], run, span, "", old["host"], run_ids, old["id"])
    return Join(old["at"], parent, False, settings, old.get("context"))

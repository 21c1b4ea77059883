"""The lines of a journal: records, which the job writes, and notes, which say what has been delivered.

Each line is one JSON object, whose `kind` names its class here. Times are seconds since the epoch.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Literal

import orjson

#: The key of a journal's outermost block. Other records are numbered from 1.
ROOT = 0

Json = dict[str, Any]
Outcome = Literal["succeeded", "failed", "aborted", "skipped"]
Level = Literal["success", "warning", "error", "skipped"]
Finish = bool | Literal["never"]
#: Who else may use a run's continuation id: nobody, other blocks that join the run, or a repeat of the same recording.
Sharing = Literal["private", "shared", "once"]


@dataclass
class RunName:
    """What finds a run on the server. `since` is when the block began, by the clock."""

    pipeline: str
    continuation_id: str
    sharing: Sharing
    since: float


@dataclass
class RunIds:
    """The server's ids of a run."""

    pipeline_id: int
    run_id: int
    version_id: int | None


@dataclass
class SpanName:
    """What finds a span in its run. On the server, its uid may end in `-<token>`."""

    uid: str
    at: float
    token: str


@dataclass
class RemoteParent:
    """A block, as another process needs to know it in order to record inside it.

    Attributes:
        url: The server.
        run: The block's run.
        span: The block's span, or None for the run's root span.
        journal: The name of the journal that holds the block.
        group: The group of journals that the block's end waits for.
        run_ids: The run's ids, if they were known.
        span_id: The span's id, if it was known.
    """

    url: str
    run: RunName
    span: SpanName | None
    journal: str
    group: str
    run_ids: RunIds | None
    span_id: int | None

    @classmethod
    def from_json(cls, fields: Json) -> RemoteParent:
        """Rebuild one from its JSON form. Raises TypeError or KeyError if that is incomplete."""
        nested: Json = {
            "run": RunName(**fields["run"]),
            "span": fields["span"] and SpanName(**fields["span"]),
            "run_ids": fields["run_ids"] and RunIds(**fields["run_ids"]),
        }
        return cls(**fields | nested)


@dataclass
class RunStart:
    """The first record of a journal that starts or continues a run. `settings` are the pipeline's."""

    at: float
    run: RunName
    finish: Finish
    settings: Json | None = None
    context: Json | None = None
    kind: str = "run"


@dataclass
class Join:
    """The first record of a journal that works inside another process's block. A worker's span uids get a suffix."""

    at: float
    parent: RemoteParent
    worker: bool
    settings: Json | None = None
    context: Json | None = None
    kind: str = "join"

    @property
    def run(self) -> RunName:
        """The run that the other process's block belongs to."""
        return self.parent.run


@dataclass
class Job:
    """A node of the lineage graph. `body` holds the fields of the request."""

    key: int
    at: float
    body: Json
    kind: str = "job"


@dataclass
class SpanStart:
    """The start of a span inside the block `parent`. `job` is the uid of the job that it times."""

    key: int
    at: float
    parent: int
    uid: str
    job: str | None = None
    context: Json | None = None
    kind: str = "span"


@dataclass
class Event:
    """An event or a log line on the block `parent`."""

    key: int
    at: float
    parent: int
    uid: str
    context: Json | None = None
    log: str | None = None
    level: Level | None = None
    kind: str = "event"


@dataclass
class End:
    """The end of the block `key`. Only the outermost block's end can end the run."""

    key: int
    at: float
    outcome: Outcome
    context: Json | None = None
    ends_run: bool = False
    kind: str = "end"


class Action(StrEnum):
    """What a step of delivery does. A run's start and its end take two steps each, and other records take one.

    `MAKE_AHEAD` only saves time, and leaves no note in the journal.
    """

    START_RUN = "start_run"
    START_ROOT = "start_root"
    SAVE_JOB = "save_job"
    MAKE_AHEAD = "make_ahead"
    START_SPAN = "start_span"
    SEND_EVENT = "send_event"
    END_SPAN = "end_span"
    END_RUN = "end_run"


@dataclass
class Done:
    """The note that a step was delivered or set aside, with what later steps need from it.

    Attributes:
        action: The step's action.
        key: The key of the step's record.
        refused: It was set aside.
        span_id: The id of the span that it made or found.
        uid: That span's uid on the server.
        run_ids: The ids of the run that it made or found.
        creator: That run was made by this journal.
        repeat: That run had been recorded before, so nothing more is sent.
    """

    action: Action
    key: int
    refused: bool = False
    span_id: int | None = None
    uid: str | None = None
    run_ids: RunIds | None = None
    creator: bool = False
    repeat: bool = False
    kind: str = "done"


@dataclass
class UidsShared:
    """The note that a child command may start spans in this run, so a span's uid must be looked up before use."""

    kind: str = "uids_shared"


Root = RunStart | Join
Record = RunStart | Join | Job | SpanStart | Event | End
Entry = Record | Done | UidsShared

_CLASSES: dict[str, type[Entry]] = {
    each.kind: each for each in (RunStart, Join, Job, SpanStart, Event, End, Done, UidsShared)
}


def encode(entry: Entry) -> bytes:
    """Return the entry's line."""
    return orjson.dumps(entry, option=orjson.OPT_APPEND_NEWLINE)


def decode(line: bytes) -> Entry | None:
    """Return the entry of a line, or None if the line is damaged."""
    try:
        fields = orjson.loads(line)
        match fields["kind"]:
            case "run":
                fields["run"] = RunName(**fields["run"])
            case "join":
                fields["parent"] = RemoteParent.from_json(fields["parent"])
            case "done":
                fields["action"] = Action(fields["action"])
                fields["run_ids"] = fields["run_ids"] and RunIds(**fields["run_ids"])
        return _CLASSES[fields["kind"]](**fields)
    except (ValueError, LookupError, TypeError):
        return None

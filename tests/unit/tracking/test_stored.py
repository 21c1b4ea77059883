"""Journals on disk. `sample_journal/` was written in format 1, and every later release must deliver it."""

import json
import os
import runpy
import shutil
from datetime import UTC, datetime
from pathlib import Path

import pytest

from adoc_highlevel import AdocClient, CreatePipeline, GenericEvent
from adoc_highlevel.tracking.folder import Folder
from tests.support.tracking import assert_orderly, journal_files, own_events, parents, statuses

HERE = Path(__file__).parent


@pytest.fixture
def folder(box):
    api = AdocClient().api
    return Path(shutil.copytree(HERE / "sample_journal", Folder(api.url, api.fingerprint).path))


def test_the_sample_journal(box, folder):
    """Two scripts and a worker shared a run during an outage, and the second script was killed."""
    assert AdocClient().flush(20) == (17, 0, 0)
    [run] = box.runs("orders_etl")
    assert_orderly(run)
    root = "orders_etl.root"
    assert (run.status, run.continuation_id, run.wire["args"]) == ("FAILED", "2027-01-01", {"day": "2027-01-01"})
    assert (run.pipeline.wire["name"], run.pipeline.wire["meta"]["team"]) == ("Orders", "data")
    assert parents(run) == {root: None, "extract": root, "partition": "extract", "load": root}
    assert statuses(run) == {root: "ERRORED", "extract": "FINISHED", "partition": "FINISHED", "load": "ERRORED"}
    assert {event.log or event.context["rows"] for event in own_events(run)} == {120, "read by a worker", 60}
    assert run.pipeline.jobs["load"].inputs == [{"jobUid": "extract"}]
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{"format":3}\n{"key":0}\nhalf a li', "its format (3) needs a newer adoc-client"),
        (b'{"format":2}\n{"key":0}\nhalf a li', "it is not a journal"),
        (b"some other file\n", "it is not a journal"),
        (b'{"format":1}\n{"key":5,"at":1,"kind":"span","parent":0,"uid":"a"}\n', "its first record is missing"),
        (b'{"format":1}\n{"key":0,"at":1,"kind":"run"}\n', "its first record is missing"),
    ],
)
def test_a_file_that_this_release_cannot_read_is_left_untouched(box, folder, caplog, content, message):
    (folder / "0-other.jsonl").write_bytes(content)
    assert AdocClient().flush(20) == (17, 0, 0)
    assert (folder / "0-other.jsonl").read_bytes() == content
    assert message in caplog.text and "0-other.jsonl" in caplog.text


def test_a_damaged_line_costs_only_itself(box, folder):
    first = journal_files()[0]
    first.write_bytes(first.read_bytes().replace(b'"extracted"', b"\0\xff"))
    (folder / "0-empty.jsonl").touch()
    os.utime(folder / "0-empty.jsonl", (0, 0))
    assert AdocClient().flush(20) == (16, 0, 1)
    assert (len(own_events(box.runs()[0])), journal_files()) == (2, [])


def test_a_partly_delivered_journal_of_format_1_makes_nothing_twice(box):
    """Its process was killed after it had made the span `b`, and before it could note that."""
    adoc = AdocClient()
    run = adoc.create_pipeline(CreatePipeline("etl", "etl")).create_pipeline_run(continuation_id="track-1")
    root = run.create_span("etl.root")
    (first := root.create_child_span("a")).send_event(GenericEvent("sent"))
    root.create_child_span("b", created_at=datetime.fromtimestamp(5, UTC))
    start = {"kind": "run", "pipeline": "etl", "continuation_id": "track-1", "shared": False, "finish": True}
    lines = [
        {"format": 1},
        {"key": 0, "at": 1, "group": "g", **start},
        {"key": 1, "kind": "span", "at": 2, "parent": 0, "uid": "a"},
        {"key": 2, "kind": "event", "at": 3, "parent": 1, "uid": "sent"},
        {"key": 3, "kind": "event", "at": 4, "parent": 1, "uid": "unsent"},
        {"key": -2, "kind": "end", "at": 4, "outcome": "succeeded", "context": None},
        {"key": 4, "kind": "span", "at": 5, "parent": 0, "uid": "b"},
        {"key": -1, "kind": "end", "at": 6, "outcome": "succeeded", "context": None, "closes": True},
        {"note": 0, "run": [run.pipeline_id, run.id, run.version_id], "creator": True},
        {"note": 0, "uid": "etl.root", "id": root.id},
        {"note": 1, "wanted": "a", "uid": "a", "id": first.id},
        {"delivered": [0, 1, 2]},
        {"note": 4, "wanted": "b", "uid": "b"},
    ]
    (path := Folder(adoc.api.url, adoc.api.fingerprint).path).mkdir()
    (path / "1-0a1b2c3d.g.jsonl").write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))
    assert adoc.flush(20) == (5, 0, 0)
    [found] = box.runs()
    assert_orderly(found)
    assert statuses(found) == {"etl.root": "FINISHED", "a": "FINISHED", "b": "ABORTED"}
    assert (found.status, [event.uid for event in own_events(found)]) == ("COMPLETED", ["sent", "unsent"])


def test_a_new_script_continues_a_run_that_waits_in_format_1(box, folder):
    journal_files()[-1].unlink()  # the script that was killed
    with AdocClient().track("orders_etl", continuation_id="2027-01-01") as run:
        run.job("publish").start().end()
    [found] = box.runs()
    assert_orderly(found)
    assert (found.status, list(statuses(found))[1:]) == ("COMPLETED", ["extract", "partition", "publish"])


def test_the_two_script_example(box):
    for name in ("etl_extract.py", "etl_load.py"):
        runpy.run_path(str(HERE.parents[2] / "docs" / "examples" / name))
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, list(run.pipeline.jobs)) == ("COMPLETED", ["extract", "clean", "load"])

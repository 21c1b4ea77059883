"""Journals on disk. `sample_journal/` was written in format 1, and every later release must deliver it."""

import os
import runpy
import shutil
from pathlib import Path

import pytest

from adoc_highlevel import AdocClient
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


def test_the_two_script_example(box):
    for name in ("etl_extract.py", "etl_load.py"):
        runpy.run_path(str(HERE.parents[2] / "docs" / "examples" / name))
    [run] = box.runs()
    assert_orderly(run)
    assert (run.status, list(run.pipeline.jobs)) == ("COMPLETED", ["extract", "clean", "load"])

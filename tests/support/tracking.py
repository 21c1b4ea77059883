"""Helpers for the tests of tracking."""

import json
import os
import re
import subprocess
import sys
import textwrap
import time
from pathlib import Path

ENDS = ("SPAN.END", "SPAN.FAILED", "SPAN.ABORTED")
PRELUDE = "import os, signal, sys, time\nfrom adoc_highlevel import AdocClient\nadoc = AdocClient()\n"


def start(script, *arguments, **env):
    """A Python process that has `adoc`, a client for the sandbox."""
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script), *map(str, arguments)]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen(command, env={**os.environ, **env}, text=True, **pipes)


def finish(process, status=0):
    try:
        out, err = process.communicate(timeout=60)
    finally:
        process.kill()
    assert process.returncode == status, err
    return subprocess.CompletedProcess(process.args, status, out, err)


def run_script(script, *arguments, status=0, **env):
    return finish(start(script, *arguments, **env), status)


def journal_files(pattern="*.jsonl"):
    return sorted(Path(os.environ["ADOC_JOURNAL_DIR"]).glob(f"*/**/{pattern}"))


def eventually(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)


def own_events(holder):
    """The events of a run or a span, without the starts and ends."""
    return [event for event in holder.events if not event.uid.startswith("SPAN.")]


def parents(run):
    return {span.uid: span.parent and span.parent.uid for span in run.spans}


def unsuffixed(uid):
    """A span's uid without the suffix that a worker gives it."""
    return re.sub("-[0-9a-f]{8}$", "", uid)


def statuses(run):
    return {span.uid: span.status for span in run.spans}


def assert_orderly(run, *, repeats=False):
    """One root and no uid twice. Each span starts once and ends once, around all inside it. The run ends last.

    With `repeats`, only the first arrival of an event counts. Starts and ends must still come once.
    """
    assert len({span.uid for span in run.spans}) == len(run.spans)
    assert sum(span.parent is None for span in run.spans) == 1
    for span in run.spans:
        first, *middle, last = first_arrivals(span.events) if repeats else span.events
        assert first.uid == "SPAN.START" and last.uid in ENDS, (span, span.events)
        assert not [event for event in middle if event.uid.startswith("SPAN.")], span
        if span.parent:
            assert span.parent.arrival < span.arrival and span.parent.events[0].arrival < first.arrival, span
            assert last.arrival < next(event for event in span.parent.events if event.uid in ENDS).arrival, span
        assert last.arrival < run.end_arrival, span


def first_arrivals(events):
    firsts = {}
    for event in events:
        firsts.setdefault(event.arrival if event.uid.startswith("SPAN.") else repr((event.uid, event.context)), event)
    return list(firsts.values())


def set_aside():
    """The records in `rejected.log`."""
    return [
        json.loads(line)["record"] for path in journal_files("rejected.log") for line in path.read_text().splitlines()
    ]

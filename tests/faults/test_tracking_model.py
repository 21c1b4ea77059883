"""A model test: random blocks in random processes, under random faults, compared with what each process says it did.

`TRACKING_SEEDS=200` tries more of them.
"""

import itertools
import json
import os
import random
import signal
import time

import pytest

from tests.support.gateway import adoc_error, gateway, page
from tests.support.tracking import assert_orderly, finish, journal_files, run_script, set_aside, start, unsuffixed

SEEDS = range(int(os.environ.get("TRACKING_SEEDS", "3")))
STATUSES = [400, 401, 403, 404, 408, 409, 413, 422, 429, 500, 502, 503, 504]
FATES = ["lives", "killed", "frozen", "full disk"]
SPAN_STATUS = {"succeeded": "FINISHED", "failed": "ERRORED", "aborted": "ABORTED"}
RUN_STATUS = {"succeeded": "COMPLETED", "failed": "FAILED", "aborted": "ABORTED"}

QUICK = """
    from adoc_highlevel.tracking import failures, journal
    failures.FIRST_PAUSE, failures.SETTLE, journal.COMPACT_ABOVE = 0.002, 0.1, 0
"""
#: Plays its runs, and reports each call once that has returned. Its fate strikes after some number of calls.
PLAYER = f"""{QUICK}
    import json, pickle, resource
    runs, fate, calls_left = json.loads(sys.argv[1])
    if fate == "full disk":
        resource.setrlimit(resource.RLIMIT_FSIZE, (1500 + 100 * calls_left,) * 2)

    def report(*what):
        global calls_left
        print(json.dumps(what), flush=True)
        calls_left -= 1
        time.sleep(0.01)
        if not calls_left and fate in ("killed", "frozen"):
            os.kill(os.getpid(), signal.SIGKILL if fate == "killed" else signal.SIGSTOP)

    def play(block, name, items):
        for item in items:
            if isinstance(item, str):
                block.event("e", name=item)
                report("event", item, name)
                continue
            if item["kind"] == "worker":
                inner = pickle.loads(pickle.dumps(block)).span(item["uid"]).start()
            else:
                inner = getattr(block, item["kind"])(item["uid"]).start()
            report("start", item["uid"], name)
            play(inner, item["uid"], item["inside"])
            inner.end(item["outcome"])
            report("end", item["uid"], item["outcome"])

    for run in runs:
        root, last = run["uid"] + ".root", len(run["parts"]) - 1
        for number, items in enumerate(run["parts"]):
            options = dict(continuation_id="c" if last else None, finish=number == last, wait=run["wait"])
            block = adoc.track(run["uid"], **options).start()
            report("part", run["uid"], number == last)
            play(block, root, items)
            block.end(run["outcome"] if number == last else "succeeded")
            report("end", root, run["outcome"] if number == last else None)
    print(json.dumps(["unsent", None, sum(adoc.delivery[1:])]))
"""
#: Delivers some records, and dies with requests in flight.
DYING_FLUSHER = f"""{QUICK}
    while adoc.delivery.sent < int(sys.argv[1]) and adoc.flush(0.01).pending and time.process_time() < 1:
        pass
    os._exit(0)
"""
#: A record that gets 5xx is set aside only after another write through its endpoint, such as a later job makes.
LAST_FLUSHER = f"""{QUICK}
    for _ in range(20):
        if not adoc.flush(1).pending:
            break
        adoc.track("later").start().end()
"""
HEALTHY = """
    with adoc.track(sys.argv[1]) as run, run.job("healthy") as job:
        job.event("e")
    print(adoc.delivery.pending)
"""


class Model:
    """Makes random runs, with names that are unique over the whole test."""

    def __init__(self, seed):
        self.chance, self.numbers, self.events, self.jobs = random.Random(seed), itertools.count(), [], []

    def name(self, names=None):
        name = f"n{next(self.numbers)}x"
        if names is not None:
            names.append(name)
        return name

    def outcome(self):
        return self.chance.choice(["succeeded", "succeeded", "failed", "aborted"])

    def items(self, depth):
        items = [self.name(self.events) for _ in range(self.chance.randint(0, 2))]
        for _ in range(self.chance.randint(1, 2) if depth else 0):
            kind = self.chance.choice(["span", "job", "job", "worker"])
            uid, inside = self.name(self.jobs if kind == "job" else None), self.items(self.chance.randrange(depth))
            items.append({"kind": kind, "uid": uid, "inside": inside, "outcome": self.outcome()})
        self.chance.shuffle(items)
        return items

    def run(self):
        parts = [self.items(3) for _ in range(self.chance.randint(1, 2))]
        return {"uid": self.name(), "parts": parts, "outcome": self.outcome(), "wait": self.chance.random() < 0.5}

    def refusal(self):
        return self.chance.choice([page, adoc_error])(self.chance.choice(STATUSES))

    def outage(self, box):
        status = self.chance.choice(STATUSES)
        kinds = [
            box.outage,
            lambda: box.faults.status(status),
            lambda: box.faults.html(self.chance.choice([status, 200])),
        ]
        return self.chance.choice(kinds)()


def is_running(process):
    """Neither ended nor stopped."""
    return not os.waitid(os.P_PID, process.pid, os.WEXITED | os.WSTOPPED | os.WNOHANG | os.WNOWAIT)


@pytest.mark.parametrize("seed", SEEDS)
def test_random_blocks_processes_and_faults(box, seed, monkeypatch):
    model = Model(seed)
    chance = model.chance
    fates = [FATES[seed % 3 + 1], *chance.choices(FATES, k=2)]
    scripts = [[[model.run(), model.run()], fate, chance.randint(1, 25)] for fate in fates]
    refused_events, refused_job = (
        chance.sample(model.events, min(2, len(model.events))),
        chance.choice(model.jobs or [""]),
    )
    with gateway(box) as front:
        monkeypatch.setenv("ADOC_URL", front.url)
        front.rules.update({f'"name":"{name}"': model.refusal() for name in [*refused_events, refused_job]})
        box.faults.drop(rate=0.03, seed=seed)
        box.faults.status(chance.choice([500, 502, 503]), rate=0.03, seed=seed + 1)
        box.faults.lose_reply(rate=0.03, seed=seed + 2)
        box.faults.lose_reply(504, rate=0.15, seed=seed + 3, on=["createRun", "createSpan", "updateRun"])
        players = [start(PLAYER, json.dumps(script), ADOC_FLUSH_TIMEOUT="0.2") for script in scripts]
        try:
            while any(map(is_running, players)):
                time.sleep(chance.uniform(0.1, 0.5))
                with model.outage(box):
                    time.sleep(chance.uniform(0, 0.3))
            finish(start(DYING_FLUSHER, chance.randint(1, 20)))
            box.faults.clear()
            # The frozen are still frozen, and the backlog and its refused records are still there.
            healthy = run_script(HEALTHY, "healthy")
            assert (healthy.stdout, box.runs("healthy")[0].status) == ("0\n", "COMPLETED")
            assert "is behind" not in healthy.stderr
        finally:
            for player in players:
                player.send_signal(signal.SIGCONT)
            outputs = [player.communicate(timeout=60) for player in players]
        run_script(LAST_FLUSHER)
    assert [path.read_text() for path in journal_files()] == []
    aside = [(record.get("context") or record["body"])["name"] for record in set_aside()]
    assert set(aside) <= {*refused_events, refused_job}
    for (_, fate, _), player, (out, err) in zip(scripts, players, outputs, strict=True):
        assert player.returncode in (0, -signal.SIGKILL) and "unexpected" not in err, err
        compare(box, fate, [json.loads(line) for line in out.splitlines()], set(aside), "full disk" in fates)


def compare(box, fate, reports, aside, notes_lost):
    """Check one process's runs on the server against its reports."""
    said = {kind: {} for kind in ("part", "start", "end", "event", "unsent")}
    for kind, name, value in reports:
        said[kind][name] = value
    spans, events, roots = {}, set(), {f"{uid}.root" for uid in said["part"]}
    for uid, was_to_end in said["part"].items():
        found = box.runs(uid)
        assert len(found) == 1, "a run is missing or was made twice"
        [run], outcome = found, said["end"].get(f"{uid}.root")
        assert run.status == (RUN_STATUS[outcome] if outcome else "FAILED" if was_to_end else "STARTED")
        assert len({unsuffixed(span.uid) for span in run.spans}) == len(run.spans), "a span was made twice"
        assert all(set(span.job_uids) <= set(run.pipeline.jobs) for span in run.spans)
        if run.status != "STARTED" and fate in ("lives", "killed"):
            assert_orderly(run, repeats=notes_lost)  # A process with a full disk may deliver anyone's journal.
        spans |= {unsuffixed(span.uid): span for span in run.spans if span.parent}
        events.update((event.context["name"], unsuffixed(event.span.uid)) for event in run.events if event.uid == "e")
    assert all(said["event"][name] == uid for name, uid in events) and set(spans) <= set(said["start"])
    for uid, span in spans.items():
        true_status = SPAN_STATUS[said["end"].get(uid, "failed")]
        assert span.status in ((true_status, "STARTED", "INITIALIZED") if fate == "full disk" else (true_status,)), uid
        assert unsuffixed(span.parent.uid) == said["start"][uid] or said["start"][uid] not in {*spans, *roots}
    missing = {*said["event"], *said["start"]} - {name for name, _ in events} - set(spans) - aside
    assert len(missing) <= (said["unsent"][None] if fate == "full disk" else 0), missing

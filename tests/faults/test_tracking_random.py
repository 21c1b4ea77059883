"""Random span trees, under random faults and restarts, arrive whole and in order."""

import itertools
import json
import os
import random

import pytest

from adoc_highlevel import AdocClient
from tests.support.tracking import assert_orderly, finish, journal_files, own_events, parents, start

SEEDS = range(int(os.environ.get("TRACKING_SEEDS", "4")))
RUNS = 4

#: Records the trees, if given any, and delivers until it has made some requests. Then it dies in mid-flight.
LIFE = """
    import json
    from adoc_highlevel.tracking import failures, journal
    failures.FIRST_PAUSE, failures.SETTLE, journal.COMPACT_ABOVE = 0.001, 0.01, 0
    trees, budget = json.loads(sys.argv[1]), int(sys.argv[2])

    def play(block, node):
        for item in node:
            if isinstance(item, int):
                block.event("e", number=item)
            else:
                with getattr(block, item["kind"])(item["uid"]) as inner:
                    play(inner, item["inside"])

    for number, halves in enumerate(trees):
        for half in halves:
            shared = f"c{number}" if len(halves) > 1 else None
            with adoc.track(f"p{number}", continuation_id=shared, finish=half is halves[-1]) as run:
                play(run, half)
    while adoc.delivery.sent < budget and adoc.flush(0.01).pending:
        pass
    os._exit(0)
"""


def grow(chance, names, depth):
    items = [next(names) for _ in range(chance.randint(0, 4))]
    for _ in range(chance.randint(1, 3) if depth else 0):
        kind = chance.choice(["span", "job"])
        items.append({"kind": kind, "uid": f"s{next(names)}", "inside": grow(chance, names, chance.randrange(depth))})
    chance.shuffle(items)
    return items


def flatten(items, parent):
    for item in items:
        yield (item if isinstance(item, int) else item["uid"]), parent
        if not isinstance(item, int):
            yield from flatten(item["inside"], item["uid"])


@pytest.mark.parametrize("seed", SEEDS)
def test_random_trees_under_random_faults_and_restarts(box, seed):
    chance, names = random.Random(seed), itertools.count()
    trees = [[grow(chance, names, 4) for _ in range(chance.randint(1, 2))] for _ in range(RUNS)]
    box.faults.drop(rate=0.05, seed=seed)
    box.faults.status(chance.choice([500, 502, 503]), rate=0.05, seed=seed + 1)
    box.faults.lose_reply(rate=0.05, seed=seed + 2)
    box.faults.lose_reply(504, rate=0.2, seed=seed + 3, on=["createRun", "createSpan", "updateRun"])
    finish(start(LIFE, json.dumps(trees), chance.randint(0, 40), ADOC_FLUSH_TIMEOUT="0"))
    finish(start(LIFE, "[]", chance.randint(10, 60)))
    finish(start(LIFE, "[]", 10**6))
    assert (AdocClient().flush(), journal_files(), journal_files("*.claim")) == ((0, 0, 0), [], [])
    for number, halves in enumerate(trees):
        [run], root = box.runs(f"p{number}"), f"p{number}.root"
        assert_orderly(run)
        events = {(event.context["number"], event.span.uid) for event in own_events(run)}
        assert {*parents(run).items(), *events} == {(root, None), *flatten(itertools.chain(*halves), root)}
        assert {span.status for span in run.spans} == {"FINISHED"} and run.status == "COMPLETED"
        assert set(run.pipeline.jobs) == {uid for span in run.spans for uid in span.job_uids}

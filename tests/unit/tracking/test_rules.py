"""The order of steps and the table of failures, without a server, a disk or a clock."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_api.errors import TransportError, class_for
from adoc_highlevel.tracking.failures import HOUR, WEEK, Attempts, Health, NotYet, Verdict
from adoc_highlevel.tracking.plan import Plan
from adoc_highlevel.tracking.records import (
    ROOT,
    Action,
    Done,
    End,
    Event,
    Job,
    RunName,
    RunStart,
    SpanStart,
    decode,
    encode,
)


def job(key, uid, *inputs):
    return Job(key, 0, {"uid": uid, "inputs": list(inputs), "outputs": []})


RECORDS = [
    RunStart(0, RunName("etl", "c", "private", 0), True),
    job(1, "load"),
    SpanStart(2, 0, ROOT, "load", "load"),
    Event(3, 0, 2, "copied"),
    End(2, 0, "succeeded"),
    job(4, "publish", {"jobUid": "load"}),
    job(5, "apart"),
    End(ROOT, 0, "succeeded", ends_run=True),
]


def plan_of(entries):
    plan = Plan({(entry.action, entry.key): entry for entry in entries if isinstance(entry, Done)})
    for entry in entries:
        if not isinstance(entry, Done):
            plan.add(entry, 10)
    return plan


def ready(plan):
    return list(iter(lambda: plan.next_step(0), None))


def names(steps):
    return {f"{step.action} {step.key}" for step in steps}


def waves_of(plan, *, created):
    waves = []
    while steps := ready(plan):
        waves.append(names(steps))
        for step in steps:
            step.owner.created = created
            plan.complete(step)
    return waves


def test_in_a_new_run_a_span_is_made_while_its_parent_is_being_started():
    nested = [SpanStart(6, 0, 2, "copy"), End(6, 0, "succeeded")]
    plan = plan_of([*RECORDS[:3], *nested, RECORDS[4], RECORDS[-1]])
    assert waves_of(plan, created=True) == [
        {"start_run 0"},
        {"make_ahead 0", "save_job 1"},
        {"start_root 0", "make_ahead 2"},
        {"start_span 2", "make_ahead 6"},
        {"start_span 6"},
        {"end_span 6"},
        {"end_span 2"},
        {"end_span 0"},
        {"end_run 0"},
    ]
    assert (plan.finished, plan.settled, plan.size) == (True, 7, 0)


def test_what_each_step_waits_for():
    plan = plan_of(RECORDS)
    assert waves_of(plan, created=False) == [
        {"start_run 0"},
        {"start_root 0", "save_job 1", "save_job 5"},
        {"start_span 2", "save_job 4"},
        {"send_event 3"},
        {"end_span 2"},
        {"end_span 0"},
        {"end_run 0"},
    ]
    assert (plan.finished, plan.settled, plan.size) == (True, len(RECORDS), 0)


def test_a_follower_gets_one_try_after_each_failure_of_an_overdue_step():
    plan = plan_of(RECORDS)
    while (event := plan.next_step(0)).action is not Action.SEND_EVENT:
        plan.complete(event)
    plan.retry(event, 0, overdue=False)
    assert ready(plan) == [event]
    plan.retry(event, 1, overdue=True)
    [end] = ready(plan)
    plan.retry(end, 0, overdue=False)
    assert (names([end]), ready(plan), plan.next_step(1)) == ({"end_span 2"}, [], event)
    plan.complete(event)
    assert ready(plan) == [end]


@given(st.randoms(use_true_random=False))
def test_every_step_is_done_once_whenever_the_journal_is_compacted_and_taken_over(chance):
    plan, waiting, done = plan_of(RECORDS), [], []
    while not plan.finished:
        waiting += ready(plan)
        plan.complete(step := waiting.pop(chance.randrange(len(waiting))))
        done += names([step])
        if chance.random() < 0.3 and not plan.finished:
            entries = [decode(encode(entry)) for entry in plan.live_entries()]
            plan, waiting = plan_of(entries), []
    assert len(done) == len(set(done)) == 10 and done[-1] == "end_run 0"


def refusal(status, from_service=True):
    error = class_for(status)("no", status=status)
    error.from_service = from_service
    return error


def last_verdict(error, action=Action.SEND_EVENT, *, works=True, writes=None, age=0):
    """After 20 failures, between which the probe `works` or not, and steps of the kind `writes` get through."""
    health, attempts = Health(), Attempts(0)
    for now in range(0, 40, 2):
        verdict = attempts.judge(error, action, age, health, now)
        if works:
            health.succeeded(now + 1)
        if writes:
            health.wrote(writes, now + 1)
    return verdict


@pytest.mark.parametrize("error", [refusal(400), refusal(403), refusal(500), refusal(404, False), KeyError()], ids=repr)
def test_in_an_outage_every_failure_is_retried(error):
    assert last_verdict(error, works=False, age=2 * WEEK) is Verdict.RETRY


@pytest.mark.parametrize(
    ("error", "options", "verdict"),
    [
        (refusal(422), {}, Verdict.SET_ASIDE),
        (refusal(422, False), {}, Verdict.OVERDUE),
        (refusal(403), {}, Verdict.OVERDUE),
        (refusal(403), {"writes": Action.END_RUN}, Verdict.SET_ASIDE),
        (refusal(503), {"writes": Action.END_RUN}, Verdict.OVERDUE),
        (refusal(503), {"writes": Action.END_SPAN}, Verdict.SET_ASIDE),
        (refusal(503), {"writes": Action.END_RUN, "age": HOUR}, Verdict.SET_ASIDE),
        (refusal(500), {"action": Action.SAVE_JOB, "writes": Action.START_SPAN}, Verdict.SET_ASIDE),
        (refusal(403), {"action": Action.START_RUN, "writes": Action.START_RUN}, Verdict.OVERDUE),
        (TransportError("reset"), {"writes": Action.END_SPAN, "age": WEEK}, Verdict.OVERDUE),
        (KeyError(), {"writes": Action.END_SPAN, "age": WEEK}, Verdict.OVERDUE),
        (NotYet(), {}, Verdict.RETRY),
        (NotYet(), {"age": WEEK}, Verdict.SET_ASIDE),
    ],
)
def test_a_step_that_fails_while_the_server_answers(error, options, verdict):
    assert last_verdict(error, **options) is verdict


def test_an_outage_allows_one_request_at_a_time_until_one_succeeds():
    health = Health()
    health.probe_failed(TransportError("down"), 0, awaited=False)
    assert [health.allows(0, 0), health.allows(1, 10), health.allows(0, 10)] == [False, False, True]
    health.succeeded(10)
    assert health.allows(5, 10)

"""The Glue client and its gate, blocking and on asyncio, against the sandbox."""

import logging
import math
import os
import pickle
import signal
import threading
import time
import traceback
from datetime import UTC, datetime, timedelta
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import adoc_highlevel as adoc
from adoc_api.glue import models, start_data_quality_ruleset_evaluation_run
from adoc_highlevel import QualityError, WaitTimeout
from adoc_highlevel.glue import inputs, listing, verdicts
from adoc_highlevel.glue.batch import in_order
from adoc_sandbox.config import load_config
from tests.support.glue import CANCEL, FIRST_DAY, FULL, GET_RUN, ORDERS, START, result

RESULTS = [
    FULL,
    result("good", "PASS", "PASS", RulesetName="fine", Observations=FULL["Observations"], StartedOn=1798848000),
    result("broken", "PASS", "ERROR"),
    result("empty", AnalyzerResults=FULL["AnalyzerResults"], Score=1),
]


@pytest.fixture(scope="module")
def adoc_sandbox_config():
    return load_config({"shop": True, "glue": {"results": RESULTS}})


def statuses(served):
    return [run["Status"] for run in served.runs.values()]


def blocked(glue, *ids, **options):
    with pytest.raises(QualityError) as caught:
        glue.gate(*ids, **options)
    assert not caught.value.report.passed
    return caught.value


def test_a_result_has_every_field_typed(glue):
    found = glue.get_result("full")
    assert found.to_dict() == FULL
    assert found.started_on == datetime(2027, 1, 1, 0, 0, 0, 250_000, UTC)
    assert found.rule_results[1].result is models.RuleStatus.FAIL
    assert math.isnan(found.rule_results[1].evaluated_metrics["Column.private.Skew"])
    assert found.analyzer_results[0].evaluated_metrics == {"Column.private.Minimum": -math.inf}
    assert found.observations[0].metric_based_observation.metric_values.upper_limit == math.inf


def test_nulls_and_news_on_the_wire_are_read(box, blocking):
    rule = {"Result": "SKIPPED", "EvaluatedMetrics": None, "Weight": 2}
    box.faults.status(200, body={"RuleResults": [rule], "Observations": None, "DataSource": None, "New": 1})
    found = blocking.get_result("any")
    assert (found.observations, found.data_source, found.additional_properties) == ([], None, {"New": 1})
    assert found.rule_results[0].to_dict() == rule | {"EvaluatedMetrics": {}}


def test_a_batch_keeps_the_order_and_fetches_side_by_side(box, glue, served):
    served.results.update({f"r{n}": result(f"r{n}") for n in range(450) if n % 100})
    ids = [f"r{n}" for n in reversed(range(450))]
    stalled = box.faults.stall(2, times=5)

    def release_once_five_are_in_flight():
        while stalled.hits < 5:
            time.sleep(0.002)
        stalled.clear()

    threading.Thread(target=release_once_five_are_in_flight, daemon=True).start()
    batch = glue.batch_get_results(one for one in ids + ids[:5])
    assert batch.not_found == ["r400", "r300", "r200", "r100", "r0"]
    assert [one.result_id for one in batch.results] == [one for one in ids if one not in batch.not_found]
    # One at a time, these would all be tries of the first chunk.
    assert sorted(len(request.body["ResultIds"]) for request in box.requests()[:5]) == [50, 100, 100, 100, 100]
    assert glue.batch_get_results([]) == adoc.ResultBatch([], [])


@settings(max_examples=25)
@given(st.lists(st.integers(0, 400), max_size=300), st.randoms())
def test_every_id_lands_in_one_list_whatever_the_server_does(numbers, random):
    ids = inputs.result_ids(map(str, numbers))
    replies = []
    for some in listing.batches(ids):
        kept = random.sample(some, len(some))
        rows = [result(one) for one in [*kept, "unasked"] if not one.endswith("7")]
        replies.append(models.BatchGetResultsResponse.from_dict({"Results": rows}))
    batch = in_order(ids, replies)
    assert batch.not_found == [one for one in ids if one.endswith("7")]
    assert [one.result_id for one in batch.results] == [one for one in ids if not one.endswith("7")]


def test_lists_are_lazy_and_whole(box, glue, served):
    served.results.update({f"r{n}": result(f"r{n}", JobName="big") for n in range(2500)})
    assert [one.result_id for one in glue.list_results(job_name="big")] == [f"r{n}" for n in reversed(range(2500))]
    assert len(box.requests()) == 3


def test_list_filters(box, blocking):
    def ids(**wanted):
        return [one.result_id for one in blocking.list_results(**wanted)]

    noon = datetime(2027, 1, 1, 12, tzinfo=UTC)
    blocking.list_results()
    assert box.requests() == []
    assert ids() == ["empty", "broken", "good", "full"]
    assert ids(table="sales.refunds") == ids(job_run_id="jr_1") == ids(started_before=noon) == ["full"]
    assert ids(started_after=noon, started_before=noon + timedelta(days=1)) == ["good"]
    assert ids(table="sales.other") == []


def test_pages_may_be_empty_or_overlap_but_cannot_loop(box, glue):
    for ids, token in (("ab", "1"), ("", "2"), ("bc", "3"), ("d", "1")):
        box.faults.status(200, body={"Results": [{"ResultId": one} for one in ids], "NextToken": token}, times=1)
    seen = []
    with pytest.raises(adoc.ResponseError, match="repeats its pages"):
        seen.extend(one.result_id for one in glue.list_results())
    assert len(box.requests()) == 4
    assert seen == list("abcd")


def test_new_tokens_for_the_same_page_end_too():
    pager = listing.TokenPager("list", str)
    with pytest.raises(adoc.ResponseError):
        for number in range(2 * listing.MAX_EMPTY_PAGES):
            pager.new_rows(["a"])
            pager.advance(str(number))


@pytest.mark.parametrize(
    ("reply", "kind", "code", "tries"),
    [
        ({"body": {"__type": "aws.glue#EntityNotFoundException:http://x#y"}}, "NotFoundError", "EntityNotFound", 1),
        ({"body": {}, "headers": {"x-amzn-ErrorType": "ThrottlingException:x"}}, "RateLimitError", "Throttling", 3),
        ({"body": {"__type": "OperationTimeoutException"}}, "ServerError", "OperationTimeout", 3),
        ({"body": {"__type": "AccessDeniedException"}}, "AuthenticationError", "AccessDenied", 1),
        ({"body": {"__type": "ConflictException"}}, "ConflictError", "Conflict", 1),
        ({"body": {"__type": "BrandNewException"}}, "BadRequestError", "BrandNew", 1),
        ({"body": {"__type": "\x1b[2J"}}, "BadRequestError", None, 1),
        ({"body": ["odd"]}, "BadRequestError", None, 1),
    ],
)
def test_errors_are_typed_by_code(box, blocking, reply, kind, code, tries):
    box.faults.status(400, **reply)
    with pytest.raises(getattr(adoc, kind), match=r"getGlueDataQualityResult failed \(HTTP 400") as caught:
        blocking.get_result("full")
    assert pickle.loads(pickle.dumps(caught.value)).code == (code and f"{code}Exception")
    assert len(box.requests()) == tries


def test_an_unknown_id_is_not_found_although_the_status_is_400(glue):
    with pytest.raises(adoc.NotFoundError, match=r"'nope' was not found.*request id"):
        glue.get_result("nope")
    with pytest.raises(adoc.NotFoundError):
        glue.cancel_run("nope")


def test_throttling_and_a_proxy_page_are_retried(box, glue):
    box.faults.status(429, times=1)
    box.faults.html(502, times=1)
    assert glue.get_result("good").ruleset_name == "fine"
    assert [request.status for request in box.requests()] == [400, 502, 200]


def test_a_lost_start_is_repeated_with_the_same_token(box, glue, served):
    box.faults.lose_reply(on=START, times=2)
    assert [glue.start_run(**ORDERS)] == list(served.runs)
    glue.start_run(**ORDERS)
    first, second, third, other = (request.body["ClientToken"] for request in box.requests(START))
    assert first == second == third != other


def test_a_start_that_is_never_answered_says_how_to_find_it(box, blocking, served):
    with box.faults.lose_reply(on=START), pytest.raises(adoc.TransportError, match="may have started") as caught:
        blocking.start_run(**ORDERS)
    assert [blocking.start_run(**ORDERS, client_token=str(caught.value).split("'")[-2])] == list(served.runs)


def test_a_bare_start_without_a_token_is_not_repeated(box, blocking, served):
    body = models.StartRunRequest(inputs.data_source(ORDERS["table"]), "role", ORDERS["rulesets"])
    with box.faults.lose_reply(), pytest.raises(adoc.TransportError, match="not sent again"):
        start_data_quality_ruleset_evaluation_run.sync(client=blocking.api, body=body)
    assert len(served.runs) == 1


def test_cancelling_twice_is_harmless(box, glue):
    box.faults.hold(on=START)
    run_id = glue.start_run(**ORDERS)
    glue.cancel_run(run_id)
    glue.cancel_run(run_id)
    assert blocked(glue, run_id=run_id).report.checks[0].status == "STOPPED"


def test_bad_input_is_refused_before_any_request(box, blocking):
    now = datetime.now(UTC)
    for message, attempt in [
        ("result id must be text", lambda: blocking.get_result("")),
        ("result id must be text", lambda: blocking.batch_get_results(["good", None])),
        ("1 to 255", lambda: blocking.gate("x" * 256)),
        ("exactly one", lambda: blocking.gate()),
        ("exactly one", lambda: blocking.gate("good", run_id="r")),
        ("exactly one", lambda: blocking.gate(run_id="r", predicate="day = 1")),
        ("Missing: rulesets, role", lambda: blocking.gate(table="a.b", rulesets=(), role=None)),
        ("timeout", lambda: blocking.gate(**ORDERS, timeout=-1)),
        ("database.table", lambda: blocking.start_run(**ORDERS | {"table": "orders"})),
        ("at most 10", lambda: blocking.start_run(**ORDERS | {"rulesets": list("abcdefghijk")})),
        ("predicate is empty", lambda: blocking.start_run(**ORDERS, predicate=" ")),
        ("timeout_minutes", lambda: blocking.start_run(**ORDERS, timeout_minutes=0.5)),
        ("started_after must be a date", lambda: blocking.list_results(started_after=1798761600)),
        ("needs a table", lambda: blocking.list_results(predicate="day = 1")),
        ("result id must be text", lambda: blocking.gate(None)),
        ("latest=True", lambda: blocking.gate(table="a.b", rulesets="c", role=None)),
        ("latest needs a table", lambda: blocking.gate(latest=True)),
        ("latest cannot go with role", lambda: blocking.gate(**ORDERS, latest=True)),
        ("latest cannot go with job_name", lambda: blocking.gate(table="a.b", latest=True, job_name="j")),
        ("ids cannot go with rulesets", lambda: blocking.gate("good", rulesets="fine")),
        ("cannot go with client_token", lambda: blocking.gate(job_run_id="jr", client_token="t")),
        ("needs a job_run_id", lambda: blocking.gate(**ORDERS, job_name="j")),
        ("job_run_id must be text", lambda: blocking.gate(job_run_id="")),
        ("max_age must be", lambda: blocking.gate("good", max_age=3600)),
        ("min_rows must be", lambda: blocking.gate(**ORDERS, min_rows=-1)),
        ("write 90 rather than 0.9", lambda: blocking.gate(**ORDERS, min_score=0.9)),
        ("from 0 to 100", lambda: blocking.gate("good", min_score=math.nan)),
        ("later than", lambda: list(blocking.list_results(started_after=now + timedelta(1), started_before=now))),
    ]:
        with pytest.raises(adoc.InvalidInputError, match=message):
            attempt()
    with pytest.raises(TypeError, match="ruleset"):
        blocking.gate(ruleset="typo")
    assert box.requests() == []


def test_a_passing_gate_reports_observations(glue):
    report = glue.gate("good", run_id=None, table=None, rulesets=(), role=None)
    note = (
        "private: fewer rows than usual. Dataset.*.RowCount: actual 10, expected 1234567.5, lower limit 900, "
        "upper limit inf. Suggested rules: RowCount > 900"
    )
    assert report.passed and report.checks[0].notes == [note] and note in str(report)


@pytest.mark.parametrize(
    ("result_id", "status", "reason"),
    [
        ("full", "FAIL", "1 of 2 rules did not pass"),
        ("broken", "ERROR", "1 of 2 rules did not pass"),
        ("empty", "EMPTY", "No rule was evaluated"),
        ("nope", "MISSING", "Glue has no result with this id"),
    ],
)
def test_one_bad_result_blocks_the_gate(blocking, result_id, status, reason):
    error = blocked(blocking, "good", result_id)
    assert [(check.status, check.reason) for check in error.report.checks] == [("PASS", None), (status, reason)]
    assert reason in str(error) and error.execution_id == result_id


@given(
    st.lists(st.sampled_from(["PASS", "FAIL", "ERROR", "SKIPPED", None]), max_size=4), st.sampled_from([0, 1, "NaN"])
)
def test_only_rules_that_all_pass_make_a_pass(words, score):
    found = models.DataQualityResult.from_dict(result("r", *words, Score=score))
    assert verdicts.result_check(found).passed == (set(words) == {"PASS"})
    assert not verdicts.result_check(found, verdicts.Criteria(min_score=100)).passed or set(words) == {"PASS"}


def test_sensitive_text_is_in_the_report_but_not_in_logs_errors_or_reprs(box, blocking, caplog):
    caplog.set_level(logging.DEBUG)
    box.faults.status(500, times=1)
    error = blocked(blocking, "full")
    shown = caplog.text + repr(error) + "".join(traceback.format_exception(error)) + repr(blocking.get_result("full"))
    assert "Rule_2: FAIL" in shown and "trying again" in shown
    assert "private" not in shown and box.secret_key not in shown
    report = pickle.loads(pickle.dumps(error)).report
    assert 'Mean "private" < 10: private: <b>12.5</b> is too high' in str(report)
    assert "Column.private.Skew" in report.to_json()
    assert len(ElementTree.fromstring(report.to_junit()).findall(".//failure")) == 2


def test_the_gate_runs_a_ruleset_on_real_rows(glue):
    progress = []
    (check,) = glue.gate(**ORDERS, predicate=FIRST_DAY, on_poll=progress.append).checks
    assert (check.name, check.score, check.rows, check.failed_rows) == ("orders-quality", 100, 120, 0)
    assert progress[-1] == {"orders-quality": "SUCCEEDED"}
    (check,) = blocked(glue, **ORDERS).report.checks
    assert (check.score, check.rows, check.failed_rows) == (20, 200, 18)


def test_a_failed_run_blocks_with_its_error_text(glue):
    error = blocked(glue, **ORDERS, predicate="no_such_column = 1")
    assert error.report.checks[0].status == "FAILED" and "no_such_column" in str(error)


@pytest.mark.parametrize(
    ("run", "reason"),
    [
        ({"Status": "SUCCEEDED"}, "without a result"),
        ({"Status": "SUCCEEDED", "ResultIds": ["nope"]}, "no result with this id"),
        ({"Status": "SUCCEEDED", "ResultIds": ["good"], "RulesetNames": ["a", "b"]}, "only 1 of its 2"),
        ({"Status": "TIMEOUT", "ResultIds": ["good"]}, "did not succeed"),
        ({"Status": "EXPIRED", "ResultIds": ["good"], "CompletedOn": 1}, "EXPIRED"),
    ],
)
def test_a_run_without_all_its_verdicts_blocks(box, blocking, run, reason):
    box.faults.status(200, body=run, on=GET_RUN)
    assert reason in str(blocked(blocking, run_id="r"))


def test_the_gate_waits_through_new_statuses_and_a_502(box, blocking, served):
    box.faults.status(200, body={"Status": "QUEUED"}, on=GET_RUN, times=1)
    box.faults.html(502, on=GET_RUN, times=1)
    assert blocking.gate(**ORDERS, predicate=FIRST_DAY).passed
    assert statuses(served) == ["SUCCEEDED"]


def test_the_gate_waits_out_throttling_that_outlasts_the_retries(box, glue, served):
    fault = box.faults.status(429, on=GET_RUN, times=7)
    assert glue.gate(**ORDERS, predicate=FIRST_DAY).passed
    assert (fault.hits, statuses(served)) == (7, ["SUCCEEDED"])


def test_a_timeout_cancels_only_what_the_gate_started(box, glue, served):
    box.faults.hold(on=START)
    theirs = glue.start_run(**ORDERS)
    with pytest.raises(WaitTimeout, match=theirs):
        glue.gate(run_id=theirs, timeout=0)
    with pytest.raises(WaitTimeout) as caught:
        glue.gate(**ORDERS, timeout=0.02)
    assert statuses(served) == ["RUNNING", "STOPPED"]
    assert list(served.runs) == [theirs, caught.value.execution_id]


def test_a_cancel_that_fails_is_logged_and_hides_nothing(box, blocking, caplog):
    box.faults.hold(on=START)
    box.faults.status(500, on=CANCEL)
    with pytest.raises(WaitTimeout):
        blocking.gate(**ORDERS, timeout=0)
    assert "may still run" in caplog.text


@pytest.mark.parametrize("during", [START, GET_RUN])
def test_ctrl_c_cancels_the_run(box, glue, served, during):
    def interrupt():
        while not box.requests(during):
            time.sleep(0.002)
        os.kill(os.getpid(), signal.SIGINT)

    box.faults.hold(on=START)
    box.faults.delay(0.1, on=during)
    threading.Thread(target=interrupt, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        glue.gate(**ORDERS, timeout=10)
    assert statuses(served) == ["STOPPED"]

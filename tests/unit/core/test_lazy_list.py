import asyncio
import threading
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import AsyncLazyList, LazyList, ResponseError, ServerError
from adoc_highlevel._core import loops, loops_async
from adoc_highlevel._core.paging import MAX_ROWS_AHEAD, Page
from tests.support.scripted import scripted


def test_truth_and_length_describe_the_whole_list_and_lose_no_row():
    rows = LazyList(iter("abc"))
    assert rows and next(rows) == "a" and len(rows) == 3
    assert (rows.to_list(), bool(rows), len(rows)) == (["b", "c"], True, 3)
    assert not LazyList(iter(""))


def test_a_second_reading_is_not_silent(caplog):
    rows = LazyList(iter("abc"))
    assert (list(rows), caplog.text) == (["a", "b", "c"], "")
    assert list(rows) == [] and "read to its end" in caplog.text


def test_a_list_that_failed_never_looks_complete():
    def failing():
        yield 1
        raise TypeError("which list() swallows while it asks for a length")

    rows = LazyList(failing())
    for read in (list, len):
        with pytest.raises(TypeError, match="swallows"):
            read(rows)


@pytest.mark.parametrize("ask", [bool, len])
def test_an_asyncio_list_refuses_what_it_cannot_await(ask):
    with pytest.raises(TypeError, match="to_list"):
        ask(AsyncLazyList(None))


@pytest.mark.parametrize("size", [25, 100, 250])
def test_ten_thousand_rows_take_few_rounds_in_bounded_memory(size):
    asked, rounds, in_flight = [], [], []

    async def fetch(number):
        asked.append(number)
        if not in_flight:
            rounds.append(number)
        in_flight.append(number)
        await asyncio.sleep(0)
        in_flight.remove(number)
        return Page(list(range(10_000)[number * size :][:size]), 10_000, size)

    async def read():
        expected = 0
        async for row in loops_async.paginate(fetch, int):
            assert row == expected and not in_flight
            assert len(asked) * size - row <= (size if row < size else MAX_ROWS_AHEAD)
            expected += 1
        return expected

    assert asyncio.run(read()) == 10_000
    assert sorted(asked) == list(range(10_000 // size))
    assert len(rounds) <= 15


def test_stopping_early_leaves_no_thread():
    rows = loops.paginate(lambda number: Page(list(range(number * 10, number * 10 + 10)), 1000, 10), int)
    assert list(islice(rows, 35)) == list(range(35))
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("adoc")]


def test_a_failing_page_raises_only_when_it_is_reached():
    def fetch(number):
        if number == 3:
            raise ServerError("down")
        return Page([number], 9, 1)

    rows = loops.paginate(fetch, int)
    assert list(islice(rows, 3)) == [0, 1, 2]
    with pytest.raises(ServerError):
        next(rows)


@given(st.integers(1, 120), st.integers(1, 12), st.integers(1, 3))
def test_deleting_rows_while_reading_skips_none(length, size, every):
    stored, read = list(range(length)), []
    for row in loops.paginate(lambda number: Page(stored[number * size :][:size], len(stored), size), int):
        read.append(row)
        if row % every == 0:
            stored.remove(row)
    assert sorted(read) == list(range(length))


@pytest.mark.parametrize("place", ["top", "meta", "nowhere"])
def test_a_server_that_pages_by_limit_and_offset_gives_every_run(connect, place):
    def script(request):
        if not request.path.partition("?")[0].endswith("/runs"):
            return {"pipeline": {"id": 1, "uid": "etl", "name": "ETL"}}
        limit, offset = int(request.query.get("limit", 50)), int(request.query.get("offset", 0))
        paging = {"total": 245, "limit": limit, "offset": offset}
        runs = [{"id": number, "pipelineId": 1, "status": "COMPLETED"} for number in range(245)[offset:][:limit]]
        return {"runs": runs, **{"top": paging, "meta": {"meta": paging}, "nowhere": {}}[place]}

    with scripted(script) as server:
        runs = connect(server.url, "key", "secret").get_pipeline(1).get_runs()
        assert [run.id for run in runs] == list(range(245))


@pytest.mark.parametrize("paging", [{"meta": {"total": 245, "limit": 50}}, {"total": 245, "limit": 50}])
def test_a_list_that_cannot_be_paged_is_an_error_and_not_short(connect, paging):
    rules = [{"rule": {"id": number, "name": "p", "type": "DATA_QUALITY"}} for number in range(50)]
    with (
        scripted(lambda _: {"rules": rules, **paging}) as server,
        pytest.raises(ResponseError, match="counts 245 rows"),
    ):
        list(connect(server.url, "key", "secret").list_all_policies())


def test_pages_that_were_fetched_ahead_are_decoded_only_when_they_are_reached():
    decoded = []

    def fetch(number):
        return lambda: decoded.append(number) or Page(list(range(number * 10, number * 10 + 10)), 100, 10)

    rows = loops.paginate(fetch, int)
    assert [next(rows) for _ in range(11)] == list(range(11)) and decoded == [0, 1]
    assert list(rows) == list(range(11, 100))


def test_spans_are_decoded_as_they_are_read_and_a_bad_one_is_an_error(connect):
    spans = [{"id": 1, "uid": "root", "new": True}, {"id": 2, "uid": "load", "startedAt": "soon"}]
    with scripted(lambda _: {"spans": spans}) as server:
        rows = iter(connect(server.url, "key", "secret").get_spans(7))
        first = next(rows)
        assert (first.uid, first.pipeline_run_id, first.additional_properties) == ("root", 7, {"new": True})
        with pytest.raises(ResponseError, match=r"listSpans gave an unreadable answer \(HTTP 200\).*soon"):
            next(rows)


@pytest.mark.parametrize("reply", [{}, {"spans": None}, {"spans": []}])
def test_a_run_without_spans(connect, reply):
    with scripted(lambda _: reply) as server:
        assert list(connect(server.url, "key", "secret").get_spans(7)) == []

import pytest
from hypothesis import given
from hypothesis import strategies as st

from adoc_highlevel import ResponseError
from adoc_highlevel._core import polling
from adoc_highlevel._core.paging import Page, Pager
from adoc_highlevel._core.polling import Schedule


@pytest.fixture
def pauses(monkeypatch):
    """Runs a schedule on a pretend clock, and gives each pause with the time at which it began."""

    def run(until=1000, **limits):
        clock, taken = [0.0], []
        monkeypatch.setattr(polling, "monotonic", lambda: clock[0])
        schedule = Schedule(**limits)
        while clock[0] < until and (pause := schedule.next_pause()) is not None:
            taken.append((clock[0], pause))
            clock[0] += pause
        return taken

    return run


def test_the_lag_stays_under_a_tenth_of_the_wait_and_five_seconds(pauses):
    taken = pauses()
    assert all(pause <= min(5, start / 10 + 0.15) for start, pause in taken)
    assert taken[-1][1] == 5


def test_limits(pauses):
    assert sum(pause for _, pause in pauses(timeout=12)) == pytest.approx(12)
    assert sum(pause for _, pause in pauses(total_retries=3)) == pytest.approx(15)
    assert [pause for _, pause in pauses(sleep_interval=2, total_retries=3)] == [2, 2, 2]
    assert pauses(total_retries=0) == pauses(timeout=0) == []


def read_all(page_for):
    pager, rows = Pager(lambda row: row), []
    while not pager.finished:
        assert pager.number < 500
        rows += pager.take(page_for(pager.number))
    return rows


@given(st.integers(0, 300), st.integers(1, 40), st.sampled_from(["total", "page", "absent"]), st.booleans())
def test_every_row_comes_once_whatever_the_server_counts(length, size, counts, states_size):
    def page_for(number):
        rows = list(range(length))[number * size :][:size]
        total = {"total": length, "page": len(rows), "absent": None}[counts]
        return Page(rows, total, size if states_size or counts == "page" else None)

    assert read_all(page_for) == list(range(length))


@given(st.sets(st.integers(0, 39)))
def test_short_and_empty_pages_do_not_end_the_list(hidden):
    def page_for(number):
        return Page([row for row in range(40)[number * 10 :][:10] if row not in hidden], 40, 10)

    assert read_all(page_for) == [row for row in range(40) if row not in hidden]


def test_rows_that_shift_between_pages_come_once():
    assert read_all(lambda number: Page([[1, 2], [2, 3], [4]][number], 4, 2)) == [1, 2, 3, 4]


def test_a_server_that_repeats_a_page_cannot_loop_us():
    assert read_all(lambda _: Page([1, 2])) == [1, 2]
    with pytest.raises(ResponseError, match="counts 9 rows"):
        read_all(lambda _: Page([1, 2], 9, 2))
